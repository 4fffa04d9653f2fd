package preview

import (
	"context"
	"errors"
	"io"
	"net/rpc"
	"os/exec"
	"time"

	"github.com/benares/benares/internal/diag"
)

// How long a builder has to save the cache and end, before it is killed.
const (
	cancelGrace = 100 * time.Millisecond // the next build waits for this one
	finishGrace = time.Second
)

// A builder is a process that runs [Work].
type builder struct {
	process *exec.Cmd
	calls   *rpc.Client
	printed *outputTail
	ended   chan struct{}
}

// pipes join a process's input and output into one connection.
type pipes struct {
	io.Reader
	io.WriteCloser
}

func startBuilder(program string, arguments []string) (*builder, error) {
	b := &builder{process: exec.Command(program, arguments...), printed: new(outputTail), ended: make(chan struct{})}
	b.process.Stderr, b.process.WaitDelay = b.printed, cancelGrace
	in, inErr := b.process.StdinPipe()
	out, outErr := b.process.StdoutPipe()
	if err := errors.Join(inErr, outErr, b.process.Start()); err != nil {
		return nil, err
	}
	b.calls = rpc.NewClient(pipes{out, in})
	go func() {
		_ = b.process.Wait() // exitError reads how it ended
		close(b.ended)
	}()
	return b, nil
}

// build returns when the build is over, or ctx has ended.
func (b *builder) build(ctx context.Context, show func(activity string)) Result {
	result := new(Result)
	finished := b.calls.Go("Site.Build", true, result, nil).Done
	progress := make(chan *rpc.Call, 1)
	ask := time.After(progressInterval)
	for {
		select {
		case <-ctx.Done():
			return failure(ctx.Err())
		case <-ask:
			b.calls.Go("Site.Progress", true, new(string), progress)
		case call := <-progress:
			if call.Error == nil {
				show(*call.Reply.(*string))
			}
			ask = time.After(progressInterval)
		case call := <-finished:
			if call.Error != nil {
				return failure(b.exitError())
			}
			result.Printed = b.printed.String()
			return *result
		}
	}
}

const progressInterval = 250 * time.Millisecond

func (b *builder) file(name string) (file File, err error) {
	if b.calls.Call("Site.File", name, &file) != nil {
		return file, b.exitError()
	}
	return file, nil
}

// exitError stops a builder that no longer answers, and says why it failed.
func (b *builder) exitError() error {
	b.stop(cancelGrace)
	return explainCrash(b.printed.String(), b.process.ProcessState.String())
}

// stop asks the builder to end, and kills it after the grace period. The builder may be nil.
func (b *builder) stop(grace time.Duration) {
	if b == nil {
		return
	}
	_ = b.calls.Close() // a builder ends when its input is closed
	select {
	case <-b.ended:
	case <-time.After(grace):
		_ = b.process.Process.Kill()
		<-b.ended
	}
}

func failure(err error) Result {
	return Result{Failed: true, Messages: diag.Format([]*diag.Diagnostic{diag.From(err)}, false)}
}
