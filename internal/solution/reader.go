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
	maxKeys       = 1 << 14
	maxTitleLines = 50 // above a header
)

// An entry is a move as the list spells it, or, if it has no pegs, some text that is no move.
type entry struct {
	text, disk, from, to string
	shape, fault         string // see wordKinds; fault says why this is no move
	mayBeStep, hasRest   bool   // the disk is a lone number, which may count the moves instead; more words follow the move
	line, offset, length int
	size, seen           int // the bytes that were read, with the noise before it, and those that were looked at
}

// A reader cuts a list into entries.
type reader struct {
	word             *regexp.Regexp
	known            map[string]entry
	line, parsedLine int // each line is tried as a header once
	keyBytes         int // the most that was seen for one move, and so 0 until the first

	row     strings.Reader // the input of rows
	rows    *csv.Reader    // nil unless a header has been read
	columns [3]int
}

var (
	lineBreaks     = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	commentPattern = regexp.MustCompile(`^#\D`)
)

// readEntries calls handle for each entry of a list, until that fails. It holds only a window of the text.
func readEntries(source io.Reader, word *regexp.Regexp, handle func(entry) error) (err error) {
	r := reader{word: word, line: 1, known: map[string]entry{}}
	source = io.MultiReader(source, strings.NewReader("\n"))
	for text, offset, hasMore := "", 0, true; err == nil && (hasMore || text != ""); {
		if hasMore && len(text) <= maxEntryBytes {
			var more []byte
			more, err = io.ReadAll(io.LimitReader(source, windowBytes))
			text, hasMore = text+string(more), len(more) == windowBytes
			whole := strings.TrimSuffix(text, "\r") // which may be half of a line break
			text = lineBreaks.Replace(whole) + text[len(whole):]
			continue
		}
		e := r.recall(text[:min(len(text), maxEntryBytes)], r.keyBytes, r.parse)
		e.text, e.line, e.offset = text[e.offset:][:e.length], r.line+strings.Count(text[:e.offset], "\n"), offset+e.offset
		if e.size == maxEntryBytes && e.shape != "!" {
			e.to, e.shape, e.fault = "", "!", fmt.Sprintf("this word or row is longer than the limit of %d KiB", maxEntryBytes>>10)
		} else if e.to != "" {
			r.keyBytes = max(r.keyBytes, e.seen)
		}
		if strings.Trim(e.shape, "sdft>") != "" { // labels alone are a header
			err = handle(e)
		}
		text, offset, r.line = text[e.size:], offset+e.size, r.line+strings.Count(text[:e.size], "\n")
	}
	return err
}

// recall returns parse(text), which it remembers by the text's first bytes if parse saw no others. The patterns are
// slow, but a list repeats a few lines many times. Lines that differ only in long numbers, such as the step, count as one.
func (r *reader) recall(text string, keyBytes int, parse func(string) entry) entry {
	key := append(make([]byte, 0, maxKeyBytes), text[:min(keyBytes, maxKeyBytes, len(text))]...)
	for i, digits := 0, 0; i < len(key); i++ {
		if digits++; key[i] < '0' || key[i] > '9' {
			digits = 0
		} else if digits >= 3 {
			copy(key[i-2:], "999")
		}
	}
	e, isKnown := r.known[string(key)]
	if isKnown && e.mayBeStep {
		e.disk = text[e.offset:][:len(e.disk)]
	} else if !isKnown {
		if e = parse(text); len(r.known) < maxKeys && e.seen <= len(key) && (e.mayBeStep || len(e.disk) < 3) {
			r.known[string(key)] = e
		}
	}
	return e
}

// parse returns the first entry of a text, with its place in that text.
func (r *reader) parse(text string) entry {
	isTop := r.rows == nil && r.keyBytes == 0 && r.line <= maxTitleLines && r.line > r.parsedLine
	r.parsedLine = r.line
	switch {
	case isTop && r.readHeader(text[:lineLength(text)]), commentPattern.MatchString(text):
		return entry{size: lineLength(text), seen: lineLength(text)}
	case r.rows != nil:
		return r.parseRow(text)
	case text[0] == '{':
		return r.parseObject(text)
	}
	return r.parseLine(text)
}

func lineLength(text string) int { return cmp.Or(strings.IndexByte(text, '\n')+1, len(text)) }
