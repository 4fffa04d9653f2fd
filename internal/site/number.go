package site

import (
	"strconv"

	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/internal/markdown"
)

// A numbered part takes the next number of its kind, and may define a label.
type numbered interface{ number(n *numberer) }

// A target is what a label names.
type target struct {
	kind   markdown.Kind
	name   string // such as "Theorem"
	number string
	title  content // stands in for the number of an unnumbered section or block
	page   *page
	id     string
	span   diag.Span
	shown  part // in a preview; may be nil
}

// A numberer counts through one page.
type numberer struct {
	*builder
	page   *page
	counts map[markdown.Kind]int
}

// number gives chapters 1, 2, … in reading order, and what is in them 2.1, 2.2, …
// Pages without a number share one count for each kind.
func (b *builder) number() {
	b.labels, b.figures, b.idUses = map[string]*target{}, map[string]*figure{}, map[string]int{}
	chapters, unnumberedCounts := 0, map[markdown.Kind]int{}
	for _, p := range b.everyPage() {
		n := numberer{builder: b, page: p, counts: unnumberedCounts}
		if !p.unnumbered && !p.isReferences() {
			chapters++
			p.number, n.counts = strconv.Itoa(chapters), map[markdown.Kind]int{}
		}
		// A paper of one page has no chapters, so its sections are 1, 2, …
		if p.number != "" || p == b.home && b.hasNoChapters() {
			numberSections(p)
		}
		for _, item := range p.numbered {
			item.number(&n)
		}
		for id := range p.ids {
			b.idUses[id]++
		}
	}
}

func (b *builder) hasNoChapters() bool {
	return len(b.pages) == 1 || len(b.pages) == 2 && b.pages[1].isReferences()
}

func (n *numberer) next(kind markdown.Kind) string {
	n.counts[kind]++
	return below(n.page.number, n.counts[kind])
}

func below(number string, count int) string {
	if number == "" {
		return strconv.Itoa(count)
	}
	return number + "." + strconv.Itoa(count)
}

// label makes a target reachable from every page.
func (n *numberer) label(label string, t target) {
	if first := n.labels[label]; first != nil {
		n.log.Errorf(t.span, "the label %q is defined twice", label).See(first.span, "first defined here")
		return
	}
	t.page = n.page
	if t.name == "" {
		t.name = t.kind.Name()
	}
	n.labels[label] = &t
}
