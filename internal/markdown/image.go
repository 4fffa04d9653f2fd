package markdown

import (
	"strconv"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	extast "github.com/yuin/goldmark/v2/extension/ast"
)

// paragraph renders a figure if the paragraph is one labelled image.
func (w *writer) paragraph(node ast.Node, entering bool, standard fallback) ast.WalkStatus {
	status := ast.WalkSkipChildren
	switch image := w.doc.figureIn(node); {
	case w.doc.captions[node] && node.PreviousSibling().Kind() == extast.KindTable: // rendered with its table
	case image == nil:
		status = standard.render()
	case entering:
		id := w.doc.attributes[image].id
		figure := &Block{Kind: LabelKind(id.Text), ID: id, Span: id.Span(), Numbered: true, Title: w.caption(w.doc, image)}
		w.begin()
		w.render(w.doc, image)
		figure.Body = w.end()
		w.emit(figure)
	}
	if !entering {
		w.placeNotes(node)
	}
	return status
}

func (d *document) figureIn(paragraph ast.Node) ast.Node {
	first := paragraph.FirstChild()
	if first == nil || first != paragraph.LastChild() || first.Kind() != ast.KindImage {
		return nil
	}
	if kind := LabelKind(d.attributes[first].id.Text); kind != Figure && kind != Table {
		return nil
	}
	return first
}

func (w *writer) image(node ast.Node, entering bool, _ fallback) ast.WalkStatus {
	if !entering {
		return ast.WalkContinue
	}
	image, list := node.(*ast.Image), w.doc.attributes[node]
	list.reportTypos(w.log, "width", "height", "fig-alt")
	w.markup("<img")
	w.address("src", image.Destination.Value(w.doc.bytes), w.doc.place(image, image.Destination), true)
	if alt, ok := list.get("fig-alt", "alt"); ok {
		w.attribute("alt", alt.Text)
	} else {
		w.markup(` alt="`)
		w.altText(image, 0)
		w.markup(`"`)
	}
	if !image.Title.IsEmpty() {
		w.attribute("title", image.Title.Value(w.doc.bytes))
	}
	switch id := list.id; {
	case id.Text == "" || ast.IsParagraph(image.Parent()) && w.doc.figureIn(image.Parent()) != nil:
	case LabelKind(id.Text) == Figure:
		w.log.Errorf(id.Span(), "a numbered figure must be a paragraph of its own").Fix("put a blank line before and after the image")
	case LabelKind(id.Text) != "":
		w.log.Errorf(id.Span(), "the label of a figure starts with %s", Figure.Prefix())
	default:
		w.markup(` id="`)
		w.emit(&Anchor{id.Text, id.Span()})
		w.markup(`"`)
	}
	w.imageSize(list)
	w.markup(">")
	return ast.WalkSkipChildren
}

func (w *writer) imageSize(list attributes) {
	var style string
	for _, name := range []string{"width", "height"} {
		size, ok := list.get(name)
		if !ok {
			continue
		}
		number := strings.TrimRight(size.Text, "%abcdefghijklmnopqrstuvwxyz")
		if _, err := strconv.ParseFloat(number, 64); err != nil {
			w.log.Errorf(size.Span(), "%s must be a length such as 60%%, 8cm or 300, not %q", name, size.Text)
		} else if style += name + ":" + size.Text; number == size.Text {
			style += "px"
		}
		style += ";"
	}
	if style != "" {
		w.attribute("style", style)
	}
}

func (w *writer) altText(parent ast.Node, depth int) {
	if depth > maxNesting {
		w.doc.refuseNesting(parent.Pos())
		return
	}
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		switch node := child.(type) {
		case *ast.Text:
			w.markup(Escape(node.Value.Value(w.doc.bytes)))
			if node.SoftLineBreak() || node.HardLineBreak() {
				w.markup(" ")
			}
		case *ast.CodeSpan:
			w.markup(Escape(node.Value.Value(w.doc.bytes)))
		case *ast.RawHTML:
			w.markup(Escape(node.Value.Str(w.doc.bytes)))
		case *mathNode:
			w.markup(Escape(node.Math.Source.Text))
		case *citationNode:
			w.markup(Escape(node.Citation.Source.Text))
		default:
			w.altText(child, depth+1)
		}
	}
}
