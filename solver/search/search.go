// Package search answers questions about a puzzle by trying everything. It never
// takes an answer from a formula.
//
// There are two searches. The plain one (plain.go) keeps a byte for every state and
// works for any pegs and rules. The fast one (fourpeg.go) is for a tower on four
// pegs, and handles 4,096 states at a time on every core. [Minimum] and [Farthest]
// choose between them.
package search

import (
	"context"
	"errors"
	"fmt"

	"github.com/benares/benares/solver"
)

// DefaultMemory is how many bytes a search may use unless told otherwise.
const DefaultMemory = 4 << 30

// Options bound a search and follow it. The zero value is ready for use.
type Options struct {
	Memory int64 // in bytes; 0 means [DefaultMemory]

	// Progress, if set, hears of each depth reached. Total is 0 if unknown.
	Progress func(stage string, depth, total int)
}

func (o Options) memory() int64 {
	if o.Memory == 0 {
		return DefaultMemory
	}
	return o.Memory
}

func (o Options) report(stage string, depth, total int) {
	if o.Progress != nil {
		o.Progress(stage, depth, total)
	}
}

// ErrUnsolvable says that no moves lead to the goal.
var ErrUnsolvable = errors.New("this puzzle has no solution")

// A MemoryError says that a search was refused, or stopped, at its memory limit.
type MemoryError struct{ Limit int64 }

func (e MemoryError) Error() string {
	if e.Limit%(1<<30) == 0 {
		return fmt.Sprintf("this search needs more than the limit of %d GiB", e.Limit>>30)
	}
	return fmt.Sprintf("this search needs more than the limit of %d MiB", e.Limit>>20)
}

func startsFast(p solver.Puzzle) bool {
	return p.Pegs == 4 && p.Rules == solver.Classic && p.From.IsTower() && p.Disks() > smallDisks
}

// Minimum returns the length of a shortest solution.
func Minimum(ctx context.Context, p solver.Puzzle, options Options) (int, error) {
	if startsFast(p) && p.MovesTower() {
		return fourPegMinimum(ctx, p.Disks(), options)
	}
	moves, err := Shortest(ctx, p, options)
	return len(moves), err
}

// Farthest returns the greatest distance from the start to any state.
func Farthest(ctx context.Context, p solver.Puzzle, options Options) (int, error) {
	if startsFast(p) {
		return fourPegFarthest(ctx, p.Disks(), options)
	}
	sizes, err := Layers(ctx, p, options)
	return len(sizes) - 1, err
}

// IsQuick reports whether [Minimum] takes no more than some milliseconds.
func IsQuick(p solver.Puzzle) bool {
	if startsFast(p) && p.MovesTower() {
		return p.Disks() <= 16
	}
	return p.Disks() <= 16 && solver.States(p.Disks(), p.Pegs).BitLen() <= 17
}
