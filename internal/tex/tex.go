// Package tex typesets TeX as MathML, by running Temml in an embedded JavaScript
// engine. Nothing starts until a formula is missing from the cache.
package tex

import (
	_ "embed" // for Temml
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode/utf16"

	"modernc.org/quickjs"

	"github.com/benares/benares/internal/cache"
)

var (
	//go:embed temml/temml.min.js
	temml string
	//go:embed typeset.js
	typesetJS string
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

// The limits of one formula.
const (
	maxBytes  = 32 << 10
	maxTime   = 10 * time.Second
	maxMemory = 256 << 20
)

// A Typesetter is safe for concurrent use.
type Typesetter struct {
	macros map[string]string
	kind   string // of its cache entries, which depend on the macros
	cache  *cache.Cache
	done   sync.Map // each distinct formula's func() (Formula, error)

	mutex sync.Mutex
	idle  []*quickjs.VM
}

// New takes macros by name, without the backslash.
func New(macros map[string]string, c *cache.Cache) *Typesetter {
	return &Typesetter{macros: macros, kind: fmt.Sprintf("tex %q", macros), cache: c}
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
	vm, err := t.engine()
	if err != nil {
		return "", err
	}
	result, err := vm.Call("typeset", source, display)
	if err != nil {
		_ = vm.Close() // it may be in any state
		return "", &Error{Message: "this formula is nested too deeply, or takes more than 10 seconds or 256 MB", Hint: "look for a macro that calls itself"}
	}
	t.mutex.Lock()
	t.idle = append(t.idle, vm)
	t.mutex.Unlock()

	marked, _ := result.(string)
	if fault, failed := strings.CutPrefix(marked, "!"); failed {
		return "", explain(source, fault)
	}
	return marked, nil
}

func (t *Typesetter) engine() (*quickjs.VM, error) {
	t.mutex.Lock()
	if last := len(t.idle) - 1; last >= 0 {
		defer t.mutex.Unlock()
		vm := t.idle[last]
		t.idle = t.idle[:last]
		return vm, nil
	}
	t.mutex.Unlock()

	vm, err := quickjs.NewVM()
	if err != nil {
		return nil, err
	}
	vm.SetMemoryLimit(maxMemory)
	vm.SetGCThreshold(maxMemory / 16) // reference counting frees nearly everything anyway
	_, err = vm.Eval(temml+"\n"+typesetJS, quickjs.EvalGlobal)
	for _, name := range slices.Sorted(maps.Keys(t.macros)) {
		if err == nil {
			_, err = vm.Call("define", name, t.macros[name])
		}
	}
	return vm, errors.Join(err, vm.SetEvalTimeout(maxTime))
}

// Close frees the engines.
func (t *Typesetter) Close() {
	for _, vm := range t.idle {
		_ = vm.Close() // it holds only memory
	}
	t.idle = nil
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
