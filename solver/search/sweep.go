package search

import (
	"context"
	"math"
	"math/bits"
	"runtime"
	"sync"
	"sync/atomic"
	"unsafe"
)

// A sweep is a breadth-first search over pages, one of each set of symmetric ones.
// It keeps only the pages that are still growing: a finished page has exchanged
// every bit of its gates, so nothing can lead back to it.
//
// Pages are spread over shards. At each depth one worker takes a shard, delivers
// the gates posted to it, grows its pages, and posts their gates for the next depth.
type sweep struct {
	Options
	stage string
	disks key // the [lowBits] of the large disks
	group []symmetry
	limit int // the greatest depth of interest

	bound func(key) uint8        // at most the distance from the page to the goal; may be nil
	born  func(k key, depth int) // hears of each page when first reached; may be nil
	goal  func(pair int) bool    // whether the search ends on finding that pair empty; may be nil

	tables  *moveTables
	shards  []shard
	workers []worker
	depth   int
	found   atomic.Bool
	grew    atomic.Bool
	bytes   atomic.Int64
}

type shard struct {
	byKey map[key]*page
	pages []*page
}

type worker struct {
	posted [2][][]parcel // by the depth's parity, then by shard
	spare  []*page
}

// A parcel is some bits of one gate of one page.
type parcel struct {
	address key // the page's key, then three bits for the pair
	gate    uint64
}

const (
	unlimited = math.MaxInt / 2

	// bytesPerPage allows for a page's share of the maps and parcels.
	bytesPerPage = int64(unsafe.Sizeof(page{})) + 240
)

// prepare takes enough shards for each one's pages to stay in a core's cache.
func (s *sweep) prepare() {
	s.tables = tables()
	s.shards = make([]shard, 1<<min(max(bits.OnesCount64(uint64(s.disks))-4, 0), 11))
	for i := range s.shards {
		s.shards[i].byKey = map[key]*page{}
	}
	s.workers = make([]worker, min(runtime.GOMAXPROCS(0), len(s.shards)))
	for i := range s.workers {
		s.workers[i].posted = [2][][]parcel{make([][]parcel, len(s.shards)), make([][]parcel, len(s.shards))}
	}
}

// seed puts some bits of a gate at depth 0.
func (s *sweep) seed(k key, pair int, gate uint64) {
	if leastImages(s.group, k, s.disks)&1 == 0 {
		return // a symmetric page stands for it
	}
	p := s.open(&s.workers[0], &s.shards[s.shardOf(k)], k)
	p.admit(s.tables, pair, gate)
	p.exchanged[pair] = 0 // they came from no neighbour
}

func (s *sweep) shardOf(k key) int {
	const goldenRatio = 0x9E3779B97F4A7C15
	return int(k*goldenRatio>>40) & (len(s.shards) - 1)
}

// run returns the depth of the goal or, if none is found, the last depth reached.
func (s *sweep) run(ctx context.Context) (depth int, found bool, err error) {
	for ; ; s.depth++ {
		var next atomic.Int64
		var running sync.WaitGroup
		for i := range s.workers {
			running.Go(func() {
				for n := int(next.Add(1)) - 1; n < len(s.shards) && s.obstacle(ctx) == nil; n = int(next.Add(1)) - 1 {
					s.deliver(&s.workers[i], n)
					s.advance(&s.workers[i], &s.shards[n])
				}
			})
		}
		running.Wait()
		switch err := s.obstacle(ctx); {
		case err != nil:
			return 0, false, err
		case s.found.Load():
			return s.depth, true, nil
		case !s.grew.Swap(false):
			return s.depth - 1, false, nil
		}
		s.report(s.stage, s.depth, s.limit%unlimited)
	}
}

func (s *sweep) obstacle(ctx context.Context) error {
	if s.bytes.Load() > s.memory() {
		return MemoryError{s.memory()}
	}
	return ctx.Err()
}

func (s *sweep) deliver(w *worker, n int) {
	shard := &s.shards[n]
	for i := range s.workers {
		posted := &s.workers[i].posted[s.depth%2][n]
		for _, parcel := range *posted {
			p := shard.byKey[parcel.address>>3]
			if p == nil {
				p = s.open(w, shard, parcel.address>>3)
			}
			p.admit(s.tables, int(parcel.address&7), parcel.gate)
		}
		*posted = (*posted)[:0]
	}
}

func (s *sweep) open(w *worker, shard *shard, k key) *page {
	if len(w.spare) == 0 {
		batch := make([]page, 64)
		s.bytes.Add(int64(len(batch)) * bytesPerPage)
		for i := range batch {
			w.spare = append(w.spare, &batch[i])
		}
	}
	p := w.spare[len(w.spare)-1]
	w.spare = w.spare[:len(w.spare)-1]
	*p = page{key: k}
	if s.bound != nil {
		p.bound = s.bound(k)
	}
	if s.born != nil {
		s.born(k, s.depth)
	}
	shard.byKey[k], shard.pages = p, append(shard.pages, p)
	return p
}

func (s *sweep) advance(w *worker, shard *shard) {
	kept := shard.pages[:0]
	for _, p := range shard.pages {
		if p.changed == 0 || s.depth+int(p.bound) > s.limit {
			delete(shard.byKey, p.key)
			w.spare = append(w.spare, p)
			continue
		}
		for pair := range pairs {
			if p.changed&s.tables.clear[pair] != 0 && p.exchanged[pair] != ^uint64(0) {
				s.send(w, p, pair)
			}
		}
		p.grow(s.tables)
		kept = append(kept, p)
	}
	if shard.pages = kept; len(kept) > 0 {
		s.grew.Store(true)
	}
}

// send posts what is new in a gate to the page beyond it.
func (s *sweep) send(w *worker, p *page, pair int) {
	gate := p.gate(s.tables, pair) &^ p.exchanged[pair]
	if gate == 0 {
		return
	}
	p.exchanged[pair] |= gate
	beyond := p.key.across(pair, s.disks)
	if beyond == p.key { // no disk at all is on these two pegs
		if s.goal != nil && s.goal(pair) {
			s.found.Store(true)
		}
		return
	}
	if p.images[pair] == 0 {
		p.images[pair] = leastImages(s.group, beyond, s.disks)
		if s.bound != nil {
			p.nextBound[pair] = s.bound(beyond)
		}
	}
	if s.depth+1+int(p.nextBound[pair]) > s.limit {
		p.exchanged[pair] = ^uint64(0) // it is too late now, and only gets later
		return
	}
	for images := p.images[pair]; images != 0; images &= images - 1 {
		symmetry := &s.group[bits.TrailingZeros8(images)]
		k := symmetry.apply(beyond, s.disks)
		toPair, toGate := symmetry.carry(pair, gate)
		posted := &w.posted[(s.depth+1)%2][s.shardOf(k)]
		*posted = append(*posted, parcel{k<<3 | key(toPair), toGate})
	}
}
