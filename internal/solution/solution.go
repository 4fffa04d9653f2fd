// Package solution answers a request as the paper and the command line both need:
// it picks an algorithm or a search, knows how good the answer is, and lets no
// move out that has not been replayed.
package solution

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"strings"
	"unicode"

	"github.com/benares/benares/solver"
	"github.com/benares/benares/solver/search"
)

// A Request is a puzzle and how to solve it. At most one of Algorithm, Split and
// Moves says how, except that Split goes with "frame-stewart".
type Request struct {
	solver.Puzzle
	Algorithm string
	Split     *int
	Moves     []solver.Move // the author's own, if not nil
	Prove     bool
}

// A Standing says how good a solution is known to be.
type Standing string

// The standings, as readers see them.
const (
	ByTheorem  Standing = "minimal by theorem"
	BySearch   Standing = "minimal, confirmed by search"
	BestKnown  Standing = "best known, not proved minimal"
	NotMinimal Standing = "not minimal"
	Unranked   Standing = "legal, with the minimum unknown"
)

// A Solution is moves that can be played from any point.
type Solution struct {
	solver.Puzzle
	Length    *big.Int
	Standing  Standing
	Best      *big.Int // the least length known; nil if Unranked
	Algorithm string
	Function  string // the Go function that makes the moves, such as "solver.Recursive"

	moves iter.Seq[solver.Move]
	seek  func(k *big.Int) (solver.State, iter.Seq[solver.Move], bool) // may be nil
}

// A Fault is a request that cannot be met, and the key to blame.
type Fault struct{ Key, Message string }

func (f *Fault) Error() string { return f.Message }

func faultf(key, format string, args ...any) error { return &Fault{key, fmt.Sprintf(format, args...)} }

const (
	shortest     = "shortest"
	frameStewart = "frame-stewart"
)

// AlgorithmNames lists each name once.
func AlgorithmNames() (names []string) {
	for _, a := range solver.Algorithms {
		if !slices.Contains(names, a.Name) {
			names = append(names, a.Name)
		}
	}
	return names
}

// Canonical spells a name as the solver does, so that "Frame–Stewart" is found.
func Canonical(typed string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(typed), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	}), "-")
}

// Solve meets a request whose puzzle is valid.
func (s *Searcher) Solve(ctx context.Context, r Request) (*Solution, error) {
	found := &Solution{Puzzle: r.Puzzle, Standing: BestKnown}
	var minimal bool
	if found.Best, minimal = solver.Count(r.Puzzle); minimal {
		found.Standing = ByTheorem
	}
	var err error
	switch algorithm, fits := solver.Choose(r.Algorithm, r.Puzzle); {
	case r.Moves != nil:
		err = found.takeOwn(r.Moves)
	case r.Split != nil:
		err = found.takeSplit(r)
	case fits && found.Best != nil:
		found.Length, found.moves = found.Best, algorithm.Moves(r.Puzzle)
		found.Algorithm, found.Function = algorithm.Name, "solver."+algorithm.Function()
		found.seek = func(k *big.Int) (solver.State, iter.Seq[solver.Move], bool) { return solver.Seek(r.Puzzle, k) }
	case fits: // an algorithm for puzzles that have no formula
		err = found.takeOwn(slices.Collect(algorithm.Moves(r.Puzzle)))
		found.Algorithm, found.Function = algorithm.Name, "solver."+algorithm.Function()
	case r.Algorithm == "" || r.Algorithm == shortest:
		err = s.takeShortest(ctx, found)
	default:
		i := slices.IndexFunc(solver.Algorithms, func(a solver.Algorithm) bool { return a.Name == r.Algorithm })
		err = faultf("algorithm", "%s needs %s; leave the algorithm out to get one that fits", r.Algorithm, solver.Algorithms[i].Needs)
	}
	if err == nil {
		err = s.rank(ctx, found, r.Prove)
	}
	return found, err
}

func (s *Solution) takeOwn(moves []solver.Move) error {
	s.Length, s.moves, s.Algorithm = big.NewInt(int64(len(moves))), slices.Values(moves), "given moves"
	_, err := solver.Check(s.Puzzle, s.moves)
	return err
}

func (s *Solution) takeSplit(r Request) error {
	algorithm, fits := solver.Choose(frameStewart, r.Puzzle)
	switch {
	case !fits || r.Pegs == solver.MinPegs || r.Algorithm != "" && r.Algorithm != frameStewart:
		return faultf("split", "a split is for Frame–Stewart: a whole tower on four pegs or more, with classic rules")
	case *r.Split < 0 || *r.Split >= r.Disks():
		return faultf("split", "of %d disks, 0 to %d can be parked", r.Disks(), r.Disks()-1)
	}
	s.Length, s.Algorithm, s.Function = solver.SplitCount(r.Disks(), r.Pegs, *r.Split), frameStewart, "solver."+algorithm.Function()
	s.seek = func(k *big.Int) (solver.State, iter.Seq[solver.Move], bool) {
		state, rest := solver.SeekSplit(r.Puzzle, *r.Split, k)
		return state, rest, true
	}
	_, s.moves, _ = s.seek(new(big.Int))
	return nil
}

// takeShortest searches only if no theorem vouches for an algorithm.
func (s *Searcher) takeShortest(ctx context.Context, found *Solution) error {
	if _, fits := solver.Choose("", found.Puzzle); fits && found.Standing == ByTheorem {
		proven, err := s.Solve(ctx, Request{Puzzle: found.Puzzle})
		*found = *proven
		return err
	}
	var moves []solver.Move
	if !slices.Equal(found.From, found.To) {
		var err error
		if moves, err = s.shortest(ctx, found.Puzzle); err != nil {
			return err
		}
		found.Standing = BySearch
	}
	err := found.takeOwn(moves)
	found.Best, found.Algorithm, found.Function = found.Length, shortest, "search.Shortest"
	return err
}

func (s *Searcher) rank(ctx context.Context, found *Solution, prove bool) error {
	if found.Standing != BySearch && (prove || found.Best == nil) {
		minimum, err := s.Minimum(ctx, found.Puzzle)
		switch {
		case !prove && errors.As(err, new(search.MemoryError)):
			found.Standing = Unranked
			return nil
		case err != nil:
			return err
		case found.Best != nil && found.Best.Cmp(minimum) != 0:
			return fmt.Errorf("search finds a minimum of %v moves, but the solver counts %v", minimum, found.Best)
		}
		found.Best, found.Standing = minimum, BySearch
	}
	if found.Length.Cmp(found.Best) > 0 {
		if found.Standing = NotMinimal; prove {
			return faultf("prove", "this solution takes %v moves, but search finds one of %v", found.Length, found.Best)
		}
	}
	return nil
}

// Verdict gives the length and the standing in words.
func (s *Solution) Verdict() string {
	verdict := Grouped(s.Length) + " moves"
	if s.Length.Cmp(one) == 0 {
		verdict = "1 move"
	}
	if verdict += ": " + string(s.Standing); s.Standing == NotMinimal {
		verdict += ", since " + Grouped(s.Best) + " will do"
	}
	return verdict
}

// Grouped writes a number with commas, once it has five digits.
func Grouped(n *big.Int) string {
	digits := n.String()
	if len(digits) < 5 {
		return digits
	}
	var grouped []byte
	for i := range len(digits) {
		if i > 0 && (len(digits)-i)%3 == 0 {
			grouped = append(grouped, ',')
		}
		grouped = append(grouped, digits[i])
	}
	return string(grouped)
}
