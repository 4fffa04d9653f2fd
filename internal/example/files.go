package example

import (
	"context"
	"fmt"
	"io"

	"github.com/benares/benares/internal/output"
	"github.com/benares/benares/svg"
)

// offer publishes a file and lists it under the figure.
func (e *Example) offer(name string, write func(io.Writer) error) {
	file := output.File{Path: e.folder + name, Write: write}
	e.Files, e.Downloads = append(e.Files, file), append(e.Downloads, file)
}

func (e *Example) addMoveFiles() {
	board := e.board()
	e.offer("frames.svg", func(w io.Writer) error {
		var frames []svg.Drawing
		for _, frame := range e.strip() {
			frames = append(frames, frame.Drawing)
		}
		return svg.Strip(e.Summary.Puzzle, frames).WriteFile(w)
	})
	e.offer("animation.svg", board.Animation(e.Summary.Puzzle, e.states[0], e.moves).WriteFile)
	for _, format := range []string{"csv", "json", "tex"} {
		e.offer("moves."+format, func(w io.Writer) error { return e.Write(context.Background(), w, format, e.window) })
	}
	for step := range e.states {
		e.Files = append(e.Files, output.File{
			Path:  fmt.Sprintf("%sframe-%03d.svg", e.folder, step),
			Write: func(w io.Writer) error { return e.frame(board, step).WriteFile(w) },
		})
	}
}
