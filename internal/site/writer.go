package site

import (
	"html"
	"html/template"
	"net/url"
	"strings"

	"github.com/benares/benares/internal/markdown"
)

// A form is how much of a part is written.
type form int

const (
	full    form = iota
	preview      // shown again elsewhere: no ids, notes or examples
	flat         // inside a link: text and formulas only
	plain        // text only, still escaped
)

// A writer turns content into HTML for one place in one edition.
type writer struct {
	site    *builder
	page    *page  // whose content is being written
	root    string // leads from the file being written to the site's root
	oneFile bool
	form    form
	inTitle bool // of an unnumbered target, quoted by a reference

	html []byte
	tags markdown.TagStripper
	err  error // the first from a template or an embedded file

	atHeading func(*heading) // if set, is called instead of writing one
}

func (w *writer) fork(f form) *writer {
	return &writer{site: w.site, page: w.page, root: w.root, oneFile: w.oneFile, form: f}
}

// markup writes HTML, less its tags in the forms that have none.
func (w *writer) markup(parts ...string) {
	for _, part := range parts {
		if w.form >= flat {
			w.tags.Strip(part, w.verbatim)
		} else {
			w.verbatim(part)
		}
	}
}

func (w *writer) verbatim(html string) { w.html = append(w.html, html...) }

func (w *writer) text(plain string) { w.markup(markdown.Escape(plain)) }

// Write lets a template write here.
func (w *writer) Write(html []byte) (int, error) {
	w.html = append(w.html, html...)
	return len(html), nil
}

func (w *writer) fail(err error) {
	if w.err == nil {
		w.err = err
	}
}

func (w *writer) template(name string, data any) { w.fail(w.site.theme.execute(w, name, data)) }

// capture returns a part's HTML instead of writing it.
func (w *writer) capture(p part) string {
	start := len(w.html)
	p.write(w)
	captured := string(w.html[start:])
	w.html = w.html[:start]
	return captured
}

// trusted captures a part for a template. It is safe because every part escapes
// the author's text.
func (w *writer) trusted(p part) template.HTML { return template.HTML(w.capture(p)) } //nolint:gosec // see above

// plainText returns content as a reader would say it.
func (w *writer) plainText(c content) string {
	return strings.Join(strings.Fields(html.UnescapeString(w.fork(plain).capture(c))), " ")
}

// idOn returns an id as this edition spells it. In one file, an id that several
// chapters use is prefixed with the chapter's key.
func (w *writer) idOn(p *page, id string) string {
	if w.oneFile && w.site.idUses[id] > 1 {
		return p.key + "/" + id
	}
	return id
}

// ownID is the id to put on an element here, if this form has ids.
func (w *writer) ownID(id string) string {
	if w.form != full || id == "" {
		return ""
	}
	return w.idOn(w.page, id)
}

func (w *writer) idAttribute(id string) {
	if id = w.ownID(id); id != "" {
		w.markup(` id="`, markdown.Escape(id), `"`)
	}
}

// href leads to an id on a page, or to its top. The result needs no escaping.
func (w *writer) href(p *page, id string) string {
	if w.oneFile && p != w.site.notFound {
		if id == "" {
			return "#" + chapterID(p)
		}
		return "#" + escapePath(w.idOn(p, id))
	}
	if id == "" {
		return w.fileHref(p.address)
	}
	if p == w.page && w.form == full {
		return "#" + escapePath(id)
	}
	return w.fileHref(p.address) + "#" + escapePath(id)
}

func chapterID(p *page) string { return "page:" + escapePath(p.key) }

func (w *writer) fileHref(address string) string {
	return w.root + escapePath(address)
}

// escapePath percent-encodes all but the slashes of a path, once.
func escapePath(address string) string {
	escaped := (&url.URL{Path: address}).EscapedPath()
	return strings.ReplaceAll(escaped, "&", "%26")
}
