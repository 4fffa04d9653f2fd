package bib

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/benares/benares/internal/diag"
)

// field returns the first of some fields that is filled in.
func (e *Entry) field(names ...string) diag.Snippet {
	for _, name := range names {
		if value := e.fields[name]; strings.TrimSpace(value.Text) != "" {
			return value
		}
	}
	return diag.Snippet{}
}

func (e *Entry) text(names ...string) string { return plain(e.field(names...).Text) }

// Authors returns who a citation names, such as "Korf and Felner".
func (e *Entry) Authors() string {
	names, others := parseNames(e.field("author", "editor").Text)
	switch {
	case len(names) == 0:
		return cmp.Or(e.text("shorttitle", "title"), e.Key)
	case len(names) > 2 || others:
		return listNames([]string{names[0].family}, true)
	case len(names) == 2:
		return listNames([]string{names[0].family, names[1].family}, false)
	}
	return names[0].family
}

// Year returns the year, or "n.d.".
func (e *Entry) Year() string {
	ofDate, _, _ := strings.Cut(e.text("date"), "-")
	return cmp.Or(e.text("year"), ofDate, "n.d.")
}

// SortKey orders works by author, year and title, ignoring case and accents.
func (e *Entry) SortKey() string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(strings.Join([]string{e.Authors(), e.Year(), e.text("title"), e.Key}, "\x00")))
}

// A reference is an entry being worded.
type reference struct {
	*Entry
	log  *diag.Log
	runs []Run
}

// Reference words the entry for the list of works. The suffix tells apart works
// of one year, as in "1941a".
func (e *Entry) Reference(suffix string, log *diag.Log) []Run {
	r := reference{Entry: e, log: log}
	r.sentence(say("", strings.TrimSpace(e.people()+" ("+e.Year()+suffix+")")))

	pages := strings.NewReplacer(" ", "", "-", "–").Replace(e.text("pages"))
	if journal := r.styled(true, "journal", "journaltitle"); journal != nil {
		r.sentence(r.styled(false, "title"))
		volume := e.text("volume")
		if issue := e.text("number", "issue"); issue != "" {
			volume += "(" + issue + ")"
		}
		r.sentence(append(journal, say(" ", volume)...), say("", pages))
	} else if book := r.styled(true, "booktitle"); book != nil {
		r.sentence(r.styled(false, "title"))
		r.sentence(append(say("", "In "), book...), say("", pages))
	} else {
		r.sentence(r.styled(true, "title"), say("volume ", e.text("volume")), say("edition ", e.text("edition")))
	}
	thesis := map[string]string{"phdthesis": "PhD thesis", "mastersthesis": "Master’s thesis", "techreport": "Technical report"}[e.kind]
	r.sentence(say("", thesis), r.styled(false, "howpublished"), r.styled(false, "publisher", "school", "institution", "organization"))
	r.sentence(r.styled(false, "note"))
	for _, link := range e.links() {
		r.runs = append(r.runs, Run{Text: " "}, link)
	}
	return r.runs
}

func (e *Entry) people() string {
	names, others := parseNames(e.field("author", "editor").Text)
	var full []string
	for _, n := range names {
		full = append(full, n.String())
	}
	if e.field("author").Text == "" && full != nil {
		return listNames(full, others) + ", ed."
	}
	return listNames(full, others)
}

func say(prefix, text string) []Run {
	if text == "" {
		return nil
	}
	return []Run{{Text: prefix + text}}
}

func (r *reference) styled(italic bool, names ...string) []Run {
	runs := decode(r.field(names...), r.log)
	for i := range runs {
		runs[i].Italic = runs[i].Italic != italic
	}
	return runs
}

// sentence adds the clauses that are not empty, between commas.
func (r *reference) sentence(clauses ...[]Run) {
	clauses = slices.DeleteFunc(clauses, func(clause []Run) bool { return len(clause) == 0 })
	for i, clause := range clauses {
		if i > 0 {
			r.runs = append(r.runs, Run{Text: ", "})
		} else if r.runs != nil {
			r.runs = append(r.runs, Run{Text: " "})
		}
		r.runs = append(r.runs, clause...)
	}
	if len(clauses) > 0 {
		if last := r.runs[len(r.runs)-1].Text; last == strings.TrimRight(last, ".?!") {
			r.runs = append(r.runs, Run{Text: "."})
		}
	}
}

func (e *Entry) links() (links []Run) {
	verbatim := func(name string) string {
		return strings.TrimSpace(strings.NewReplacer(`\`, "", "{", "", "}", "").Replace(e.fields[name].Text))
	}
	onSite := func(site, path string) string {
		return (&url.URL{Scheme: "https", Host: site, Path: "/" + path}).String()
	}
	doi, eprint, address := verbatim("doi"), verbatim("eprint"), verbatim("url")
	if start := strings.Index(doi, "10."); start >= 0 {
		links = append(links, Run{Text: "doi:" + doi[start:], Link: onSite("doi.org", doi[start:])})
	}
	if _, inJournal, found := strings.Cut(e.text("journal"), "arXiv:"); found && eprint == "" { // as Google Scholar has it
		eprint = inJournal
	}
	if archive := e.text("archiveprefix", "eprinttype"); eprint != "" && (strings.EqualFold(archive, "arxiv") || archive == "" && !strings.Contains(eprint, "//")) {
		eprint = strings.TrimPrefix(eprint, "arXiv:")
		links = append(links, Run{Text: "arXiv:" + eprint, Link: onSite("arxiv.org", "abs/"+eprint)})
	}
	if address != "" && (links == nil || !strings.Contains(address, "doi.org/") && !strings.Contains(address, "arxiv.org/")) {
		links = append(links, webLink(address, address))
	}
	return links
}

// Cite returns a BibTeX entry for a paper. Empty fields are left out.
func Cite(title string, authors []string, year, address string) string {
	escape := strings.NewReplacer(
		`\`, `\textbackslash{}`, "{", `\textbraceleft{}`, "}", `\textbraceright{}`, "~", `\textasciitilde{}`, "^", `\textasciicircum{}`,
		"<", `\textless{}`, ">", `\textgreater{}`, "&", `\&`, "%", `\%`, "$", `\$`, "#", `\#`, "_", `\_`, " and ", " {and} ").Replace
	var people []string
	for _, author := range authors {
		if strings.HasPrefix(author, "The ") { // a group, which has no family name
			people = append(people, "{"+escape(author)+"}")
		} else {
			people = append(people, escape(author))
		}
	}
	key := strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII || !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(authors[0][strings.LastIndex(authors[0], " ")+1:]))

	entry := "@misc{" + cmp.Or(key, "paper") + year
	for _, field := range [][2]string{{"author", strings.Join(people, " and ")}, {"title", "{" + escape(title) + "}"}, {"year", year}, {"url", address}} {
		if field[1] != "" {
			entry += fmt.Sprintf(",\n  %-6s = {%s}", field[0], field[1])
		}
	}
	return entry + "\n}"
}
