package site

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/internal/markdown"
)

// A citation refers to works, to labels, or to nothing and is then plain text.
type citation struct {
	form   markdown.CitationForm
	typed  string
	inLink bool
	items  []cited
	isText bool
}

type cited struct {
	key           diag.Snippet
	short         bool
	before, after content

	target *target
	work   *work
	id     string // set on the mention that the references link back to
}

func (c *compiler) citation(slot *markdown.Citation) part {
	cite := &citation{form: slot.Form, typed: slot.Source.Text, inLink: slot.InLink}
	c.page.citations = append(c.page.citations, cite)
	for _, item := range slot.Items {
		cite.items = append(cite.items, cited{key: item.Key, short: item.Short, before: c.compile(item.Before), after: c.compile(item.After)})
	}
	return cite
}

func (b *builder) resolveCitations() {
	for _, p := range b.everyPage() {
		for _, cite := range p.citations {
			for i := range cite.items {
				b.resolveCited(p, cite, &cite.items[i])
			}
		}
	}
}

func (b *builder) resolveCited(p *page, cite *citation, item *cited) {
	key := norm.NFC.String(item.key.Text)
	// @Fig-x begins a sentence in Quarto.
	lowered := strings.ToLower(key[:min(1, len(key))]) + key[min(1, len(key)):]
	isTeX := cite.form == markdown.TeXRef || cite.form == markdown.TeXEqref
	if item.target = b.labels[key]; item.target == nil && markdown.LabelKind(lowered) != "" {
		item.target = b.labels[lowered]
	}
	if item.target == nil && !isTeX {
		item.work, item.id = b.cite(key, p)
	}
	switch {
	case item.target != nil:
		if item.target.number == "" && len(item.target.title) == 0 {
			b.log.Errorf(item.key.Span(), "%q has neither a number nor a title to refer to it by", key).See(item.target.span, "it is defined here")
		}
	case item.work != nil:
	case isTeX || markdown.LabelKind(lowered) != "":
		b.missingLabel(key, item.key.Span())
	case cite.form == markdown.Bare:
		cite.isText = true
		if strings.ContainsFunc(key, unicode.IsDigit) && len(b.bibFiles) > 0 {
			doubt := &diag.Diagnostic{Severity: diag.Warning, Span: item.key.Span(), Message: "@" + key + " cites nothing, so it stays text"}
			if b.suggest(doubt, key, b.works.keys); doubt.Hint != "" {
				b.log.Add(doubt)
			}
		}
	case len(b.bibFiles) == 0:
		b.log.Errorf(item.key.Span(), "there is no work %q to cite", key).Fix("list it in a .bib file directly under content/")
	default:
		b.suggest(b.log.Errorf(item.key.Span(), "there is no work %q in the bibliography", key), key, b.works.keys)
	}
}

func (b *builder) missingLabel(label string, at diag.Span) {
	fault := b.log.Errorf(at, "there is no label %q", label)
	b.suggest(fault, label, func() []string { return slices.Collect(maps.Keys(b.labels)) })
}

func (c *citation) write(w *writer) {
	if c.isText {
		w.text(c.typed)
		return
	}
	// [@fig-x] is a plain reference, as in Quarto; works go in parentheses.
	hasWork := slices.ContainsFunc(c.items, func(item cited) bool { return item.work != nil })
	enclosed := c.form == markdown.Bracketed && hasWork
	if enclosed {
		w.markup("(")
	}
	for i := range c.items {
		if i > 0 && hasWork {
			w.markup("; ")
		} else if i > 0 {
			w.markup(", ")
		}
		c.writeItem(w, &c.items[i])
	}
	if enclosed {
		w.markup(")")
	}
}

func (c *citation) writeItem(w *writer, item *cited) {
	if item.before != nil {
		item.before.write(w)
		w.markup(" ")
	}
	closing := ""
	switch {
	case item.target != nil:
		c.link(w, "reference", item.target.page, item.target.id, "", func() { item.target.writeName(w, c.form, item.short) })
	case item.short:
		c.linkWork(w, item, item.work.year)
	case c.form == markdown.Bracketed:
		c.linkWork(w, item, item.work.authors+" "+item.work.year)
	case item.after == nil:
		c.linkWork(w, item, item.work.authors+" ("+item.work.year+")")
	default:
		c.linkWork(w, item, item.work.authors+" ("+item.work.year)
		closing = ")"
	}
	if item.after != nil {
		w.markup(", ")
		item.after.write(w)
	}
	w.markup(closing)
}

func (c *citation) linkWork(w *writer, item *cited, label string) {
	c.link(w, "citation", w.site.works.page, item.work.id, item.id, func() { w.text(label) })
}

func (c *citation) link(w *writer, class string, to *page, toID, ownID string, label func()) {
	if w.form >= flat {
		label()
		return
	}
	element := "a"
	if c.inLink {
		element = "span"
	}
	w.markup("<", element, ` class="`, class, `"`)
	w.idAttribute(ownID)
	if !c.inLink {
		w.markup(` href="`, w.href(to, toID), `"`)
	}
	w.markup(">")
	label()
	w.markup("</", element, ">")
}

func (t *target) writeName(w *writer, form markdown.CitationForm, short bool) {
	switch {
	case t.number == "" && w.inTitle: // a title may refer to itself
		w.text(t.name)
	case t.number == "":
		quoted := w.fork(max(w.form, flat))
		quoted.inTitle = true
		w.verbatim("“" + quoted.capture(t.title) + "”")
	case form == markdown.TeXEqref:
		w.text("(" + t.number + ")")
	case form == markdown.TeXRef || short:
		w.text(t.number)
	default:
		w.text(labelText(t.name, t.number))
	}
}
