package preview

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/internal/solution"
)

// An outputTail keeps the end of what a builder prints, which may be endless.
type outputTail struct {
	mutex sync.Mutex
	text  []byte
}

const outputTailBytes = 1 << 20 // enough for any stack dump

func (t *outputTail) Write(text []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.text = append(t.text, text...)
	if len(t.text) > 2*outputTailBytes {
		t.text = slices.Clone(t.text[len(t.text)-outputTailBytes:])
	}
	return len(text), nil
}

func (t *outputTail) String() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return string(t.text)
}

var crashPattern = regexp.MustCompile(`(?ms)^(?:panic|fatal error): ([^\n]*).*?\ngoroutine \d+ (.*)`)

// A builder ends itself after this report, if a solver that has run away is about to use up the memory.
var reportPattern = regexp.MustCompile(`(?ms)^(solver/\S+): error: (.*)\n`)

// explainCrash cuts Go's dump down to its cause and the innermost function of ours.
func explainCrash(printed, exit string) error {
	if crash := crashPattern.FindStringSubmatch(printed); crash != nil {
		at := append(solution.Frames(crash[2]), solution.Frame{})[0]
		return fmt.Errorf("the build crashed: %s\n  %s: in %s", crash[1], at.File, at.Function)
	}
	if report := reportPattern.FindStringSubmatch(printed); report != nil {
		return diag.Errorf(diag.Whole(report[1]), "%s", report[2])
	}
	lines := strings.Split(strings.TrimSpace(printed), "\n")
	return fmt.Errorf("the build stopped (%s)\n%s", exit, strings.Join(lines[max(len(lines)-3, 0):], "\n"))
}
