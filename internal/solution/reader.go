package solution

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"strings"
)

const (
	maxEntryBytes = 64 << 10
	windowBytes   = 8 * maxEntryBytes
	maxKeyBytes   = 256
	maxTitleLines = 50 // above a header
)

// An entry is a move as the list spells it, or, if it has no pegs, some text that is no move.
type entry struct {
	Place
	text, disk, from, to string
	mayBeStep            bool   // the disk is a lone number with no label, which may count the moves instead
	shape, stray         string // stray is the first word that has no place in a move
	size, seen           int    // the bytes that were read, with the noise before it, and those that were looked at
}

// A reader cuts a list into entries.
type reader struct {
	word     *regexp.Regexp
	line     int
	hasBegun bool
	err      error // ends the reading

	known    map[string]entry // by the first keyBytes of their text
	keyBytes int

	row     strings.Reader // the input of rows
	rows    *csv.Reader    // nil unless a header has been read
	columns [3]int
}

var (
	lineBreaks     = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	commentPattern = regexp.MustCompile(`^#\D`)
)

// readEntries calls handle for each entry of a list, until that fails. It holds only a window of the text.
func readEntries(source io.Reader, word *regexp.Regexp, handle func(entry) error) error {
	r := reader{word: word, line: 1, known: map[string]entry{}, keyBytes: 16}
	source = io.MultiReader(source, strings.NewReader("\n"))
	for text, offset, hasMore := "", 0, true; r.err == nil && (hasMore || text != ""); {
		if hasMore && len(text) <= maxEntryBytes {
			more, err := io.ReadAll(io.LimitReader(source, windowBytes))
			text, hasMore, r.err = text+string(more), len(more) == windowBytes, err
			whole := strings.TrimSuffix(text, "\r") // which may be half of a line break
			text = lineBreaks.Replace(whole) + text[len(whole):]
		}
		e := r.recall(text, r.parse)
		e.text, e.Line, e.Offset = text[e.Offset:][:e.Length], r.line+strings.Count(text[:e.Offset], "\n"), offset+e.Offset
		if r.err == nil && e.size >= maxEntryBytes {
			r.err = &ReadError{Place: e.Place, Err: fmt.Errorf("this word or row is longer than the limit of %d KiB", maxEntryBytes>>10)}
		} else if r.err == nil && strings.Trim(e.shape, "sdft>") != "" { // labels alone are a header
			r.err, r.hasBegun = handle(e), r.hasBegun || e.to != ""
		}
		text, offset, r.line = text[e.size:], offset+e.size, r.line+strings.Count(text[:e.size], "\n")
	}
	return r.err
}

// recall returns parse(text). The patterns are slow, but a list repeats a few lines many times, so each is parsed once.
// Lines that differ only in their long numbers, such as the step, count as one.
func (r *reader) recall(text string, parse func(string) entry) entry {
	key := append(make([]byte, 0, maxKeyBytes), text[:min(r.keyBytes, len(text))]...)
	for i, digits := 0, 0; i < len(key); i++ {
		if digits++; key[i] < '0' || key[i] > '9' {
			digits = 0
		} else if digits >= 3 || i == len(key)-1 { // the last number may be cut short
			copy(key[i+1-min(digits, 3):i+1], "999")
		}
	}
	e, isKnown := r.known[string(key)]
	if !isKnown {
		if e = parse(text); e.to != "" {
			r.keyBytes = min(max(r.keyBytes, e.seen), maxKeyBytes)
		}
		if len(r.known) == 1<<14 {
			clear(r.known)
		}
		if e.seen <= len(key) && (e.mayBeStep || len(e.disk) < 3) {
			r.known[string(key)] = e
		}
	} else if e.mayBeStep {
		e.disk = text[e.Offset:][:len(e.disk)]
	}
	return e
}

// parse returns the first entry of a text, with its place in that text.
func (r *reader) parse(text string) entry {
	isHeader := r.rows == nil && !r.hasBegun && r.line <= maxTitleLines && r.readHeader(text[:lineLength(text)])
	switch {
	case isHeader || commentPattern.MatchString(text[:min(2, len(text))]):
		return entry{size: lineLength(text), seen: lineLength(text)}
	case r.rows != nil:
		return r.parseRow(text)
	case strings.HasPrefix(text, "{"):
		return r.parseObject(text)
	}
	return r.parseLine(text)
}

func lineLength(text string) int { return cmp.Or(strings.IndexByte(text, '\n')+1, len(text)) }
