package output

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"runtime"
	"sync"
	"sync/atomic"
)

// A File is one file of a built site. Its content is produced on demand, so
// that a large site never has to be in memory at once.
type File struct {
	Path string // relative to the output folder, with forward slashes

	// Write produces the same bytes on every call, and may run beside the
	// Write of any other file.
	Write func(io.Writer) error
}

// Text returns a file whose content is already known.
func Text(path, content string) File {
	return File{Path: path, Write: func(w io.Writer) error {
		_, err := io.WriteString(w, content)
		return err
	}}
}

// Bytes returns the file's content.
func (f File) Bytes() ([]byte, error) {
	var content bytes.Buffer
	err := f.Write(&content)
	return content.Bytes(), err
}

// Each calls do for every file, on all cores. Of several errors it returns that of
// the earliest file, so that a fault reads the same on every run.
func Each(ctx context.Context, files []File, do func(i int) error) error {
	var next atomic.Int64
	var workers sync.WaitGroup
	faults := make([]error, len(files))
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(files) && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				if faults[i] = do(i); faults[i] != nil {
					next.Store(int64(len(files)))
				}
			}
		})
	}
	workers.Wait()
	return cmp.Or(ctx.Err(), cmp.Or(faults...))
}
