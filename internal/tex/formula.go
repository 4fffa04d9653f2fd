package tex

import "strings"

// The marks that typeset.js leaves.
const (
	markOpen      = "\uFDD0"
	markClose     = "\uFDD1"
	markSeparator = "\uFDD2"
)

// A Formula is MathML with gaps for the numbers that only the whole paper knows.
type Formula []Piece

// A Piece is MathML, and then at most one gap.
type Piece struct {
	MathML    string
	Row       *Row // after the closing tag, if the formula has only one
	Reference *Reference
}

// A Row is an equation that takes a number, unless it has a tag of its own.
type Row struct {
	Tag    string // text, with any parentheses
	Labels []string
}

// A Reference is a \ref or \eqref.
type Reference struct {
	Label         string
	Parenthesised bool
}

func split(marked string) (formula Formula) {
	for marked != "" {
		var piece Piece
		var mark string
		piece.MathML, marked, _ = strings.Cut(marked, markOpen)
		mark, marked, _ = strings.Cut(marked, markClose)
		if row, ok := strings.CutPrefix(mark, "N"); ok {
			fields := strings.Split(row, markSeparator)
			piece.Row = &Row{fields[0], fields[1:]}
		} else if mark != "" {
			piece.Reference = &Reference{mark[1:], mark[0] == 'E'}
		}
		formula = append(formula, piece)
	}
	return formula
}
