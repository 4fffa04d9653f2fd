package svg

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/benares/benares/solver"
)

// MaxDisks is the most that can be drawn.
const MaxDisks = 64

// A Board is the geometry of some pegs and disks. Its exported fields are what a
// script needs to move the disks.
type Board struct {
	PegX       []int `json:"pegX"`
	Floor      int   `json:"floor"`
	DiskHeight int   `json:"diskHeight"`
	Lift       int   `json:"lift"` // the top of a disk that is being carried

	disks, width, height int
	narrowest, widest    int
	pegTop, nameSize     int
}

// NewBoard sets out a board at full size. Disks keep one size until there are too
// many for a page.
func NewBoard(disks, pegs int) Board {
	widest := min(max(40+13*(disks-1), 40+min(disks-1, 2)*30), max(660/pegs-16, 84))
	return layOut(disks, pegs, 36, widest, max(widest+16, 112-pegs*2), max(10, min(24, 300/disks)), 16)
}

// NewSmallBoard sets out a board for a strip of frames.
func NewSmallBoard(disks, pegs int) Board {
	widest := min(max(18+6*(disks-1), 18+min(disks-1, 2)*13), max(300/pegs-6, 44))
	return layOut(disks, pegs, 18, widest, max(widest+6, 46), max(3, min(13, 200/disks)), 11)
}

func layOut(disks, pegs, narrowest, widest, column, diskHeight, nameSize int) Board {
	b := Board{DiskHeight: diskHeight, disks: disks, narrowest: narrowest, widest: widest, nameSize: nameSize}
	margin := nameSize / 2
	for peg := range pegs {
		b.PegX = append(b.PegX, margin+column*peg+column/2)
	}
	b.pegTop = 2*nameSize + margin
	b.Lift = b.pegTop - diskHeight - 3
	b.Floor = b.pegTop + max(disks, 2)*diskHeight + nameSize*3/4
	b.width, b.height = 2*margin+column*pegs, b.Floor+2*nameSize
	return b
}

// Frame draws a state. Last, unless it is the zero Move, is marked as the move
// that led there.
func (b Board) Frame(title string, state solver.State, last solver.Move) Drawing {
	return Drawing{title, describe(state, len(b.PegX)), b.width, b.height, func(c canvas) {
		b.drawStand(c)
		arrow := ""
		if last.Disk != 0 {
			arrow = b.Arrow(last.From, last.To)
			before := state.After(solver.Move{Disk: last.Disk, To: last.From})
			c.Group(class("ghost"), b.places(before)[last.Disk-1].translate())
			b.drawOutline(c, last.Disk)
			c.Gend()
		}
		c.Path(arrow, class("arrow"))
		for i, place := range b.places(state) {
			name := "disk"
			if i+1 == last.Disk {
				name += " moved"
			}
			b.drawDisk(c, i+1, class(name), place.translate())
		}
	}}
}

// places returns the middle of each disk's upper edge.
func (b Board) places(state solver.State) []point {
	places, heights := make([]point, len(state)), make([]int, len(b.PegX))
	for i := len(state) - 1; i >= 0; i-- {
		heights[state[i]]++
		places[i] = at(b.PegX[state[i]], b.Floor-heights[state[i]]*b.DiskHeight)
	}
	return places
}

func (b Board) drawStand(c canvas) {
	thickness := b.nameSize / 8 // half of it
	c.Roundrect(b.nameSize/4, b.Floor, b.width-b.nameSize/2, 2*thickness+1, thickness, thickness, class("wood"))
	for peg, x := range b.PegX {
		c.Roundrect(x-thickness, b.pegTop, 2*thickness, b.Floor-b.pegTop+thickness, thickness, thickness, class("wood"))
		c.Text(x, b.Floor+b.nameSize*3/2, solver.Peg(peg).String(), fontSize(b.nameSize))
	}
}

func (b Board) drawOutline(c canvas, disk int, attributes ...string) {
	half := (b.narrowest + b.widest) / 4
	if b.disks > 1 {
		half = (b.narrowest + (b.widest-b.narrowest)*(disk-1)/(b.disks-1)) / 2
	}
	c.Roundrect(-half, 0, 2*half, b.DiskHeight, b.DiskHeight*2/5, b.DiskHeight*2/5, attributes...)
}

func (b Board) drawDisk(c canvas, disk int, attributes ...string) {
	c.Group(attributes...)
	if b.DiskHeight < 6 { // or the outlines would drown the colours
		b.drawOutline(c, disk, fill(disk, b.disks), class("thin"))
	} else {
		b.drawOutline(c, disk, fill(disk, b.disks))
	}
	if size := min(b.DiskHeight-1, b.nameSize-1); size >= 8 {
		c.Text(0, (b.DiskHeight*100+size*66+100)/200, strconv.Itoa(disk), fontSize(size))
	}
	c.Gend()
}

// Arrow returns the path of the arrow that marks a move.
func (b Board) Arrow(from, to solver.Peg) string {
	start, end := at(b.PegX[from], b.pegTop-b.nameSize/3), at(b.PegX[to], b.pegTop-b.nameSize/3)
	inwards, rise := end.minus(start).times(0.16), point{0, -1.9 * float64(b.nameSize)}
	pull := end.minus(inwards).plus(rise)
	return fmt.Sprint("M", start, "C", start.plus(inwards).plus(rise), " ", pull, " ", end, "", arrowhead(end, end.minus(pull), float64(b.nameSize)/2))
}

func describe(state solver.State, pegs int) string {
	var clauses []string
	for peg := range solver.Peg(pegs) {
		var runs []string
		for i := 0; i < len(state); i++ {
			if first := i; state[i] == peg {
				for i+1 < len(state) && state[i+1] == peg {
					i++
				}
				runs = append(runs, diskRange(first+1, i+1))
			}
		}
		if runs != nil {
			clauses = append(clauses, strings.Join(runs, ", ")+" on "+peg.String())
		}
	}
	return "Disks: " + strings.Join(clauses, "; ") + "."
}

func diskRange(smallest, largest int) string {
	if smallest == largest {
		return strconv.Itoa(smallest)
	}
	return strconv.Itoa(smallest) + "–" + strconv.Itoa(largest)
}

// Favicon writes a small tower.
func Favicon(w io.Writer) error {
	return Drawing{"Tower of Hanoi", "Three disks.", 32, 32, func(c canvas) {
		for i := range 3 {
			c.Roundrect(10-4*i, 4+8*i, 12+8*i, 8, 3, 3, class("chip"), fill(i+1, 3))
		}
	}}.WriteFile(w)
}
