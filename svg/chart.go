package svg

import (
	"cmp"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// A Series is one line of a chart.
type Series struct {
	Label  string
	Points []Sample // by rising X
}

// A Sample is a number of moves.
type Sample struct {
	X     int
	Moves *big.Int
	Best  bool // marked, and labelled if the chart has one line
}

type chart struct {
	series                   []Series
	left, right, top, bottom int
	firstX, lastX            int
	low, high                int // powers of ten
}

// The type is large for the chart's size, so that it can still be read on a phone.
const (
	labelSize    = 16
	tickSize     = 15
	exponentSize = 12
)

// Chart draws moves on a logarithmic scale, each line named at its end.
func Chart(title, description, across string, series []Series) Drawing {
	const width, height = 500, 350
	ch := chart{series: series, left: 54, right: width - 14, top: 34, bottom: height - 50, firstX: math.MaxInt, low: math.MaxInt}
	for _, s := range series {
		ch.right = min(ch.right, width-textWidth(s.Label, labelSize)-22)
		for _, p := range s.Points {
			ch.firstX, ch.lastX = min(ch.firstX, p.X), max(ch.lastX, p.X)
			ch.low, ch.high = min(ch.low, int(log10(p.Moves))), max(ch.high, int(log10(p.Moves))+1)
		}
	}
	return Drawing{title, description, width, height, func(c canvas) {
		ch.drawAxes(c)
		c.Text((ch.left+ch.right)/2, height-8, across, class("quiet", "name"), fontSize(labelSize))
		c.Text(8, 16, "moves, on a logarithmic scale", class("quiet", "name", "start"), fontSize(labelSize))
		for _, s := range series {
			ch.drawSeries(c, s)
		}
		ch.drawNames(c)
	}}
}

func log10(n *big.Int) float64 {
	shift := max(n.BitLen()-53, 0)
	leading, _ := new(big.Int).Rsh(n, uint(shift)).Float64()
	return math.Log10(max(leading, 1)) + float64(float64(shift)*math.Log10(2))
}

func (ch chart) x(value int) float64 {
	return float64(ch.left+12) + float64((value-ch.firstX)*(ch.right-ch.left-12))/float64(max(ch.lastX-ch.firstX, 1))
}

func (ch chart) y(power float64) float64 {
	return float64(ch.bottom) - (power-float64(ch.low))*float64(ch.bottom-ch.top)/float64(ch.high-ch.low)
}

func (ch chart) place(p Sample) point { return point{ch.x(p.X), ch.y(log10(p.Moves))} }

// roundStep returns 1, 2, 5, 10, … so that a span holds at most that many steps.
func roundStep(span, most int) int {
	for scale := 1; ; scale *= 10 {
		for _, step := range []int{scale, 2 * scale, 5 * scale} {
			if span <= most*step {
				return step
			}
		}
	}
}

func (ch chart) drawAxes(c canvas) {
	rule := func(digit, power int) {
		y := int(math.Round(ch.y(float64(power) + math.Log10(float64(digit)))))
		c.Line(ch.left, y, ch.right, y, class("grid"))
		if ch.high <= 4 {
			c.Text(ch.left-8, y+4, strconv.Itoa(digit)+strings.Repeat("0", power), class("quiet", "end"), fontSize(tickSize))
			return
		}
		c.Textspan(ch.left-8, y+4, strings.TrimPrefix(strconv.Itoa(digit)+"·10", "1·"), class("quiet", "end"), fontSize(tickSize))
		c.Span(strconv.Itoa(power), `dy="-5"`, fontSize(exponentSize))
		c.TextEnd()
	}
	for power, step := ch.low, roundStep(ch.high-ch.low, 8); power <= ch.high; power++ {
		if power%step == 0 {
			rule(1, power)
		}
		if ch.high-ch.low <= 2 && power < ch.high {
			rule(2, power)
			rule(5, power)
		}
	}
	c.Line(ch.left, ch.bottom, ch.right, ch.bottom, class("line"))
	for value, step := ch.firstX, roundStep(ch.lastX-ch.firstX, 8); value <= ch.lastX; value++ {
		if x := int(math.Round(ch.x(value))); value%step == 0 {
			c.Line(x, ch.bottom, x, ch.bottom+5, class("line"))
			c.Text(x, ch.bottom+20, strconv.Itoa(value), class("quiet"), fontSize(tickSize))
		}
	}
}

func (ch chart) drawSeries(c canvas, s Series) {
	var path []string
	for _, p := range s.Points {
		path = append(path, ch.place(p).String())
	}
	c.Path("M"+strings.Join(path, " "), class("series"))
	labelled := len(ch.series) > 1
	for _, p := range s.Points {
		place := ch.place(p)
		if p.Best {
			c.Circle(0, 0, 5, class("best"), place.translate())
		} else if ch.lastX-ch.firstX <= 40 && len(ch.series) <= 6 {
			c.Circle(0, 0, 3, class("mark"), place.translate())
		}
		if label := p.Moves.String(); p.Best && !labelled && len(label) <= 12 {
			labelled = true
			c.Text(int(place.x), int(place.y)-12, label, fontSize(labelSize), `font-weight="600"`)
		}
	}
}

// drawNames moves each name up until it is clear of those below it.
func (ch chart) drawNames(c canvas) {
	end := func(s Series) point { return ch.place(s.Points[len(s.Points)-1]) }
	lowestFirst := slices.SortedStableFunc(slices.Values(ch.series), func(a, b Series) int { return cmp.Compare(end(a).y, end(b).y) })
	slices.Reverse(lowestFirst) // so that lines which end together are named in order
	below, belowWidth := point{y: math.Inf(1)}, 0
	for i, s := range lowestFirst {
		name := end(s).plus(point{14, 0})
		if math.Abs(name.x-below.x) < float64(belowWidth) {
			name.y = max(min(name.y, below.y-labelSize-1), float64(labelSize*(len(lowestFirst)-i)))
		}
		if math.Abs(name.y-end(s).y) > 4 {
			c.Path("M"+end(s).plus(point{4, 0}).String()+" "+name.minus(point{2, 0}).String(), class("line"))
		}
		c.Text(int(name.x), int(name.y)+4, s.Label, class("start"), fontSize(labelSize))
		below, belowWidth = name, textWidth(s.Label, labelSize)
	}
}
