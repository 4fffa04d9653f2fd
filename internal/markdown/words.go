package markdown

import (
	"bytes"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"
)

// wordSkipper takes a run of plain words as one text. Without it, the search for
// bare addresses would stop at every space.
type wordSkipper struct{}

func (wordSkipper) Trigger() []byte { return []byte{' '} }

func (wordSkipper) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, segment := block.PeekLine()
	if bytes.HasPrefix(line, []byte("  ")) { // or each of many spaces would scan the rest
		return nil
	}
	plain := 0
	for plain < len(line) && isPlain[line[plain]] {
		plain++
	}
	// A word that no space follows may be the start of an address.
	end := bytes.LastIndexByte(line[:plain], ' ')
	for end > 0 && line[end-1] == ' ' {
		end--
	}
	if end <= 0 {
		return nil
	}
	block.Advance(end)
	return ast.NewText(text.NewSingleLineValueFromSegment(segment.WithStop(segment.Start+end), block.Decoder()))
}

var isPlain = func() (table [256]bool) {
	for c := range table {
		table[c] = c == ' ' || c == ',' || c >= utf8.RuneSelf || util.IsAlphaNumeric(byte(c))
	}
	return table
}()
