package preview

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/benares/benares/internal/output"
)

func isCheckout(folder string) bool {
	module, _ := os.ReadFile(filepath.Join(folder, "go.mod")) // a folder without one is no checkout
	_, err := os.Stat(filepath.Join(folder, "cmd", "build"))
	return err == nil && strings.Contains(string(module), "github.com/ajstarks/svgo")
}

// A checkout builds the site with a freshly compiled command, once the solver or
// the drawings have changed and this process no longer matches them.
type checkout struct {
	Options
	stale   bool // the code has changed since it last compiled
	scratch string
}

func (c *checkout) inUse() bool { return c.stale || c.scratch != "" }

func (c *checkout) close() {
	if c.scratch != "" {
		_ = os.RemoveAll(c.scratch) // it is only temporary
	}
}

func (c *checkout) build(ctx context.Context) build {
	if c.scratch == "" {
		var err error
		if c.scratch, err = os.MkdirTemp("", "benares-preview-"); err != nil {
			return build{faults: err.Error() + "\n"}
		}
	}
	command, out := filepath.Join(c.scratch, "build.exe"), filepath.Join(c.scratch, "site")
	if c.stale {
		if faults, ok := c.run(ctx, "go", "build", "-buildvcs=false", "-o", command, "./cmd/build"); !ok {
			return build{faults: faults}
		}
		c.stale = false
	}
	faults, ok := c.run(ctx, command, append([]string{".", "--out", out}, c.Flags...)...)
	if !ok {
		return build{faults: faults}
	}
	names, err := output.Listed(out)
	if err != nil {
		return build{faults: err.Error() + "\n"}
	}
	b := build{faults: faults}
	for _, name := range names {
		b.files = append(b.files, output.File{Path: name, Write: func(w io.Writer) error {
			content, err := os.ReadFile(filepath.Join(out, name))
			if err == nil {
				_, err = w.Write(content)
			}
			return err
		}})
	}
	return b
}

func (c *checkout) run(ctx context.Context, program string, arguments ...string) (faults string, ok bool) {
	var messages strings.Builder
	cmd := exec.CommandContext(ctx, program, arguments...)
	cmd.Dir, cmd.Stderr = c.Site.Folder, &messages
	err := cmd.Run()
	if err != nil && messages.Len() == 0 {
		return err.Error() + "\n", false
	}
	return messages.String(), err == nil
}
