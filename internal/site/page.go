package site

import (
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/internal/markdown"
)

const (
	indexFile    = "index.html"
	notFoundFile = "404.html"
)

// A page is one chapter.
type page struct {
	source  string // its path in Sources; empty if the build supplies the page
	name    string // its source's path in the site, as links spell it
	address string // its path in the site

	description    string
	weight         float64
	draft          bool
	unreadable     bool
	referenceLists []diag.Span // each ::: {#refs}

	title        content
	titleHeading *heading // the heading that became the title, if one did
	body         content

	// What the parts need from later stages, in the order of the text.
	tasks     []task
	formulas  []*formula
	numbered  []numbered
	outline   []*heading
	citations []*citation
	addresses []*address
	examples  []*figure
	values    []*value
	ids       map[string]diag.Span

	parent     *page
	children   []*page
	index      int    // in reading order
	rank       int    // among its parent's children
	key        string // names the page in the one-file edition
	number     string
	unnumbered bool

	shortTitles sync.Once
	flatTitle   string
	plainTitle  string
	searched    sync.Once
	searchJSON  string
}

func newPage(source, name string) *page {
	return &page{source: source, name: name, address: pageAddress(name), ids: map[string]diag.Span{}}
}

// pageAddress is where a Markdown file is published.
func pageAddress(name string) string {
	stem := strings.TrimSuffix(name, path.Ext(name))
	if slices.Contains([]string{"index", "_index", "readme"}, strings.ToLower(path.Base(stem))) {
		return path.Join(path.Dir(name), indexFile)
	}
	return stem + ".html"
}

// suppliedPage makes a page that has no source.
func suppliedPage(address, title string) *page {
	return &page{name: address, address: address, title: text(title), unnumbered: true, ids: map[string]diag.Span{}}
}

func (p *page) isIndex() bool { return path.Base(p.address) == indexFile }

// stem is the page's address without ".html", or its folder if it is an index.
func (p *page) stem() string {
	if p.isIndex() {
		return path.Dir(p.address)
	}
	return strings.TrimSuffix(p.address, ".html")
}

func (b *builder) parsePage(p *page) {
	file := b.readText(b.Sources, p.source)
	if file == nil {
		p.unreadable = true
		return
	}
	title, source := b.readFrontMatter(p, file)
	if p.draft && !b.Drafts {
		return
	}
	c := compiler{builder: b, page: p}
	p.title = c.compile(markdown.ParseLine(title, c.engine(), b.log))
	p.body = c.compile(markdown.Parse(source, c.engine(), b.log))
	p.nameHeadings(c.headings)
	p.settleTitle(title.Text)
	nestSections(p.outline)
}

// settleTitle makes an opening level-1 heading the title, unless the front matter
// gives another.
func (p *page) settleTitle(typed string) {
	if len(p.outline) > 0 {
		first := p.outline[0]
		opens := first.level == 1 && p.body[0].part == part(first) && isOnlyComments(p.body[0].html)
		if opens && (p.title == nil || markdown.Slug(typed) == first.slug) {
			p.titleHeading, p.unnumbered = first, first.unnumbered
			p.title, p.body, p.outline = first.text, p.body[1:], p.outline[1:]
		} else if p.title == nil {
			p.title = content{{part: flattened(first.text)}}
		}
	}
	if len(p.title) == 0 && p.address != indexFile {
		p.title = text(strings.NewReplacer("-", " ", "_", " ").Replace(path.Base(p.stem())))
	}
}

func isOnlyComments(html string) bool {
	html = strings.TrimSpace(html)
	return html == "" || strings.HasPrefix(html, "<!--") && strings.Index(html, "-->") == len(html)-3
}

// define records an id that the author chose.
func (b *builder) define(p *page, id string, at diag.Span) string {
	id = norm.NFC.String(id)
	// Labels are checked across the site, when they are numbered.
	if first, taken := p.ids[id]; !taken {
		p.ids[id] = at
	} else if markdown.LabelKind(id) == "" && first.Offset != at.Offset {
		b.log.Errorf(at, "the id %q is defined twice", id).See(first, "first defined here")
	}
	return id
}

// nameHeadings gives an id to each heading that has none, after the author's own
// ids are known.
func (p *page) nameHeadings(headings []*heading) {
	repeats := map[string]int{}
	for _, h := range headings {
		if h.id != "" {
			continue
		}
		for h.id = h.slug; ; h.id = h.slug + "-" + strconv.Itoa(repeats[h.slug]) {
			if _, taken := p.ids[h.id]; !taken {
				break
			}
			repeats[h.slug]++
		}
		p.ids[h.id] = diag.Span{}
	}
}
