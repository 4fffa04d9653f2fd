package markdown

import "strings"

// A Kind is a sort of thing that can be labelled or set apart in a block.
type Kind string

// The kinds that other packages treat specially. The rest are in the table below.
const (
	Section      Kind = "section"
	Equation     Kind = "equation"
	Figure       Kind = "figure"
	Table        Kind = "table"
	Proof        Kind = "proof"
	Solution     Kind = "solution"
	Callout      Kind = "callout"
	Bibliography Kind = "bibliography"
	Plain        Kind = "plain" // a <div> with the author's classes
)

// labelled lists the numbered kinds by the prefix of their labels.
var labelled = []struct {
	prefix string
	kind   Kind
}{
	{"sec", Section}, {"eq", Equation}, {"fig", Figure}, {"tbl", Table},
	{"thm", "theorem"}, {"lem", "lemma"}, {"cor", "corollary"}, {"prp", "proposition"},
	{"def", "definition"}, {"cnj", "conjecture"}, {"exm", "example"}, {"exr", "exercise"},
}

// LabelKind returns what a label such as "thm-x" names, or "" for any other id.
func LabelKind(label string) Kind {
	if prefix, name, _ := strings.Cut(label, "-"); name != "" {
		for _, entry := range labelled {
			if entry.prefix == prefix {
				return entry.kind
			}
		}
	}
	return ""
}

// Prefix returns how labels of the kind begin, such as "thm-", or "" if the kind
// is not numbered.
func (k Kind) Prefix() string {
	for _, entry := range labelled {
		if entry.kind == k {
			return entry.prefix + "-"
		}
	}
	return ""
}

// Name returns the kind as a reader sees it, such as "Theorem".
func (k Kind) Name() string { return strings.ToUpper(string(k[:1])) + string(k[1:]) }
