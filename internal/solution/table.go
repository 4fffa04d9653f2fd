package solution

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"
)

var mentionsDisk = regexp.MustCompile(`(?i)disk|^disc`)

// findColumns returns the indexes of the disk, from and to, or -1 for each that is missing.
func (r *reader) findColumns(headings []string) (columns [3]int) {
	for part, shapes := range [][]string{{"d"}, {"f", "S"}, {"t", "G"}} {
		columns[part] = slices.IndexFunc(headings, func(h string) bool { return slices.Contains(shapes, r.recall(h+"\n\n", r.parseLine).shape) })
	}
	if columns[0] < 0 {
		columns[0] = slices.IndexFunc(headings, mentionsDisk.MatchString)
	}
	return columns
}

func (r *reader) readHeader(line string) bool {
	for _, separator := range ",;\t|&" {
		rows := csv.NewReader(&r.row)
		rows.Comma, rows.FieldsPerRecord, rows.TrimLeadingSpace, rows.ReuseRecord = separator, -1, separator != '\t', true
		r.row.Reset(line)
		cells, _ := rows.Read()
		if r.columns = r.findColumns(cells); r.columns[1] >= 0 && r.columns[2] >= 0 {
			r.rows = rows
			clear(r.known)
			return true
		}
	}
	return false
}

func (r *reader) parseRow(text string) entry {
	size := lineLength(text)
	for strings.Count(text[:size], `"`)%2 == 1 && size < min(len(text), maxEntryBytes) { // a cell may span lines
		size += lineLength(text[size:])
	}
	r.row.Reset(text[:size])
	cells, err := r.rows.Read()
	if invalid, ok := errors.AsType[*csv.ParseError](err); ok {
		r.err = &ReadError{Place{Line: r.line}, invalid.Err, "close the quotation mark, and double any that is part of a cell"}
	}
	return r.parseCells(text, size, cells, r.columns)
}

// parseObject reads a JSON object or a Python dictionary as a table of one row. Any other object is read word by word.
func (r *reader) parseObject(text string) entry {
	source := text[:min(len(text), maxEntryBytes)]
	if strings.HasPrefix(source, "{'") {
		source = strings.ReplaceAll(source[:strings.IndexByte(source, '}')+1], "'", `"`)
	}
	var object map[string]json.RawMessage
	decoder := json.NewDecoder(strings.NewReader(source))
	_ = decoder.Decode(&object) // which then has no keys
	keys, values := slices.Sorted(maps.Keys(object)), []string{}
	for _, key := range keys {
		values = append(values, string(object[key]))
	}
	if columns := r.findColumns(keys); columns[1] >= 0 && columns[2] >= 0 {
		return r.parseCells(text, int(decoder.InputOffset()), values, columns)
	}
	return r.parseLine(text)
}

// parseCells reads the first size bytes of a text as the sentence that their cells make. A total may have no pegs.
func (r *reader) parseCells(text string, size int, cells []string, columns [3]int) entry {
	var parts [3]string
	for part, column := range columns {
		if column >= 0 && column < len(cells) {
			parts[part] = cells[column]
		}
	}
	if parts[1] == "" && parts[2] == "" {
		return r.parseLine(text)
	}
	e := r.recall("disk "+parts[0]+" from "+parts[1]+" to "+parts[2]+"\n\n", r.parseLine)
	if e.size+1 < e.seen { // words are left over
		e.to = ""
	}
	e.Place, e.size, e.seen = Place{Length: len(strings.TrimSpace(text[:size]))}, size, size
	return e
}
