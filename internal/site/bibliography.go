package site

import (
	"cmp"
	"context"
	"html/template"
	"maps"
	"slices"
	"strings"

	"github.com/benares/benares/internal/bib"
	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/internal/markdown"
)

const referencesFile = "references.html"

// A bibliography is every known work. As a part, it lists the cited ones.
type bibliography struct {
	entries map[string]*bib.Entry
	cited   map[string]*work
	list    []*work
	page    *page // where the list is
}

// A work is a cited entry.
type work struct {
	entry         *bib.Entry
	id, sortKey   string
	authors, year string
	text          content
	citedIn       []*page
}

func (b *builder) readBibliography() {
	var files []*diag.File
	for _, source := range b.bibFiles {
		if file := b.readText(b.Sources, source); file != nil {
			files = append(files, file)
		}
	}
	b.works.entries, b.works.cited = map[string]*bib.Entry{}, map[string]*work{}
	for _, entry := range bib.Parse(files, b.log) {
		if first := b.works.entries[entry.Key]; first != nil {
			b.log.Errorf(entry.Span, "the key %q is defined twice", entry.Key).See(first.Span, "first defined here")
		} else {
			b.works.entries[entry.Key] = entry
		}
	}
}

func (l *bibliography) keys() []string { return slices.Collect(maps.Keys(l.entries)) }

// cite returns the work with a key, if there is one, and an id for the page's
// first mention of it.
func (b *builder) cite(key string, p *page) (cited *work, id string) {
	entry := b.works.entries[key]
	if entry == nil {
		return nil, ""
	}
	if cited = b.works.cited[key]; cited == nil {
		cited = &work{entry: entry, id: "ref-" + key, sortKey: entry.SortKey(), authors: entry.Authors(), year: entry.Year()}
		b.works.cited[key], b.works.list = cited, append(b.works.list, cited)
	}
	if last := len(cited.citedIn) - 1; last < 0 || cited.citedIn[last] != p {
		cited.citedIn, id = append(cited.citedIn, p), cited.mention()
		b.addID(p, id)
	}
	return cited, id
}

func (k *work) mention() string { return "cite:" + k.entry.Key }

// addID records an id that the build supplies after numbering.
func (b *builder) addID(p *page, id string) {
	if at, taken := p.ids[id]; taken {
		b.log.Errorf(cmp.Or(at, b.whole(p.source)), "the id %q is needed for a cited work", id).Fix("choose another")
	}
	p.ids[id] = diag.Span{}
	b.idUses[id]++
}

// isReferences reports whether the page is there only to list the cited works.
func (p *page) isReferences() bool { return strings.EqualFold(p.address, referencesFile) }

// listReferences puts the cited works where the author asked, or else on
// references.md, or else on a page of their own.
func (b *builder) listReferences(ctx context.Context) {
	l := &b.works
	for _, p := range b.everyPage() {
		for _, at := range p.referenceLists {
			if l.page != nil {
				b.log.Errorf(at, "the references are listed twice").See(l.page.referenceLists[0], "first listed here")
			} else {
				l.page = p
			}
		}
	}
	if len(l.list) == 0 {
		return
	}
	if l.page == nil {
		if i := slices.IndexFunc(b.pages, (*page).isReferences); i >= 0 {
			l.page = b.pages[i]
		} else {
			l.page = suppliedPage(referencesFile, "References")
			b.appendPage(l.page, b.home)
		}
		l.page.body = append(l.page.body, piece{part: l})
	}

	slices.SortFunc(l.list, func(x, y *work) int { return cmp.Compare(x.sortKey, y.sortKey) })
	alike, seen := map[string]int{}, map[string]int{}
	for _, k := range l.list {
		alike[k.authors+k.year]++
	}
	for _, k := range l.list {
		suffix := ""
		if name := k.authors + k.year; alike[name] > 1 {
			suffix = letter(seen[name])
			seen[name]++
		}
		k.year += suffix
		k.text = b.wordReference(ctx, k.entry.Reference(suffix, b.log))
		b.addID(l.page, k.id)
	}
}

// letter counts a, b, … z, aa, ab, …
func letter(i int) string {
	if i >= 26 {
		return letter(i/26-1) + letter(i%26)
	}
	return string(rune('a' + i))
}

func (b *builder) wordReference(ctx context.Context, runs []bib.Run) (text content) {
	for _, run := range runs {
		switch html := markdown.Escape(run.Text); {
		case run.Math.Text != "":
			f := &formula{source: run.Math, job: b.typesetter.Start(run.Math.Text, false)}
			b.hasMaths = true
			b.awaitTypesetting(ctx, f)
			text = append(text, piece{part: f})
		case run.Link != "":
			text = append(text, piece{html: `<a href="` + markdown.EscapeURL(run.Link) + `">` + html + "</a>"})
		case run.Italic:
			text = append(text, piece{html: "<i>" + html + "</i>"})
		default:
			text = append(text, piece{html: html})
		}
	}
	return text
}

// A workView is what the template "references" sees of each work.
type workView struct {
	ID      string
	Text    template.HTML
	CitedIn []template.HTML
}

func (l *bibliography) write(w *writer) {
	if w.form >= flat {
		for _, k := range l.list {
			k.text.write(w)
			w.markup("\n")
		}
		return
	}
	views := make([]workView, len(l.list))
	for i, k := range l.list {
		views[i] = workView{ID: w.ownID(k.id), Text: w.trusted(k.text)}
		for _, p := range k.citedIn {
			title, _ := w.titles(p)
			views[i].CitedIn = append(views[i].CitedIn, link(w.href(p, k.mention()), "", "", title))
		}
	}
	w.template("references", views)
}
