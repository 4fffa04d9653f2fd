package tex

import (
	"encoding/gob"
	"errors"
	"os"
	"os/exec"
	"sync"
	"sync/atomic"
)

const workerVariable = "BENARES_TEX_WORKER"

// A worker runs Temml in another process of this program. Engines in one process
// take a shared lock on every call, so more of them would gain little. A formula
// that wrecks its engine also ends only that process.
type worker struct {
	macros             map[string]string
	sending, receiving sync.Mutex // taken hand over hand, which keeps the results in order
	process            *process   // started on demand
}

type job struct {
	Source  string
	Display bool
}

func (w *worker) typeset(j job) (marked string, err error) {
	w.sending.Lock()
	if w.process == nil || w.process.stopped.Load() {
		if w.process, err = startProcess(w.macros); err != nil {
			w.sending.Unlock()
			return "", err
		}
	}
	p := w.process
	_ = p.jobs.Encode(j) // if this fails, so does the reading
	w.receiving.Lock()
	w.sending.Unlock()
	blameless := p.stopped.Load() // the job before it ended the process
	if err = p.results.Decode(&marked); err != nil {
		p.stop()
	}
	w.receiving.Unlock()

	switch {
	case blameless:
		return w.typeset(j)
	case err != nil:
		return "", &Error{Message: "this formula is nested too deeply, or takes more than 10 seconds or 256 MB", Hint: "look for a macro that calls itself"}
	}
	return marked, nil
}

type process struct {
	*exec.Cmd
	jobs    *gob.Encoder
	results *gob.Decoder
	stopped atomic.Bool
}

func startProcess(macros map[string]string) (*process, error) {
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(program)
	cmd.Env = append(os.Environ(), workerVariable+"=1", "GOMAXPROCS=1")
	jobs, jobsErr := cmd.StdinPipe()
	results, resultsErr := cmd.StdoutPipe()
	if err := errors.Join(jobsErr, resultsErr, cmd.Start()); err != nil {
		return nil, err
	}
	p := &process{Cmd: cmd, jobs: gob.NewEncoder(jobs), results: gob.NewDecoder(results)}
	return p, p.jobs.Encode(macros)
}

func (p *process) stop() {
	if !p.stopped.Swap(true) {
		_ = p.Process.Kill()         // it holds only memory
		go func() { _ = p.Wait() }() // and the build need not wait for that to be freed
	}
}
