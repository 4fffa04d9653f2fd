package svg

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/benares/benares/solver"
)

// MaxStates is the most that a graph may have.
const MaxStates = 2187

// A graphLayout puts each placement of the largest disk at a corner of a regular
// polygon, and a smaller copy of the whole there for the other disks.
type graphLayout struct {
	solver.Puzzle
	corners []point
	shrink  float64 // from one disk to the next smaller
	scale   float64
	origin  point
	radius  int
}

// The radius from which a node can hold a tiny tower.
const towerRadius = 19

func newGraphLayout(p solver.Puzzle) (g graphLayout, width, height int) {
	g = graphLayout{Puzzle: p, shrink: 0.5, scale: 1}
	half := math.Pi / float64(p.Pegs)
	first := 0.0
	if p.Pegs > 3 {
		g.shrink = 0.86 * math.Sin(half) / (1 + math.Sin(half))
		first = half * float64(1-p.Pegs%2)
	}
	for peg := range p.Pegs {
		angle := first + 2*half*float64(peg)
		g.corners = append(g.corners, point{-math.Sin(angle), -math.Cos(angle)})
	}
	var low, high point
	for peg := range solver.Peg(p.Pegs) {
		tower := g.place(solver.Tower(p.Disks(), peg))
		low, high = point{min(low.x, tower.x), min(low.y, tower.y)}, point{max(high.x, tower.x), max(high.y, tower.y)}
	}
	nearest := 2 * math.Sin(half) * math.Pow(g.shrink, float64(p.Disks()-1))
	g.scale = min(530/(high.x-low.x), 92/nearest)
	spacing := nearest * g.scale
	if g.radius = min(int(spacing*0.37), 27); g.radius < towerRadius || p.Pegs > 4 {
		g.radius = min(int(spacing/5), 6)
	}
	margin := float64(g.radius + 28)
	g.origin = low.times(-g.scale).plus(point{margin, margin})
	size := high.minus(low).times(g.scale)
	return g, int(size.x + 2*margin), int(size.y + 2*margin)
}

func (g graphLayout) place(state solver.State) point {
	p, reach, corners := g.origin, g.scale, slices.Clone(g.corners)
	for _, peg := range slices.Backward(state) {
		p, reach = p.plus(corners[peg].times(reach)), reach*g.shrink
		if g.Pegs == 3 { // each copy is mirrored, which makes every edge short: Sierpiński's triangle
			x, y := (peg+1)%3, (peg+2)%3
			corners[x], corners[y] = corners[y], corners[x]
		}
	}
	return p
}

// edge returns the path of a move. With four pegs or more, a long edge is bowed so
// that it does not run through the nodes in line with it.
func (g graphLayout) edge(state solver.State, m solver.Move) string {
	from, to := g.place(state), g.place(state.After(m))
	if g.Pegs == 3 || m.Disk == 1 {
		return fmt.Sprint("M", from, "L", to)
	}
	middle, bow := from.plus(to).times(0.5), to.minus(from).turned().times(0.3)
	centre := g.place(state[:0])
	if outwards := middle.minus(centre); float64(bow.x*outwards.x)+float64(bow.y*outwards.y) < 0 == (m.Disk < g.Disks()) {
		bow = bow.times(-1)
	}
	return fmt.Sprint("M", from, "Q", middle.plus(bow), " ", to)
}

func allStates(disks, pegs int) []solver.State {
	states := []solver.State{{}}
	for range disks {
		var longer []solver.State
		for _, state := range states {
			for peg := range solver.Peg(pegs) {
				longer = append(longer, append(slices.Clip(state), peg))
			}
		}
		states = longer
	}
	return states
}

// Graph draws every state and legal move of a puzzle, and a path from start, of
// which the first shown moves are walked.
func Graph(title string, p solver.Puzzle, start solver.State, moves []solver.Move, shown int) Drawing {
	g, width, height := newGraphLayout(p)
	description := fmt.Sprintf("%v states, joined where one move leads from one to another. A path of %s from %v is marked.",
		solver.States(p.Disks(), p.Pegs), Plural(len(moves), "move"), start)
	return Drawing{title, description, width, height, func(c canvas) {
		states := allStates(p.Disks(), p.Pegs)
		g.drawEdges(c, states)
		path := []solver.State{start}
		for i, m := range moves {
			c.Path(g.edge(path[i], m), stepped("route", i+1, i+1, shown))
			path = append(path, path[i].After(m))
		}
		if g.radius >= 2 {
			for _, state := range states {
				if !slices.ContainsFunc(path, func(s solver.State) bool { return slices.Equal(s, state) }) {
					g.drawNode(c, state, g.radius, class("state"))
				}
			}
		}
		name := "stop"
		if g.radius < towerRadius {
			name += " dot"
		}
		for i, state := range path {
			g.drawNode(c, state, max(g.radius, 1), stepped(name, i, i, shown))
		}
		for peg := range solver.Peg(p.Pegs) {
			label := g.place(solver.Tower(p.Disks(), peg)).plus(g.corners[peg].times(float64(g.radius + 14)))
			c.Text(int(label.x), int(label.y)+5, peg.String(), fontSize(16))
		}
	}}
}

func (g graphLayout) drawEdges(c canvas, states []solver.State) {
	var path strings.Builder
	for _, state := range states {
		for x := range solver.Peg(g.Pegs) {
			for y := range x {
				m := state.MoveBetween(x, y)
				if m.Disk == 0 || !g.Rules.Allow(m.From, m.To, g.Pegs) {
					continue
				}
				isOneWay := !g.Rules.Allow(m.To, m.From, g.Pegs)
				if isOneWay || m.From < m.To {
					path.WriteString(g.edge(state, m))
				}
				if from, to := g.place(state), g.place(state.After(m)); isOneWay && g.radius >= 4 && (g.Pegs == 3 || m.Disk == 1) {
					path.WriteString(arrowhead(from.plus(to).times(0.5).plus(to.minus(from).unit().times(3)), to.minus(from), 6))
				}
			}
		}
	}
	weight := 1.0
	if g.Pegs > 3 {
		weight = max(0.15, min(1, 8/math.Sqrt(float64(len(states)*(g.Pegs-3)*2))))
	}
	c.Path(path.String(), class("line"), `stroke-width="`+tenths(weight)+`"`)
}

func (g graphLayout) drawNode(c canvas, state solver.State, radius int, attributes string) {
	c.Group(attributes, g.place(state).translate())
	c.Circle(0, 0, radius, class("box"))
	if radius >= towerRadius {
		g.drawTinyTowers(c, state)
	}
	c.Gend()
}

func (g graphLayout) drawTinyTowers(c canvas, state solver.State) {
	const diskHeight = 5
	column := g.radius * 7 / 4 / g.Pegs
	floor := max(len(state), 2)*diskHeight/2 + 1
	x := func(peg solver.Peg) int { return (2*int(peg) + 1 - g.Pegs) * column / 2 }
	stand := fmt.Sprintf("M%d %dh%d", x(0)-column/2, floor, column*g.Pegs)
	for peg := range solver.Peg(g.Pegs) {
		stand += fmt.Sprintf("M%d %dV%d", x(peg), floor, -floor-1)
	}
	c.Path(stand, class("line"))
	heights := make([]int, g.Pegs)
	for i, peg := range slices.Backward(state) {
		heights[peg]++
		half := column/2 - (len(state)-1-i)*(column/2-2)/max(len(state)-1, 2)
		c.Roundrect(x(peg)-half, floor-heights[peg]*diskHeight, 2*half, diskHeight, 2, 2, class("chip"), fill(i+1, len(state)))
	}
}
