package markdown

import (
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"github.com/benares/benares/internal/diag"
)

// attributes are Pandoc's {#id .class key="value"}.
type attributes struct {
	id      diag.Snippet
	classes []diag.Snippet
	pairs   [][2]diag.Snippet
}

func (a attributes) has(class string) bool {
	return slices.ContainsFunc(a.classes, func(c diag.Snippet) bool { return c.Text == class })
}

// get returns the value of the first key that is one of names.
func (a attributes) get(names ...string) (diag.Snippet, bool) {
	for _, pair := range a.pairs {
		if slices.Contains(names, pair[0].Text) {
			return pair[1], true
		}
	}
	return diag.Snippet{}, false
}

// reportTypos objects to keys that are nearly known. The rest are taken to be
// meant for other tools.
func (a attributes) reportTypos(log *diag.Log, known ...string) {
	for _, pair := range a.pairs {
		if _, near := diag.Nearest(pair[0].Text, known); near && !slices.Contains(known, pair[0].Text) {
			log.Errorf(pair[0].Span(), "unknown attribute %q", pair[0].Text).Suggest(pair[0].Text, known)
		}
	}
}

const longestAttributes = 2000

// parseAttributes reads a list at the start of source. Its length is 0 if the
// text is something else, such as the set {1, 2}.
func parseAttributes(source diag.Snippet) (list attributes, length int) {
	s := source.Text[:min(len(source.Text), longestAttributes)]
	if !strings.HasPrefix(s, "{") {
		return attributes{}, 0
	}
	i := 1
	word := func(allowed func(rune) bool) diag.Snippet {
		from := i
		i = len(s) - len(strings.TrimLeftFunc(s[i:], allowed))
		return source.Slice(from, i)
	}
	for {
		i = len(s) - len(strings.TrimLeft(s[i:], " \t\n,"))
		if i == len(s) {
			return attributes{}, 0
		}
		var name diag.Snippet
		switch s[i] {
		case '}':
			if list.id.Text == "" && list.classes == nil && list.pairs == nil {
				return attributes{}, 0
			}
			return list, i + 1
		case '#':
			i++
			name = word(isNameRune)
			list.id = name
		case '.':
			i++
			name = word(func(r rune) bool { return isNameRune(r) || r == '+' || r == '#' })
			list.classes = append(list.classes, name)
		case '-':
			name = diag.Placed("unnumbered", source.At(i, 1))
			list.classes = append(list.classes, name)
			i++
		default:
			name = word(isNameRune)
			if !strings.HasPrefix(s[i:], "=") {
				return attributes{}, 0
			}
			i++
			var value diag.Snippet
			if i < len(s) && (s[i] == '"' || s[i] == '\'') {
				if value, i = quoted(source, s, i); i < 0 {
					return attributes{}, 0
				}
			} else {
				value = word(func(r rune) bool { return r != '}' && !unicode.IsSpace(r) })
			}
			list.pairs = append(list.pairs, [2]diag.Snippet{name, value})
		}
		if strings.IndexFunc(name.Text, isWordRune) != 0 {
			return attributes{}, 0
		}
	}
}

// quoted reads the string that opens at s[start], and returns where it ends.
func quoted(source diag.Snippet, s string, start int) (diag.Snippet, int) {
	for i := start + 1; i < len(s); i++ {
		switch s[i] {
		case '\\':
			i++
		case s[start]:
			return source.Slice(start+1, i), i + 1
		}
	}
	return diag.Snippet{}, -1
}

func isWordRune(r rune) bool {
	return r == '_' || unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r)
}

func isNameRune(r rune) bool { return isWordRune(r) || r == '-' || r == ':' || r == '.' }

// attributeParser attaches a list to the image before it, or to the heading or
// caption that it ends.
type attributeParser struct{}

func (attributeParser) Trigger() []byte { return []byte{'{'} }

func (attributeParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	doc := documentOf(pc)
	_, limit := doc.blockLines(parent)
	_, here := reader.PeekLine()
	list, length := parseAttributes(doc.Slice(here.Start, limit))
	if length == 0 {
		return nil
	}
	end := here.Start + length
	var owner ast.Node
	if image, ok := parent.LastChild().(*ast.Image); ok {
		owner = image
	} else if end == limit && (parent.Kind() == ast.KindHeading || doc.captions[parent]) && (list.id.Text != "" || list.classes != nil) {
		owner = parent
	} else {
		if LabelKind(list.id.Text) != "" {
			doc.log.Errorf(list.id.Span(), "the label %q is attached to nothing", list.id.Text).
				Fix(`a label ends a heading or a table's ": Caption" line, or directly follows an image, a closing $$ or an opening :::`)
		}
		return nil
	}
	if doc.attributes == nil {
		doc.attributes = map[ast.Node]attributes{}
	}
	doc.attributes[owner] = list
	skipTo(reader, end)
	return parser.Nil
}
