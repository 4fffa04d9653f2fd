package example

import (
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"math/big"
	"slices"
	"strconv"

	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/internal/solution"
	"github.com/benares/benares/solver"
	"github.com/benares/benares/solver/search"
	"github.com/benares/benares/svg"
)

// A count is the moves for one size. Either number may be nil.
type count struct {
	formula, searched *big.Int
	proved            bool // the formula is minimal by theorem
}

// count searches where it is asked to, where it must, and, if eager, where that is quick.
func (l *Lab) count(ctx context.Context, spec *Spec, disks, pegs int, eager bool) (c count, err error) {
	p := spec.puzzle(disks, pegs)
	c.formula, c.proved = solver.Count(p)
	if spec.request.Prove || c.formula == nil || eager && search.IsQuick(p) {
		c.searched, err = l.Minimum(ctx, p)
	}
	if err == nil && c.formula != nil && c.searched != nil && c.formula.Cmp(c.searched) != 0 {
		err = fmt.Errorf("for %d disks on %d pegs the formula gives %v moves, but search finds %v", disks, pegs, c.formula, c.searched)
	}
	return c, err
}

// Counts is a table with a row for each number of disks, and the columns "formula"
// and "search" for each number of pegs.
type Counts struct {
	Pegs       []int
	HasFormula bool
	HasSearch  bool
	Rows       []CountsRow
}

// HasBoth reports whether each number of pegs has two columns.
func (c *Counts) HasBoth() bool { return c.HasFormula && c.HasSearch }

// A CountsRow is one number of disks.
type CountsRow struct {
	Disks int
	Cells []CountsCell
}

// A CountsCell is one number of pegs. A number that is not known is empty.
type CountsCell struct {
	Formula, Search string
	Unproved        bool
}

func countsView(ctx context.Context, l *Lab, e *Example) (View, error) {
	table := &Counts{Pegs: e.spec.pegs, Rows: make([]CountsRow, len(e.spec.disks))}
	records := make([][][]string, len(e.spec.disks))
	written := func(n *big.Int, write func(*big.Int) string) string {
		if n == nil {
			return ""
		}
		return write(n)
	}
	// The largest come first, so that a hopeless search is refused before the rest are made.
	for i, disks := range slices.Backward(e.spec.disks) {
		table.Rows[i].Disks = disks
		for _, pegs := range e.spec.pegs {
			c, err := l.count(ctx, e.spec, disks, pegs, true)
			if err != nil {
				return View{}, err
			}
			cell := CountsCell{written(c.formula, solution.Grouped), written(c.searched, solution.Grouped), !c.proved && c.searched == nil}
			table.Rows[i].Cells = append(table.Rows[i].Cells, cell)
			table.HasFormula, table.HasSearch = table.HasFormula || c.formula != nil, table.HasSearch || c.searched != nil
			records[i] = append(records[i], []string{
				strconv.Itoa(disks), strconv.Itoa(pegs), written(c.formula, (*big.Int).String), written(c.searched, (*big.Int).String),
			})
			if cell.Unproved && e.Verdict == "" {
				e.Verdict = "* " + string(solution.BestKnown)
			}
		}
	}
	e.offer("counts.csv", func(w io.Writer) error {
		return csv.NewWriter(w).WriteAll(append([][]string{{"disks", "pegs", "formula", "search"}}, slices.Concat(records...)...))
	})
	return View{Counts: table}, nil
}

// sampled thins a long list to what a chart can show, keeping both ends.
func sampled(values []int) (kept []int) {
	every := len(values)/200 + 1
	for i, value := range values {
		if i%every == 0 || i == len(values)-1 {
			kept = append(kept, value)
		}
	}
	return kept
}

func upTo(first, last int) (values []int) {
	for value := first; value <= last; value++ {
		values = append(values, value)
	}
	return values
}

func growthView(ctx context.Context, l *Lab, e *Example) (View, error) {
	sizes := e.spec.disks
	if len(sizes) == 1 && len(e.spec.from) <= 1 && len(e.spec.to) <= 1 {
		sizes = upTo(1, sizes[0])
	}
	var lines []svg.Series
	for _, pegs := range e.spec.pegs {
		line := svg.Series{Label: svg.Plural(pegs, "peg")}
		for _, disks := range slices.Backward(sampled(sizes)) {
			c, err := l.count(ctx, e.spec, disks, pegs, false)
			if err != nil {
				return View{}, err
			}
			if c.formula == nil {
				c.formula = c.searched
			}
			if line.Points = append(line.Points, svg.Sample{X: disks, Moves: c.formula}); !c.proved && c.searched == nil && e.Verdict == "" {
				e.Verdict = "Beyond four pegs: " + string(solution.BestKnown)
			}
		}
		slices.Reverse(line.Points)
		lines = append(lines, line)
	}
	chart := svg.Chart("Moves for "+e.Summary.Puzzle, "The fewest known moves against the number of disks.", "disks", lines)
	return e.pictured("growth", chart, chart), nil
}

func splitsView(e *Example) (View, error) {
	spec := e.spec
	const maxLines = 21
	if _, fits := solver.Choose("frame-stewart", spec.request.Puzzle); !fits || spec.pegs[0] == solver.MinPegs {
		return View{}, diag.Errorf(spec.place("show"), "splits are for Frame–Stewart: a whole tower on four pegs or more, with classic rules")
	}
	if len(spec.disks) > maxLines || len(spec.disks) > 1 && len(spec.pegs) > 1 {
		return View{}, diag.Errorf(spec.place("show"), "splits can compare up to %d numbers of disks, or several of pegs, but not both", maxLines)
	}
	var lines []svg.Series
	for _, disks := range spec.disks {
		for _, pegs := range spec.pegs {
			line := svg.Series{Label: svg.Plural(disks, "disk")}
			if len(spec.pegs) > 1 {
				line.Label = svg.Plural(pegs, "peg")
			} else if disks != spec.disks[len(spec.disks)-1] {
				line.Label = strconv.Itoa(disks)
			}
			fewest, most := solver.BestSplits(disks, pegs)
			splits := append(sampled(upTo(0, disks-1)), fewest, most)
			slices.Sort(splits)
			for _, k := range slices.Compact(splits) {
				line.Points = append(line.Points, svg.Sample{X: k, Moves: solver.SplitCount(disks, pegs, k), Best: fewest <= k && k <= most})
			}
			lines = append(lines, line)
		}
	}
	chart := svg.Chart("Splits of "+e.Summary.Puzzle, "The moves taken for each number of parked disks. Solid dots mark the best.", "disks parked", lines)
	return e.pictured("splits", chart, chart), nil
}
