package site

import (
	"html/template"
	"strings"

	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/internal/markdown"
)

// A block is a theorem, proof, callout, or an author's own figure or table.
type block struct {
	kind     markdown.Kind
	name     string
	id       string
	span     diag.Span
	classes  []string
	numbered bool
	folded   bool
	title    content
	body     content
	numeral  string
}

// blockView is what the template "block" or "captioned" sees.
type blockView struct {
	Kind    markdown.Kind
	ID      string
	Classes string
	Label   string // such as "Theorem 2.1" or "Proof"
	Folded  bool
	Title   template.HTML
	Body    template.HTML
}

func (c *compiler) block(slot *markdown.Block) part {
	b := &block{kind: slot.Kind, name: slot.Kind.Name(), classes: slot.Classes, numbered: slot.Numbered, folded: slot.Folded}
	if slot.Tone != "" {
		b.name, b.classes = slot.Tone.Name(), append(b.classes, "callout-"+string(slot.Tone))
	}
	if id := slot.ID; id.Text != "" {
		b.id, b.span = c.define(c.page, id.Text, id.Span()), id.Span()
		c.checkLabel(id, slot.Kind)
	}
	if b.kind.Prefix() != "" {
		c.page.numbered = append(c.page.numbered, b)
	}
	b.title, b.body = c.compile(slot.Title), c.compile(slot.Body)
	if b.kind == markdown.Bibliography {
		c.page.referenceLists = append(c.page.referenceLists, slot.Span)
		b.body = append(b.body, piece{part: &c.works})
	}
	return b
}

func (b *block) number(n *numberer) {
	if b.numbered {
		b.numeral = n.next(b.kind)
	}
	if b.id != "" {
		t := target{kind: b.kind, number: b.numeral, title: b.title, id: b.id, span: b.span}
		if !b.isCaptioned() {
			t.shown = b
		}
		n.label(b.id, t)
	}
}

func (b *block) isCaptioned() bool { return b.kind == markdown.Figure || b.kind == markdown.Table }

func (b *block) write(w *writer) {
	if w.form >= flat {
		b.title.write(w)
		w.markup("\n")
		b.body.write(w)
		return
	}
	view := blockView{
		Kind: b.kind, ID: w.ownID(b.id), Classes: strings.Join(b.classes, " "), Folded: b.folded,
		Label: labelText(b.name, b.numeral), Title: w.trusted(b.title), Body: w.trusted(b.body),
	}
	switch {
	case b.isCaptioned():
		if b.numeral == "" {
			view.Label = ""
		}
		w.template("captioned", view)
	case b.kind == markdown.Plain || b.kind == markdown.Bibliography:
		w.template("division", view)
	default:
		w.template("block", view)
	}
}

// labelText keeps a name and its number on one line.
func labelText(name, number string) string {
	if number == "" {
		return name
	}
	return name + "\u00a0" + number
}
