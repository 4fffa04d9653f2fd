package compare

import (
	"bytes"
	"encoding/base64"
	"html"
	"html/template"
	"io"
	"path"
	"strings"

	"github.com/benares/benares"
	"github.com/benares/benares/internal/markdown"
	"github.com/benares/benares/internal/site"
)

// IsReport recognises what [Changes.WriteReport] wrote.
func IsReport(page []byte) bool {
	return bytes.Contains(page, []byte(`<meta name="generator" content="Benares diff">`))
}

// WriteReport writes one page that needs no other file.
func (c *Changes) WriteReport(w io.Writer) error {
	report, err := template.New("report.html").Funcs(template.FuncMap{"pictures": c.pictures, "wording": c.wording}).
		ParseFS(benares.Theme, "templates/tools/report.html")
	if err != nil {
		return err
	}
	return report.Execute(w, c)
}

type pair[T any] struct {
	Name          string
	Before, After T
}

func (c *Changes) pictures(f Figure) (pairs []pair[template.URL]) {
	embedded := func(drawing []byte) template.URL {
		if drawing == nil {
			return ""
		}
		return template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(drawing)) //nolint:gosec // an image runs no script
	}
	for _, name := range f.shown {
		pairs = append(pairs, pair[template.URL]{path.Base(name), embedded(c.before(name)), embedded(c.after(name))})
	}
	return pairs
}

// wording returns the first lines of a page's text that only one side has.
func (c *Changes) wording(page File) pair[[]string] {
	if page.Path == site.StandaloneFile { // it repeats the others
		return pair[[]string]{}
	}
	before, after := articleLines(c.before(page.Path)), articleLines(c.after(page.Path))
	return pair[[]string]{Before: onlyIn(before, after), After: onlyIn(after, before)}
}

// articleLines leaves out the examples' views, which the report shows as pictures.
func articleLines(page []byte) (lines []string) {
	_, article, _ := strings.Cut(string(page), "<article")
	article, _, _ = strings.Cut("<article"+article, "</article>")
	var text strings.Builder
	var tags markdown.TagStripper
	for article != "" {
		var prose string
		prose, article, _ = strings.Cut(article, `<div class="views"`)
		_, article, _ = strings.Cut(article, "<figcaption>")
		tags.Strip(prose, func(run string) { text.WriteString(run) })
	}
	for line := range strings.Lines(html.UnescapeString(text.String())) {
		lines = append(lines, strings.TrimSpace(line))
	}
	return lines
}

func onlyIn(lines, others []string) (only []string) {
	const most = 40
	shared := map[string]bool{"": true}
	for _, line := range others {
		shared[line] = true
	}
	for _, line := range lines {
		if !shared[line] && len(only) < most {
			only = append(only, line)
		}
	}
	return only
}
