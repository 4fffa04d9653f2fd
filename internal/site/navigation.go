package site

import (
	"html/template"
	"slices"
)

// navigationSize bounds the links beside each page, so that a site's size grows
// with its pages and not with their square.
const navigationSize = 16

// An entry is one line of a table of contents.
type entry struct {
	Link     template.HTML // an <a> holding the number and the title
	Children entries
}

type entries []entry

// List returns nested <ol> elements. A template would take longer over them than
// over all the rest of a page.
func (list entries) List() template.HTML {
	w := new(writer)
	var html template.HTML
	_ = w.writing(func() error { // a list runs no template
		html = w.trusted(list)
		return nil
	})
	return html
}

func (list entries) write(w *writer) {
	if len(list) == 0 {
		return
	}
	w.markup("<ol>")
	for _, e := range list {
		w.markup("<li>", string(e.Link))
		e.Children.write(w)
		w.markup("</li>")
	}
	w.markup("</ol>")
}

// titles returns a page's title as HTML for a link, and as text.
func (w *writer) titles(p *page) (flatTitle, plainTitle string) {
	p.shortTitles.Do(func() {
		p.flatTitle, p.plainTitle = w.fork(flat).capture(p.title), w.plainText(p.title)
	})
	return p.flatTitle, p.plainTitle
}

func link(href, attributes, number, title string) template.HTML {
	var before, after string
	if number != "" {
		before, after = `<span class="number">`, "</span> "
	}
	return template.HTML(`<a href="` + href + `"` + attributes + ">" + before + number + after + "<span>" + title + "</span></a>") //nolint:gosec // all four are escaped
}

func (w *writer) pageLink(p *page, attributes string) template.HTML {
	title, _ := w.titles(p)
	return link(w.href(p, ""), attributes, p.number, title)
}

// outline lists a page's sections and subsections.
func (w *writer) outline(p *page) (sections entries) {
	titles := w.fork(flat)
	for _, h := range p.outline {
		if h.depth > 1 {
			continue
		}
		line := entry{Link: link(w.href(p, h.id), "", h.section, titles.capture(h.text))}
		if h.depth == 0 {
			sections = append(sections, line)
		} else {
			last := &sections[len(sections)-1]
			last.Children = append(last.Children, line)
		}
	}
	return sections
}

// navigation lists the pages around the one being written, and its sections. A
// small site is listed whole. In a large one, each level on the way down shows
// the nearest neighbours.
func (w *writer) navigation() entries {
	var trail []*page
	for p := w.page; p.parent != nil; p = p.parent {
		trail = append(trail, p)
	}
	whole := len(w.site.pages) <= 2*navigationSize
	var list func(parent *page) entries
	list = func(parent *page) entries {
		pages, centre := parent.children, 0
		if i := slices.IndexFunc(trail, func(p *page) bool { return p.parent == parent }); i >= 0 {
			centre = trail[i].rank
		}
		if shown := navigationSize / 2; !whole && len(pages) > shown {
			first := min(max(centre-shown/2, 0), len(pages)-shown)
			pages = pages[first : first+shown]
		}
		lines := make(entries, len(pages))
		for i, p := range pages {
			if p == w.page {
				lines[i] = entry{w.pageLink(p, ` aria-current="page"`), w.outline(p)}
			} else {
				lines[i].Link = w.pageLink(p, "")
			}
			if whole || slices.Contains(trail, p) {
				lines[i].Children = append(lines[i].Children, list(p)...)
			}
		}
		return lines
	}
	if w.page == w.site.home {
		return append(w.outline(w.page), list(w.page)...)
	}
	return list(w.site.home)
}

// contents lists what lies under a page: all of it in a small site, with the
// sections of each chapter, and otherwise one level.
func (w *writer) contents(parent *page) entries {
	lines := make(entries, len(parent.children))
	for i, p := range parent.children {
		lines[i].Link = w.pageLink(p, "")
		if len(w.site.pages) > 2*navigationSize {
			continue
		}
		for _, section := range w.outline(p) {
			lines[i].Children = append(lines[i].Children, entry{Link: section.Link})
		}
		lines[i].Children = append(lines[i].Children, w.contents(p)...)
	}
	return lines
}
