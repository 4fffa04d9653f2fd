package solver

// A Peg is a place for disks. Peg 0 is called A.
type Peg uint8

// String returns the peg's letter.
func (p Peg) String() string { return string(rune('A' + p)) }

// A Move carries one disk from the top of one peg to the top of another.
type Move struct {
	Disk     int // 1 is the smallest
	From, To Peg
}

// A State gives the peg of each disk, smallest first.
type State []Peg

// Rules say between which pegs a disk may travel.
type Rules uint8

// The rules that the solver knows.
const (
	Classic Rules = iota // between any two pegs
	Cyclic               // only to the next peg, and from the last to A
	Linear               // only between neighbours
	Star                 // only to or from B
)

// A Puzzle asks for moves that turn one state into another.
type Puzzle struct {
	Pegs     int
	Rules    Rules
	From, To State
}
