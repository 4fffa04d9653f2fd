package solution

import (
	"context"
	"encoding/json"
	"fmt"
	"math/big"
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

	asked sync.Map   // each question's func() (string, error)
	large sync.Mutex // one large search at a time, so that the memory limit is for all
}

func remember[T any](ctx context.Context, s *Searcher, question string, p solver.Puzzle,
	find func(context.Context, solver.Puzzle, search.Options) (T, error),
) (answer T, err error) {
	key := fmt.Sprint(question, " ", p)
	once, _ := s.asked.LoadOrStore(key, sync.OnceValues(func() (string, error) {
		if saved, found := s.Cache.Get("search", key); found {
			return saved, nil
		}
		if solver.States(p.Disks(), p.Pegs).BitLen() > 22 && !search.IsQuick(p) {
			s.large.Lock()
			defer s.large.Unlock()
		}
		found, err := find(ctx, p, s.Options)
		if err != nil {
			return "", err
		}
		encoded, err := json.Marshal(found)
		s.Cache.Put("search", key, string(encoded))
		return string(encoded), err
	}))
	encoded, err := once.(func() (string, error))()
	if err == nil {
		err = json.Unmarshal([]byte(encoded), &answer)
	}
	return answer, err
}

// Minimum is [search.Minimum].
func (s *Searcher) Minimum(ctx context.Context, p solver.Puzzle) (*big.Int, error) {
	moves, err := remember(ctx, s, "minimum", p, search.Minimum)
	return big.NewInt(int64(moves)), err
}

// Farthest is [search.Farthest].
func (s *Searcher) Farthest(ctx context.Context, p solver.Puzzle) (*big.Int, error) {
	moves, err := remember(ctx, s, "farthest", p, search.Farthest)
	return big.NewInt(int64(moves)), err
}

// Solutions is [search.Solutions].
func (s *Searcher) Solutions(ctx context.Context, p solver.Puzzle) (*big.Int, error) {
	return remember(ctx, s, "solutions", p, search.Solutions)
}

func (s *Searcher) shortest(ctx context.Context, p solver.Puzzle) ([]solver.Move, error) {
	return remember(ctx, s, "shortest", p, search.Shortest)
}
