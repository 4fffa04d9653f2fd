package solver_test

import (
	"math/big"
	"slices"
	"testing"

	"github.com/benares/benares/internal/arbitrary"
	"github.com/benares/benares/solver"
	"github.com/benares/benares/solver/search"
)

// Every registered algorithm meets this test, with no line added here.
func TestAlgorithmsAreLegalAndShortest(t *testing.T) {
	tried := make([]int, len(solver.Algorithms))
	for p := range arbitrary.Puzzles(1500, 5000) {
		minimum := -1
		for i, algorithm := range solver.Algorithms {
			if !algorithm.Fits(p) {
				continue
			}
			if tried[i]++; minimum < 0 {
				minimum, _ = search.Minimum(t.Context(), p, search.Options{})
			}
			made, err := solver.Check(p, algorithm.Moves(p))
			count, _ := solver.Count(p)
			if err != nil || int(made) != minimum || count != nil && count.Uint64() != made {
				t.Fatalf("%s on %v: %d moves, counted %v, minimum %d: %v", algorithm.Function(), p, made, count, minimum, err)
			}
			for range algorithm.Moves(p) {
				break // leaving early must not panic
			}
		}
	}
	for i, times := range tried {
		if times == 0 {
			t.Errorf("no puzzle fitted %s", solver.Algorithms[i].Function())
		}
	}
}

func moves(name string, p solver.Puzzle) []solver.Move {
	algorithm, _ := solver.Choose(name, p)
	return slices.Collect(algorithm.Moves(p))
}

func TestThreePegAlgorithmsAgree(t *testing.T) {
	for disks := 1; disks <= 12; disks++ {
		p := solver.New(disks, 3)
		for _, name := range []string{"iterative", "binary", "frame-stewart", "shortest"} {
			if !slices.Equal(moves(name, p), moves("recursive", p)) {
				t.Errorf("%s differs from recursive for %d disks", name, disks)
			}
		}
	}
}

func TestFrameStewartOnManyPegs(t *testing.T) {
	for pegs := 4; pegs <= solver.MaxPegs; pegs++ {
		p := solver.Puzzle{Pegs: pegs, From: solver.Tower(60, solver.C), To: solver.Tower(60, solver.A)}
		made, err := solver.Check(p, slices.Values(moves("frame-stewart", p)))
		if want := solver.FrameStewartCount(60, pegs); err != nil || made != want.Uint64() {
			t.Errorf("%d pegs: %d moves, want %v: %v", pegs, made, want, err)
		}
	}
}

func TestSeekAgreesWithPlaying(t *testing.T) {
	for p := range arbitrary.Puzzles(300, 5000) {
		if _, _, ok := solver.Seek(p, new(big.Int)); !ok {
			continue
		}
		var all []solver.Move
		if !slices.Equal(p.From, p.To) {
			all = moves("", p)
		}
		state := p.From
		for k := 0; k <= len(all); k++ {
			if k < 20 || k%37 == 0 || k == len(all) {
				got, rest, _ := solver.Seek(p, big.NewInt(int64(k)))
				if !slices.Equal(got, state) || !slices.Equal(slices.Collect(rest), all[k:]) {
					t.Fatalf("%v after %d moves: state %v, want %v, or the rest differs", p, k, got, state)
				}
			}
			if k < len(all) {
				state = state.After(all[k])
			}
		}
	}
}

func TestSeekDeepInto64Disks(t *testing.T) {
	for step, want := range map[string]string{
		"1000000000000":        "13 A→B CCCCCCCCCCCCBAAACBACCABCAACBACBBCCCABCCCAAAAAAAAAAAAAAAAAAAAAAAA",
		"12297829382473034410": "2 B→A CABCABCABCABCABCABCABCABCABCABCABCABCABCABCABCABCABCABCABCABCABC",
		"18446744073709551614": "2 A→C BCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC",
	} {
		k, _ := new(big.Int).SetString(step, 10)
		state, rest, _ := solver.Seek(solver.New(64, 3), k.Sub(k, big.NewInt(1)))
		for m := range rest {
			if got := m.String() + " " + state.After(m).String(); got != want {
				t.Errorf("move %s is %s, want %s", step, got, want)
			}
			break
		}
	}
}

func TestForcedSplitsAreLegal(t *testing.T) {
	p := solver.New(9, 4)
	for parked := range 9 {
		_, all := solver.SeekSplit(p, parked, new(big.Int))
		if made, err := solver.Check(p, all); err != nil || made != solver.SplitCount(9, 4, parked).Uint64() {
			t.Errorf("parking %d: %d moves: %v", parked, made, err)
		}
	}
}

func TestOutlineFindsThePhases(t *testing.T) {
	p := solver.New(10, 4)
	stages := solver.Outline(p.From, moves("", p))
	var got [][4]int
	for _, part := range stages[0].Parts {
		got = append(got, [4]int{part.First, part.End, part.Smallest, part.Largest})
	}
	if want := [][4]int{{0, 17, 1, 6}, {17, 32, 7, 10}, {32, 49, 1, 6}}; len(stages) != 1 || !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
