package example

import (
	"context"
	"math/big"

	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/internal/locale"
	"github.com/benares/benares/internal/solution"
	"github.com/benares/benares/solver"
	"github.com/benares/benares/svg"
)

// A viewBuilder holds all that one view is made from, and the [View] that the view's function fills in.
type viewBuilder struct {
	View
	*run // that the view shows; for a view across sizes, the largest

	ctx     context.Context
	runner  *Runner
	example *Example
	set     *viewSet

	subject    string // the puzzle in words, for titles
	fileSuffix string // ends the names of its files, where solutions stand side by side
}

// refuse returns an error that points at the key "show".
func (b *viewBuilder) refuse(format string, args ...any) *diag.Diagnostic {
	return diag.Errorf(b.spec.keys.place("show"), format, args...)
}

// title is that of the view's drawing: the phrase "title-NAME", with the puzzle.
func (b *viewBuilder) title() string { return b.words.Say("title-"+b.Name, b.subject) }

// checkStates refuses a puzzle that has more states than a view can hold.
func (b *viewBuilder) checkStates(most int64, what, largest string) error {
	states := solver.States(b.puzzle.Disks(), b.puzzle.Pegs)
	if err := solution.TryStates(); err != nil || states.Cmp(big.NewInt(most)) <= 0 {
		return err
	}
	return b.refuse("%s states are more than the limit of %s for %s", locale.English().Number(states), limit(most), what).
		Fix("use fewer disks: up to %s", largest)
}

// draw gives the view its picture, which is also a download.
func (b *viewBuilder) draw(drawing svg.Drawing) {
	b.addDownload(b.Name+".svg", b.pen.WithLegend(drawing).WriteFile)
	b.Picture, b.inFile = &drawing, &drawing
}

// drawStepped is [viewBuilder.draw] for a drawing that follows the step.
func (b *viewBuilder) drawStepped(drawing svg.Drawing) {
	b.draw(drawing.At(b.staticStep))
	if b.set.hasControls {
		b.Picture = new(drawing.At(b.shown))
	}
}
