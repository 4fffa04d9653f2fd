// Package svg draws states, moves and counts.
//
// Each function returns a [Drawing], which can be written as a file that stands
// alone or as an element of a page. No drawing has an id, so any number can share a
// page. A part that belongs to a step carries it as data-step, and data-since if it
// spans several; the classes "walked" and "current" say how it stands to the step
// shown. A script needs nothing more to move a drawing to another step.
package svg

import (
	"bufio"
	"fmt"
	"html"
	"io"
	"math"
	"strconv"
	"strings"

	svgo "github.com/ajstarks/svgo"
)

// A Drawing is a picture that has been measured but not yet written.
type Drawing struct {
	Title, Description string
	Width, Height      int
	draw               func(canvas)
}

// A canvas is svgo's. It escapes text but not attributes, so those hold only
// numbers and this package's own words.
type canvas struct{ *svgo.SVG }

// WriteFile writes a whole SVG file, with its own styles and paper.
func (d Drawing) WriteFile(w io.Writer) error {
	return d.write(w, `xmlns="http://www.w3.org/2000/svg"`, func(c canvas) {
		c.Title(d.Title)
		c.Desc(d.Description)
		c.Style("text/css", fileCSS())
		c.Rect(0, 0, d.Width, d.Height, class("paper"))
	})
}

// WriteInline writes an element for a page that has [CSS].
func (d Drawing) WriteInline(w io.Writer) error {
	return d.write(w, `aria-label="`+html.EscapeString(d.Title+". "+d.Description)+`"`, func(canvas) {})
}

func (d Drawing) write(w io.Writer, attribute string, preface func(canvas)) error {
	buffered := bufio.NewWriter(w) // keeps the write error that svgo drops
	_, _ = fmt.Fprintf(buffered, `<svg %s class="hanoi" role="img" width="%d" height="%d" viewBox="0 0 %[2]d %[3]d">`+"\n", attribute, d.Width, d.Height)
	c := canvas{svgo.New(buffered)}
	preface(c)
	d.draw(c)
	c.End()
	return buffered.Flush()
}

func class(names ...string) string {
	return `class="` + strings.TrimSpace(strings.Join(names, " ")) + `"`
}

func fontSize(size int) string { return `font-size="` + strconv.Itoa(size) + `"` }

// stepped returns the attributes of a part that is current from one step to another.
func stepped(name string, since, step, shown int) string {
	if shown >= since {
		name += " walked"
	}
	if since <= shown && shown <= step {
		name += " current"
	}
	attributes := class(name) + ` data-step="` + strconv.Itoa(step) + `"`
	if since != step {
		attributes += ` data-since="` + strconv.Itoa(since) + `"`
	}
	return attributes
}

type point struct{ x, y float64 }

func at(x, y int) point { return point{float64(x), float64(y)} }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{float64(p.x * k), float64(p.y * k)} } // the conversions forbid fused arithmetic, which differs by processor
func (p point) length() float64       { return math.Hypot(p.x, p.y) }
func (p point) unit() point           { return p.times(1 / p.length()) }
func (p point) turned() point         { return point{-p.y, p.x} }
func (p point) String() string        { return tenths(p.x) + " " + tenths(p.y) }
func (p point) translate() string     { return `transform="translate(` + p.String() + `)"` }

func tenths(x float64) string { return strconv.FormatFloat(math.Round(x*10)/10+0, 'f', -1, 64) }

// arrowhead returns the path of an open head at tip, pointing along direction.
func arrowhead(tip, direction point, size float64) string {
	back := direction.unit().times(-size)
	side := back.turned().times(0.5)
	return "M" + tip.plus(back).plus(side).String() + "L" + tip.String() + " " + tip.plus(back).minus(side).String()
}

// textWidth is generous, since a file cannot choose its reader's font.
func textWidth(text string, size int) int { return (len([]rune(text))*size*62 + 99) / 100 }

// Plural counts things, as in "1 disk" and "3 disks".
func Plural(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return strconv.Itoa(count) + " " + noun
}
