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

// parseWords reads a line that stands alone, such as a heading or the sentence that the cells of a row make.
func (r *reader) parseWords(line string) entry { return r.recall(line, maxKeyBytes, r.parseLine) }

// findColumns returns the indexes of the disk, from and to. Only the disk may be missing, as -1.
func (r *reader) findColumns(headings []string) (columns [3]int, found bool) {
	var shapes []string
	for _, heading := range headings {
		shapes = append(shapes, r.parseWords(heading+"\n").shape)
	}
	for part, shape := range [][2]string{{"d", "d"}, {"f", "S"}, {"t", "G"}} {
		columns[part] = slices.IndexFunc(shapes, func(s string) bool { return s == shape[0] || s == shape[1] })
	}
	if columns[0] < 0 {
		columns[0] = slices.IndexFunc(headings, mentionsDisk.MatchString)
	}
	return columns, columns[1] >= 0 && columns[2] >= 0
}

func (r *reader) readHeader(line string) bool {
	for _, separator := range ",;\t|&" {
		rows := csv.NewReader(&r.row)
		rows.Comma, rows.FieldsPerRecord, rows.TrimLeadingSpace, rows.ReuseRecord = separator, -1, separator != '\t', true
		r.row.Reset(line)
		cells, _ := rows.Read()
		if columns, found := r.findColumns(cells); found {
			r.rows, r.columns, r.known = rows, columns, map[string]entry{}
			return true
		}
	}
	return false
}

func (r *reader) parseRow(text string) entry {
	size := lineLength(text)
	for strings.Count(text[:size], `"`)%2 == 1 && size < len(text) { // a cell may span lines
		size += lineLength(text[size:])
	}
	r.row.Reset(text[:size])
	cells, err := r.rows.Read()
	if invalid, ok := errors.AsType[*csv.ParseError](err); ok {
		return entry{shape: "!", fault: invalid.Err.Error(), size: size, seen: size}
	}
	return r.parseCells(text, size, cells, r.columns)
}

// parseObject reads a JSON object or a Python dictionary as a table of one row. Any other object is read word by word.
func (r *reader) parseObject(text string) entry {
	source, head := text, text[:strings.IndexByte(text, '}')+1]
	if head == "" || strings.Count(head, "{") > 8 { // no move is nested so deep, and each level would be decoded again
		return r.parseLine(text)
	} else if strings.HasPrefix(text, "{'") {
		source = strings.ReplaceAll(head, "'", `"`)
	}
	var object map[string]json.RawMessage
	decoder := json.NewDecoder(strings.NewReader(source))
	_ = decoder.Decode(&object) // which then has no keys
	keys, values := slices.Sorted(maps.Keys(object)), []string{}
	for _, key := range keys {
		values = append(values, string(object[key]))
	}
	if columns, found := r.findColumns(keys); found {
		return r.parseCells(text, len(text)-len(strings.TrimLeft(text[decoder.InputOffset():], ", \n")), values, columns)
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
		return r.parseWords(text[:size])
	}
	e := r.parseWords("disk " + parts[0] + " from " + parts[1] + " to " + parts[2] + "\n")
	if e.hasRest {
		e.to = ""
	}
	e.offset, e.length, e.size, e.seen = 0, len(strings.TrimRight(text[:size], ", \n")), size, size
	return e
}
