package markdown

import (
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"github.com/benares/benares/internal/diag"
)

// A Citation names works or labels. Only the whole site can tell which.
type Citation struct {
	Form   CitationForm
	Source diag.Snippet // all of it, as typed
	Items  []Cited
	InLink bool // so it must not become a link of its own
}

// CitationForm is how a citation was written.
type CitationForm int

// The forms.
const (
	Bare      CitationForm = iota // @key, or @key [p. 3]
	Bracketed                     // [see @a; @b, p. 3]
	TeXRef                        // \ref{label}
	TeXEqref                      // \eqref{label}
)

// Cited is one key of a citation, with the words around it.
type Cited struct {
	Key           diag.Snippet
	Short         bool // -@key: no author, or no name before the number
	Before, After Fragment

	before, after diag.Snippet
}

var kindCitation = ast.NewNodeKind("Citation")

type citationNode struct {
	ast.BaseInline
	Citation
}

func (*citationNode) Kind() ast.NodeKind          { return kindCitation }
func (n *citationNode) Dump([]byte) *ast.NodeDump { return ast.NewNodeDump(n, nil) }

func (d *document) newCitation(parent ast.Node, reader text.Reader, form CitationForm, end int, items ...Cited) ast.Node {
	lines, _ := d.blockLines(parent)
	_, here := reader.PeekLine()
	node := &citationNode{Citation: Citation{Form: form, Source: d.cut(lines, here.Start, end), Items: items}}
	node.Init(node)
	skipTo(reader, end)
	return node
}

type citationParser struct{}

func (citationParser) Trigger() []byte { return []byte{'@', '['} }

func (citationParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	doc := documentOf(pc)
	_, limit := doc.blockLines(parent)
	_, here := reader.PeekLine()
	if doc.Text[here.Start] == '[' {
		inside, end := doc.bracketed(parent, here.Start)
		items := parseCited(inside)
		if items == nil {
			return nil
		}
		return doc.newCitation(parent, reader, Bracketed, end, items...)
	}

	key, end := citationKey(doc.Slice(0, limit), here.Start)
	if key.Text == "" {
		return nil
	}
	item := Cited{Key: key}
	if strings.HasPrefix(doc.Text[end:limit], " [") {
		locator, after := doc.bracketed(parent, end+1)
		if strings.ContainsAny(locator.Text, "0123456789") && !strings.ContainsAny(locator.Text, "@^") {
			item.after, end = locator, after
		}
	}
	return doc.newCitation(parent, reader, Bare, end, item)
}

// bracketed returns what lies in the brackets that open at start, unless they
// are part of a link.
func (d *document) bracketed(block ast.Node, start int) (inside diag.Snippet, end int) {
	lines, limit := d.blockLines(block)
	length := strings.IndexAny(d.Text[start+1:limit], "[]`")
	if end = start + length + 2; length < 0 || d.Text[end-1] != ']' {
		return diag.Snippet{}, 0
	}
	rest := d.Text[end:limit]
	if strings.HasPrefix(rest, "(") || strings.HasPrefix(rest, "[") && !strings.HasPrefix(rest, "[^") && !strings.HasPrefix(rest, "[@") {
		return diag.Snippet{}, 0
	}
	inside = d.cut(lines, start+1, end-1)
	if _, isLink := d.context.LinkDefinition(util.ToLinkReference([]byte(inside.Text))); isLink {
		return diag.Snippet{}, 0
	}
	return inside, end
}

// parseCited reads "see @a; @b, p. 3". Every part must hold a key.
func parseCited(inside diag.Snippet) (items []Cited) {
	from := 0
	for part := range strings.SplitSeq(inside.Text, ";") {
		whole := inside.Slice(from, from+len(part))
		from += len(part) + 1
		// A comma may stand for the semicolon: [@a, @b].
		for first := true; first || whole.Text != ""; first = false {
			at := strings.IndexByte(whole.Text, '@')
			if at < 0 {
				return nil
			}
			key, end := citationKey(whole, at)
			if key.Text == "" {
				return nil
			}
			item := Cited{Key: key, Short: at > 0 && whole.Text[at-1] == '-'}
			item.before = whole.Slice(0, len(strings.TrimSuffix(whole.Text[:at], "-")))
			item.after, whole = whole.Slice(end, len(whole.Text)), diag.Snippet{}
			if next := strings.TrimLeft(item.after.Text, ", \n"); strings.HasPrefix(next, "@") {
				item.after, whole = diag.Snippet{}, item.after.Slice(len(item.after.Text)-len(next), len(item.after.Text))
			}
			items = append(items, item)
		}
	}
	return items
}

// citationKey reads the key after the @ at an offset. Punctuation belongs to it
// only between letters, so a sentence may end right after it.
func citationKey(source diag.Snippet, at int) (key diag.Snippet, end int) {
	s := source.Text
	if before, _ := utf8.DecodeLastRuneInString(s[:at]); before != '_' && isWordRune(before) || before == '\\' || before == '/' {
		return diag.Snippet{}, 0
	}
	from := at + 1
	if strings.HasPrefix(s[from:], "{") {
		length := strings.IndexAny(s[from+1:], "{} \n")
		if length <= 0 || s[from+1+length] != '}' {
			return diag.Snippet{}, 0
		}
		return source.Slice(from+1, from+1+length), from + length + 2
	}
	end = from
	for i, r := range s[from:] {
		if r != '_' && isWordRune(r) {
			end = from + i + utf8.RuneLen(r)
		} else if i == 0 || from+i > end && r != '_' || !strings.ContainsRune("_-:./+#&", r) {
			break
		}
	}
	return source.Slice(from, end), end
}

// texReferenceParser reads \ref and \eqref in prose pasted from LaTeX.
type texReferenceParser struct{}

func (texReferenceParser) Trigger() []byte { return []byte{'\\'} }

func (texReferenceParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	doc := documentOf(pc)
	_, limit := doc.blockLines(parent)
	_, here := reader.PeekLine()
	form := TeXEqref
	rest, ok := strings.CutPrefix(doc.Text[here.Start:limit], `\eqref{`)
	if !ok {
		form = TeXRef
		rest, ok = strings.CutPrefix(rest, `\ref{`)
	}
	if !ok {
		return nil
	}
	length := strings.IndexAny(rest, "{}\n")
	if length <= 0 || rest[length] != '}' {
		return nil
	}
	from := limit - len(rest)
	return doc.newCitation(parent, reader, form, from+length+1, Cited{Key: doc.Slice(from, from+length).TrimSpace()})
}

func (w *writer) citation(node ast.Node, entering bool, _ fallback) ast.WalkStatus {
	if entering {
		slot := node.(*citationNode).Citation
		slot.InLink = w.inLink > 0
		for i := range slot.Items {
			item := &slot.Items[i]
			after := item.after.TrimSpace()
			item.Before = w.line(item.before)
			item.After = w.line(after.Slice(len(after.Text)-len(strings.TrimPrefix(after.Text, ",")), len(after.Text)))
		}
		w.emit(&slot)
	}
	return ast.WalkContinue
}
