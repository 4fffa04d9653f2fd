// Package tex typesets TeX as MathML, by running Temml in an embedded JavaScript
// engine. Nothing starts until a formula is missing from the cache.
package tex

import (
	_ "embed" // for the fonts and styles
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"unicode/utf16"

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

const maxBytes = 32 << 10 // of one formula

// A Typesetter is safe for concurrent use, and busiest with two callers for each core.
type Typesetter struct {
	kind  string // of its cache entries, which depend on the macros
	cache *cache.Cache
	done  sync.Map     // each distinct formula's func() (Formula, error)
	turns chan *worker // each worker twice, so that it always has its next job waiting
}

// New takes macros by name, without the backslash.
func New(macros map[string]string, c *cache.Cache) *Typesetter {
	t := &Typesetter{kind: fmt.Sprintf("tex %q", macros), cache: c, turns: make(chan *worker, 2*runtime.GOMAXPROCS(0))}
	workers := make([]worker, cap(t.turns)/2)
	for i := range cap(t.turns) {
		w := &workers[i%len(workers)]
		w.macros = macros
		t.turns <- w
	}
	return t
}

// An Error is a fault at a byte offset into some TeX.
type Error struct {
	Offset  int
	Message string
	Hint    string
}

func (e *Error) Error() string { return e.Message }

// Typeset returns a formula as MathML. A fault in the TeX is an [*Error].
func (t *Typesetter) Typeset(source string, display bool) (Formula, error) {
	key := "$" + source
	if display {
		key = "[" + source
	}
	once, known := t.done.Load(key)
	if !known {
		once, _ = t.done.LoadOrStore(key, sync.OnceValues(func() (Formula, error) {
			marked, cached := t.cache.Get(t.kind, key)
			if !cached {
				var err error
				if marked, err = t.run(source, display); err != nil {
					return nil, err
				}
				t.cache.Put(t.kind, key, marked)
			}
			return split(marked), nil
		}))
	}
	return once.(func() (Formula, error))()
}

func (t *Typesetter) run(source string, display bool) (string, error) {
	if len(source) > maxBytes {
		return "", &Error{Message: "this formula is longer than the limit of 32 kB", Hint: "split it"}
	}
	if at := strings.IndexAny(source, markOpen+markClose+markSeparator+"\x00"); at >= 0 {
		return "", &Error{Offset: at, Message: "this character cannot be typeset"}
	}
	w := <-t.turns
	marked, err := w.typeset(job{source, display})
	t.turns <- w
	if fault, failed := strings.CutPrefix(marked, "!"); failed {
		return "", explain(source, fault)
	}
	return marked, err
}

// Close stops the workers, once no formula is being typeset.
func (t *Typesetter) Close() {
	for range len(t.turns) {
		if w := <-t.turns; w.process != nil {
			w.process.stop()
		}
	}
}

// explain turns Temml's position, in UTF-16 units, and its message into an Error.
func explain(source, fault string) *Error {
	position, message, _ := strings.Cut(fault, " ")
	units, _ := strconv.Atoi(position)
	encoded := utf16.Encode([]rune(source))
	e := &Error{Offset: len(string(utf16.Decode(encoded[:min(max(units, 0), len(encoded))]))), Message: message}
	if name, ok := strings.CutPrefix(message, "Unsupported function name: "); ok {
		e.Message, e.Hint = "unknown TeX command "+name, "check its spelling, or define it under macros: in site.yaml"
		if !strings.HasPrefix(source[e.Offset:], name) { // the position is within a macro
			e.Offset, e.Message = 0, e.Message+" in a macro"
		}
	} else if strings.HasPrefix(message, "Too many expansions") {
		e.Offset, e.Message, e.Hint = 0, "this formula expands more than 1,000 macros", "look for a macro that calls itself"
	} else if message != "" {
		e.Message = strings.ToLower(message[:1]) + message[1:]
	}
	return e
}

// CheckMacro finds the faults that would otherwise show only where a macro is used.
func CheckMacro(name, body string) error {
	isLetter := func(r rune) bool { return 'a' <= r|0x20 && r|0x20 <= 'z' }
	if name == "" || len(name) > 1 && strings.ContainsFunc(name, func(r rune) bool { return !isLetter(r) }) {
		return &Error{Message: fmt.Sprintf("%q cannot name a macro", name), Hint: "use letters only; arguments are #1, #2, … in the body"}
	}
	var open []int
	for i := 0; i < len(body); i++ {
		switch {
		case body[i] == '\\':
			i++
		case body[i] == '{':
			open = append(open, i)
		case body[i] == '}' && len(open) == 0:
			return &Error{Offset: i, Message: "this brace closes nothing"}
		case body[i] == '}':
			open = open[:len(open)-1]
		}
	}
	if len(open) > 0 {
		return &Error{Offset: open[0], Message: "this brace is never closed"}
	}
	return nil
}
