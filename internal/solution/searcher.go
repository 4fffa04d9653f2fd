package solution

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"runtime/debug"
	"sync"

	"github.com/benares/benares/internal/cache"
	"github.com/benares/benares/solver"
	"github.com/benares/benares/solver/search"
)

// A Searcher makes each search once, and remembers the result in its cache. The
// zero value works, and is safe for concurrent use.
type Searcher struct {
	Cache   *cache.Cache
	Options search.Options

	asked sync.Map // each search's func() (T, error)
}

type searchFunc[T any] = func(context.Context, solver.Puzzle, search.Options) (T, error)

// A searchKind is one of the functions of package search, and how to schedule and cache it.
type searchKind[T any] struct {
	name    string
	find    searchFunc[T]
	known   string                   // its answer in the trial
	trial   *task                    // nil for usualTrial(find)
	isSmall func(solver.Puzzle) bool // the search may run beside others
	isBulky func(T) bool             // the answer is too large to cache; may be nil
}

func hasFewStates(p solver.Puzzle) bool { return solver.States(p.Disks(), p.Pegs).BitLen() <= 20 }

// key includes the memory limit, so that the cache has no answer where a search would be refused.
func (s *Searcher) key(name string, p solver.Puzzle) string {
	return fmt.Sprint(name, " ", p, " within ", s.Options.Limit())
}

func (q searchKind[T]) ask(ctx context.Context, s *Searcher, p solver.Puzzle) (T, error) {
	key := s.key(q.name, p)
	once, _ := s.asked.LoadOrStore(key, sync.OnceValues(func() (answer T, err error) {
		saved, found := s.Cache.Get("search", key)
		if found && json.Unmarshal([]byte(saved), &answer) == nil {
			return answer, nil
		}
		answer, err = q.search(ctx, p, s.Options)
		if ctx.Err() != nil || q.isBulky != nil && q.isBulky(answer) {
			s.asked.Delete(key)
		} else if err == nil {
			var encoded []byte
			encoded, err = json.Marshal(answer)
			s.Cache.Put("search", key, string(encoded))
		}
		return answer, err
	}))
	return once.(func() (T, error))()
}

// largeSearchSlot is held by the one large search that may run, so that the memory limit is
// for the whole process.
var largeSearchSlot = make(chan struct{}, 1)

func (q searchKind[T]) search(ctx context.Context, p solver.Puzzle, options search.Options) (answer T, err error) {
	if q.isSmall(p) {
		return q.guarded(ctx, p, options)
	}
	select {
	case largeSearchSlot <- struct{}{}:
	case <-ctx.Done():
		return answer, ctx.Err()
	}
	// A search counts only what it holds. The collector must keep its garbage within
	// the limit too, and clear everything away before the next search starts.
	const leastWorkable = 48 << 20 // below this, the program alone would keep it busy
	usual := debug.SetMemoryLimit(max(options.Limit(), leastWorkable))
	answer, err = q.guarded(ctx, p, options)
	debug.SetMemoryLimit(usual)
	go func() {
		debug.FreeOSMemory()
		<-largeSearchSlot
	}()
	return answer, err
}

// guarded runs a search under a guard of its own, since every job that asks for the same search shares
// its error. Only a small search is timed: a large one cannot be told from one that loops.
func (q searchKind[T]) guarded(ctx context.Context, p solver.Puzzle, options search.Options) (none T, err error) {
	var answer T
	trial := cmp.Or(q.trial, usualTrial(q.find))
	err = guard(ctx, q.isSmall(p), func(ctx context.Context) (err error) {
		err = trySearch(ctx, usualTrial(search.Minimum), search.Minimum, "3") // first, since the others share its walk
		if err == nil && p.Pegs > solver.MinPegs && p.Rules == solver.Classic && p.MovesTower() {
			err = tryFoundations(ctx, p) // it starts from Frame–Stewart's moves
		}
		if err == nil {
			err = trySearch(ctx, trial, q.find, q.known)
		}
		if err = cmp.Or(err, task{p, trial.by}.begin(ctx)); err != nil {
			return err
		}
		if runaway.Load() != nil {
			return ErrAbandoned
		}
		alive, show := pulseOf(ctx), options.Progress
		options.Progress = func(stage string, done, total int) {
			if alive.beat(); show != nil {
				show(stage, done, total)
			}
		}
		answer, err = q.find(ctx, p, options)
		return err
	})
	if err != nil {
		return none, err
	}
	return answer, nil
}

// Minimum is [search.Minimum]. If that beats Frame–Stewart where no theorem forbids
// it, the error is a [*Discovery]. If it differs from a formula in any other way, the error is a [*Broken].
func (s *Searcher) Minimum(ctx context.Context, p solver.Puzzle) (*big.Int, error) {
	isSmall := func(p solver.Puzzle) bool { return search.IsQuick(p) || hasFewStates(p) }
	moves, err := searchKind[int]{name: "minimum", find: search.Minimum, known: "3", isSmall: isSmall}.ask(ctx, s, p)
	if err != nil {
		return nil, s.unlessUnsolvable(ctx, p, err)
	}
	minimum := big.NewInt(int64(moves))
	counted, isProved := solver.Count(p)
	switch {
	case counted == nil || counted.Cmp(minimum) == 0:
		return minimum, nil
	case !isProved && minimum.Cmp(counted) < 0:
		return nil, s.discovery(ctx, p, minimum, counted)
	}
	return nil, disagreement(ctx, p, counted, minimum)
}

// disagreement blames whichever of the formula and the search has missed the shorter solution.
func disagreement(ctx context.Context, p solver.Puzzle, counted, searched *big.Int) error {
	suspect := any(search.Minimum)
	if best, found := solver.Choose("", p); found && searched.Cmp(counted) < 0 {
		suspect = best.Function
	}
	return cmp.Or(tryRecurrence(ctx, p.Pegs, false),
		task{p, frameOf(suspect)}.blame("the solver counts %v moves, but search finds a minimum of %v", counted, searched))
}

// Farthest is [search.Farthest].
func (s *Searcher) Farthest(ctx context.Context, p solver.Puzzle) (*big.Int, error) {
	moves, err := searchKind[int]{name: "farthest", find: search.Farthest, known: "3", isSmall: hasFewStates}.ask(ctx, s, p)
	return big.NewInt(int64(moves)), err
}

// Solutions is [search.Solutions].
func (s *Searcher) Solutions(ctx context.Context, p solver.Puzzle) (*big.Int, error) {
	count, err := searchKind[*big.Int]{name: "solutions", find: search.Solutions, known: "1", isSmall: hasFewStates}.ask(ctx, s, p)
	return count, s.unlessUnsolvable(ctx, p, err)
}

// unlessUnsolvable replaces a lack of memory by [search.ErrUnsolvable] if a quick search shows that there is no solution.
func (s *Searcher) unlessUnsolvable(ctx context.Context, p solver.Puzzle, err error) error {
	if errors.As(err, new(search.MemoryError)) && s.hasUnsolvablePart(ctx, p) {
		return search.ErrUnsolvable
	}
	return err
}

// Hints is [search.Hints], which is quicker to repeat than to remember.
func (s *Searcher) Hints(ctx context.Context, p solver.Puzzle) ([][2]solver.Peg, error) {
	const known = "[[A B] [A C] [C B] [B C] [B A] [C A] [A C] [B C] [A A]]"
	return searchKind[[][2]solver.Peg]{find: search.Hints, known: known, isSmall: hasFewStates}.search(ctx, p, s.Options)
}

// Distances is [search.Distances], which is as quick.
func (s *Searcher) Distances(ctx context.Context, p solver.Puzzle) (fromStart, toGoal []int, err error) {
	const known = "[[0 1 1 3 3 2 3 2 3] [3 2 3 2 3 3 1 1 0]]"
	both, err := searchKind[[2][]int]{find: search.Distances, known: known, isSmall: hasFewStates}.search(ctx, p, s.Options)
	return both[0], both[1], err
}

// Clearing is [search.Clearing], for the puzzle's disks.
func (s *Searcher) Clearing(ctx context.Context, p solver.Puzzle) ([]int, error) {
	trial := &task{solver.New(2, 4), frameOf(search.Clearing)}
	find := func(_ context.Context, p solver.Puzzle, _ search.Options) ([]int, error) {
		return search.Clearing(p.Disks()), nil
	}
	isSmall := func(solver.Puzzle) bool { return true }
	return searchKind[[]int]{name: "clearing", find: find, known: "[0 1 1 2]", trial: trial, isSmall: isSmall}.ask(ctx, s, p)
}

func (s *Searcher) shortest(ctx context.Context, p solver.Puzzle) (search.Path, error) {
	isBulky := func(path search.Path) bool { return path.Len() > 1<<16 }
	return searchKind[search.Path]{"shortest", search.Shortest, "{AA [1 2 18]}", nil, hasFewStates, isBulky}.ask(ctx, s, p)
}
