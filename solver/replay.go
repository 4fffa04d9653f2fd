package solver

import (
	"fmt"
	"iter"
	"math/big"
	"slices"
)

// A Replay plays moves on real stacks of disks and refuses any that breaks a rule.
// It shares no logic with the algorithms, so that it can judge them, and it knows
// the rules only as a set of allowed moves.
type Replay struct {
	tops    []int // the top disk of each peg, or 0
	under   []int // the disk on which each disk rests, or 0
	allowed Graph
	rules   Rules // to name them in a fault
	skipped *big.Int
	made    uint64
}

// NewReplay places the disks as in start. skipped, which may be nil, is how many moves came
// before this state; it only serves to number a faulty move.
func NewReplay(pegs int, rules Rules, start State, skipped *big.Int) *Replay {
	r := &Replay{allowed: rules.Graph(pegs), rules: rules, skipped: skipped}
	r.tops, r.under = make([]int, pegs), make([]int, len(start)+1)
	for i, peg := range slices.Backward(start) {
		r.put(i+1, peg)
	}
	return r
}

// A Breach is a way in which a move can be illegal.
type Breach int

// The breaches, in the order in which they are looked for.
const (
	NoSuchPeg Breach = iota // a peg lies beyond the last
	EmptyPeg                // there is nothing to move
	NotOnTop                // another disk is on top of the peg that the move leaves
	SamePeg                 // the move goes nowhere
	OnSmaller               // a smaller disk is on top of the peg that the move reaches
	Forbidden               // the rules allow no move between those pegs
)

// An IllegalMove names a move and the rule that it breaks.
type IllegalMove struct {
	Step     *big.Int // counted from 1
	Move     Move
	Breach   Breach
	Obstacle int    // the other disk of NotOnTop or OnSmaller
	Reason   string // the breach, as a diagnostic words it
}

func (e *IllegalMove) Error() string {
	return fmt.Sprintf("move %v (%v→%v) is illegal: %s", e.Step, e.Move.From, e.Move.To, e.Reason)
}

// Top returns the top disk of a peg, or 0 if it is empty or there is no such peg.
func (r *Replay) Top(peg Peg) int {
	if int(peg) >= len(r.tops) {
		return 0
	}
	return r.tops[peg]
}

// Play makes a move, or returns an [*IllegalMove] and changes nothing.
func (r *Replay) Play(m Move) error {
	if int(m.From) >= len(r.tops) || int(m.To) >= len(r.tops) {
		return r.refuse(m, NoSuchPeg)
	}
	lifted, below := r.tops[m.From], r.tops[m.To]
	switch {
	case lifted == 0:
		return r.refuse(m, EmptyPeg)
	case lifted != m.Disk:
		return r.refuse(m, NotOnTop)
	case m.From == m.To:
		return r.refuse(m, SamePeg)
	case below != 0 && below < lifted:
		return r.refuse(m, OnSmaller)
	case !r.allowed[m.From].Has(m.To):
		return r.refuse(m, Forbidden)
	}
	r.tops[m.From] = r.under[lifted]
	r.put(lifted, m.To)
	r.made++
	return nil
}

func (r *Replay) put(disk int, on Peg) { r.under[disk], r.tops[on] = r.tops[on], disk }

func (r *Replay) refuse(m Move, breach Breach) *IllegalMove {
	e := &IllegalMove{Step: new(big.Int).SetUint64(r.made + 1), Move: m, Breach: breach}
	if r.skipped != nil {
		e.Step.Add(e.Step, r.skipped)
	}
	switch breach {
	case NoSuchPeg:
		e.Reason = fmt.Sprintf("there is no peg %v", max(m.From, m.To))
	case EmptyPeg:
		e.Reason = fmt.Sprintf("peg %v is empty", m.From)
	case NotOnTop:
		e.Obstacle = r.Top(m.From)
		e.Reason = fmt.Sprintf("only the top disk may move, and on %v that is disk %d, not disk %d", m.From, e.Obstacle, m.Disk)
	case SamePeg:
		e.Reason = fmt.Sprintf("disk %d must change pegs", m.Disk)
	case OnSmaller:
		e.Obstacle = r.Top(m.To)
		e.Reason = fmt.Sprintf("disk %d may not rest on the smaller disk %d", m.Disk, e.Obstacle)
	case Forbidden:
		e.Reason = fmt.Sprintf("the rules (%v) allow no move from %v to %v", r.rules, m.From, m.To)
	}
	return e
}

// State returns where the disks are now.
func (r *Replay) State() State {
	state := make(State, len(r.under)-1)
	for peg, top := range r.tops {
		for disk := top; disk != 0; disk = r.under[disk] {
			state[disk-1] = Peg(peg)
		}
	}
	return state
}

// Reached returns an error unless the disks are in the goal state.
func (r *Replay) Reached(goal State) error {
	state := r.State()
	if !slices.Equal(state, goal) {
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
