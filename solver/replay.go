package solver

import (
	"fmt"
	"iter"
	"math/big"
	"slices"
)

// A Replay plays moves on real stacks of disks and refuses any that breaks a rule.
// It shares no logic with the algorithms, so that it can judge them.
type Replay struct {
	stacks  [][]int // bottom first
	rules   Rules
	disks   int
	skipped *big.Int
	made    uint64
}

// NewReplay sets the disks out. Skipped, which may be nil, is how many moves came
// before this state; it only serves to number a faulty move.
func NewReplay(pegs int, rules Rules, start State, skipped *big.Int) *Replay {
	r := &Replay{stacks: make([][]int, pegs), rules: rules, disks: len(start), skipped: skipped}
	for i, peg := range slices.Backward(start) {
		r.stacks[peg] = append(r.stacks[peg], i+1)
	}
	return r
}

// An IllegalMove names a move and the rule that it breaks.
type IllegalMove struct {
	Step   *big.Int // counted from 1
	Move   Move
	Reason string
}

func (e *IllegalMove) Error() string {
	return fmt.Sprintf("move %v (%v→%v) is illegal: %s", e.Step, e.Move.From, e.Move.To, e.Reason)
}

// Play makes a move, or returns an [*IllegalMove] and changes nothing.
func (r *Replay) Play(m Move) error {
	if reason := r.objection(m); reason != "" {
		step := new(big.Int).SetUint64(r.made + 1)
		if r.skipped != nil {
			step.Add(step, r.skipped)
		}
		return &IllegalMove{step, m, reason}
	}
	r.stacks[m.From] = r.stacks[m.From][:len(r.stacks[m.From])-1]
	r.stacks[m.To] = append(r.stacks[m.To], m.Disk)
	r.made++
	return nil
}

func (r *Replay) objection(m Move) string {
	from, to, pegs := int(m.From), int(m.To), len(r.stacks)
	if from >= pegs || to >= pegs {
		return fmt.Sprintf("there is no peg %v", max(m.From, m.To))
	}
	source, target := r.stacks[from], r.stacks[to]
	switch {
	case len(source) == 0:
		return fmt.Sprintf("peg %v is empty", m.From)
	case source[len(source)-1] != m.Disk:
		return fmt.Sprintf("only the top disk may move, and on %v that is disk %d, not disk %d", m.From, source[len(source)-1], m.Disk)
	case from == to:
		return fmt.Sprintf("disk %d must change pegs", m.Disk)
	case len(target) > 0 && target[len(target)-1] < m.Disk:
		return fmt.Sprintf("disk %d may not rest on the smaller disk %d", m.Disk, target[len(target)-1])
	case r.rules == Cyclic && to-from != 1 && from-to != pegs-1:
		return fmt.Sprintf("by the cyclic rules, disk %d may go only to the next peg", m.Disk)
	case r.rules == Linear && to-from != 1 && from-to != 1:
		return fmt.Sprintf("by the linear rules, disk %d may go only to a neighbouring peg", m.Disk)
	case r.rules == Star && m.From != B && m.To != B:
		return fmt.Sprintf("by the star rules, disk %d may go only to or from B", m.Disk)
	}
	return ""
}

// State returns where the disks are now.
func (r *Replay) State() State {
	state := make(State, r.disks)
	for peg, stack := range r.stacks {
		for _, disk := range stack {
			state[disk-1] = Peg(peg)
		}
	}
	return state
}

// Reached returns an error unless the disks are in the goal state.
func (r *Replay) Reached(goal State) error {
	if state := r.State(); !slices.Equal(state, goal) {
		return fmt.Errorf("the moves end at %v, not at the goal %v", state, goal)
	}
	return nil
}

// Check replays a whole solution and returns its length.
func Check(p Puzzle, moves iter.Seq[Move]) (uint64, error) {
	replay := NewReplay(p.Pegs, p.Rules, p.From, nil)
	for m := range moves {
		if err := replay.Play(m); err != nil {
			return replay.made, err
		}
	}
	return replay.made, replay.Reached(p.To)
}
