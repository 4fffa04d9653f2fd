//go:build long

package acceptance

import (
	"bufio"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"syscall"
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
	mutateFile(t, checkout, "solver/framestewart.go", from, to)
}

func mutateFile(t *testing.T, checkout, file, from, to string) {
	t.Helper()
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
	// The paper names its steps, so one link by number is added, to see it reported.
	save(t, checkout, "content/reve.md", read(t, project, "content/reve.md")+"\nSee [move 9](#fig-reve-8@9).\n")
	build(0) // which also warms the cache
	linksBefore := linkedStates(t, filepath.Join(checkout, "public"))
	delete(linksBefore, "fig-reve-8@9")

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
	const changedLink = "#fig-reve-8@9 (reve.html): BBBBAAAA → ACCBBAAA\n"
	contains(t, changes, "link    "+changedLink)
	contains(t, build(0), "Figures that changed: fig-reve-8, fig-bad-split\n", changedLink)
	checkLinksKeepTheirMeaning(t, linksBefore, linkedStates(t, filepath.Join(checkout, "public")))

	published := read(t, checkout, "public/reve.html")
	for _, change := range [][4]string{
		{tieBreak, "return n / 2", "Split is wrong: it gives 1, but the least is 7 moves", "fig-race"},
		{" - cheaperThan(t, pegs) }", " }", "DisksPriced is wrong: it gives 6 where 3 is right", "fig-prices"},
		{"FrameStewart(large, from, to, others, move)", "FrameStewart(large, from, parking, others, move)", "FrameStewart is wrong", "fig-race"},
	} {
		mutate(t, checkout, change[0], change[1])
		printed := build(1)
		contains(t, printed, "solver/framestewart.go:", change[2], "the smallest puzzle", change[3])
		if strings.Count(printed, "error:") != 1 {
			t.Errorf("the fault is not reported once:\n%s", printed)
		}
	}
	if read(t, checkout, "public/reve.html") != published {
		t.Error("a failed build changed the site")
	}
}

func TestAWrongHelperIsReportedOnce(t *testing.T) {
	checkout := copyOfProject(t)
	for _, change := range [][4]string{
		{"solver/count.go", "uint(t))", "uint(t+1))", "FrameStewartCount is wrong"},
		{"solver/count.go", "NewInt(int64(disks)), nil", "NewInt(int64(disks+1)), nil", "States is wrong"},
		{"solver/replay.go", "below < lifted", "below > lifted", "Play is wrong: it refuses"},
		{"solver/replay.go", "below < lifted", "below < 0", "Play is wrong: it lets"},
		{"solver/search/distances.go", "= w.depth", "= w.depth + 1", "Distances is wrong"},
		{"solver/search/clearing.go", "&3 == 0", "&3 == 2", "Clearing is wrong"},
		{"solver/search/clearing.go", "fewest := make(", "for disks > 0 {\n}\nfewest := make(", "showed it: 2 disks on 4 pegs"},
	} {
		mutateFile(t, checkout, change[0], change[1], change[2])
		printed := run(t, checkout, 1, "go", "run", "./cmd/build", "check")
		contains(t, printed, change[0]+":", change[3], "these depend on it: ")
		if strings.Count(printed, "error:") != 1 {
			t.Errorf("the fault is not reported once:\n%s", printed)
		}
		mutateFile(t, checkout, change[0], "", "")
	}
}

// looping makes the solver spin for ever once it is asked for a split.
const looping = "for n > 0 {\n\t}\n\treturn 0"

func TestServeRecompiles(t *testing.T) {
	checkout := copyOfProject(t)
	mutate(t, checkout, tieBreak, otherTieBreak)
	contains(t, run(t, checkout, 1, command, "diff"), "framestewart.go is not what this command was compiled from")

	address, _ := serve(t, checkout)
	b := browse(t, address)
	b.open("reve.html")
	const phase, patience = `$("#fig-reve-8 tbody th").textContent`, 2 * time.Minute
	b.expect(phase, "park 5 disks on B")
	mutate(t, checkout, tieBreak, "return undefined")
	b.expectWithin(patience, shown("faults")+`?.includes("solver/framestewart.go:")`, "true")
	mutate(t, checkout, tieBreak, "return Split(n, pegs) + 1")
	b.expectWithin(patience, shown("faults")+`?.match(/solver.framestewart.go:\d+: error: Split is wrong: it recurses/) != null`, "true")
	mutate(t, checkout, tieBreak, looping)
	b.expectWithin(patience, shown("activity")+`?.startsWith("Building: ")`, "true")
	mutate(t, checkout, tieBreak, tieBreak)
	b.expectWithin(patience, phase, "park 4 disks on B")
}

func TestSignalEndsALoopingSolver(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it has no SIGTERM")
	}
	checkout := copyOfProject(t)
	mutate(t, checkout, tieBreak, `println("looping")`+"\n\t"+looping)
	run(t, checkout, 0, "go", "build", "-o", "looping.exe", "./cmd/build")
	cmd := program(checkout, filepath.Join(checkout, "looping.exe"), "solve", "--disks", "8", "--pegs", "4")
	printed, _ := cmd.StderrPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	defer time.AfterFunc(time.Minute, func() { _ = cmd.Process.Kill() }).Stop()
	bufio.NewScanner(printed).Scan()
	_, _ = cmd.Process.Signal(syscall.SIGTERM), cmd.Wait()
	if cmd.ProcessState.ExitCode() != 130 {
		t.Errorf("it ended with %v", cmd.ProcessState)
	}
}
