package example

import (
	"context"
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/internal/solution"
	"github.com/benares/benares/solver"
)

// A Number is the answer to a [Query].
type Number struct {
	Query   string // as it was typed, with single spaces and no name of a file
	Plain   string // in bare digits
	Display string // as readers see it
}

// Weight estimates how much the number adds to its page, in the units of [Example.Weight].
func (n Number) Weight() int { return len(n.Plain) / smallItemsPerMove }

// valueKeys lists what a value can ask for, with the keys that each obeys besides disks and pegs.
var valueKeys = map[string]string{
	"moves":     puzzleKeys + "algorithm split peg-names",
	"minimum":   puzzleKeys,
	"solutions": puzzleKeys,
	"farthest":  "from rules",
	"split":     puzzleKeys + "algorithm",
	"states":    "",
}

// compute answers one of the names in [valueKeys].
func (rn *Runner) compute(ctx context.Context, name string, r solution.Request) (*big.Int, error) {
	switch name {
	case "moves":
		return rn.length(ctx, r)
	case "minimum":
		if count, isMinimal := solver.Count(r.Puzzle); isMinimal {
			return count, nil
		}
		return rn.Minimum(ctx, r.Puzzle)
	case "solutions":
		return rn.Solutions(ctx, r.Puzzle)
	case "farthest":
		return rn.Farthest(ctx, r.Puzzle)
	case "split":
		parked, err := solution.BestSplit(r)
		return big.NewInt(int64(parked)), err
	}
	return solver.States(r.Disks(), r.Pegs), solution.TryStates()
}

func (rn *Runner) length(ctx context.Context, r solution.Request) (*big.Int, error) {
	found, err := rn.Solve(ctx, r)
	if err != nil {
		return nil, err
	}
	return found.Length, nil
}

// A Query is an inline value that has been read, such as "moves pegs=4 disks=8".
type Query struct {
	keys       keyReader
	text, name string // as in [Number], and its first word
	request    solution.Request
}

// ParseQuery reads a value and the file of moves that it may name, or logs a fault and returns nil.
func ParseQuery(typed diag.Snippet, readFile FileReader, log *diag.Log) *Query {
	list := words(typed)
	if list == nil {
		log.Errorf(typed.Span(), "this asks for nothing").Fix("write it as `{hanoi} moves disks=3`")
		return nil
	}
	settings, fault := asYAML(list[1:])
	if fault != nil {
		log.Add(fault)
		return nil
	}
	r, parsed := newKeyReader(diag.Join(typed.Slice(0, 0), settings), strings.Fields("disks pegs "+valueKeys["moves"]))
	defer r.copyLogTo(log)
	if !parsed {
		return nil
	}
	r.whole = typed.Span()
	ps, name := readPuzzleSet(r), solution.Canonical(list[0].Text)
	r.choice("value", list[0], slices.Sorted(maps.Keys(valueKeys)))
	if len(ps.disks) > 1 || len(ps.variants) > 1 {
		r.log.Errorf(r.whole, "a value needs one number of disks and of pegs")
	}
	if r.log.Failed() {
		return nil
	}
	obeyed := strings.Fields("disks pegs " + valueKeys[name])
	for _, key := range r.unused(obeyed) {
		// A state that is spelt out gives the number of disks, if nothing else does.
		if state, _ := r.text(key.Text); r.has("disks") || len(state.Text) < 2 || key.Text != "from" && key.Text != "to" {
			r.log.Errorf(key.Span(), "%s has no effect on the value %s", key.Text, name).
				Fix("remove it; this value takes %s", strings.Join(obeyed, ", "))
		}
	}
	if ps.readLists(r, readFile, ps.disks, nil); r.log.Failed() {
		return nil
	}
	text := ps.withoutFileNames(strings.Join(strings.Fields(typed.Text), " "))
	return &Query{r, text, name, ps.request(ps.disks[0], ps.variants[0])}
}

// Answer computes a value, or logs why it cannot. A nil query has the zero Number.
func (rn *Runner) Answer(ctx context.Context, query *Query, log *diag.Log) Number {
	var answer *big.Int
	job := func(ctx context.Context) (err error) {
		answer, err = rn.compute(ctx, query.name, query.request)
		return err
	}
	if query == nil || !rn.guard(ctx, query.keys, "the value at "+query.keys.whole.String(), log, job) {
		return Number{}
	}
	return Number{query.text, answer.String(), rn.words().Number(answer)}
}

// asYAML rewrites settings such as disks=8, so that a block and a value share every rule and message.
func asYAML(settings []diag.Snippet) (diag.Snippet, *diag.Diagnostic) {
	var lines []diag.Snippet
	key := ""
	for _, word := range settings {
		switch at := strings.Index(word.Text, "="); {
		case at < 0 && (key == "rules" || key == "peg-names"): // these go on after a comma
			lines[len(lines)-1] = joined(" ", lines[len(lines)-1], word)
		case at <= 0 || at == len(word.Text)-1:
			return word, diag.Errorf(word.Span(), "%q is not a setting", word.Text).
				Fix("write it as disks=8, with no spaces")
		default:
			key = strings.ToLower(word.Text[:at])
			lines = append(lines, joined(": ", word.Slice(0, at), word.Slice(at+1, len(word.Text))))
		}
	}
	return joined("\n", lines...), nil
}
