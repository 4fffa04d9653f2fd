package svg

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"github.com/benares/benares/solver"
)

type ruler struct {
	moves          []solver.Move
	skipped        *big.Int
	disks          int
	tallest        int // the largest disk that moves
	bits           int // rows of the binary counter
	column         float64
	rise, bitRow   int
	left, baseline int
}

// The narrowest column that has room for a digit.
const digitColumn = 12

// Ruler draws a bar for each move, as tall as its disk's number. With counter set,
// the move's number stands below it in binary.
func Ruler(title string, moves []solver.Move, skipped *big.Int, disks int, counter bool, shown int) Drawing {
	r := ruler{moves: moves, skipped: skipped, disks: disks, tallest: 1, left: 58}
	for _, m := range moves {
		r.tallest = max(r.tallest, m.Disk)
	}
	r.column = min(36, 840/float64(max(len(moves), 1)))
	if len(moves) <= 31 {
		r.column = min(36, 600/float64(max(len(moves), 1)))
	}
	r.rise, r.bitRow = max(3, min(20, 200/r.tallest)), 17
	r.baseline = 14 + r.tallest*r.rise
	description := "The disk that moves at each step."
	if counter {
		r.bits = min(r.tallest, 12)
		description += " Below, the step in binary: its lowest 1 is in that disk's place."
	}
	width := r.left + int(r.column*float64(len(moves))) + 16
	return Drawing{title, description, max(width, r.left+r.labelWidth()+8), r.baseline + 34 + r.bits*r.bitRow, func(c canvas) {
		if r.column < digitColumn {
			r.drawBitRuns(c)
		}
		for i := range moves {
			r.drawColumn(c, i, shown)
		}
		r.drawLabels(c)
	}}
}

func (r ruler) step(i int) *big.Int { return new(big.Int).Add(r.skipped, big.NewInt(int64(i+1))) }

func (r ruler) x(i int) float64 { return float64(r.left) + float64(r.column*float64(i)) }

func (r ruler) bitTop(bit int) int { return r.baseline + 26 + bit*r.bitRow }

func box(x float64, y int, width float64, height int) string {
	return fmt.Sprintf("M%.2f %dh%.2fv%dh%.2fz", x, y, width, height, -width)
}

func (r ruler) drawColumn(c canvas, i, shown int) {
	disk, x := r.moves[i].Disk, r.x(i)
	top, middle := r.baseline-disk*r.rise, int(x+r.column/2+0.5)
	c.Group(stepped("column", i+1, i+1, shown))
	c.Path(box(x, 6, r.column, r.bitTop(r.bits)-4), class("box"))
	if r.column < digitColumn {
		c.Path(box(x+r.column/8, top, max(r.column*3/4, 0.6), disk*r.rise), fill(disk, r.disks), `stroke="#3a322a" stroke-width=".4"`)
		c.Gend()
		return
	}
	half, size := min(int(r.column/2)-1, 11), min(int(r.column*0.75), 13)
	c.Roundrect(middle-half, top, 2*half, disk*r.rise, 3, 3, class("chip"), fill(disk, r.disks))
	if disk*r.rise > size && textWidth(strconv.Itoa(disk), size) <= 2*half {
		c.Text(middle, top+size+min(2, (disk*r.rise-size)/2-1), strconv.Itoa(disk), class("on-disk"), fontSize(size))
	}
	for bit := range r.bits {
		name, digit := "quiet", r.step(i).Bit(bit)
		if bit+1 == disk {
			name = "on-disk"
			c.Roundrect(middle-half, r.bitTop(bit), 2*half, r.bitRow-1, 3, 3, class("chip"), fill(disk, r.disks))
		}
		c.Text(middle, r.bitTop(bit)+r.bitRow/2+size/3, strconv.Itoa(int(digit)), class(name), fontSize(size))
	}
	c.Gend()
}

// drawBitRuns shows the counter's ones as bands, where digits would not fit.
func (r ruler) drawBitRuns(c canvas) {
	for bit := range r.bits {
		var path strings.Builder
		for i := 0; i < len(r.moves); i++ {
			if first := i; r.step(i).Bit(bit) == 1 {
				for i+1 < len(r.moves) && r.step(i+1).Bit(bit) == 1 {
					i++
				}
				path.WriteString(box(r.x(first), r.bitTop(bit)+2, r.x(i+1)-r.x(first), r.bitRow-5))
			}
		}
		c.Path(path.String(), fill(bit+1, r.disks), `stroke="#3a322a" stroke-width=".4"`)
	}
}

func (r ruler) labelWidth() int { return textWidth(r.step(len(r.moves)-1).String(), 12) + 4 }

func (r ruler) drawLabels(c canvas) {
	label := func(y int, text string) { c.Text(r.left-10, y, text, class("quiet", "end", "name"), fontSize(13)) }
	label(r.baseline-4, "disk")
	label(r.baseline+17, "step")
	if r.column < digitColumn && r.tallest > 2 { // the bars have no numbers, so give their scale
		top := r.baseline - r.tallest*r.rise
		c.Text(r.left-10, top+4, strconv.Itoa(r.tallest), class("quiet", "end"), fontSize(13))
		c.Line(r.left-6, top, r.left, top, class("line"))
	}
	for bit := range r.bits {
		label(r.bitTop(bit)+13, strconv.Itoa(1<<bit)+"s")
	}
	right, every := r.x(len(r.moves)), 1
	c.Path(fmt.Sprint("M", at(r.left, r.baseline), "H", tenths(right)), class("line"))
	if r.step(len(r.moves)).BitLen() > 16 { // long numbers: name only the first
		c.Text(r.left, r.baseline+17, r.step(0).String()+"…", class("start"), fontSize(12))
		return
	}
	for float64(every)*r.column < float64(r.labelWidth()) {
		every *= 2
	}
	for i := range r.moves {
		if step := r.step(i); step.Int64()%int64(every) == 0 {
			c.Text(int(r.x(i)+r.column/2+0.5), r.baseline+17, step.String(), fontSize(12))
		}
	}
}
