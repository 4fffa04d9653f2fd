package search

import (
	"context"
	"math"

	"github.com/benares/benares/solver"
)

// A lowerBound says how far a page is, at least, from having two pegs empty, one of
// them A. Every move is of one disk, so the distances of two separate groups of
// disks add up. One group is the six small disks and some of the large ones; the
// other is the remaining large disks.
type lowerBound struct {
	large     int     // disks in a key
	grouped   int     // of those, how many go with the small disks
	withSmall []uint8 // by their key: the least distance in the page
	alone     []uint8 // by the key of the remaining disks: their distance
	renamings []symmetry
}

func newLowerBound(ctx context.Context, large, grouped int, options Options) (*lowerBound, error) {
	b := &lowerBound{large: large, grouped: grouped, alone: exactDistances(large - grouped), renamings: keepingA()[:3]}
	b.withSmall = make([]uint8, 1<<(2*grouped))
	s := &sweep{Options: options, stage: "tabulating", disks: lowBits(grouped), group: keepingHalves(), limit: unlimited}
	s.born = func(k key, depth int) {
		for i := range s.group {
			b.withSmall[s.group[i].apply(k, s.disks)] = uint8(min(depth, math.MaxUint8))
		}
	}
	s.prepare()
	for k := range key(len(b.withSmall)) {
		if k.across(pairAB, s.disks) == k {
			s.seed(k, pairAB, math.MaxUint64)
		}
	}
	_, _, err := s.run(ctx)
	return b, err
}

// The pairs of pegs that matter by name.
const (
	pairAB = 0
	pairCD = pairs - 1
)

// exactDistances returns how far each state of a few disks is from leaving A and B empty.
func exactDistances(count int) []uint8 {
	disks, states := lowBits(count), solver.States(count, 4).Int64()
	distance, seen := make([]uint8, states), make([]bool, states)
	var queue []key
	for k := range key(states) {
		if seen[k] = k.across(pairAB, disks) == k; seen[k] {
			queue = append(queue, k)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for pair := range pairs {
			if next := queue[0].across(pair, disks); !seen[next] {
				seen[next], distance[next] = true, distance[queue[0]]+1
				queue = append(queue, next)
			}
		}
	}
	return distance
}

// of takes the better of two ways to form the groups, for the nearest of the three
// pegs that may be empty beside A.
func (b *lowerBound) of(k key) uint8 {
	disks, rest, least := lowBits(b.large), b.large-b.grouped, math.MaxUint8
	for i := range b.renamings {
		k := b.renamings[i].apply(k, disks)
		lowGrouped := int(b.withSmall[k&(1<<(2*b.grouped)-1)]) + int(b.alone[k>>(2*b.grouped)])
		highGrouped := int(b.withSmall[k>>(2*rest)]) + int(b.alone[k&(1<<(2*rest)-1)])
		least = min(least, max(lowGrouped, highGrouped))
	}
	return uint8(least)
}
