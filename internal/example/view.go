package example

import (
	"context"
	"fmt"
	"html/template"
	"math/big"
	"slices"
	"strings"

	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/internal/solution"
	"github.com/benares/benares/solver"
	"github.com/benares/benares/svg"
)

// A need is how much a view asks of the solver.
type need int

const (
	needsSizes    need = iota // counts, for any number of sizes
	needsBoard                // one state
	needsSolution             // an algorithm, but none of its moves
	needsMoves
)

type view struct {
	name    string
	needs   need
	prepare func(context.Context, *Lab, *Example) (View, error)
}

var views = []view{
	{"player", needsMoves, plain(playerView)},
	{"frames", needsMoves, plain(framesView)},
	{"table", needsMoves, plain(tableView)},
	{"board", needsBoard, plain(boardView)},
	{"tree", needsMoves, plain(treeView)},
	{"graph", needsMoves, plain(graphView)},
	{"ruler", needsMoves, plain(rulerView)},
	{"play", needsBoard, gameView},
	{"code", needsSolution, codeView},
	{"counts", needsSizes, countsView},
	{"growth", needsSizes, growthView},
	{"splits", needsSizes, plain(splitsView)},
}

func plain(prepare func(*Example) (View, error)) func(context.Context, *Lab, *Example) (View, error) {
	return func(_ context.Context, _ *Lab, e *Example) (View, error) { return prepare(e) }
}

func viewNames() (names []string) {
	for _, v := range views {
		names = append(names, v.name)
	}
	return names
}

func viewsNamed(names ...string) []view {
	return slices.DeleteFunc(slices.Clone(views), func(v view) bool { return !slices.Contains(names, v.name) })
}

// A View is what templates/example.html needs to show one view. Only the fields
// that the view uses are set.
type View struct {
	Name    string
	Picture *Picture
	Frames  []Frame // for a player, what stands in for it without a script
	Table   *Table
	Counts  *Counts
	Game    *Game
	Code    *Code
}

// A Picture is a drawing for a page.
type Picture struct{ svg.Drawing }

// SVG returns the drawing as an element.
func (p Picture) SVG() (template.HTML, error) {
	var element strings.Builder
	err := p.WriteInline(&element)
	return template.HTML(element.String()), err //nolint:gosec // package svg escapes its text
}

// A Frame is one picture of a strip.
type Frame struct {
	Picture
	Step    int
	Purpose string // of the phase that it ends, if the strip skips moves
}

// frame draws the state after a step of the window.
func (e *Example) frame(board svg.Board, step int) svg.Drawing {
	if step > 0 {
		m := e.moves[step-1]
		return board.Frame(fmt.Sprintf("Move %s: disk %d, %v→%v", solution.Grouped(e.window.Step(step)), m.Disk, m.From, m.To), e.states[step], m)
	}
	title := "Start"
	if e.Solution != nil && e.window.Skipped.Sign() > 0 {
		title = "After move " + solution.Grouped(e.window.Skipped)
	}
	return board.Frame(title, e.states[0], solver.Move{})
}

func (e *Example) board() svg.Board { return svg.NewBoard(e.spec.disks[0], e.spec.pegs[0]) }

func (e *Example) strip() (frames []Frame) {
	board, steps := svg.NewSmallBoard(e.Disks(), e.Pegs), e.keySteps()
	for _, step := range steps {
		frame := Frame{Picture: Picture{e.frame(board, step)}, Step: step}
		if i := slices.IndexFunc(e.story.phases, func(p phase) bool { return p.end == step }); i >= 0 && len(steps) <= len(e.moves) && len(steps) == len(e.story.phases)+1 {
			frame.Purpose = e.story.phases[i].purpose
		}
		frames = append(frames, frame)
	}
	return frames
}

func playerView(e *Example) (View, error) {
	v := View{Picture: &Picture{e.frame(e.board(), e.shown)}}
	if !e.spec.shows("frames") {
		v.Frames = e.strip()
	}
	if !e.spec.shows("table") && len(e.keySteps()) <= len(e.moves) {
		v.Table = &Table{&e.run}
	}
	return v, nil
}

func framesView(e *Example) (View, error) { return View{Frames: e.strip()}, nil }

func tableView(e *Example) (View, error) { return View{Table: &Table{&e.run}}, nil }

func boardView(e *Example) (View, error) {
	board := e.frame(e.board(), e.shown)
	return e.pictured("board", board, board), nil
}

// pictured makes a view of one drawing for the page and another for its file.
func (e *Example) pictured(name string, inPage, inFile svg.Drawing) View {
	e.offer(name+".svg", inFile.WriteFile)
	return View{Picture: &Picture{inPage}}
}

func (e *Example) stepped(name string, draw func(shown int) svg.Drawing) (View, error) {
	inFile := draw(e.still)
	if !e.Linked {
		return e.pictured(name, inFile, inFile), nil
	}
	return e.pictured(name, draw(e.shown), inFile), nil
}

func treeView(e *Example) (View, error) {
	if stages := len(e.story.stages); stages == 0 || stages > svg.MaxLeaves {
		return View{}, diag.Errorf(e.spec.place("show"), "these moves do not fall into 1 to %d towers, so they have no tree to draw", svg.MaxLeaves)
	}
	return e.stepped("tree", func(shown int) svg.Drawing {
		return svg.Tree("The recursion for "+e.Summary.Puzzle, e.story.stages, e.Disks(), e.story.offset, shown)
	})
}

func graphView(e *Example) (View, error) {
	if states := solver.States(e.Disks(), e.Pegs); states.Cmp(big.NewInt(svg.MaxStates)) > 0 {
		return View{}, diag.Errorf(e.spec.place("show"), "%s states are more than the limit of 2,187 for a graph", solution.Grouped(states)).
			Fix("use fewer disks: up to 7 on three pegs, or 5 on four")
	}
	return e.stepped("graph", func(shown int) svg.Drawing {
		return svg.Graph("The states of "+e.Summary.Puzzle, e.Solution.Puzzle, e.states[0], e.moves, shown)
	})
}

func rulerView(e *Example) (View, error) {
	countsInBinary := e.Pegs == 3 && e.Rules == solver.Classic && e.MovesTower() && e.Solution.Standing != solution.NotMinimal
	return e.stepped("ruler", func(shown int) svg.Drawing {
		return svg.Ruler("The moves of "+e.Summary.Puzzle, e.moves, e.window.Skipped, e.Disks(), countsInBinary, shown)
	})
}
