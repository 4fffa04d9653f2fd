package example

import (
	"errors"
	"html/template"
	"slices"
	"strings"

	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/internal/solution"
	"github.com/benares/benares/solver"
	"github.com/benares/benares/svg"
)

// A Frame is one picture of a strip.
type Frame struct {
	Picture   svg.Drawing
	Step      int
	IsResting bool   // the author chose to rest the figure here
	Purpose   string // of the phase that it ends, if the strip skips moves
	Note      template.HTML
}

func playerView(b *viewBuilder) error {
	b.Picture = new(b.frame(b.board(), b.shown))
	var standIn View
	if !b.spec.views.has(showsStrip) {
		standIn.Frames = b.strip()
	}
	if !b.spec.views.has(listsMoves) && len(b.stripSteps()) <= len(b.moves) {
		standIn.Table = &Table{run: b.run}
	}
	// Without scripts, no other size can be picked.
	if !b.set.IsHidden && (standIn.Frames != nil || standIn.Table != nil) {
		b.StandIn = &standIn
	}
	return nil
}

func framesView(b *viewBuilder) error {
	b.Frames = b.strip()
	return nil
}

// boardView draws one state, or else a move that breaks a rule: the end of a faulty list, or the author's attempt.
func boardView(b *viewBuilder) error {
	attempt := b.spec.attempt
	switch {
	case b.refused != nil:
		b.drawRefused(b.solution.To, b.refused)
		b.Objection = b.refusal()
	case attempt.Text != "":
		refused, err := solution.ParseAttempt(b.puzzle, b.states[b.shown], attempt.Text)
		if errors.As(err, new(*solution.Broken)) {
			return err
		} else if err != nil {
			return diag.Errorf(attempt.Span(), "%v", err)
		}
		if refused.Move.From == refused.Move.To {
			return diag.Errorf(attempt.Span(), "an attempt is drawn between two different pegs")
		}
		b.drawRefused(b.states[b.shown], refused)
	default:
		b.draw(b.frame(b.board(), b.shown))
	}
	return nil
}

func (b *viewBuilder) drawRefused(state solver.State, refused *solver.IllegalMove) {
	b.Objection = solution.SayIllegal(b.words, refused)
	title := strings.TrimSuffix(b.Objection, ".")
	if m := refused.Move; m.From != m.To {
		b.draw(b.board().Attempt(title, state, m.From, m.To))
	} else {
		b.draw(b.board().Frame(title, state, solver.Move{}))
	}
}

// refusal says why an unfinished solution stops. It is empty for any other.
func (r *run) refusal() string {
	if r.refused == nil {
		return ""
	}
	return r.words.Say("move-refused", r.refused.Step, solution.SayIllegal(r.words, r.refused))
}

func rulesView(b *viewBuilder) error {
	b.draw(b.pen.AllowedMoves(b.puzzle.Rules, b.puzzle.Pegs))
	return nil
}

func (r *run) board() svg.Board { return r.pen.Board(r.puzzle.Disks(), r.puzzle.Pegs) }

// frame draws the state after a step of the window.
func (r *run) frame(board svg.Board, step int) svg.Drawing {
	if step > 0 {
		m := r.moves[step-1]
		return board.Frame(r.words.Say("frame-move", r.window.Step(step), m.Disk, m.From, m.To), r.states[step], m)
	}
	title := r.words.Say("frame-start")
	if r.window.Skipped.Sign() > 0 {
		title = r.words.Say("frame-after", r.window.Skipped)
	}
	return board.Frame(title, r.states[0], solver.Move{})
}

func (r *run) strip() (frames []Frame) {
	board, steps, phases := r.pen.SmallBoard(r.puzzle.Disks(), r.puzzle.Pegs), r.stripSteps(), r.outline.phases
	for i, step := range steps {
		frame := Frame{Picture: r.frame(board, step), Step: step, IsResting: step == r.staticStep}
		// A frame names a phase only if exactly that phase lies between it and the frame before.
		whole := slices.IndexFunc(phases, func(p phase) bool { return i > 0 && p.first == steps[i-1] && p.end == step })
		if whole >= 0 && len(steps) <= len(r.moves) {
			frame.Purpose = phases[whole].purpose
		}
		frames = append(frames, frame)
	}
	return frames
}

// stripSteps returns the frames that the author chose, or else the key steps and those
// with notes. The step at which the author rests the figure is always among them.
func (r *run) stripSteps() []int {
	steps := slices.Clone(r.framed)
	if steps == nil {
		steps = append(r.keySteps(), r.noted...)
	}
	return slices.DeleteFunc(sortedSet(append(steps, r.staticStep)), func(step int) bool { return step > len(r.moves) })
}

// keySteps picks the frames of a strip: all of them if they are few, or else the
// boundaries of the phases, or failing that a few evenly spaced.
func (r *run) keySteps() []int {
	const all, spaced = 16, 5
	steps, count := []int{0}, len(r.moves)
	switch phases := r.outline.phases; {
	case count < all && r.puzzle.Disks() <= 8 || count <= spaced:
		return upTo(0, count)
	case len(phases) > 1 && len(phases) <= 7:
		for _, p := range phases {
			steps = append(steps, p.end)
		}
	default:
		for i := range spaced {
			steps = append(steps, (i+1)*count/spaced)
		}
	}
	return steps
}
