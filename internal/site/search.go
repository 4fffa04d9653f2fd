package site

import (
	"encoding/json"
	"html"
	"io"
	"iter"

	"github.com/benares/benares/internal/output"
)

// A searchPage is the text of a page, which the browser scans as it is. That is
// quick enough at thousands of pages, and needs no index to build or load.
type searchPage struct {
	Address  string          `json:"address"`
	Key      string          `json:"key"`
	Sections []searchSection `json:"sections"` // the first is the title and what follows it
}

type searchSection struct {
	ID     string `json:"id,omitempty"`
	Number string `json:"number,omitempty"`
	Title  string `json:"title"`
	Text   string `json:"text"`
}

func (b *builder) searchEntry(p *page) string {
	p.searched.Do(func() {
		w := &writer{site: b, page: p, form: plain}
		_, title := w.titles(p)
		entry := searchPage{escapePath(p.address), p.key, []searchSection{{Number: p.number, Title: title}}}
		endSection := func() {
			entry.Sections[len(entry.Sections)-1].Text = html.UnescapeString(string(w.html))
			w.html = w.html[:0]
		}
		w.atHeading = func(h *heading) {
			endSection()
			entry.Sections = append(entry.Sections, searchSection{ID: h.id, Number: h.section, Title: w.plainText(h.text)})
		}
		_ = w.writing(func() error { // plain text runs no template, and strings always marshal
			p.body.write(w)
			endSection()
			err := json.NewEncoder(w).Encode(entry)
			p.searchJSON = string(w.html)
			return err
		})
	})
	return p.searchJSON
}

// searchJSON yields a JSON array in pieces.
func (b *builder) searchJSON() iter.Seq[string] {
	return func(yield func(string) bool) {
		separator := "["
		for _, p := range b.pages {
			if !yield(separator) || !yield(b.searchEntry(p)) {
				return
			}
			separator = ","
		}
		yield("]")
	}
}

// searchData is a script, since a page opened from disk can load nothing else.
func (b *builder) searchData() output.File {
	return output.File{Path: themeFolder + "search-data.js", Write: func(w io.Writer) error {
		_, err := io.WriteString(w, "window.benaresPages = ")
		for piece := range b.searchJSON() {
			if err == nil {
				_, err = io.WriteString(w, piece)
			}
		}
		return err
	}}
}
