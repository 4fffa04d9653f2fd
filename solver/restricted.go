package solver

import "math/big"

// Restricted moves a tower on three pegs when some moves are
// forbidden. The largest disk then goes by way of the spare peg.
func Restricted(n int, from, to Peg, rules Rules, move func(Move)) {
	if n == 0 {
		return
	}
	spare := third(from, to)
	if rules.Allow(from, to, 3) {
		Restricted(n-1, from, spare, rules, move)
		move(Move{n, from, to})
		Restricted(n-1, spare, to, rules, move)
		return
	}
	Restricted(n-1, from, to, rules, move)
	move(Move{n, from, spare})
	Restricted(n-1, to, from, rules, move)
	move(Move{n, spare, to})
	Restricted(n-1, from, to, rules, move)
}

// restrictedCount solves the recurrences of [Restricted].
func restrictedCount(n int, from, to Peg, rules Rules) *big.Int {
	direct := rules.Allow(from, to, 3)
	if rules != Cyclic { // on three pegs, a star is a line
		count := power(3, n)
		if count.Sub(count, one); direct {
			count.Rsh(count, 1)
		}
		return count
	}
	a, b := onePlusRootThree(n + 1)
	if !direct {
		b.Rsh(b.Add(a, b), 1)
	}
	return b.Sub(b, one)
}

// onePlusRootThree returns a and b with (1 + √3)ⁿ = a + b√3.
func onePlusRootThree(n int) (a, b *big.Int) {
	if n == 0 {
		return big.NewInt(1), new(big.Int)
	}
	three := big.NewInt(3)
	x, y := onePlusRootThree(n / 2)
	a, b = new(big.Int).Mul(x, x), new(big.Int).Mul(x, y)
	a.Add(a, y.Mul(y.Mul(y, y), three))
	b.Lsh(b, 1)
	if n%2 == 1 {
		a, b = x.Add(a, y.Mul(b, three)), b.Add(a, b)
	}
	return a, b
}
