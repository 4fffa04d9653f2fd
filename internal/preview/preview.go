// Package preview serves a site on this computer and rebuilds it on every save.
package preview

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/internal/output"
	"github.com/benares/benares/internal/site"
)

// Options say what to preview.
type Options struct {
	Site  site.Options
	Flags []string // the same options, for a recompiled command
	Log   io.Writer
}

// A build is the outcome of one rebuild. Files is nil if it failed.
type build struct {
	files  []output.File
	faults string
}

// Serve runs until ctx ends. A fault in the sources is shown, and does not stop it.
func Serve(ctx context.Context, listener net.Listener, options Options) error {
	watcher, err := watch(options.Site.Folder)
	if err != nil {
		return err
	}
	defer watcher.close()
	compiled := &checkout{Options: options}
	defer compiled.close()

	s := newServer()
	rebuild := func(changed change) {
		started := time.Now()
		var b build
		if compiled.stale = compiled.stale || changed.code; compiled.inUse() {
			b = compiled.build(ctx)
		} else {
			b = buildHere(ctx, options.Site)
		}
		if ctx.Err() != nil {
			return
		}
		if s.publish(b, changed); b.files != nil {
			b.faults += fmt.Sprintf("Built in %v.\n", time.Since(started).Round(time.Millisecond))
		}
		_, _ = io.WriteString(options.Log, b.faults) // the page shows them too
	}
	rebuild(change{others: true})
	_, _ = fmt.Fprintf(options.Log, "Serving at http://%s/ (Ctrl-C stops)\n", listener.Addr())

	web := &http.Server{Handler: s, ReadHeaderTimeout: 10 * time.Second}
	stopped := make(chan error, 1)
	go func() { stopped <- web.Serve(listener) }()
	watcher.run(ctx, rebuild)
	if err := errors.Join(web.Close(), <-stopped); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// buildHere writes nothing: each file is produced when the browser asks for it.
func buildHere(ctx context.Context, options site.Options) (b build) {
	var log diag.Log
	if built := site.Build(ctx, options, &log); built != nil {
		b.files = built.Files
	}
	b.faults = diag.Format(log.Sorted(), false)
	return b
}
