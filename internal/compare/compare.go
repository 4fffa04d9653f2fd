// Package compare tells what a fresh build would change in a published site.
package compare

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/benares/benares/internal/output"
	"github.com/benares/benares/internal/parallel"
	"github.com/benares/benares/internal/site"
)

// Changes are the differences between two builds.
type Changes struct {
	Figures []Figure
	Values  []Value
	Pages   []File
	Others  []File

	old   fs.FS
	fresh map[string]output.File
}

// A File is one that is "added", "removed" or "changed".
type File struct{ Path, Change string }

// A Value is a quoted number that changed.
type Value struct{ Page, Query, Before, After string }

// Sites compares a build with the site in a folder.
func Sites(ctx context.Context, folder string, built *site.Site) (*Changes, error) {
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("there is no site in %s to compare with; build it first", folder)
	}
	listed, err := output.Listed(folder)
	if err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(folder) // stays open for the report
	if err != nil {
		return nil, err
	}
	c := &Changes{old: root.FS(), fresh: map[string]output.File{}}
	files := make([]File, len(built.Files))
	err = parallel.Each(ctx, len(built.Files), nil, func(i int) error {
		file := built.Files[i]
		after, err := file.Bytes()
		if before, missing := fs.ReadFile(c.old, file.Path); missing != nil {
			files[i] = File{file.Path, "added"}
		} else if !bytes.Equal(before, after) {
			files[i] = File{file.Path, "changed"}
		}
		return err
	})
	for _, file := range built.Files {
		c.fresh[file.Path] = file
	}
	for _, name := range listed {
		if _, kept := c.fresh[name]; !kept && c.before(name) != nil {
			files = append(files, File{name, "removed"})
		}
	}
	c.sort(slices.DeleteFunc(files, func(f File) bool { return f.Path == "" }), built.Facts)
	return c, err
}

// before and after return nil for a file that is not there.
func (c *Changes) before(name string) []byte {
	content, _ := fs.ReadFile(c.old, name)
	return content
}

func (c *Changes) after(name string) []byte {
	file, found := c.fresh[name]
	if !found {
		return nil
	}
	content, _ := file.Bytes() // it was produced once already
	return content
}

func (c *Changes) sort(files []File, fresh site.Facts) {
	var old site.Facts
	_ = json.Unmarshal(c.before(site.FactsFile), &old) // without it, every figure is new
	byFigure := map[string][]string{}
	for _, figure := range slices.Concat(old.Figures, fresh.Figures) {
		byFigure[figure.Name] = nil
	}
	for _, file := range files {
		name := site.FigureOf(file.Path)
		if _, isFigure := byFigure[name]; isFigure {
			byFigure[name] = append(byFigure[name], file.Path)
		} else if path.Ext(file.Path) == ".html" {
			c.Pages = append(c.Pages, file)
		} else {
			c.Others = append(c.Others, file)
		}
	}
	c.compareFigures(old.Figures, fresh.Figures, byFigure)

	quoted := map[[2]string]string{}
	for _, v := range old.Values {
		quoted[[2]string{v.Page, v.Query}] = v.Value
	}
	for _, v := range fresh.Values {
		key := [2]string{v.Page, v.Query}
		if before, found := quoted[key]; found && before != v.Value {
			c.Values, quoted[key] = append(c.Values, Value{v.Page, v.Query, before, v.Value}), v.Value
		}
	}
}

// Any reports whether anything would change.
func (c *Changes) Any() bool { return len(c.Figures)+len(c.Values)+len(c.Pages)+len(c.Others) > 0 }

func (c *Changes) String() string {
	if !c.Any() {
		return "Nothing would change.\n"
	}
	var lines []string
	for _, f := range c.Figures {
		lines = append(lines, fmt.Sprintf("figure  %s (%s): %s", f.Name, f.Page, f.Change))
	}
	for _, v := range c.Values {
		lines = append(lines, fmt.Sprintf("value   %s (%s): %s → %s", v.Query, v.Page, v.Before, v.After))
	}
	for _, p := range c.Pages {
		lines = append(lines, fmt.Sprintf("page    %s: %s", p.Path, p.Change))
	}
	for _, f := range c.Others {
		lines = append(lines, fmt.Sprintf("file    %s: %s", f.Path, f.Change))
	}
	return strings.Join(lines, "\n") + "\n"
}
