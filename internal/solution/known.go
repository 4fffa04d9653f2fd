package solution

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/benares/benares/solver"
	"github.com/benares/benares/solver/search"
)

// No replay checks the solver's helpers, so each is tried on a small case whose answer is known, before it is used.

// twoDisks is the shortest solution of two disks on three pegs.
var twoDisks = []solver.Move{{Disk: 1, To: solver.B}, {Disk: 2, To: solver.C}, {Disk: 1, From: solver.B, To: solver.C}}

func compare(t task, got any, want string) error {
	if fmt.Sprint(got) != want {
		return t.blame("it gives %v where %s is right", got, want)
	}
	return nil
}

// TrySplitCount returns a [*Broken] if parking 3 of 8 disks on four pegs does not take 2·5 + 31 moves.
func TrySplitCount(ctx context.Context) error {
	return cmp.Or(tryRecurrence(ctx, 4, false),
		compare(task{solver.New(8, 4), frameOf(solver.SplitCount)}, solver.SplitCount(8, 4, 3), "41"))
}

// TryStates returns a [*Broken] unless two disks on three pegs have nine states.
func TryStates() error {
	return compare(task{solver.New(2, 3), frameOf(solver.States)}, solver.States(2, 3), "9")
}

// usualTrial is the task on which most searches are tried.
func usualTrial(find any) *task { return &task{solver.New(2, 3), frameOf(find)} }

// trySearch runs a search on the task's puzzle, and blames the task's function for a wrong answer.
func trySearch[T any](ctx context.Context, t *task, find searchFunc[T], want string) error {
	if err := t.begin(ctx); err != nil {
		return err
	}
	got, err := find(context.WithoutCancel(ctx), t.puzzle, search.Options{})
	if err != nil {
		return t.blame("it gives the error %q where %s is right", err, want)
	}
	return compare(*t, got, want)
}

// TryPrices returns a [*Broken] if, on four pegs, the disks that cost 2² moves are not three.
func TryPrices() error {
	return compare(task{solver.New(6, 4), frameOf(solver.DisksPriced)}, solver.DisksPriced(2, 4), "3")
}

// TryPsi returns a [*Broken] unless Ψ of seven disks is half of one less than the 33 moves that eight take.
func TryPsi() error {
	p, disks := solver.New(7, 4), []int{1, 2, 3, 4, 5, 6, 7}
	if err := compare(task{p, frameOf(solver.Instalments)}, solver.Instalments(disks, 7)[2], "{2 3 [6 7]}"); err != nil {
		return err
	}
	return compare(task{p, frameOf(solver.Psi)}, solver.Psi(disks), "16")
}

// TryOutline returns a [*Broken] unless the solution of two disks is one stage of two disks, in three parts.
func TryOutline() error {
	p := solver.New(2, 3)
	whole := solver.Outline(p.From, twoDisks)[0]
	if err := compare(task{p, frameOf(solver.Outline)}, []int{whole.End, whole.Largest, len(whole.Parts)}, "[3 2 3]"); err != nil {
		return err
	}
	return compare(task{p, frameOf(solver.Stage.Disks)}, whole.Disks(), "2")
}

// trySeek tries the jump into a solution, which all the algorithms share.
func trySeek() error {
	p := solver.New(3, 3)
	a, _ := solver.Choose("", p)
	state, _ := a.Seek(p, big.NewInt(4))
	return compare(task{p, Frame{"seek", "solver/seek.go"}}, state, "BBC")
}

// tryReplay fails if the replay refuses a right solution or allows a wrong move. It would then misjudge many others.
func tryReplay() error {
	t := task{solver.New(2, 3), frameOf((*solver.Replay).Play)}
	if _, err := solver.Check(t.puzzle, slices.Values(twoDisks)); err != nil {
		return t.blame("it refuses a right solution: %v", err)
	}
	if made, _ := solver.Check(t.puzzle, slices.Values([]solver.Move{twoDisks[0], {Disk: 2, To: solver.B}})); made > 1 {
		return t.blame("it lets disk 2 rest on disk 1")
	}
	return nil
}
