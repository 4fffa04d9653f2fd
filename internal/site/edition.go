package site

import (
	"cmp"
	"html/template"
	"io"
	"iter"
	"strings"
	"sync"

	"github.com/benares/benares/internal/bib"
	"github.com/benares/benares/internal/output"
)

// StandaloneFile is the whole paper in one file.
const StandaloneFile = "standalone.html"

// paperView is what every template knows of the whole paper, as .Paper.
type paperView struct {
	config
	Description string
	BibTeX      string // "cite this"; empty without authors
}

// A chapterView is one page's text, in either edition.
type chapterView struct {
	Paper    *paperView
	Root     string // leads to the site's root, such as "../"
	OneFile  bool
	Home     bool
	Missing  bool   // the page for a wrong address
	ID       string // of the chapter, in the one-file edition
	Number   string
	Title    template.HTML
	TitleID  string
	Body     template.HTML
	Contents entries // the pages under this one
}

// A pageView is what page.html sees.
type pageView struct {
	Paper          *paperView
	Root           string
	Chapter        *chapterView
	PlainTitle     string
	Description    string
	Canonical      string // empty without a base URL
	Navigation     entries
	Previous, Next template.HTML
	Previews       []previewView
	Interactive    bool
}

// standaloneView is what standalone.html sees.
type standaloneView struct {
	Paper      *paperView
	Favicon    template.URL
	Styles     template.CSS
	Scripts    map[string]template.JS
	Navigation entries
	Chapters   iter.Seq[*chapterView]
	SearchData iter.Seq[template.JS] // in pieces
}

func (b *builder) describePaper() *paperView {
	paper := &paperView{config: b.config, Description: b.home.description}
	if paper.Title == "" {
		_, paper.Title = (&writer{site: b, page: b.home}).titles(b.home)
	}
	var authors []string
	for _, person := range paper.Authors {
		authors = append(authors, person.Name)
	}
	if authors != nil {
		paper.BibTeX = bib.Cite(paper.Title, authors, paper.Date.Year, paper.BaseURL)
	}
	return paper
}

func (w *writer) chapter() *chapterView {
	p := w.page
	view := &chapterView{
		Paper: w.site.paper(), Root: w.root, OneFile: w.oneFile, Home: p == w.site.home, Missing: p == w.site.notFound,
		Number: p.number, Title: w.trusted(p.title), Body: w.trusted(p.body), Contents: w.contents(p),
	}
	if w.oneFile {
		view.ID = chapterID(p)
	}
	if p.titleHeading != nil {
		view.TitleID = w.ownID(p.titleHeading.id)
	}
	return view
}

var scratch = sync.Pool{New: func() any { return new([]byte) }}

// writing lends a writer a buffer, and returns the first error from either.
func (w *writer) writing(write func() error) error {
	buffer := scratch.Get().(*[]byte)
	w.html = (*buffer)[:0]
	err := write()
	*buffer = w.html
	scratch.Put(buffer)
	return cmp.Or(w.err, err)
}

func (b *builder) pageFile(p *page) output.File {
	return output.File{Path: p.address, Write: func(out io.Writer) error {
		w := &writer{site: b, page: p, root: strings.Repeat("../", strings.Count(p.address, "/"))}
		if p == b.notFound {
			w.root = b.config.BaseURL // a host shows it at any address
		}
		return w.writing(func() error { return b.theme.execute(out, "page.html", w.pageView()) })
	}}
}

func (w *writer) pageView() *pageView {
	b, p := w.site, w.page
	view := &pageView{
		Paper: b.paper(), Root: w.root, Chapter: w.chapter(), Description: cmp.Or(p.description, b.home.description),
		Navigation: w.navigation(), Previews: w.previews(),
	}
	_, view.PlainTitle = w.titles(p)
	for _, f := range p.examples {
		view.Interactive = view.Interactive || f.example.Interactive
	}
	if p == b.notFound {
		return view
	}
	view.Canonical = b.canonical(p)
	if p.index > 0 {
		view.Previous = w.pageLink(b.pages[p.index-1], ` rel="prev"`)
	}
	if p.index+1 < len(b.pages) {
		view.Next = w.pageLink(b.pages[p.index+1], ` rel="next"`)
	}
	return view
}

func (b *builder) standalone() output.File {
	return output.File{Path: StandaloneFile, Write: func(out io.Writer) error {
		w := &writer{site: b, page: b.home, root: b.config.BaseURL, oneFile: true}
		return w.writing(func() error { return b.theme.execute(out, StandaloneFile, w.standaloneView()) })
	}}
}

//nolint:gosec // the theme's own files, and JSON that escapes "<"
func (w *writer) standaloneView() *standaloneView {
	b := w.site
	var favicon, styles strings.Builder
	styles.Grow(1 << 20) // it holds the fonts
	w.fail(writeDataURL(&favicon, b.bundle.favicon))
	w.fail(b.bundle.writeStyles(&styles, true))
	view := &standaloneView{
		Paper: b.paper(), Favicon: template.URL(favicon.String()), Styles: template.CSS(styles.String()),
		Scripts: map[string]template.JS{}, Navigation: w.contents(b.home),
	}
	for group, script := range b.bundle.scripts {
		view.Scripts[group] = inlineScript(script)
	}
	view.Chapters = func(yield func(*chapterView) bool) {
		for _, w.page = range b.pages {
			if !yield(w.chapter()) {
				return
			}
		}
	}
	view.SearchData = func(yield func(template.JS) bool) {
		for piece := range b.searchJSON() {
			if !yield(template.JS(piece)) {
				return
			}
		}
	}
	return view
}
