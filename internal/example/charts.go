package example

import (
	"slices"
	"strconv"

	"github.com/benares/benares/internal/solution"
	"github.com/benares/benares/solver"
	"github.com/benares/benares/svg"
)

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

// sortedSet returns the values in rising order, without repeats.
func sortedSet(values []int) []int { return slices.Compact(slices.Sorted(slices.Values(values))) }

func growthView(b *viewBuilder) error {
	ps, words := &b.spec.puzzles, b.words
	var lines []svg.Series
	for _, v := range ps.variants {
		line, err := growthLine(b, v)
		if err != nil {
			return err
		}
		lines = append(lines, line)
	}
	if !slices.ContainsFunc(lines, func(line svg.Series) bool { return line.Points != nil }) {
		return b.refuse("this puzzle has no solution in any of these sizes, so there is no line to draw")
	}
	description := words.Say("growth-description")
	if ps.variants[0].algorithm != "" {
		description = words.Say("growth-description-algorithms")
	}
	b.draw(b.pen.Chart(b.title(), description, words.Say("growth-across"), lines))
	return nil
}

// chartedSizes returns the sizes on a chart. One size stands for all up to it, since one point makes no line.
func (ps *puzzleSet) chartedSizes() []int {
	if len(ps.disks) == 1 && !ps.spellsState() {
		return upTo(1, ps.disks[0])
	}
	return slices.Clone(ps.disks)
}

// growthLine returns one line of the chart, and remarks on how far it is proved.
func growthLine(b *viewBuilder, v variant) (line svg.Series, _ error) {
	ps, words := &b.spec.puzzles, b.words
	line.Label = ps.label(words, v)
	standing, remark := solution.BySearch, ""
	for _, disks := range slices.Backward(sampled(ps.chartedSizes())) {
		c, err := b.runner.count(b.ctx, ps, disks, v, false)
		switch {
		case err != nil:
			return line, err
		case c.isUnsolvable:
			remark = ps.named(words, v, words.Say("verdict-no-solution-for", disks))
			continue
		case c.isUnproved:
			remark = words.Say("verdict-many-pegs")
		case ps.prove && c.shown().Cmp(c.searched) != 0:
			standing = solution.NotMinimal
		}
		line.Points = append(line.Points, svg.Sample{X: disks, Moves: c.shown()})
	}
	slices.Reverse(line.Points)
	if ps.prove && remark == "" {
		remark = ps.named(words, v, standing.Say(words))
	}
	if remark != "" {
		b.Remarks = append(b.Remarks, remark)
	}
	return line, nil
}

func splitsView(b *viewBuilder) error {
	const maxLines = 21
	ps, words := &b.spec.puzzles, b.words
	for _, v := range ps.variants {
		if err := solution.CheckSplit(ps.request(ps.mostDisks(), v)); err != nil {
			return b.refuse("%v", err)
		}
	}
	if len(ps.disks) > maxLines || len(ps.disks) > 1 && len(ps.pegs) > 1 {
		return b.refuse("%s can compare up to %d numbers of disks, or several of pegs, but not both",
			b.Name, maxLines)
	}
	if err := solution.TrySplitCount(b.ctx); err != nil {
		return err
	}
	var lines []svg.Series
	for _, disks := range ps.disks {
		for _, pegs := range ps.pegs {
			line := svg.Series{Label: words.Say("disks", disks), Points: splitCosts(disks, pegs)}
			if len(ps.pegs) > 1 {
				line.Label = words.Say("pegs", pegs)
			} else if disks != ps.mostDisks() {
				line.Label = strconv.Itoa(disks)
			}
			lines = append(lines, line)
		}
	}
	b.draw(b.pen.Chart(b.title(), words.Say("splits-description"), words.Say("splits-across"), lines))
	return nil
}

func splitCosts(disks, pegs int) (costs []svg.Sample) {
	fewest, most := solver.BestSplits(disks, pegs)
	for _, k := range sortedSet(append(sampled(upTo(0, disks-1)), fewest, most)) {
		costs = append(costs, svg.Sample{X: k, Moves: solver.SplitCount(disks, pegs, k), Best: fewest <= k && k <= most})
	}
	return costs
}
