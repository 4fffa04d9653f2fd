package example

import (
	"slices"

	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/internal/solution"
	"github.com/benares/benares/solver"
	"github.com/benares/benares/svg"
)

// The values of the key paths.
const (
	onePath = iota
	allPaths
	noPath
)

// readPaths settles which paths the graph draws. With none, it asks for no solution
// and has no step. That is the default when the only moves are those of a game.
func (s *Spec) readPaths() {
	r, i := s.keys, slices.IndexFunc(s.views, func(v view) bool { return v.is(drawsGraph) })
	if i < 0 {
		return
	}
	plain := view{s.views[i].name, needsBoard, drawsGraph, "rules roles " + graphKeys, s.views[i].prepare}
	if r.has("shade") {
		plain.keys += "from "
	}
	withPlain := slices.Replace(slices.Clone(s.views), i, i+1, plain)
	isForOtherViews := func(key diag.Snippet) bool { return !s.views[i].obeys(key.Text) }
	unused := slices.DeleteFunc(r.unused(withPlain.keys()), isForOtherViews)
	if typed, found := r.text("paths"); found {
		s.paths = r.choice("choice of paths", typed, []string{"one", "all", "none"})
	} else if s.views.has(isGame) && !withPlain.has(followsStep) && len(unused) == 0 {
		s.paths = noPath
	}
	if s.paths == noPath {
		s.views = withPlain
		for _, key := range unused {
			r.log.Errorf(key.Span(), "%s has no effect on a graph with paths: none, which shows no solution", key.Text)
		}
	}
}

// mapData is what a script needs to follow a game on the graph.
type mapData struct {
	Places    []string `json:"places"`
	Radius    int      `json:"radius"`
	Distances []int    `json:"distances,omitempty"` // from the goal
}

func graphView(b *viewBuilder) error {
	p := b.puzzle
	if err := b.checkStates(svg.MaxStates, "a graph", "7 on three pegs, or 5 on four"); err != nil {
		return err
	}
	var style svg.NodeStyle
	typed, found := b.spec.keys.text("nodes")
	if found {
		style = svg.Boards + svg.NodeStyle(b.spec.keys.choice("kind of node", typed, []string{"boards", "words", "dots"}))
	}
	layout, fits := b.pen.GraphLayout(p, style, b.spec.views.has(isGame))
	if !fits {
		return diag.Errorf(typed.Span(), "the nodes of this graph have no room for %s", typed.Text).
			Fix("use dots, or fewer disks: boards and words fit up to 4 disks on three pegs, or 3 on four")
	}
	g := svg.Graph{GraphLayout: layout, ShowsShortest: b.spec.paths == allPaths}
	// Among all the shortest paths, one stands out only if the reader can follow it, or the author stops on it.
	if b.spec.paths == onePath || g.ShowsShortest && (b.set.hasControls || b.spec.keys.has("at", "steps", "moves")) {
		g.Path, g.Moves = b.states, b.moves
	}
	err := readShade(b.spec.keys, &g)
	if err != nil {
		return err
	}
	if g.FromStart, g.ToGoal, err = b.runner.Distances(b.ctx, p); err != nil {
		return err
	}
	b.example.Weight += len(g.FromStart)
	if b.spec.hidesStanding && !g.ShowsShortest {
		g.ToGoal = nil // or a game would tell the reader the minimum
	}
	b.drawStepped(b.pen.Graph(b.title(), g))
	if g.IsGame {
		b.Data = mapData{g.Places, g.Radius, g.ToGoal}
	}
	if g.ShowsShortest && !b.isUnsolvable {
		count, err := b.runner.Solutions(b.ctx, p)
		if err != nil {
			return err
		}
		b.Remarks = []string{b.named(b.words.Say("verdict-solutions", count))}
	}
	return nil
}

// readShade reads "distance", or a list of states.
func readShade(keys keyReader, g *svg.Graph) error {
	typed := words(joined(" ", keys.list("shade", svg.MaxStates)...))
	if len(typed) == 1 && solution.Canonical(typed[0].Text) == "distance" {
		g.ShowsDistance = true
		return nil
	}
	for _, letters := range typed {
		state, err := solver.ParseState(letters.Text, g.Disks(), g.Pegs)
		if err != nil {
			return diag.Errorf(letters.Span(), "%v", err).
				Fix("shade takes distance, or a list of states such as [%v, %v]", g.From, g.To)
		}
		g.Picked = append(g.Picked, state)
	}
	return nil
}
