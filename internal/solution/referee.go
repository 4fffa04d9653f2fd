package solution

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/benares/benares/solver"
)

// A Reading is what a list held. Text above its first move and below its last is
// skipped, such as a title or a total, unless it could be a move.
type Reading struct {
	Moves        uint64
	Skipped      int
	firstSkipped entry
}

// SkipNote tells of the skipped text, if there is any.
func (r Reading) SkipNote() string {
	if first := r.firstSkipped; r.Skipped > 1 {
		return fmt.Sprintf("%d lines were skipped, the first being line %d: %.40q", r.Skipped, first.Line, first.text)
	} else if r.Skipped == 1 {
		return fmt.Sprintf("%.40q on line %d is no move, and was skipped", first.text, first.Line)
	}
	return ""
}

// A referee works out how a list names its pegs and disks, and replays its moves.
type referee struct {
	ListOptions
	Reading
	replay  *solver.Replay
	played  []solver.Move // nil unless they are to be kept, as a block's are
	names   pegNames
	opening []entry // the first moves, which show how the pegs and disks are named
	last    Place   // of the last move that was played
	gap     error   // skipped text below a move, which is a fault if another move follows

	notSteps, notDisks bool // while lone numbers run 1, 2, 3, …, they may count the moves or name the disks
}

func (r *referee) judge(p solver.Puzzle, source io.Reader) error {
	r.replay = solver.NewReplay(p.Pegs, p.Rules, p.From, nil)
	head, err := io.ReadAll(io.LimitReader(source, windowBytes))
	if err != nil {
		return err
	} else if bytes.Contains(head, []byte{0}) {
		return &ReadError{Place{Line: 1}, errors.New("this is not a text file"), "save a spreadsheet as CSV"}
	}
	var letters, numbers pegNames
	for peg := range p.Pegs + 1 {
		letters, numbers = append(letters, solver.Peg(peg).String()), append(numbers, strconv.Itoa(peg))
	}
	word := wordPattern(slices.Concat(r.PegNames, letters[:p.Pegs], numbers))
	_ = readEntries(bytes.NewReader(head), word, func(e entry) error {
		if e.to != "" && len(r.opening) < 4096 {
			r.opening = append(r.opening, e)
		}
		return nil
	})
	if r.names = r.namePegs(letters[:p.Pegs], numbers); r.names == nil {
		return &ReadError{r.opening[0].Place, errors.New("nothing shows whether these pegs are numbered from 0 or from 1"),
			"give their numbers in order, as in " + r.spell("--peg-names 1,2,3", "peg-names: [1, 2, 3]")}
	}
	if err := readEntries(io.MultiReader(bytes.NewReader(head), source), word, r.play); err != nil {
		return err
	}
	err, end := r.replay.Reached(p.To), r.replay.State()
	switch {
	case err == nil:
		return nil
	case r.Moves == 0:
		return &ReadError{cmp.Or(r.firstSkipped.Place, Place{Line: 1}), errors.New("no line holds a move"),
			"write each as A>C; " + r.namingHint()}
	case end.IsTower() && !slices.Equal(end, p.From):
		return &ReadError{r.last, err,
			fmt.Sprintf("the whole tower is on %v; if that is the goal, say %s%[1]v", end[0], r.spell("--to ", "to: "))}
	}
	return &ReadError{r.last, err, cmp.Or(r.SkipNote(), "finish the solution, or change the goal")}
}

// namePegs reads the first moves ahead. If their pegs are numbers, then a 0, the highest number or a peg
// that is empty at the start shows whether they count from 0 or from 1. It returns nil if nothing does.
func (r *referee) namePegs(letters, numbers pegNames) pegNames {
	pegs := len(letters)
	if r.PegNames != nil {
		return r.PegNames
	} else if r.opening == nil || !numbers.has(r.opening[0].from) {
		return letters[:pegs]
	}
	for i, m := range r.opening {
		from, to := numbers.index(m.from), numbers.index(m.to)
		isEmpty := func(peg int) bool { return i == 0 && r.replay.Top(solver.Peg(peg)) == 0 }
		if from != 0 && to != 0 && (max(from, to) == pegs || isEmpty(from)) {
			return numbers[1:]
		} else if from == 0 || to == 0 || isEmpty(from-1) {
			return numbers[:pegs]
		}
	}
	return nil
}

func (r *referee) play(e entry) error {
	from, to := r.names.index(e.from), r.names.index(e.to)
	if e.to == "" {
		return r.skip(e)
	} else if r.gap != nil || from < 0 || to < 0 {
		return cmp.Or(r.gap, r.unknownNames(e))
	}
	m := solver.Move{Disk: r.replay.Top(solver.Peg(from)), From: solver.Peg(from), To: solver.Peg(to)}
	if e.disk != "" {
		named, _ := strconv.Atoi(e.disk) // a number that is too large is no disk either
		if r.opening != nil && r.opening[0].disk == "0" {
			named++
		}
		switch {
		case e.mayBeStep && !r.notSteps && uint64(named) == r.Moves+1:
			r.notDisks = r.notDisks || named != m.Disk
		case e.mayBeStep && r.notDisks:
			return &ReadError{Place: e.Place, Err: fmt.Errorf("move %d is numbered %s, out of turn", r.Moves+1, e.disk)}
		default:
			r.notSteps, m.Disk = true, named
		}
	}
	if err := r.replay.Play(m); err != nil {
		return &ReadError{e.Place, err, r.SkipNote()}
	} else if r.Moves, r.last = r.Moves+1, e.Place; r.played != nil {
		r.played = append(r.played, m)
	}
	return nil
}

// skip passes over text that is no move, unless it could have been meant as one. A title may speak of "disks from A to C".
func (r *referee) skip(e entry) error {
	shape := e.shape
	fault := &ReadError{e.Place, errors.New("a move needs two pegs, and at most a step and a disk besides"),
		"write each move as A>C, and begin any other line with #"}
	if e.stray != "" {
		fault.Err = fmt.Errorf("%.40q is not part of a move", e.stray)
	}
	isPlural, isKey := strings.Contains(shape, "m"), strings.Contains(shape, ":")
	if r.names.has("1") && !isPlural {
		shape = strings.ReplaceAll(shape, "K", "P")
	}
	if r.OnlyMoves || e.Line == r.last.Line && !isKey || couldBeMove.MatchString(shape) && (r.Moves > 0 || !isPlural) {
		return fault
	} else if r.Moves > 0 {
		r.gap = cmp.Or[error](r.gap, fault)
	}
	r.Skipped, r.firstSkipped = r.Skipped+1, cmp.Or(r.firstSkipped, e)
	return nil
}

// unknownNames lists what the first moves call the pegs. It never guesses which of them is the goal.
func (r *referee) unknownNames(last entry) error {
	var found pegNames
	for _, m := range append(r.opening, last) {
		for _, name := range []string{fmt.Sprintf("%.20q", m.from), fmt.Sprintf("%.20q", m.to)} {
			if len(found) < solver.MaxPegs && !found.has(name) {
				found = append(found, name)
			}
		}
	}
	err := fmt.Errorf("this list calls its pegs %s, but they are %s", strings.Join(found, ", "), strings.Join(r.names, ", "))
	return &ReadError{last.Place, err, r.namingHint()}
}

func (r *referee) namingHint() string {
	return fmt.Sprintf("if the pegs have other names, give those of A to %v in order, as in %s", solver.Peg(len(r.names)-1),
		r.spell("--peg-names left,middle,right", "peg-names: [left, middle, right]"))
}

// spell picks the spelling of a setting for the command line or for a block.
func (r *referee) spell(flag, key string) string {
	if r.played == nil {
		return flag
	}
	return key
}
