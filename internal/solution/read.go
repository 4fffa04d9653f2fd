package solution

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/solver"
)

// ListOptions say how to read a list of moves.
type ListOptions struct {
	PegNames      []string // what the list calls A, B, C, …, or nil; see [CheckPegNames]
	OnlyMoves     bool     // no title or total is skipped
	ExpectIllegal bool     // the list must break a rule, and is read up to that move
}

// ReadMoves counts the moves of a file, which must solve the puzzle, in constant memory. It logs only warnings.
func ReadMoves(p solver.Puzzle, name string, saved io.Reader, options ListOptions, log *diag.Log) (uint64, error) {
	at := func(e entry) diag.Span { return diag.Whole(fmt.Sprintf("%s:%d", name, max(e.line, 1))) }
	r := referee{ListOptions: options, at: at, optionFormat: "--%s %s"}
	err := r.judge(p, transform.NewReader(saved, unicode.BOMOverride(transform.Nop)), log)
	return r.count, err
}

// ParseMoves returns the moves of a text, and with ExpectIllegal the one that was refused, or else logs its first fault.
func ParseMoves(p solver.Puzzle, text diag.Snippet, options ListOptions, log *diag.Log) ([]solver.Move, *solver.IllegalMove) {
	at := func(e entry) diag.Span { return text.At(e.offset, e.length) }
	r := referee{ListOptions: options, at: at, optionFormat: "%s: %s", played: []solver.Move{}}
	err := Guard(context.Background(), func(context.Context) error {
		return cmp.Or(tryReplay(), r.judge(p, strings.NewReader(text.Text), log))
	})
	if errors.As(err, new(*Broken)) {
		return []solver.Move{}, nil // Solve meets the fault again, and reports it with the figure's name
	} else if err != nil {
		log.Add(diag.From(err))
		return nil, nil
	}
	return r.played, r.refused
}

// ParseAttempt reads one move that the rules refuse in a state. A legal move is an error, and a faulty replay a [*Broken].
func ParseAttempt(p solver.Puzzle, state solver.State, text string) (*solver.IllegalMove, error) {
	if err := tryReplay(); err != nil {
		return nil, err
	}
	p.From = state
	r := referee{ListOptions: ListOptions{OnlyMoves: true}, at: func(entry) diag.Span { return diag.Span{} }}
	_ = r.judge(p, strings.NewReader(text), new(diag.Log))
	if len(r.opening) == 1 && r.refused != nil {
		return r.refused, nil
	} else if len(r.opening) == 1 && r.count == 1 {
		return nil, errors.New("this move is legal here, and an attempt shows one that the rules refuse")
	}
	return nil, fmt.Errorf("an attempt is one move between the pegs A to %v, such as A>C, and not %q", solver.Peg(p.Pegs-1), text)
}
