package solver

import (
	"iter"
	"reflect"
	"runtime"
	"strings"
)

// Algorithms lists every algorithm, the preferred ones first. One that is added
// here can be named in examples and on the command line, and is tested like the rest.
var Algorithms = []Algorithm{
	forThreePegs("recursive", Recursive),
	forThreePegs("iterative", Iterative),
	forThreePegs("binary", Binary),
	forAnyPegs("frame-stewart", FrameStewart),
	{"recursive", Restricted, "a whole tower on three pegs", isRestricted, solveRestricted},
	{"recursive", Stockmeyer, "a whole tower between two tips of the four-peg star", isStockmeyers, solveStar},
	{"shortest", Shortest, "three pegs and classic rules", isClassicThree, Shortest},
}

// An Algorithm solves some kinds of puzzle without search.
type Algorithm struct {
	Name     string // shared by algorithms for different puzzles
	function any
	Needs    string // in words, what Fits asks of a puzzle
	Fits     func(Puzzle) bool
	solve    func(Puzzle, func(Move))
}

// Choose returns the first algorithm of that name which fits the puzzle. An empty
// name stands for any.
func Choose(name string, p Puzzle) (Algorithm, bool) {
	for _, a := range Algorithms {
		if (name == "" || name == a.Name) && a.Fits(p) {
			return a, true
		}
	}
	return Algorithm{}, false
}

// Moves streams the solution of a puzzle that the algorithm fits.
func (a Algorithm) Moves(p Puzzle) iter.Seq[Move] {
	return stream(func(move func(Move)) { a.solve(p, move) })
}

// Function returns the name of the Go function that makes the moves.
func (a Algorithm) Function() string {
	name := runtime.FuncForPC(reflect.ValueOf(a.function).Pointer()).Name()
	return name[strings.LastIndex(name, ".")+1:]
}

func forThreePegs(name string, solve func(n int, from, to, spare Peg, move func(Move))) Algorithm {
	return Algorithm{
		name, solve, "a whole tower on three pegs, with classic rules",
		func(p Puzzle) bool { return isClassicThree(p) && p.MovesTower() },
		func(p Puzzle, move func(Move)) { solve(p.Disks(), p.From[0], p.To[0], third(p.From[0], p.To[0]), move) },
	}
}

func forAnyPegs(name string, solve func(disks []int, from, to Peg, spare Pegs, move func(Move))) Algorithm {
	return Algorithm{
		name, solve, "a whole tower and classic rules",
		func(p Puzzle) bool { return p.Rules == Classic && p.MovesTower() },
		func(p Puzzle, move func(Move)) {
			t := wholeTower(p)
			solve(t.disks, t.from, t.to, t.spare, move)
		},
	}
}

func isClassicThree(p Puzzle) bool { return p.Pegs == 3 && p.Rules == Classic }

func isRestricted(p Puzzle) bool { return p.Pegs == 3 && p.Rules != Classic && p.MovesTower() }

func solveRestricted(p Puzzle, move func(Move)) { wholeTower(p).play(move) }

func solveStar(p Puzzle, move func(Move)) {
	Stockmeyer(p.Disks(), p.From[0], p.To[0], wholeTower(p).spare.Without(B).First(), move)
}

// stream lets a loop leave a recursion early. It unwinds with a private panic, so
// that the algorithms need no exits and read as they do in a textbook.
func stream(solve func(move func(Move))) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		stopped := false
		defer func() {
			if stopped {
				_ = recover()
			}
		}()
		solve(func(m Move) {
			if stopped = !yield(m); stopped {
				panic("stopped")
			}
		})
	}
}
