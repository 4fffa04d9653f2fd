package solver

import (
	"iter"
	"math/big"
	"slices"
)

// A transfer takes a run of disks from one peg to another. Its length and its end
// are known without playing it, which is what lets [Seek] jump.
type transfer struct {
	disks    []int // smallest first
	from, to Peg
	spare    Pegs
	rules    Rules
}

func firstDisks(n int) []int {
	disks := make([]int, n)
	for i := range disks {
		disks[i] = i + 1
	}
	return disks
}

func wholeTower(p Puzzle) transfer {
	from, to := p.From[0], p.To[0]
	return transfer{firstDisks(p.Disks()), from, to, FirstPegs(p.Pegs).Without(from).Without(to), p.Rules}
}

// plan returns the best known solution as transfers, if it can be put so.
func plan(p Puzzle) ([]transfer, bool) {
	switch {
	case slices.Equal(p.From, p.To):
		return nil, true
	case p.MovesTower() && (p.Rules == Classic || p.Pegs == 3):
		return []transfer{wholeTower(p)}, true
	case p.Rules == Classic && p.Pegs == 3:
		return shortestTransfers(p.From, p.To), true
	}
	return nil, false
}

func (t transfer) length() *big.Int {
	switch {
	case t.rules != Classic:
		return restrictedCount(len(t.disks), t.from, t.to, t.rules)
	case len(t.disks) <= 1:
		return big.NewInt(int64(len(t.disks)))
	}
	return FrameStewartCount(len(t.disks), t.spare.Count()+2)
}

func (t transfer) play(move func(Move)) {
	if t.rules == Classic {
		FrameStewart(t.disks, t.from, t.to, t.spare, move)
	} else {
		Restricted(len(t.disks), t.from, t.to, t.rules, move)
	}
}

// parking is one level of [FrameStewart].
func (t transfer) parking(k int) []transfer {
	parking := t.spare.First()
	others := t.spare.Without(parking)
	return []transfer{
		{t.disks[:k], t.from, parking, others.With(t.to), t.rules},
		{t.disks[k:], t.from, t.to, others, Classic},
		{t.disks[:k], parking, t.to, others.With(t.from), t.rules},
	}
}

// parts is one level of the recursion, for a transfer of more than one move.
func (t transfer) parts() []transfer {
	n := len(t.disks)
	if t.rules == Classic || t.rules.Allow(t.from, t.to, 3) {
		return t.parking(Split(n, t.spare.Count()+2))
	}
	smaller, largest, spare := t.disks[:n-1], t.disks[n-1:], t.spare.First()
	there, back := transfer{smaller, t.from, t.to, t.spare, t.rules}, transfer{smaller, t.to, t.from, t.spare, t.rules}
	return []transfer{there, onThreePegs(largest, t.from, spare), back, onThreePegs(largest, spare, t.to), there}
}

// Seek returns the state after k moves of the best known solution, and the moves
// that follow, without making the first k. It works on three pegs and for
// Frame–Stewart, and reports false elsewhere.
func Seek(p Puzzle, k *big.Int) (State, iter.Seq[Move], bool) {
	transfers, ok := plan(p)
	if !ok {
		return nil, nil, false
	}
	state, rest := seek(p.From, transfers, k)
	return state, rest, true
}

// SeekSplit is [Seek] for Frame–Stewart with a forced number of disks parked at the
// top level. The puzzle must move a tower on four pegs or more, by classic rules.
func SeekSplit(p Puzzle, parked int, k *big.Int) (State, iter.Seq[Move]) {
	return seek(p.From, wholeTower(p).parking(parked), k)
}

func seek(start State, transfers []transfer, k *big.Int) (State, iter.Seq[Move]) {
	state, skip := slices.Clone(start), new(big.Int).Set(k)
	pending := slices.Clone(transfers) // a stack, with the next transfer last
	slices.Reverse(pending)
	for skip.Sign() > 0 && len(pending) > 0 {
		next := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if length := next.length(); length.Cmp(skip) <= 0 {
			skip.Sub(skip, length)
			for _, disk := range next.disks {
				state[disk-1] = next.to
			}
			continue
		}
		for _, part := range slices.Backward(next.parts()) {
			pending = append(pending, part)
		}
	}
	return state, stream(func(move func(Move)) {
		for _, t := range slices.Backward(pending) {
			t.play(move)
		}
	})
}
