package example

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/internal/output"
	"github.com/benares/benares/internal/solution"
	"github.com/benares/benares/solver"
	"github.com/benares/benares/svg"
)

// maxMoves is the most that an example may show.
const maxMoves = 4096

// A Lab runs the examples of one build, from any goroutine.
type Lab struct{ solution.Searcher }

// An Example is a block that has been solved and checked.
type Example struct {
	Summary
	Verdict     string
	Views       []View
	Files       []output.File
	Downloads   []output.File
	Linked      bool // its views share a step, which has controls
	Interactive bool // it needs the script
	Data        *replayData

	spec   *Spec
	folder string
	run
}

// A Summary is what tells two builds of an example apart.
type Summary struct {
	Puzzle    string `json:"puzzle"`
	Algorithm string `json:"algorithm,omitempty"`
	Moves     string `json:"moves,omitempty"`
	Standing  string `json:"standing,omitempty"`
}

// A run is the moves that an example shows, all of which have been replayed.
type run struct {
	*solution.Solution
	window solution.Window
	states []solver.State // one more than moves
	moves  []solver.Move
	shown  int // the step at which the page shows it
	still  int // the step of a drawing with no controls; past the last, none is current
	story  story
}

// Run solves a block and prepares its views, or logs a fault and returns nil. The
// name is that of its folder under figures/.
func (l *Lab) Run(ctx context.Context, spec *Spec, name string, log *diag.Log) *Example {
	if spec.views == nil {
		return nil
	}
	e := &Example{spec: spec, folder: Folder + name + "/", Summary: Summary{Puzzle: spec.describe()}}
	if err := e.solve(ctx, l); err != nil {
		spec.report(err, log)
		return nil
	}
	stepped, failed := 0, false
	for _, v := range spec.views {
		if v.needs == needsMoves || v.name == "board" {
			stepped++
		}
	}
	e.Linked = len(e.moves) > 0 && (stepped > 1 || spec.shows("player"))
	for _, v := range spec.views {
		shown, err := v.prepare(ctx, l, e)
		if err != nil {
			spec.report(err, log)
			failed = true
		}
		shown.Name = v.name
		e.Views = append(e.Views, shown)
	}
	if failed {
		return nil
	}
	if e.Linked {
		e.Interactive, e.Data = true, e.replayData()
	}
	if spec.needs(needsMoves) {
		e.addMoveFiles()
	}
	return e
}

func (s *Spec) needs(what need) bool {
	return slices.ContainsFunc(s.views, func(v view) bool { return v.needs == what })
}

func (s *Spec) describe() string {
	span := func(sizes []int, noun string) string {
		if len(sizes) == 1 {
			return svg.Plural(sizes[0], noun)
		}
		return fmt.Sprintf("%d to %d %ss", sizes[0], sizes[len(sizes)-1], noun)
	}
	text := span(s.disks, "disk") + " on " + span(s.pegs, "peg")
	if s.request.Rules != solver.Classic {
		text += ", " + s.request.Rules.String() + " rules"
	}
	return text
}

func (e *Example) solve(ctx context.Context, l *Lab) (err error) {
	spec := e.spec
	if (spec.needs(needsMoves) || spec.needs(needsBoard)) && spec.request.Disks() > svg.MaxDisks {
		return diag.Errorf(spec.place("disks"), "at most %d disks can be drawn", svg.MaxDisks).Fix("show counts or growth, which go up to 10,000")
	}
	onlyStart := !spec.needs(needsMoves) && !spec.needs(needsSolution) && spec.window == nil && spec.request.Moves == nil &&
		spec.at.Text == "" && spec.expect.Text == "" && !spec.request.Prove
	if spec.isRange() || onlyStart {
		e.states = []solver.State{spec.request.From}
		return nil
	}
	if e.Solution, err = l.Solve(ctx, spec.request); err != nil {
		return err
	}
	if err := e.Verify(ctx); err != nil {
		return err
	}
	e.Summary = Summary{e.Summary.Puzzle, e.Solution.Algorithm, e.Length.String(), string(e.Solution.Standing)}
	e.Verdict = e.Solution.Verdict()
	if err := e.checkExpectation(); err != nil {
		return err
	}
	return e.replay(ctx)
}

// wholeNumber reads digits, which may be grouped.
func wholeNumber(text diag.Snippet, key string) (*big.Int, error) {
	number, ok := new(big.Int).SetString(strings.NewReplacer(",", "", "_", "", " ", "").Replace(text.Text), 10)
	if !ok || number.Sign() < 0 {
		return nil, diag.Errorf(text.Span(), "%s must be a whole number of moves", key)
	}
	return number, nil
}

func (e *Example) checkExpectation() error {
	if e.spec.expect.Text == "" {
		return nil
	}
	expected, err := wholeNumber(e.spec.expect, "expect")
	if err == nil && expected.Cmp(e.Length) != 0 {
		return diag.Errorf(e.spec.expect.Span(), "expected %v moves, but the solution takes %v", expected, e.Length).
			Fix("mend the algorithm, or this number and the prose that relies on it")
	}
	return err
}

func (e *Example) replay(ctx context.Context) error {
	spec := e.spec
	if e.window = e.Whole(); spec.window != nil {
		e.window = *spec.window
	}
	if err := e.Fits(e.window); err != nil {
		return err
	}
	rest, err := e.restingStep()
	if err != nil {
		return err
	}
	if !spec.needs(needsMoves) { // one state is enough
		e.window = solution.Window{Skipped: rest, Last: rest}
	}
	if size := e.window.Size(); size.Cmp(big.NewInt(maxMoves)) > 0 {
		return diag.Errorf(spec.place("disks"), "%s moves are more than the limit of 4,096 for one example", solution.Grouped(size)).
			Fix("show a part of them, as in steps: 1..100")
	}
	start, moves, err := e.Collect(ctx, e.window)
	if err != nil {
		return err
	}
	e.states, e.moves = []solver.State{start}, moves
	for i, m := range moves {
		e.states = append(e.states, e.states[i].After(m))
	}
	e.shown = int(new(big.Int).Sub(rest, e.window.Skipped).Int64())
	if e.still = len(moves) + 1; spec.at.Text != "" {
		e.still = e.shown
	}
	return e.tell(ctx)
}

// restingStep is the step at which the example waits for its reader.
func (e *Example) restingStep() (*big.Int, error) {
	spec := e.spec
	switch {
	case spec.at.Text != "":
		step, err := wholeNumber(spec.at, "at")
		if err == nil && (step.Cmp(e.window.Skipped) < 0 || step.Cmp(e.window.Last) > 0) {
			err = diag.Errorf(spec.at.Span(), "at must be from %v to %v", e.window.Skipped, e.window.Last)
		}
		return step, err
	case spec.shows("player") || spec.window == nil && (spec.shows("board") || !spec.needs(needsMoves)):
		return e.window.Skipped, nil
	}
	return e.window.Last, nil
}
