package solver

import "slices"

// A Stage is a run of moves that takes a tower from one peg to another.
type Stage struct {
	First, End        int // its moves are moves[First:End]
	Smallest, Largest int // its disks
	From, To          Peg
	Parts             []Stage // in order; none for a single move
}

// Disks returns the height of the stage's tower.
func (s Stage) Disks() int { return s.Largest - s.Smallest + 1 }

// Outline finds the recursion in a list of legal moves: the fewest towers moved
// one after another, each divided likewise. It reads only the moves, so it is true
// to whichever algorithm made them.
func Outline(start State, moves []Move) []Stage {
	return outline(slices.Clone(start), moves, 0, len(moves), true)
}

// outline divides moves[first:end], and leaves state as it is after them.
func outline(state State, moves []Move, first, end int, mayBeWhole bool) (stages []Stage) {
	for at := first; at < end; {
		limit := end
		if at == first && !mayBeWhole {
			limit--
		}
		stage := longestTransfer(state, moves, at, limit)
		if stage.End-at > 1 {
			stage.Parts = outline(state, moves, at, stage.End, false)
		} else {
			state[stage.Smallest-1] = stage.To
		}
		stages, at = append(stages, stage), stage.End
	}
	return stages
}

// longestTransfer returns the longest run from moves[first] whose net effect is to
// move one tower, and which touches no other disk.
func longestTransfer(before State, moves []Move, first, limit int) Stage {
	opening := moves[first]
	best := Stage{First: first, End: first + 1, Smallest: opening.Disk, Largest: opening.Disk, From: opening.From, To: opening.To}
	state, largest := before.After(opening), opening.Disk
	for i := first + 1; i < limit; i++ {
		m := moves[i]
		if m.Disk < opening.Disk || m.Disk > largest+1 || before[m.Disk-1] != opening.From {
			break
		}
		state[m.Disk-1], largest = m.To, max(largest, m.Disk)
		if largest > best.Largest && m.To != opening.From && state[opening.Disk-1:largest].IsTowerOn(m.To) {
			best.End, best.Largest, best.To = i+1, largest, m.To
		}
	}
	return best
}
