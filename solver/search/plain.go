package search

import (
	"context"
	"math/big"
	"slices"

	"github.com/benares/benares/solver"
)

// A walk is a breadth-first search with a byte for every state. A state's index is
// its pegs read as a number, with disk 1 as the lowest digit.
type walk struct {
	solver.Puzzle
	Options
	place   []int  // the value of each disk's digit
	arrival []byte // the two pegs of the move that first reached a state; 0 if none has
	layer   []int  // the states at the current depth
	depth   int

	backwards bool // it follows moves against their direction
}

const atStart = 0xFF // the arrival of no real move

func newWalk(p solver.Puzzle, options Options) (*walk, error) {
	states := solver.States(p.Disks(), p.Pegs)
	if states.Cmp(big.NewInt(options.memory())) > 0 {
		return nil, MemoryError{options.memory()}
	}
	w := &walk{Puzzle: p, Options: options, arrival: make([]byte, states.Int64())}
	for value := 1; len(w.place) < p.Disks(); value *= p.Pegs {
		w.place = append(w.place, value)
	}
	w.layer = []int{w.index(p.From)}
	w.arrival[w.layer[0]] = atStart
	return w, nil
}

func (w *walk) index(state solver.State) (index int) {
	for i, peg := range state {
		index += int(peg) * w.place[i]
	}
	return index
}

// neighbours visits every state one legal move away.
func (w *walk) neighbours(index int, visit func(next int, from, to solver.Peg)) {
	var top [solver.MaxPegs]int // 0 for an empty peg
	for disk, rest := 1, index; disk <= len(w.place); disk, rest = disk+1, rest/w.Pegs {
		if peg := rest % w.Pegs; top[peg] == 0 {
			top[peg] = disk
		}
	}
	for from := range solver.Peg(w.Pegs) {
		for to := range solver.Peg(w.Pegs) {
			if disk := top[from]; disk != 0 && (top[to] == 0 || top[to] > disk) && w.allows(from, to) {
				visit(index+(int(to)-int(from))*w.place[disk-1], from, to)
			}
		}
	}
}

func (w *walk) allows(from, to solver.Peg) bool {
	if w.backwards {
		from, to = to, from
	}
	return w.Rules.Allow(from, to, w.Pegs)
}

// deepen moves on to the next layer. Each state of a layer is taken to cost
// bytesEach of memory.
func (w *walk) deepen(ctx context.Context, bytesEach int) error {
	var next []int
	for i, index := range w.layer {
		if i%4096 == 0 {
			if int64(len(w.arrival)+(len(w.layer)+len(next))*bytesEach) > w.memory() {
				return MemoryError{w.memory()}
			}
			if err := ctx.Err(); err != nil {
				return err
			}
		}
		w.neighbours(index, func(state int, from, to solver.Peg) {
			if w.arrival[state] == 0 {
				w.arrival[state] = byte(from<<4 | to)
				next = append(next, state)
			}
		})
	}
	w.layer = next
	w.depth++
	w.report("searching", w.depth, 0)
	return nil
}

// What a state of the current layers costs, with room for slices and maps to grow.
const (
	bytesPerListed  = 24
	bytesPerCounted = 192
)

// Shortest returns one shortest solution.
func Shortest(ctx context.Context, p solver.Puzzle, options Options) ([]solver.Move, error) {
	w, err := newWalk(p, options)
	if err != nil {
		return nil, err
	}
	for goal := w.index(p.To); w.arrival[goal] == 0; {
		if len(w.layer) == 0 {
			return nil, ErrUnsolvable
		}
		if err := w.deepen(ctx, bytesPerListed); err != nil {
			return nil, err
		}
	}
	const bytesPerMove = 16
	if int64(len(w.arrival)+w.depth*bytesPerMove) > w.memory() {
		return nil, MemoryError{w.memory()}
	}
	moves, state := make([]solver.Move, w.depth), slices.Clone(p.To)
	for i := range slices.Backward(moves) {
		pegs := solver.Peg(w.arrival[w.index(state)])
		from, to := pegs>>4, pegs&0xF
		moves[i] = solver.Move{Disk: state.Top(to), From: from, To: to}
		state[moves[i].Disk-1] = from
	}
	return moves, nil
}

// Layers returns how many states lie at each distance from the start.
func Layers(ctx context.Context, p solver.Puzzle, options Options) (sizes []int, err error) {
	w, err := newWalk(p, options)
	for err == nil && len(w.layer) > 0 {
		sizes = append(sizes, len(w.layer))
		err = w.deepen(ctx, bytesPerListed)
	}
	return sizes, err
}

// Solutions returns the number of shortest solutions.
func Solutions(ctx context.Context, p solver.Puzzle, options Options) (*big.Int, error) {
	w, err := newWalk(p, options)
	if err != nil {
		return nil, err
	}
	goal, ways := w.index(p.To), map[int]*big.Int{w.layer[0]: big.NewInt(1)}
	for ways[goal] == nil {
		if err := w.deepen(ctx, bytesPerCounted); err != nil {
			return nil, err
		}
		if len(w.layer) == 0 {
			return nil, ErrUnsolvable
		}
		next := make(map[int]*big.Int, len(w.layer))
		for _, index := range w.layer {
			next[index] = new(big.Int)
		}
		for index, count := range ways {
			w.neighbours(index, func(state int, _, _ solver.Peg) {
				if sum := next[state]; sum != nil {
					sum.Add(sum, count)
				}
			})
		}
		ways = next
	}
	return ways[goal], nil
}

// Hints returns, for every state, the pegs of a move that begins a shortest path to
// the goal. A state's index is its pegs read as a number, with disk 1 as the lowest
// digit. At the goal, the two pegs are the same.
func Hints(ctx context.Context, p solver.Puzzle, options Options) ([][2]solver.Peg, error) {
	p.From = p.To
	w, err := newWalk(p, options)
	for err == nil && len(w.layer) > 0 {
		w.backwards = true
		err = w.deepen(ctx, bytesPerListed)
	}
	if err != nil {
		return nil, err
	}
	hints := make([][2]solver.Peg, len(w.arrival))
	for index, pegs := range w.arrival {
		if pegs != atStart {
			hints[index] = [2]solver.Peg{solver.Peg(pegs & 0xF), solver.Peg(pegs >> 4)}
		}
	}
	return hints, nil
}
