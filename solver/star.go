package solver

import (
	"math/big"
	"sync"
)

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

// A starTower is the best way to move some number of disks.
type starTower struct {
	moves  *big.Int
	parked int
}

// starTowers has an entry for each number of disks. What each disk adds to the
// moves runs through the numbers 2·2^i·3^j in order.
var starTowers = sync.OnceValue(func() []starTower {
	towers := []starTower{{new(big.Int), 0}, {big.NewInt(2), 0}}
	onLine := big.NewInt(6) // what one more disk on the line would add
	for n := 1; n < MaxDisks; n++ {
		// One more parked disk adds twice what it added to the parked tower.
		parked := towers[n].parked
		cost := new(big.Int).Sub(towers[parked+1].moves, towers[parked].moves)
		if cost.Lsh(cost, 1).Cmp(onLine) < 0 {
			parked++
		} else {
			cost.Set(onLine)
			onLine.Mul(onLine, big.NewInt(3))
		}
		towers = append(towers, starTower{cost.Add(cost, towers[n].moves), parked})
	}
	return towers
})

func starSplit(n int) int { return starTowers()[n].parked }

func starCount(n int) *big.Int { return new(big.Int).Set(starTowers()[n].moves) }
