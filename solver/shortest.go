package solver

import (
	"math/big"
	"slices"
)

// Shortest joins any two states on three pegs by a shortest path.
func Shortest(p Puzzle, move func(Move)) {
	for _, t := range shortestTransfers(p.From, p.To) {
		t.play(move)
	}
}

// shortestTransfers compares the only two candidates: the largest disk that is out
// of place moves once, or twice.
func shortestTransfers(start, goal State) []transfer {
	n := len(start)
	for n > 0 && start[n-1] == goal[n-1] {
		n--
	}
	if n == 0 {
		return nil
	}
	disks := firstDisks(n)
	smaller, largest := disks[:n-1], disks[n-1:]
	from, to := start[n-1], goal[n-1]
	spare := third(from, to)

	once := slices.Concat(
		gather(smaller, start, spare),
		[]transfer{onThreePegs(largest, from, to)},
		scatter(smaller, spare, goal))
	twice := slices.Concat(
		gather(smaller, start, to),
		[]transfer{onThreePegs(largest, from, spare), onThreePegs(smaller, to, from), onThreePegs(largest, spare, to)},
		scatter(smaller, from, goal))
	if totalLength(twice).Cmp(totalLength(once)) < 0 {
		return twice
	}
	return once
}

// scatter spreads a tower of the smallest disks to their places in a state.
func scatter(disks []int, on Peg, goal State) (transfers []transfer) {
	for i := len(disks) - 1; i >= 0; i-- {
		if goal[i] != on {
			spare := third(on, goal[i])
			transfers = append(transfers, onThreePegs(disks[:i], on, spare), onThreePegs(disks[i:i+1], on, goal[i]))
			on = spare
		}
	}
	return transfers
}

// gather is scatter played backwards.
func gather(disks []int, start State, on Peg) []transfer {
	transfers := scatter(disks, on, start)
	slices.Reverse(transfers)
	for i, t := range transfers {
		transfers[i].from, transfers[i].to = t.to, t.from
	}
	return transfers
}

func onThreePegs(disks []int, from, to Peg) transfer {
	return transfer{disks: disks, from: from, to: to, spare: Pegs(0).With(third(from, to))}
}

func totalLength(transfers []transfer) *big.Int {
	total := new(big.Int)
	for _, t := range transfers {
		total.Add(total, t.length())
	}
	return total
}
