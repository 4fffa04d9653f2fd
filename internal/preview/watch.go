package preview

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/benares/benares/internal/site"
)

// settle is how long a save may take to arrive whole.
const settle = 15 * time.Millisecond

// A watcher watches folders, not files, since an editor's atomic save replaces the file.
type watcher struct {
	*fsnotify.Watcher
	site    string
	sources []string // the folders of the site that matter
}

var codeFolders = []string{"solver", "svg"}

func watch(folder string) (*watcher, error) {
	notifier, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	w := &watcher{notifier, folder, []string{site.ContentFolder, site.TemplatesFolder}}
	if isCheckout(folder) {
		w.sources = append(w.sources, codeFolders...)
	}
	return w, errors.Join(w.Add(folder), w.addAll())
}

func (w *watcher) close() { _ = w.Close() } // nothing is lost

// addAll is needed because fsnotify is not recursive.
func (w *watcher) addAll() (err error) {
	for _, source := range w.sources {
		err = errors.Join(err, fs.WalkDir(os.DirFS(w.site), source, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.IsDir() { // a folder that cannot be read is for the build to report
				return nil //nolint:nilerr // see above
			}
			if site.IsIgnored(entry.Name()) {
				return fs.SkipDir
			}
			return w.Add(filepath.Join(w.site, name))
		}))
	}
	return err
}

// A change says which kinds of file have been saved.
type change struct {
	code   bool // the solver or the drawings
	others bool // anything but Markdown
}

// run calls rebuild after each burst of changes, until ctx ends.
func (w *watcher) run(ctx context.Context, rebuild func(change)) {
	var due <-chan time.Time
	var changed change
	var newFolder bool
	for {
		select {
		case <-ctx.Done():
			return
		case <-w.Errors: //nolint:errcheck // events were lost, so look at everything again
			due, newFolder, changed.others = time.After(settle), true, true
		case event := <-w.Events:
			name, _ := filepath.Rel(w.site, event.Name)
			source, _, _ := strings.Cut(filepath.ToSlash(name), "/")
			if event.Op == fsnotify.Chmod || site.IsIgnored(filepath.Base(name)) || !slices.Contains(w.sources, source) {
				continue
			}
			info, err := os.Stat(event.Name)
			newFolder = newFolder || err == nil && info.IsDir()
			changed.code = changed.code || slices.Contains(codeFolders, source)
			changed.others = changed.others || err == nil && filepath.Ext(name) != ".md" || source != site.ContentFolder
			due = time.After(settle)
		case <-due:
			if newFolder {
				_ = w.addAll() // it may be gone again already
			}
			rebuild(changed)
			changed, newFolder = change{}, false
		}
	}
}
