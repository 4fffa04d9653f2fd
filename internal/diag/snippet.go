package diag

import (
	"sort"
	"strings"
)

// A Snippet is text that knows where in its file each byte was written. The
// text need not be contiguous there: a block inside a quotation loses the "> "
// of every line.
type Snippet struct {
	Text string
	file *File
	runs []run
}

// A run says that the snippet from start on was found at origin in the file.
type run struct{ start, origin int }

// All returns the whole file as a snippet.
func (f *File) All() Snippet {
	return Snippet{Text: f.Text, file: f, runs: []run{{}}}
}

// Placed returns text that stands for the span without being a copy of it,
// such as a quoted YAML value with its escapes resolved.
func Placed(text string, at Span) Snippet {
	return Snippet{Text: text, file: at.File, runs: []run{{origin: at.Offset}}}
}

// Join puts snippets of one file end to end.
func Join(parts ...Snippet) Snippet {
	if len(parts) == 1 {
		return parts[0]
	}
	var joined Snippet
	var text strings.Builder
	for _, part := range parts {
		for _, r := range part.runs {
			joined.file = part.file
			joined.runs = append(joined.runs, run{text.Len() + r.start, r.origin})
		}
		text.WriteString(part.Text)
	}
	joined.Text = text.String()
	return joined
}

// Slice returns the snippet of Text[from:to].
func (s Snippet) Slice(from, to int) Snippet {
	cut := Snippet{Text: s.Text[from:to], file: s.file}
	if len(s.runs) == 0 {
		return cut
	}
	first := s.runAt(from)
	cut.runs = []run{{origin: s.origin(from)}}
	for _, r := range s.runs[first+1:] {
		if r.start >= to {
			break
		}
		cut.runs = append(cut.runs, run{r.start - from, r.origin})
	}
	return cut
}

// TrimSpace drops white space from both ends.
func (s Snippet) TrimSpace() Snippet {
	trimmed := strings.TrimSpace(s.Text)
	from := strings.Index(s.Text, trimmed)
	return s.Slice(from, from+len(trimmed))
}

// At returns the place of length bytes at an offset into Text.
func (s Snippet) At(offset, length int) Span {
	if s.file == nil {
		return Span{}
	}
	return s.file.Span(s.origin(min(max(offset, 0), len(s.Text))), length)
}

// Span returns the place of the whole snippet.
func (s Snippet) Span() Span { return s.At(0, len(s.Text)) }

func (s Snippet) runAt(offset int) int {
	return sort.Search(len(s.runs), func(i int) bool { return s.runs[i].start > offset }) - 1
}

func (s Snippet) origin(offset int) int {
	r := s.runs[s.runAt(offset)]
	return r.origin + offset - r.start
}
