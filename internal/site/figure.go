package site

import (
	"context"
	"html/template"
	"path"
	"strconv"
	"strings"

	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/internal/example"
	"github.com/benares/benares/internal/markdown"
)

func (c *compiler) engine() markdown.Engine {
	return markdown.Engine{Name: "hanoi", Block: func(source diag.Snippet) (any, diag.Snippet) {
		spec := example.Parse(source, c.log)
		return spec, spec.Caption
	}}
}

// A figure is one hanoi block.
type figure struct {
	id      string
	span    diag.Span
	name    string // of its folder under figures/
	kind    markdown.Kind
	numeral string
	caption content
	example *example.Example
}

func (c *compiler) figure(slot *markdown.Embed) part {
	spec, p := slot.Value.(*example.Spec), c.page
	f := &figure{span: slot.Span}
	if id := spec.ID; id.Text != "" {
		f.id, f.span = c.define(p, id.Text, id.Span()), id.Span()
		if f.kind = markdown.LabelKind(f.id); f.kind != markdown.Table {
			c.checkLabel(id, markdown.Figure)
		}
	}
	p.examples, p.numbered = append(p.examples, f), append(p.numbered, f)
	f.caption = c.compile(slot.Caption)
	position := len(p.examples)
	c.later(func(ctx context.Context) {
		if f.name = f.id; f.name == "" {
			f.name = p.key + "-example-" + strconv.Itoa(position)
		}
		f.example = c.lab.Run(ctx, spec, f.name, c.log)
	})
	return f
}

func (f *figure) number(n *numberer) {
	if f.kind != "" {
		f.numeral = n.next(f.kind)
		n.label(f.id, target{kind: f.kind, number: f.numeral, id: f.id, span: f.span})
	}
	folder := strings.ToLower(f.name)
	if first := n.figures[folder]; first == nil {
		n.figures[folder] = f
	} else {
		f.example = nil // its files would only repeat the fault
		if f.kind == "" || first.id != f.id {
			n.log.Errorf(f.span, "two examples would share the folder figures/%s", f.name).See(first.span, "the first is here")
		}
	}
}

func (f *figure) label() string {
	if f.numeral == "" {
		return ""
	}
	return labelText(f.kind.Name(), f.numeral)
}

func (f *figure) write(w *writer) {
	if w.form != full {
		f.caption.write(w)
		w.markup("\n")
		return
	}
	view := exampleView{Example: f.example, ID: w.ownID(f.id), Name: f.name, Label: f.label(), Caption: w.trusted(f.caption)}
	for _, file := range f.example.Downloads {
		name, href := path.Base(file.Path), w.fileHref(file.Path)
		if w.oneFile {
			// The other files only repeat what the page shows, and would double its size.
			if path.Ext(name) != ".csv" && name != example.AnimationFile && len(f.example.Downloads) > 1 {
				continue
			}
			var embedded strings.Builder
			w.fail(writeDataURL(&embedded, file))
			href = embedded.String()
		}
		view.Links = append(view.Links, download{name, template.HTMLAttr(`href="` + href + `"`)}) //nolint:gosec // both are escaped
	}
	w.template("example", view)
}

// An exampleView is what the template "example" sees.
type exampleView struct {
	*example.Example
	ID, Name, Label string
	Caption         template.HTML
	Links           []download
}

type download struct {
	Name string
	Href template.HTMLAttr
}

// A value is a number from the solver, quoted in the text.
type value struct {
	query string
	example.Number
}

func (c *compiler) value(slot *markdown.Value) part {
	v := &value{query: strings.Join(strings.Fields(slot.Query.Text), " ")}
	c.page.values = append(c.page.values, v)
	c.later(func(ctx context.Context) { v.Number = c.lab.Value(ctx, slot.Query, c.log) })
	return v
}

func (v *value) write(w *writer) {
	w.markup(`<data value="`, v.Plain, `">`, v.Display, "</data>")
}
