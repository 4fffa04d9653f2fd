package solver_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/benares/benares/solver"
)

func TestReplayNamesEachBrokenRule(t *testing.T) {
	const a, b, c, d = solver.A, solver.B, solver.C, solver.D
	for _, test := range []struct {
		rules solver.Rules
		moves []solver.Move
		want  string
	}{
		{solver.Classic, []solver.Move{{1, a, d}}, "there is no peg D"},
		{solver.Classic, []solver.Move{{1, b, c}}, "B is empty"},
		{solver.Classic, []solver.Move{{2, a, c}}, "disk 1"},
		{solver.Classic, []solver.Move{{1, a, a}}, "move 1 (A→A) is illegal"},
		{solver.Classic, []solver.Move{{1, a, b}, {2, a, b}}, "disk 2 may not rest on the smaller disk 1"},
		{solver.Classic, []solver.Move{{1, a, b}}, "BA"},
		{solver.Cyclic, []solver.Move{{1, a, c}}, "cyclic"},
		{solver.Linear, []solver.Move{{1, a, c}}, "linear"},
		{solver.Star, []solver.Move{{1, a, c}}, "star"},
	} {
		p := solver.New(2, 3)
		p.Rules = test.rules
		if _, err := solver.Check(p, slices.Values(test.moves)); !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("%v: got %v, want %q", test.moves, err, test.want)
		}
	}
}
