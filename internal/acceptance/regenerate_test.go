package acceptance

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

func copyOfProject(t *testing.T) string {
	t.Helper()
	checkout := t.TempDir()
	for _, folder := range []string{"cmd", "content", "internal", "solver", "svg", "templates"} {
		if err := os.CopyFS(filepath.Join(checkout, folder), os.DirFS(filepath.Join(project, folder))); err != nil {
			t.Fatal(err)
		}
	}
	for _, file := range []string{"go.mod", "go.sum", "embed.go"} {
		save(t, checkout, file, read(t, project, file))
	}
	return checkout
}

// mutate gives the copy the project's Frame–Stewart with one change.
func mutate(t *testing.T, checkout, from, to string) {
	t.Helper()
	const file = "solver/framestewart.go"
	contains(t, read(t, project, file), from)
	save(t, checkout, file, strings.Replace(read(t, project, file), from, to, 1))
}

const (
	tieBreak      = "fewest, _ := BestSplits(n, pegs)\n\treturn fewest"
	otherTieBreak = "_, most := BestSplits(n, pegs)\n\treturn most"
)

func TestChangingTheAlgorithm(t *testing.T) {
	checkout := copyOfProject(t)
	build := func(exitCode int, arguments ...string) string {
		return run(t, checkout, exitCode, append([]string{"go", "run", "./cmd/build"}, arguments...)...)
	}
	build(0) // which also warms the cache

	mutate(t, checkout, tieBreak, otherTieBreak)
	changes := build(1, "diff")
	var figures []string
	for _, match := range regexp.MustCompile(`(?m)^figure +(\S+)`).FindAllStringSubmatch(changes, -1) {
		figures = append(figures, match[1])
	}
	// Triangular numbers of disks have no ties, so 3, 6, 10 and 21 stay as they are.
	if want := []string{"fig-reve-8", "fig-bad-split"}; !slices.Equal(figures, want) {
		t.Errorf("changed %v, want %v", figures, want)
	}
	contains(t, changes, "33 → 33 moves; first difference: move ", "split disks=8 pegs=4 (reve.html): 4 → 5")
	contains(t, build(0), "Figures that changed: fig-reve-8, fig-bad-split\n")

	published := read(t, checkout, "public/reve.html")
	blamed := regexp.MustCompile(`content/reve.md:\d+:1: error: (.*)\n.* id: fig-reve-10\n`)
	for _, change := range [][3]string{
		{"return fewest\n", "return max(fewest-pegs+3, 0)\n", "but should take 49"},
		{"FrameStewart(large, from, to, others, move)", "FrameStewart(large, from, parking, others, move)", "is illegal"},
	} {
		mutate(t, checkout, change[0], change[1])
		contains(t, blamed.FindString(build(1)), change[2])
	}
	if read(t, checkout, "public/reve.html") != published {
		t.Error("a failed build changed the site")
	}
}

func TestServeRecompiles(t *testing.T) {
	checkout := copyOfProject(t)
	b := browse(t, serve(t, checkout))
	b.open("reve.html")
	const phase = `$("#fig-reve-8 tbody th").textContent`
	b.expect(phase, "park 4 disks on B")
	mutate(t, checkout, tieBreak, "return undefined")
	b.expectWithin(2*time.Minute, shownFaults+`?.includes("solver/framestewart.go:")`, "true")
	mutate(t, checkout, tieBreak, otherTieBreak)
	b.expectWithin(2*time.Minute, phase, "park 5 disks on B")
}
