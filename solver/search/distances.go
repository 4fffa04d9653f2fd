package search

import (
	"context"
	"slices"

	"github.com/benares/benares/solver"
)

// Distances returns the fewest moves from the start to each state, and from each state to
// the goal. They are in the order of [solver.State.Index], and are -1 where there is no way.
func Distances(ctx context.Context, p solver.Puzzle, options Options) ([2][]int, error) {
	fromStart, err := withWalk(p, options, func(w *walk) ([]int, error) { return w.distances(ctx) })
	if err != nil {
		return [2][]int{}, err
	}
	p.From = p.To
	toGoal, err := withWalk(p, options, func(w *walk) ([]int, error) {
		w.reverse()
		return w.distances(ctx)
	})
	return [2][]int{fromStart, toGoal}, err
}

// distances walks to the end, and returns the depth at which each state was reached.
func (w *walk) distances(ctx context.Context) (distances []int, err error) {
	distances = slices.Repeat([]int{-1}, len(w.marks))
	for err == nil && w.layer.length > 0 {
		for range w.layer.length { // a queue is read by taking each state out and putting it back
			index := w.layer.pop()
			distances[index] = w.depth
			w.layer.push(index)
		}
		err = w.deepen(ctx)
	}
	return distances, err
}
