package markdown

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/yuin/goldmark/v2/parser"

	"github.com/benares/benares/internal/diag"
)

func TestSkippingWordsChangesNothing(t *testing.T) {
	pieces := []string{
		" ", " ", " ", "  ", "\t", "\n", "  \n", "\\\n", "\n\n", "two words", "a, b", "é 塔", "\u00a0", "7", ".", "*", "**", "_", "~~", "`", "$", "\\",
		"[", "]", "](x)", "![", "(", ")", "<b>", "&amp;", "|", "\n-|-\n", "# ", "> ", "- ", " {#id}", "@key", "[^n]",
		"www.example.org", "https://example.org/a_b", "first.last@example.org",
	}
	render := func(p parser.Parser, source string) string {
		var log diag.Log
		return show(parseWith(p, (&diag.File{Text: source}).All(), engine, &log)) + diag.Format(log.Sorted(), false)
	}
	thorough := newPageParser()
	random := rand.New(rand.NewPCG(1883, 1907))
	for range 5000 {
		var source strings.Builder
		for range 16 {
			source.WriteString(pieces[random.IntN(len(pieces))])
		}
		if got, want := render(pageParser(), source.String()), render(thorough, source.String()); got != want {
			t.Fatalf("%q gives\n%q, want\n%q", source.String(), got, want)
		}
	}
}
