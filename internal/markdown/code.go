package markdown

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"

	"github.com/benares/benares/internal/diag"
)

// A Listing is a block of code.
type Listing struct {
	Language string
	Code     string
	Filename string       // shown above the code
	Include  diag.Snippet // a file that holds the code
}

// An Embed is a fenced block that the [Engine] read.
type Embed struct {
	Value   any
	Span    diag.Span
	Caption Fragment
}

// A Value is inline code for the [Engine] to answer.
type Value struct {
	Query diag.Snippet
}

func (w *writer) codeBlock(node ast.Node, entering bool, _ fallback) ast.WalkStatus {
	if !entering {
		return ast.WalkContinue
	}
	block := node.(*ast.CodeBlock)
	var info diag.Snippet
	if at := block.Info.Index(); !at.IsEmpty() {
		info = w.doc.Slice(at.Start, at.Stop)
	}
	language, list := w.parseInfo(info)
	source := func() diag.Snippet {
		return w.doc.cut(block.Value.Segments(), block.Pos(), len(w.doc.Text))
	}

	switch _, misspelt := diag.Nearest(language.Text, []string{w.engine.Name}); {
	case strings.EqualFold(language.Text, w.engine.Name):
		if list.id.Text != "" || list.pairs != nil {
			w.log.Errorf(info.Span(), "a %s block takes no attributes", w.engine.Name).Fix(`write them inside the block, as in "id: fig-name"`)
		}
		value, caption := w.engine.Block(source())
		w.emit(&Embed{Value: value, Span: language.Span(), Caption: w.line(caption)})
		w.placeNotes(node)
	case misspelt:
		w.log.Errorf(language.Span(), "unknown language %q", language.Text).Fix("did you mean %q?", w.engine.Name)
	case language.Text == "math":
		w.emit(&Math{Source: source(), Display: true, Label: list.id})
	default:
		list.reportTypos(w.log, "include", "filename")
		if decoded, _ := block.Language(w.doc.bytes); strings.ContainsAny(language.Text, `\&`) {
			language.Text = decoded
		}
		listing := &Listing{Language: language.Text, Code: string(block.Value.Bytes(w.doc.bytes))}
		filename, _ := list.get("filename")
		listing.Filename = filename.Text
		var included bool
		if listing.Include, included = list.get("include"); included && listing.Include.Text == "" {
			w.log.Errorf(info.Span(), "include names no file")
		} else if included && strings.TrimSpace(listing.Code) != "" {
			w.log.Errorf(source().TrimSpace().Span(), "this code would be replaced by the included file").Fix("leave the block empty, or remove include")
		}
		w.emit(listing)
	}
	return ast.WalkContinue
}

// parseInfo reads what follows an opening fence: `go`, `{go}`, `{.go a="b"}`,
// `go {a="b"}` or `go a="b"`.
func (w *writer) parseInfo(info diag.Snippet) (language diag.Snippet, list attributes) {
	rest := info
	if strings.HasPrefix(info.Text, "{") {
		if list, length := parseAttributes(info); length > 0 {
			if len(list.classes) > 0 {
				language = list.classes[0]
			}
			return language, list
		}
		rest = info.Slice(1, len(strings.TrimSuffix(info.Text, "}"))).TrimSpace()
	}
	end := strings.IndexAny(rest.Text, " \t{,")
	if end < 0 {
		return rest, attributes{}
	}
	language, rest = rest.Slice(0, end), rest.Slice(end, len(rest.Text)).TrimSpace()
	if !strings.HasPrefix(rest.Text, "{") {
		rest = diag.Join(diag.Placed("{", rest.Span()), rest, diag.Placed("}", rest.Span()))
	}
	list, length := parseAttributes(rest)
	if length == 0 && strings.Contains(rest.Text, "include") {
		w.log.Errorf(info.Span(), "cannot read these attributes").Fix(`write them as {.java include="Hanoi.java"}, with straight quotes`)
	}
	return language, list
}

func (w *writer) codeSpan(node ast.Node, entering bool, standard fallback) ast.WalkStatus {
	value := node.(*ast.CodeSpan).Value
	code := value.Bytes(w.doc.bytes)
	if len(code) == 0 || code[0] != '{' && code[0] != ' ' {
		return standard.render()
	}
	typed, marker := strings.TrimSpace(string(code)), "{"+w.engine.Name+"}"
	if doubled := "{" + marker + "}"; strings.HasPrefix(typed, doubled) {
		if entering {
			w.markup("<code>", marker, Escape(typed[len(doubled):]), "</code>")
		}
		return ast.WalkSkipChildren
	}
	if !strings.HasPrefix(typed, marker) || typed == marker {
		return standard.render()
	}
	if entering {
		var lines []diag.Snippet
		for _, at := range value.Indices() {
			lines = append(lines, w.doc.Slice(at.Start, at.Stop))
		}
		whole := diag.Join(lines...)
		if len(lines) == 0 { // goldmark rewrote the text of a table cell
			whole = diag.Placed(typed, w.doc.At(node.Parent().Pos(), 0))
		}
		w.emit(&Value{whole.Slice(strings.Index(whole.Text, marker)+len(marker), len(whole.Text)).TrimSpace()})
	}
	return ast.WalkSkipChildren
}
