// Package tex typesets TeX as MathML, by running Temml in an embedded JavaScript
// engine. Nothing starts until a formula is missing from the cache.
package tex

import (
	"context"
	_ "embed" // for the fonts and styles
	"fmt"
	"strings"
	"sync"

	"github.com/benares/benares/internal/cache"
)

var (
	//go:embed temml/Temml.woff2
	scriptFont string
	//go:embed temml/latinmodern-math.woff2
	mathsFont string

	// CSS is what Temml's MathML needs, less its fonts.
	//
	//go:embed temml/temml.css
	CSS string
)

// Fonts returns the maths fonts by file name.
func Fonts() map[string]string {
	return map[string]string{"Temml.woff2": scriptFont, "latinmodern-math.woff2": mathsFont}
}

// A Typesetter works in the background. It is safe for concurrent use.
type Typesetter struct {
	kind  string // of its cache entries, which depend on the macros
	cache *cache.Cache
	jobs  sync.Map // by key, one for each distinct formula
	pool  *pool
}

// New takes macros by name, without the backslash. Its workers stop when ctx ends.
func New(ctx context.Context, macros map[string]string, c *cache.Cache) *Typesetter {
	return &Typesetter{kind: fmt.Sprintf("tex %q", macros), cache: c, pool: newPool(ctx, macros)}
}

// A Job is a formula on its way to becoming MathML.
type Job struct {
	done    chan struct{}
	formula Formula
	err     error
}

// Wait returns the formula once it is typeset. A fault in the TeX is an [*Error].
func (j *Job) Wait(ctx context.Context) (Formula, error) {
	select {
	case <-j.done:
		return j.formula, j.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (j *Job) finish(marked string, err error) {
	j.formula, j.err = split(marked), err
	close(j.done)
}

// Start queues a formula, unless it is already known.
func (t *Typesetter) Start(source string, display bool) *Job {
	key := "$" + source
	if display {
		key = "[" + source
	}
	job := &Job{done: make(chan struct{})}
	if earlier, known := t.jobs.LoadOrStore(key, job); known {
		return earlier.(*Job)
	}
	if err := screen(source); err != nil {
		job.finish("", err)
	} else if marked, cached := t.cache.Get(t.kind, key); cached {
		job.finish(marked, nil)
	} else {
		t.pool.submit(request{Source: source, Display: display, answer: func(marked string, err error) {
			if fault, failed := strings.CutPrefix(marked, "!"); failed {
				marked, err = "", explain(source, fault)
			} else if err == nil {
				t.cache.Put(t.kind, key, marked)
			}
			job.finish(marked, err)
		}})
	}
	return job
}
