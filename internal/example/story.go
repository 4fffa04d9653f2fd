package example

import (
	"context"
	"fmt"
	"math/big"

	"github.com/benares/benares/solver"
	"github.com/benares/benares/svg"
)

// A story says what the moves are for.
type story struct {
	stages  []solver.Stage // of the whole solution if that is short, or else of the window
	offset  int            // how many of their moves come before the window
	isWhole bool
	phases  []phase // cover the window, or are nil if the moves have no simple shape
}

// A phase is a run of the window's moves with one purpose.
type phase struct {
	first, end int
	purpose    string
	parts      []phase
}

func (e *Example) tell(ctx context.Context) error {
	s, start, moves := &e.story, e.states[0], e.moves
	if len(moves) == 0 {
		return nil
	}
	if s.isWhole = e.Length.Cmp(big.NewInt(8*maxMoves)) <= 0; s.isWhole && e.spec.window != nil {
		var err error
		if start, moves, err = e.Collect(ctx, e.Whole()); err != nil {
			return err
		}
		s.offset = int(e.window.Skipped.Int64())
	}
	s.stages = solver.Outline(start, moves)
	top := s.stages
	if len(top) == 1 && top[0].Parts != nil {
		top = top[0].Parts
	}
	s.phases = s.phasesOf(top, len(e.moves), 2)
	return nil
}

func (s *story) phasesOf(stages []solver.Stage, moves, depth int) (phases []phase) {
	if depth == 0 || len(stages) > svg.MaxLeaves {
		return nil
	}
	largest := 0
	for _, stage := range stages {
		largest = max(largest, stage.Largest)
	}
	for i, stage := range stages {
		p := phase{first: max(stage.First-s.offset, 0), end: min(stage.End-s.offset, moves)}
		if p.first >= p.end {
			continue
		}
		verb := "park"
		if stage.Largest == largest || !s.isWhole {
			verb = "move"
		} else if i == len(stages)-1 {
			verb = "stack"
		}
		p.purpose, p.parts = purpose(verb, stage), s.phasesOf(stage.Parts, moves, depth-1)
		phases = append(phases, p)
	}
	return phases
}

func purpose(verb string, stage solver.Stage) string {
	disks, place := svg.Plural(stage.Disks(), "disk"), "on"
	if stage.Disks() == 1 {
		disks = fmt.Sprint("disk ", stage.Largest)
	} else if stage.Smallest > 1 {
		disks = fmt.Sprintf("disks %d–%d", stage.Smallest, stage.Largest)
	}
	if verb == "move" {
		place = "to"
	}
	return fmt.Sprintf("%s %s %s %v", verb, disks, place, stage.To)
}

// A purposeFrom holds from one step until the next one's.
type purposeFrom struct {
	Step int    `json:"step"`
	Text string `json:"text"`
}

func (s *story) purposes() []purposeFrom {
	list := []purposeFrom{}
	for _, p := range s.phases {
		if p.parts == nil {
			list = append(list, purposeFrom{p.first + 1, p.purpose})
		}
		for _, part := range p.parts {
			list = append(list, purposeFrom{part.first + 1, p.purpose + " › " + part.purpose})
		}
	}
	return list
}

// keySteps picks the frames of a strip: all of them if they are few, or else the
// boundaries of the phases, or failing that a few evenly spaced.
func (r *run) keySteps() []int {
	const all, spaced = 16, 5
	steps, count := []int{0}, len(r.moves)
	switch phases := r.story.phases; {
	case count < all && r.Disks() <= 8 || count <= spaced:
		for i := range count {
			steps = append(steps, i+1)
		}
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
