package tex

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"os/exec"
)

const workerVariable = "BENARES_TEX_WORKER"

// A worker runs Temml in another process of this program. Engines in one process
// take a shared lock on every call, so more of them would gain little. A formula
// that wrecks its engine also ends only that process.
type worker struct {
	macros   map[string]string
	process  *exec.Cmd // started on demand
	requests *gob.Encoder
	results  *gob.Decoder
}

// typeset answers the first requests of a batch, and returns any that are left
// because one of them stopped the engine.
func (w *worker) typeset(ctx context.Context, batch []request) (left []request) {
	results, err := w.exchange(ctx, batch)
	if err != nil {
		w.stop()
		for _, r := range batch {
			r.answer("", fmt.Errorf("the typesetting process failed: %w", err))
		}
		return nil
	}
	for i, marked := range results {
		batch[i].answer(marked, nil)
	}
	if left = batch[len(results):]; len(left) == 0 {
		return nil
	}
	w.stop()
	left[0].answer("", &Error{
		Message: "this formula is nested too deeply, or takes more than 10 seconds or 256 MB",
		Hint:    "look for a macro that calls itself",
	})
	return left[1:]
}

func (w *worker) exchange(ctx context.Context, batch []request) (results []string, err error) {
	if w.process == nil {
		err = w.start(ctx)
	}
	if err == nil {
		err = w.requests.Encode(batch)
	}
	if err == nil {
		err = w.results.Decode(&results)
	}
	return results, err
}

func (w *worker) start(ctx context.Context) error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	cmd := exec.CommandContext(ctx, program)
	cmd.Env = append(os.Environ(), workerVariable+"=1", "GOMAXPROCS=1")
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		return err
	}
	w.process, w.requests, w.results = cmd, gob.NewEncoder(in), gob.NewDecoder(out)
	return w.requests.Encode(w.macros)
}

func (w *worker) stop() {
	if w.process != nil {
		_ = w.process.Process.Kill() // it holds only memory
		_ = w.process.Wait()
		w.process = nil
	}
}
