package site

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/benares/benares/internal/markdown"
)

// A folder is a place in the reading order: its index page, if it has one, and
// then its pages and folders.
type folder struct {
	name    string
	page    *page
	entries []*folder // a plain page is an entry with no entries of its own
}

// arrangePages puts the published pages in reading order, under the home page.
func (b *builder) arrangePages() {
	b.drafts = map[string]bool{}
	folders := map[string]*folder{".": {}}
	var folderAt func(at string) *folder
	folderAt = func(at string) *folder {
		if folders[at] == nil {
			folders[at] = &folder{name: path.Base(at)}
			above := folderAt(path.Dir(at))
			above.entries = append(above.entries, folders[at])
		}
		return folders[at]
	}
	for _, p := range b.written {
		if p.draft && !b.Drafts {
			b.drafts[p.name] = true
			continue
		}
		if p.address == notFoundFile && b.notFound == nil {
			b.notFound, p.unnumbered = p, true
		} else if home := folderAt(path.Dir(p.address)); p.isIndex() && home.page == nil {
			home.page = p
		} else {
			home.entries = append(home.entries, &folder{name: path.Base(p.stem()), page: p})
		}
	}

	root := folders["."]
	if root.page == nil {
		root.page = suppliedPage(indexFile, "")
	}
	b.home, root.page.unnumbered = root.page, true
	if len(b.home.title) == 0 {
		b.home.title = text(cmp.Or(b.config.Title, "Contents"))
	}
	b.keys = map[string]bool{}
	b.arrange(root, nil)
	if b.notFound == nil && b.config.BaseURL != "" {
		b.notFound = suppliedPage(notFoundFile, "Page not found")
	}
}

func (b *builder) arrange(f *folder, parent *page) {
	if f.page != nil {
		b.appendPage(f.page, parent)
		parent = f.page
	}
	slices.SortStableFunc(f.entries, func(x, y *folder) int {
		wx, wy := x.weight(), y.weight()
		if (wx == 0) != (wy == 0) { // pages without a weight come last
			return cmp.Compare(wy*wy, wx*wx)
		}
		if wx != wy {
			return cmp.Compare(wx, wy)
		}
		return cmp.Or(compareNaturally(strings.ToLower(x.name), strings.ToLower(y.name)), cmp.Compare(x.name, y.name))
	})
	for _, entry := range f.entries {
		b.arrange(entry, parent)
	}
}

func (f *folder) weight() float64 {
	if f.page == nil {
		return 0
	}
	return f.page.weight
}

func (b *builder) appendPage(p, parent *page) {
	p.index, p.parent = len(b.pages), parent
	b.pages = append(b.pages, p)
	p.key = "home"
	if parent != nil {
		p.rank = len(parent.children)
		parent.children = append(parent.children, p)
		p.key = markdown.Slug(strings.ReplaceAll(p.stem(), "/", "-"))
	}
	for b.keys[p.key] {
		p.key += "-" + strconv.Itoa(p.index)
	}
	b.keys[p.key] = true
}

// everyPage adds the page for wrong addresses, which is outside the reading order.
func (b *builder) everyPage() []*page {
	if b.notFound == nil {
		return b.pages
	}
	return append(slices.Clip(b.pages), b.notFound)
}

// compareNaturally puts "part2" before "part10".
func compareNaturally(x, y string) int {
	digits := func(s string) (number, rest string) {
		end := 0
		for end < len(s) && '0' <= s[end] && s[end] <= '9' {
			end++
		}
		return s[:end], s[end:]
	}
	for x != "" && y != "" {
		nx, restX := digits(x)
		ny, restY := digits(y)
		if nx == "" || ny == "" {
			if x[0] != y[0] {
				break
			}
			x, y = x[1:], y[1:]
			continue
		}
		nx, ny = strings.TrimLeft(nx, "0"), strings.TrimLeft(ny, "0")
		if order := cmp.Or(cmp.Compare(len(nx), len(ny)), cmp.Compare(nx, ny)); order != 0 {
			return order
		}
		x, y = restX, restY
	}
	return cmp.Compare(x, y)
}
