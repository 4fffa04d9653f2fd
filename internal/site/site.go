// Package site turns a folder of sources into the files of a site. It writes
// nothing itself.
//
// [Build] runs the stages in order, and data moves only forwards:
//
//	read     list content/, and settle each file's address     (sources.go)
//	parse    Markdown to parts, each page on its own           (page.go)
//	solve    run examples, while workers typeset
//	number   chapters, sections, figures, equations, theorems  (number.go)
//	link     references, citations and addresses               (citation.go, address.go)
//	render   on demand, as each file is written                (edition.go)
//
// Every slot that package markdown leaves in a page becomes a part. Each kind
// of part has one file, which says what it needs from each stage and how it is
// written. The same parts make the separate pages, the one-file edition, the
// previews and the search text.
package site

import (
	"context"
	"io/fs"
	"sync"

	"github.com/benares/benares/internal/cache"
	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/internal/example"
	"github.com/benares/benares/internal/output"
	"github.com/benares/benares/internal/parallel"
	"github.com/benares/benares/internal/tex"
	"github.com/benares/benares/solver/search"
)

// Options say what to build.
type Options struct {
	Sources fs.FS  // holds content/, and maybe templates/
	Folder  string // where Sources is, as diagnostics should name it
	BaseURL string // overrides site.yaml; from [ParseBaseURL]
	Drafts  bool
	Cache   *cache.Cache
	Memory  int64 // for a search, in bytes; 0 means the default

	// Progress, if set, is called from any goroutine as each stage advances.
	Progress func(stage string, done, total int)
}

// A Site is a checked paper, ready to be written.
type Site struct {
	Files []output.File
	Pages int
	Facts Facts
}

// A builder holds the state of one build.
type builder struct {
	Options
	log *diag.Log

	config                        config
	theme                         *theme
	bundle                        bundle
	paper                         func() *paperView
	typesetter                    *tex.Typesetter
	lab                           *example.Lab
	hasMaths                      bool
	hasExamples, hasFailedExample bool

	sources
	home, notFound *page
	keys           map[string]bool
	drafts         map[string]bool // by name; those left out
	pages          []*page         // in reading order
	labels         map[string]*target
	figures        map[string]*figure // by folder
	works          bibliography
	idUses         map[string]int // how many pages use each id

	published   map[string]*published // by address
	suggestions int
}

// Build checks the whole paper and logs every fault. It returns nil if there is
// an error among them, or if ctx ends.
func Build(ctx context.Context, options Options, log *diag.Log) *Site {
	b := &builder{Options: options, log: log, lab: new(example.Lab)}
	b.lab.Cache, b.lab.Options = options.Cache, search.Options{Memory: options.Memory, Progress: options.Progress}
	b.paper = sync.OnceValue(b.describePaper)
	if !b.listSources() {
		return nil
	}
	b.readConfig()
	ctx, stopWorkers := context.WithCancel(ctx)
	defer stopWorkers()
	b.typesetter = tex.New(ctx, b.config.macros, b.Cache)

	var alongside sync.WaitGroup
	alongside.Go(b.loadTheme)
	alongside.Go(b.readBibliography)
	b.inParallel(ctx, "reading", len(b.written), func(i int) { b.parsePage(b.written[i]) })
	alongside.Wait()
	if ctx.Err() != nil {
		return nil
	}

	b.arrangePages()
	var tasks []task
	var formulas []*formula
	for _, p := range b.everyPage() {
		tasks, formulas = append(tasks, p.tasks...), append(formulas, p.formulas...)
		p.tasks, p.formulas = nil, nil
	}
	b.hasMaths = len(formulas) > 0
	b.inParallel(ctx, "solving", len(tasks), func(i int) { tasks[i](ctx) })
	b.inParallel(ctx, "typesetting", len(formulas), func(i int) { b.awaitTypesetting(ctx, formulas[i]) })
	if ctx.Err() != nil {
		return nil
	}

	b.number()
	b.resolveCitations()
	b.listReferences(ctx)
	facts := b.facts()
	files := b.publish(facts)
	b.resolveAddresses(ctx)
	if log.Failed() || ctx.Err() != nil {
		return nil
	}
	return &Site{Files: files, Pages: len(b.pages), Facts: facts}
}

// A task is slow work that needs nothing from other pages.
type task func(context.Context)

func (b *builder) inParallel(ctx context.Context, stage string, count int, do func(i int)) {
	var progress func(done, total int)
	if b.Progress != nil {
		progress = func(done, total int) { b.Progress(stage, done, total) }
	}
	_ = parallel.Each(ctx, count, progress, func(i int) error { // faults are logged, and Build watches ctx
		do(i)
		return nil
	})
}

// suggest adds "did you mean" to the first faults only, since each suggestion
// looks at every candidate in the site.
func (b *builder) suggest(fault *diag.Diagnostic, word string, candidates func() []string) {
	const most = 100
	if b.suggestions++; b.suggestions <= most {
		fault.Suggest(word, candidates())
	}
}
