package site

import (
	"strconv"

	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/internal/markdown"
)

type heading struct {
	level      int
	id, slug   string
	span       diag.Span // of the author's own id
	unnumbered bool
	text       content

	section string // its number
	depth   int    // in the page's outline, from 0
}

func (c *compiler) heading(slot *markdown.Heading) part {
	h := &heading{level: slot.Level, slug: slot.Slug, unnumbered: slot.Unnumbered}
	if id := slot.ID; id.Text != "" {
		h.id, h.span = c.define(c.page, id.Text, id.Span()), id.Span()
		if markdown.LabelKind(h.id) != "" {
			c.page.numbered = append(c.page.numbered, h)
			c.checkLabel(id, markdown.Section)
		}
	}
	h.text = c.compile(slot.Text)
	c.headings = append(c.headings, h)
	if !slot.Nested {
		c.page.outline = append(c.page.outline, h)
	}
	return h
}

// checkLabel refuses a label whose prefix belongs to another kind.
func (c *compiler) checkLabel(id diag.Snippet, kind markdown.Kind) {
	if found := markdown.LabelKind(id.Text); found != "" && found != kind {
		c.log.Errorf(id.Span(), "%s is the prefix for each %s; this %s takes %s", found.Prefix(), found, kind, kind.Prefix())
	}
}

// nestSections works out each heading's depth from the levels before it, so that
// a page may start at any level or skip one.
func nestSections(outline []*heading) {
	var levels []int
	for _, h := range outline {
		for len(levels) > 0 && levels[len(levels)-1] >= h.level {
			levels = levels[:len(levels)-1]
		}
		h.depth, levels = len(levels), append(levels, h.level)
	}
}

func numberSections(p *page) {
	var sections, subsections int
	var section string
	for _, h := range p.outline {
		switch {
		case h.depth == 0 && h.unnumbered:
			section = ""
		case h.depth == 0:
			sections, subsections = sections+1, 0
			section = below(p.number, sections)
			h.section = section
		case h.depth == 1 && !h.unnumbered && section != "":
			subsections++
			h.section = below(section, subsections)
		}
	}
}

func (h *heading) number(n *numberer) {
	t := target{kind: markdown.Section, number: h.section, title: h.text, id: h.id, span: h.span}
	if h == n.page.titleHeading {
		t.name, t.number = "Chapter", n.page.number
	}
	n.label(h.id, t)
}

func (h *heading) write(w *writer) {
	if w.atHeading != nil {
		w.atHeading(h)
		return
	}
	level := strconv.Itoa(h.level)
	w.markup("<h", level)
	w.idAttribute(h.id)
	if h.section != "" {
		w.markup(` data-number="`, h.section, `"`)
	}
	w.markup(">")
	h.text.write(w)
	w.markup("</h", level, ">\n")
}
