package site

import (
	"cmp"
	"context"
	"path"
	"strings"

	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/internal/highlight"
	"github.com/benares/benares/internal/markdown"
)

type listing struct {
	language string
	filename string
	html     string
}

func (c *compiler) listing(slot *markdown.Listing) part {
	l := &listing{language: slot.Language, filename: slot.Filename}
	code := slot.Code
	if include := slot.Include; include.Text != "" {
		code = c.include(include)
		l.filename = cmp.Or(l.filename, path.Base(include.Text))
		l.language = cmp.Or(l.language, strings.TrimPrefix(path.Ext(include.Text), "."))
	}
	c.later(func(context.Context) { l.html = highlight.HTML(l.language, code, c.Cache) })
	return l
}

// include reads a file that the site lists, which keeps dot files and everything
// outside content/ out of reach.
func (c *compiler) include(name diag.Snippet) string {
	address, inside := c.page.locate(name.Text)
	if !inside {
		c.log.Errorf(name.Span(), "%q is outside content/, and only files there can be included", name.Text)
		return ""
	}
	file := c.assetAt[address]
	if file == nil {
		var neighbours []string
		for _, a := range c.assets {
			if path.Dir(a.address) == path.Dir(address) && len(neighbours) < 1000 {
				neighbours = append(neighbours, path.Join(path.Dir(name.Text), path.Base(a.address)))
			}
		}
		c.log.Errorf(name.Span(), "there is no file %q to include", name.Text).
			Fix("the path starts from this page's folder, or from content/ if it begins with /").Suggest(name.Text, neighbours)
		return ""
	}
	if read := c.readText(c.Sources, file.source); read != nil {
		return strings.TrimRight(read.Text, "\n") + "\n"
	}
	return ""
}

func (l *listing) write(w *writer) {
	if l.filename != "" {
		w.markup(`<div class="listing"><div class="listing-name">`, markdown.Escape(l.filename), "</div>\n")
	}
	w.markup("<pre><code")
	if l.language != "" {
		w.markup(` class="language-`, markdown.Escape(l.language), `"`)
	}
	w.markup(">", l.html, "</code></pre>\n")
	if l.filename != "" {
		w.markup("</div>\n")
	}
}
