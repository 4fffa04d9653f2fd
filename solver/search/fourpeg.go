package search

import (
	"context"
	"errors"
	"math"

	"github.com/benares/benares/solver"
)

// fourPegMinimum searches only half way. Before the largest disk first moves, the
// others must leave A and one more peg empty. If that takes d moves at best, the
// same holds backwards from the goal, and the minimum is 2d + 1.
func fourPegMinimum(ctx context.Context, disks int, options Options) (int, error) {
	if leastMemory(disks, 24) > options.memory() {
		return 0, MemoryError{options.memory()}
	}
	// Frame–Stewart only says how deep to look. The search must find the state
	// itself, and would find any nearer one first.
	limit := int(solver.FrameStewartCount(disks, 4).Int64() / 2)
	depth, found, err := halfWay(ctx, disks-1, limit, options)
	if err == nil && !found {
		err = errors.New("search found no solution as short as the Frame–Stewart number, so that number is wrong")
	}
	return 2*depth + 1, err
}

// halfWay returns the fewest moves, up to a limit, that clear a tower off A and
// leave another peg empty too.
func halfWay(ctx context.Context, disks, limit int, options Options) (depth int, found bool, err error) {
	s := fromTower(disks, options)
	s.limit = limit
	s.goal = func(pair int) bool { return pegPairs[pair][0] == uint8(solver.A) }
	if large := disks - smallDisks; large >= 9 {
		// A larger table prunes more, but is itself a complete search.
		bound, err := newLowerBound(ctx, large, min(large-6, 12), options)
		if err != nil {
			return 0, false, err
		}
		s.bound = bound.of
	}
	return s.run(ctx)
}

func fourPegFarthest(ctx context.Context, disks int, options Options) (int, error) {
	if leastMemory(disks, 18) > options.memory() {
		return 0, MemoryError{options.memory()}
	}
	depth, _, err := fromTower(disks, options).run(ctx)
	return depth, err
}

func fromTower(disks int, options Options) *sweep {
	s := &sweep{Options: options, stage: "searching", disks: lowBits(disks - smallDisks), group: keepingA(), limit: unlimited}
	s.prepare()
	s.seed(0, pairCD, 1) // the first state of this gate has every small disk on A
	return s
}

// leastMemory foresees a hopeless search. The known size was measured at a gibibyte,
// and every larger one that was tried needed more than this.
func leastMemory(disks, known int) int64 {
	if disks < known {
		return 0
	}
	return int64(min(math.Pow(3, float64(disks-known))*(1<<29), 1<<62))
}
