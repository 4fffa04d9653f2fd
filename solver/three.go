package solver

import (
	"math"
	"math/bits"
)

// Recursive moves a tower of n disks on three pegs.
func Recursive(n int, from, to, spare Peg, move func(Move)) {
	if n == 0 {
		return
	}
	Recursive(n-1, from, spare, to, move)
	move(Move{n, from, to})
	Recursive(n-1, spare, to, from, move)
}

// Iterative sends the smallest disk round the pegs, and between
// its turns makes the only other move there is.
func Iterative(n int, from, to, spare Peg, move func(Move)) {
	board := Tower(n, from)
	play := func(m Move) {
		board[m.Disk-1] = m.To
		move(m)
	}
	here, next, idle := from, to, spare
	if n%2 == 0 {
		next, idle = spare, to
	}
	for {
		play(Move{1, here, next})
		if board.IsTowerOn(to) {
			return
		}
		play(board.MoveBetween(here, idle))
		here, next, idle = next, idle, here
	}
}

// Binary reads each move from the binary digits of its number.
func Binary(n int, from, to, spare Peg, move func(Move)) {
	last := uint64(math.MaxUint64) >> max(64-n, 0) // n ones
	for done := range last {
		k := done + 1
		disk := bits.TrailingZeros64(k) + 1
		round := [3]Peg{from, to, spare}
		if (n-disk)%2 == 1 {
			round = [3]Peg{from, spare, to}
		}
		turn := k >> disk // how often this disk has moved
		move(Move{disk, round[turn%3], round[(turn+1)%3]})
	}
}
