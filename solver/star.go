package solver

import "math/big"

// Stockmeyer moves a tower between two tips of the four-peg star:
// it parks k disks on the third tip, and takes the rest along the line.
func Stockmeyer(n int, from, to, tip Peg, move func(Move)) {
	if n == 0 {
		return
	}
	k := starSplit(n)
	line := [3]Peg{from, B, to}
	Stockmeyer(k, from, tip, to, move)
	Restricted(n-k, A, C, Linear, func(m Move) {
		move(Move{k + m.Disk, line[m.From], line[m.To]})
	})
	Stockmeyer(k, tip, to, from, move)
}

// isStockmeyers reports whether [Stockmeyer] solves the puzzle. Bousch proved it
// shortest in "La tour de Stockmeyer".
func isStockmeyers(p Puzzle) bool {
	return p.Pegs == 4 && p.Rules == Star && p.MovesTower() && p.From[0] != B && p.To[0] != B
}

// starCosts returns half of what each of n disks adds to the count, which runs
// through the numbers 2^i·3^j in order, and how many of the disks are parked.
func starCosts(n int) (costs []*big.Int, parked int) {
	onLine := big.NewInt(1)
	for len(costs) < n {
		if parked < len(costs) {
			if ifParked := new(big.Int).Lsh(costs[parked], 1); ifParked.Cmp(onLine) < 0 {
				costs, parked = append(costs, ifParked), parked+1
				continue
			}
		}
		costs, onLine = append(costs, onLine), new(big.Int).Mul(onLine, big.NewInt(3))
	}
	return costs, parked
}

func starSplit(n int) int {
	_, parked := starCosts(n)
	return parked
}

func starCount(n int) *big.Int {
	costs, _ := starCosts(n)
	total := new(big.Int)
	for _, cost := range costs {
		total.Add(total, cost)
	}
	return total.Lsh(total, 1)
}
