package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/benares/benares/internal/diag"
)

var (
	// Besides what runs code, this bars every element whose content browsers
	// read as raw text, so that they see the same tags as the check here.
	barredElements = []string{
		"script", "style", "iframe", "frame", "frameset", "object", "embed", "applet", "fencedframe", "portal",
		"base", "link", "meta", "form", "animate", "set", "handler", "listener", "html", "head", "body",
		"noscript", "noembed", "noframes", "plaintext", "textarea", "title", "xmp",
	}
	linkAttributes     = []string{"href", "xlink:href", "cite", "action", "formaction", "ping"}
	embeddedAttributes = []string{"src", "poster", "background"}

	// These have no end tag, or may leave it out.
	selfEnding = []string{
		"area", "br", "col", "hr", "img", "input", "source", "track", "wbr",
		"p", "li", "dt", "dd", "tr", "td", "th", "thead", "tbody", "tfoot", "option", "rt", "rp", "colgroup", "caption",
	}
)

type openTag struct {
	name string
	span diag.Span
}

// rawHTML checks the author's HTML and writes it again token by token, so that
// what is published is exactly what was checked.
func (w *writer) rawHTML(node ast.Node, entering bool, _ fallback) ast.WalkStatus {
	if !entering {
		return ast.WalkContinue
	}
	var source diag.Snippet
	if block, ok := node.(*ast.HTMLBlock); ok {
		source = w.doc.cut(block.Value.Segments(), 0, len(w.doc.Text))
	} else {
		var lines []diag.Snippet
		for _, at := range node.(*ast.RawHTML).Value.Indices() {
			lines = append(lines, w.doc.Slice(at.Start, at.Stop))
		}
		source = diag.Join(lines...)
	}
	if w.inCaption > 0 {
		w.markup(Escape(source.Text))
		return ast.WalkContinue
	}

	tokens := html.NewTokenizer(strings.NewReader(source.Text))
	for offset := 0; ; {
		kind := tokens.Next()
		typed := source.Slice(offset, offset+len(tokens.Raw()))
		offset += len(typed.Text)
		switch token := tokens.Token(); kind {
		case html.ErrorToken:
			if typed.Text != "" {
				w.log.Errorf(typed.At(0, 1), "this tag is never finished").Fix("end it with > before the next blank line, or write &lt; for a plain <")
			}
			return ast.WalkContinue
		case html.TextToken:
			w.markup(Escape(token.Data))
		case html.StartTagToken, html.SelfClosingTagToken:
			w.startTag(token, typed)
			if token.Data == "title" {
				tokens.NextIsNotRawText()
			}
		case html.EndTagToken:
			w.endTag(token.Data, typed)
		case html.CommentToken:
			if strings.HasPrefix(typed.Text, "<!--") && !strings.HasSuffix(typed.Text, ">") {
				w.log.Errorf(typed.At(0, 4), "this comment is never closed").Fix("end it with -->")
			}
			w.markup(token.String())
		case html.DoctypeToken: // the page has its own
		}
	}
}

func (w *writer) startTag(tag html.Token, typed diag.Snippet) {
	nameSpan := typed.At(0, len(tag.Data)+1)
	titlesDrawing := tag.Data == "title" && w.findOpenTag("svg") >= 0
	if slices.Contains(barredElements, tag.Data) && !titlesDrawing {
		w.log.Errorf(nameSpan, "<%s> is not allowed in Markdown", tag.Data).Fix(useTemplates)
		return
	}
	if strings.TrimLeftFunc(tag.Data, isNameRune) != "" {
		w.log.Errorf(nameSpan, "%q is not the name of a tag", tag.Data).Fix("write &lt; for a plain <")
		return
	}
	w.markup("<", tag.Data)
	lower, from := strings.ToLower(typed.Text), len(tag.Data)
	for _, attribute := range tag.Attr {
		from += max(strings.Index(lower[min(from, len(lower)):], attribute.Key), 0)
		w.tagAttribute(tag.Data, attribute.Key, attribute.Val, typed.At(from, len(attribute.Key)))
	}
	if tag.Type == html.SelfClosingTagToken {
		w.markup(" /")
	} else if !slices.Contains(selfEnding, tag.Data) && len(w.openTags) < maxNesting {
		w.openTags = append(w.openTags, openTag{tag.Data, nameSpan})
	}
	w.markup(">")
}

func (w *writer) tagAttribute(tag, name, value string, span diag.Span) {
	switch {
	case strings.HasPrefix(name, "on"):
		w.log.Errorf(span, "the event handler %s is not allowed in Markdown", name).Fix(useTemplates)
	case strings.TrimLeftFunc(name, isNameRune) != "":
		w.log.Errorf(span, "%q is not the name of an attribute", name)
	case name == "id" || name == "name" && tag == "a":
		w.markup(" ", name, `="`)
		w.emit(&Anchor{value, span})
		w.markup(`"`)
	case slices.Contains(linkAttributes, name):
		w.address(name, value, span, tag == "image" || tag == "feimage")
	case slices.Contains(embeddedAttributes, name):
		w.address(name, value, span, true)
	case name == "srcset":
		if candidates := strings.Fields(value); len(candidates) == 1 {
			w.address(name, candidates[0], span, true)
		} else {
			w.log.Errorf(span, "srcset may name just one image, since every page must also work as one file")
		}
	case name == "style" && strings.Contains(strings.ReplaceAll(strings.ToLower(value), "url(#", ""), "url("):
		w.log.Errorf(span, "a style in Markdown may not load a file").Fix(useTemplates)
	default:
		w.attribute(name, value)
	}
}

func (w *writer) findOpenTag(name string) int {
	for i, open := range slices.Backward(w.openTags) {
		if open.name == name {
			return i
		}
	}
	return -1
}

func (w *writer) endTag(name string, typed diag.Snippet) {
	if i := w.findOpenTag(name); i >= 0 {
		w.openTags = slices.Delete(w.openTags, i, i+1)
	} else if !slices.Contains(selfEnding, name) {
		// It is left out, since it could close an element of the theme.
		if !slices.Contains(barredElements, name) {
			w.log.Warnf(typed.Span(), "</%s> closes nothing, so it is left out", name)
		}
		return
	}
	w.markup("</", Escape(name), ">")
}

// closeOpenTags keeps a forgotten end tag from reaching into the next chapter of
// the one-file edition.
func (w *writer) closeOpenTags() {
	for _, open := range slices.Backward(w.openTags) {
		warning := w.log.Warnf(open.span, "<%s> is never closed", open.name)
		if atom.Lookup([]byte(open.name)) == 0 {
			warning.Fix(`if it is text and no tag, write \< or put it in backticks`)
		}
		w.markup("</", open.name, ">")
	}
}
