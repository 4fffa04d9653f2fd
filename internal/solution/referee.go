package solution

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/solver"
)

// A referee replays the moves of a list, and decides what other text may be skipped.
type referee struct {
	ListOptions
	at           func(entry) diag.Span
	optionFormat string // spells an option and its value in a hint

	replay             *solver.Replay
	played             []solver.Move // nil unless they are to be kept
	refused            *solver.IllegalMove
	count, skipped     uint64
	opening            []entry // the first moves, which show how the pegs and disks are numbered
	last, firstSkipped entry
	gap                error // skipped text below a move, which is a fault if another move follows
	notSteps, notDisks bool  // while lone numbers run 1, 2, 3, …, they may count the moves or name the disks
}

func (r *referee) judge(p solver.Puzzle, source io.Reader, log *diag.Log) error {
	r.replay = solver.NewReplay(p.Pegs, p.Rules, p.From, nil)
	err := r.read(p.Pegs, bufio.NewReaderSize(source, windowBytes))
	if r.skipped > 0 && (r.count > 0 && err == nil || r.refused != nil) {
		warning := log.Warnf(r.at(r.firstSkipped), "%.40q is no move, and was skipped", r.firstSkipped.text).Fix("begin it with #")
		if r.skipped > 1 {
			warning.Message += fmt.Sprintf(" (the first of %d such lines)", r.skipped)
		}
	}
	unmet, end := r.replay.Reached(p.To), r.replay.State()
	switch {
	case r.ExpectIllegal && r.refused != nil:
		return nil //nolint:nilerr // the error is the one expected
	case r.ExpectIllegal && err == nil:
		return diag.Errorf(r.at(r.last), "no move in this list breaks a rule").Fix(`remove "expect: illegal"`)
	case err != nil || unmet == nil:
		return err
	case r.count == 0:
		return diag.Errorf(r.at(r.firstSkipped), "no line holds a move").Fix("write each as A>C; %s", r.namingHint())
	case end.IsTower() && !slices.Equal(end, p.From):
		return diag.Errorf(r.at(r.last), "%v", unmet).
			Fix("the whole tower is on %v; if that is the goal, say "+r.optionFormat, end[0], "to", end[0])
	}
	return diag.Errorf(r.at(r.last), "%v", unmet).Fix("finish the solution, or change the goal")
}

// read looks ahead to see what the list calls its pegs, and then plays it.
func (r *referee) read(pegs int, source *bufio.Reader) error {
	head, err := source.Peek(windowBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	} else if bytes.Contains(head, []byte{0}) {
		return diag.Errorf(r.at(entry{}), "this is not a text file").Fix("save a spreadsheet as CSV")
	}
	var letters, numbers []string
	for peg := range pegs + 1 {
		letters, numbers = append(letters, solver.Peg(peg).String()), append(numbers, strconv.Itoa(peg))
	}
	word := wordPattern(slices.Concat(r.PegNames, letters[:pegs], numbers))
	_ = readEntries(bytes.NewReader(head), word, func(e entry) error {
		if len(r.opening) == 4096 || e.shape == "!" {
			return io.EOF
		} else if e.to != "" {
			r.opening = append(r.opening, e)
		}
		return nil
	})
	if r.PegNames == nil && (r.opening == nil || !slices.Contains(numbers, r.opening[0].from)) {
		r.PegNames = letters[:pegs]
	}
	for i := 0; r.PegNames == nil; i++ { // a 0, the highest number or the first disk to move shows where the numbers begin
		if i == len(r.opening) {
			return diag.Errorf(r.at(r.opening[0]), "nothing shows whether these pegs are numbered from 0 or from 1").
				Fix("give their numbers in order, as in "+r.optionFormat, "peg-names", "1,2,3")
		}
		from, to := pegIndex(numbers, r.opening[i].from), pegIndex(numbers, r.opening[i].to)
		isEmpty := func(peg int) bool { return i == 0 && r.replay.Top(solver.Peg(peg)) == 0 }
		if from != 0 && to != 0 && (max(from, to) == pegs || isEmpty(from)) {
			r.PegNames = numbers[1:]
		} else if from == 0 || to == 0 || isEmpty(from-1) {
			r.PegNames = numbers[:pegs]
		}
	}
	return readEntries(source, word, r.play)
}

func (r *referee) play(e entry) error {
	from, to := pegIndex(r.PegNames, e.from), pegIndex(r.PegNames, e.to)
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
		case e.mayBeStep && !r.notSteps && uint64(named) == r.count+1:
			r.notDisks = r.notDisks || named != m.Disk
		case e.mayBeStep && r.notDisks:
			return diag.Errorf(r.at(e), "move %d is numbered %s, out of turn", r.count+1, e.disk)
		default:
			r.notSteps, m.Disk = true, named
		}
	}
	if err := r.replay.Play(m); err != nil {
		r.refused, _ = errors.AsType[*solver.IllegalMove](err)
		return diag.Errorf(r.at(e), "%v", err)
	} else if r.count, r.last = r.count+1, e; r.played != nil {
		r.played = append(r.played, m)
	}
	return nil
}

// skip passes over a title or a total, unless it could have been meant as a move. A title may speak of "disks from A to C".
func (r *referee) skip(e entry) error {
	fault := diag.Errorf(r.at(e), "%s", cmp.Or(e.fault, "a move needs two pegs, and at most a step and a disk besides")).
		Fix("write each move as A>C, and begin any other line with #")
	isPlural, isKey := strings.Contains(e.shape, "m"), strings.Contains(e.shape, ":")
	if slices.Contains(r.PegNames, "1") && !isPlural {
		e.shape = strings.ReplaceAll(e.shape, "K", "P")
	}
	if r.OnlyMoves || e.line == r.last.line && !isKey || couldBeMove.MatchString(e.shape) && (r.count > 0 || !isPlural) {
		return fault
	} else if r.count > 0 {
		r.gap = cmp.Or[error](r.gap, fault)
	}
	r.skipped, r.firstSkipped = r.skipped+1, cmp.Or(r.firstSkipped, e)
	return nil
}
