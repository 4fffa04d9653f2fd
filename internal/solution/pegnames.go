package solution

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/solver"
)

var pegNamePattern = regexp.MustCompile(`^(\pL+\d?\d?|\d\d?)$`) // the reader tells no longer numbers apart

// CheckPegNames returns an error unless each peg has a name of its own that a list can hold.
func CheckPegNames(names []string, pegs int) error {
	if len(names) != pegs {
		return fmt.Errorf("there are %d pegs, so give %d names, not %d", pegs, pegs, len(names))
	}
	for i, name := range names {
		if !pegNamePattern.MatchString(name) {
			return fmt.Errorf("%q is not one word or one number below 100; leave out a word such as \"peg\"", name)
		} else if pegIndex(names, name) < i {
			return fmt.Errorf("two pegs are named %q", name)
		}
	}
	return nil
}

func pegIndex(names []string, name string) int {
	return slices.IndexFunc(names, func(known string) bool { return strings.EqualFold(known, name) })
}

// unknownNames lists what the first moves call the pegs. It never guesses which of them is the goal.
func (r *referee) unknownNames(last entry) error {
	var found []string
	for _, m := range append(r.opening, last) {
		for _, name := range []string{fmt.Sprintf("%.20q", m.from), fmt.Sprintf("%.20q", m.to)} {
			if len(found) < solver.MaxPegs && pegIndex(found, name) < 0 {
				found = append(found, name)
			}
		}
	}
	return diag.Errorf(r.at(last), "this list calls its pegs %s, but they are %s",
		strings.Join(found, ", "), strings.Join(r.PegNames, ", ")).Fix("%s", r.namingHint())
}

func (r *referee) namingHint() string {
	return fmt.Sprintf("if the pegs have other names, give those of A to %v in order, as in "+r.optionFormat,
		solver.Peg(len(r.PegNames)-1), "peg-names", "left,middle,right")
}
