package diag

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// A palette holds terminal escape codes; the zero palette is plain text.
type palette struct{ bold, fault, caution, mark, reset string }

var terminal = palette{"\x1b[1m", "\x1b[1;31m", "\x1b[1;33m", "\x1b[32m", "\x1b[0m"}

// Format lays diagnostics out for reading, each with its source line.
func Format(list []*Diagnostic, colour bool) string {
	var ink palette
	if colour {
		ink = terminal
	}
	var out strings.Builder
	var places cursor
	for _, d := range list {
		tone := ink.fault
		if d.Severity == Warning {
			tone = ink.caution
		}
		fmt.Fprintf(&out, "%s%s%s%s:%s %s\n", ink.bold, printable(places.prefix(d.Span)), tone, d.Severity, ink.reset, printable(d.Message))
		d.Span.excerpt(&out, ink)
		for _, related := range d.Related {
			fmt.Fprintf(&out, "  %snote: %s\n", printable(new(cursor).prefix(related.Span)), printable(related.Message))
			related.Span.excerpt(&out, ink)
		}
		if d.Hint != "" {
			fmt.Fprintf(&out, "  %shint:%s %s\n", ink.bold, ink.reset, printable(d.Hint))
		}
	}
	return out.String()
}

// String returns "file:line:column", with the column counted in characters.
func (s Span) String() string { return new(cursor).locate(s) }

// A cursor counts on from its last place, so that many faults on one long line stay cheap.
type cursor struct {
	file           *File
	offset, column int
}

func (c *cursor) locate(s Span) string {
	if !s.hasLine() {
		return s.name()
	}
	line := s.LineNumber()
	if start := s.File.lines()[line-1]; c.file != s.File || c.offset < start || c.offset > s.Offset {
		*c = cursor{s.File, start, 1}
	}
	c.offset, c.column = s.Offset, c.column+utf8.RuneCountInString(s.File.Text[c.offset:s.Offset])
	return fmt.Sprintf("%s:%d:%d", s.File.Name, line, c.column)
}

func (c *cursor) prefix(s Span) string {
	if s.File == nil {
		return ""
	}
	return c.locate(s) + ": "
}

// excerpt prints the span's line, cut to fit a terminal, and marks the span.
func (s Span) excerpt(out *strings.Builder, ink palette) {
	if !s.hasLine() {
		return
	}
	const context = 60 // bytes kept on each side of the mark
	number := s.LineNumber()
	line := s.File.Line(number)
	text, lineEnd := s.File.Text, line.Offset+line.Length
	markEnd := runeStart(text, min(s.Offset+min(max(s.Length, 0), context), lineEnd), s.Offset)
	from := runeStart(text, max(line.Offset, s.Offset-context), line.Offset)
	to := runeStart(text, min(lineEnd, markEnd+context), markEnd)

	before, marked, after := text[from:s.Offset], text[s.Offset:markEnd], text[markEnd:to]
	if from > line.Offset {
		before = "…" + before
	}
	if to < lineEnd {
		after += "…"
	}
	before, marked, after = printable(before), printable(marked), printable(after)
	fmt.Fprintf(out, "%6d | %s%s%s%s%s\n", number, before, ink.mark, marked, ink.reset, after)
	fmt.Fprintf(out, "%6s | %s%s^%s%s\n", "", strings.Repeat(" ", columns(before)),
		ink.mark, strings.Repeat("~", max(columns(marked)-1, 0)), ink.reset)
}

func runeStart(text string, offset, floor int) int {
	for offset > floor && offset < len(text) && !utf8.RuneStart(text[offset]) {
		offset--
	}
	return offset
}

// printable keeps an author's control characters from driving the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case unicode.IsControl(r) && r != '\n':
			return utf8.RuneError
		}
		return r
	}, text)
}

func columns(text string) (total int) {
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			total += 2
		case !unicode.Is(unicode.Mn, r):
			total++
		}
	}
	return total
}
