package solution

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/benares/benares/solver"
)

var one = big.NewInt(1)

// A Window is the moves after the first Skipped, up to and including move Last.
type Window struct{ Skipped, Last *big.Int }

// Whole returns the window of every move.
func (s *Solution) Whole() Window { return Window{new(big.Int), s.Length} }

// Size returns the number of moves.
func (w Window) Size() *big.Int { return new(big.Int).Sub(w.Last, w.Skipped) }

// Step returns the number of the window's i-th move.
func (w Window) Step(i int) *big.Int { return new(big.Int).Add(w.Skipped, big.NewInt(int64(i))) }

// CutRange splits "A..B", in the ways that people type it. One number is both ends.
func CutRange(typed string) (first, last *big.Int, ok bool) {
	typed = strings.NewReplacer(" ", "", "_", "", "...", "..", "…", "..", "–", "..").Replace(typed)
	from, to, isRange := strings.Cut(typed, "..")
	if !isRange {
		to = from
	}
	first, firstOK := new(big.Int).SetString(from, 10)
	last, lastOK := new(big.Int).SetString(to, 10)
	return first, last, firstOK && lastOK && first.Sign() > 0 && first.Cmp(last) <= 0
}

// ParseWindow reads "A..B", with both moves included.
func ParseWindow(typed string) (Window, error) {
	first, last, ok := CutRange(typed)
	if !ok {
		return Window{}, fmt.Errorf("%q is not a window of moves; write it as 5..12, counting from 1", typed)
	}
	return Window{first.Sub(first, one), last}, nil
}

const (
	// Up to here the algorithm itself is played, so that a window follows any change to it.
	nearby = 1 << 17
	// The limit for a solution that cannot be entered in the middle.
	farthestSkip = 1 << 28
)

// Fits returns a [*Fault] if the window cannot be played.
func (s *Solution) Fits(w Window) error {
	if w.Last.Cmp(s.Length) > 0 {
		return faultf("steps", "this solution has only %v moves", s.Length)
	}
	if w.Skipped.Cmp(big.NewInt(farthestSkip)) > 0 && s.Pegs > 3 && s.Rules != solver.Classic {
		return faultf("steps", "under these rules a window must start within the first %d moves", farthestSkip)
	}
	return nil
}

// Play replays a window that fits. It calls begin with the state before the first
// move, and then move for each move that is legal. A window that reaches the end
// must also reach the goal, and in the promised number of moves.
func (s *Solution) Play(ctx context.Context, w Window, begin func(solver.State), move func(solver.Move) error) error {
	start, moves, jumped := s.From, s.moves, new(big.Int)
	if s.seek != nil && w.Skipped.Cmp(big.NewInt(nearby)) > 0 {
		if state, rest, ok := s.seek(w.Skipped); ok {
			start, moves, jumped = state, rest, w.Skipped
		}
	}
	replay := solver.NewReplay(s.Pegs, s.Rules, start, jumped)
	first, last := since(jumped, w.Skipped), since(jumped, w.Last)
	toEnd := w.Last.Cmp(s.Length) == 0
	if first == 0 {
		begin(slices.Clone(start))
	}
	var made uint64
	for m := range moves {
		if made == last && !toEnd {
			return nil
		}
		err := replay.Play(m)
		if made++; err == nil && made > first && made <= last {
			err = move(m)
		} else if made == first {
			begin(replay.State())
		} else if err == nil && made > last && made-last > nearby {
			err = fmt.Errorf("%s goes on long after the %v moves that it should take", s.Algorithm, s.Length)
		}
		if err == nil && made%(1<<16) == 0 {
			err = ctx.Err()
		}
		if err != nil {
			return s.blame(err)
		}
	}
	if total := new(big.Int).Add(jumped, new(big.Int).SetUint64(made)); total.Cmp(s.Length) != 0 {
		return fmt.Errorf("%s takes %v moves, but should take %v", s.Algorithm, total, s.Length)
	}
	return replay.Reached(s.To)
}

func (s *Solution) blame(err error) error {
	if errors.As(err, new(*solver.IllegalMove)) {
		return fmt.Errorf("%s is wrong: %w", s.Algorithm, err)
	}
	return err
}

// since subtracts, and stops at a count that no run will reach.
func since(origin, step *big.Int) uint64 {
	if difference := new(big.Int).Sub(step, origin); difference.IsUint64() {
		return difference.Uint64()
	}
	return math.MaxUint64
}

// Collect returns a window's first state and its moves.
func (s *Solution) Collect(ctx context.Context, w Window) (start solver.State, moves []solver.Move, err error) {
	err = s.Play(ctx, w, func(state solver.State) { start = state }, func(m solver.Move) error {
		moves = append(moves, m)
		return nil
	})
	return start, moves, err
}

// Verify replays a solution that is short enough, so that its quoted length is
// what the algorithm really takes.
func (s *Solution) Verify(ctx context.Context) error {
	if s.Length.Cmp(big.NewInt(nearby)) > 0 {
		return nil
	}
	return s.Play(ctx, s.Whole(), func(solver.State) {}, func(solver.Move) error { return nil })
}
