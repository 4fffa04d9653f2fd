package example

import (
	"cmp"
	"path"
	"strconv"
	"strings"

	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/internal/fields"
	"github.com/benares/benares/internal/solution"
	"github.com/benares/benares/solver"
)

// A FileReader returns the text of a file that a block names, or logs why it cannot.
type FileReader func(name diag.Snippet, log *diag.Log) (diag.Snippet, bool)

// maxTypedBytes bounds a list of moves, which YAML's aliases could repeat without end.
const maxTypedBytes = 256 << 10

// A moveList is the author's own moves for one variant in one size.
type moveList struct {
	moves   []solver.Move
	refused *solver.IllegalMove // follows the moves, if the block expects an illegal one
}

type listKey struct {
	disks int
	variant
}

// readLists reads the lists of moves in "moves" and in "algorithm", for the sizes given. It reads them
// all at once, since files can be opened only while a page is parsed.
func (ps *puzzleSet) readLists(r keyReader, readFile FileReader, sizes []int, expected expectations) {
	ps.lists = map[listKey]moveList{}
	typed, hasMovesKey := r.settings.Get("moves")
	pegNames := readPegNames(r, ps)
	for lane, v := range ps.variants {
		options := solution.ListOptions{PegNames: pegNames, ExpectIllegal: expected.isIllegal(lane)}
		source := v.file
		switch {
		case hasMovesKey && r.has("algorithm", "split") || source != nil && r.has("split"):
			r.log.Errorf(r.place("moves", "split"), "a list of moves leaves nothing for an algorithm or a split to do").
				Fix("keep one or the other")
		case hasMovesKey:
			source = new(typedMoves(r, typed))
			options.OnlyMoves = typed.IsList() || !namesFile(source.Text)
		case source != nil && len(sizes) > 1 && !strings.Contains(source.Text, "*"):
			r.log.Errorf(source.Span(),
				"one file holds the moves for one number of disks, and this block needs %d", len(sizes)).
				Fix("write * where the number of disks stands in the name, as in runs/mine-*.txt")
		case source == nil && options.ExpectIllegal:
			r.log.Errorf(r.place("expect"), "only your own list of moves can be expected to break a rule").
				Fix("give one in moves, or name its file in algorithm")
		}
		// The first fault ends it, since a program that is wrong in one size is usually wrong in all.
		for i := 0; source != nil && i < len(sizes) && !r.log.Failed(); i++ {
			text, ok := *source, true
			if !options.OnlyMoves {
				ps.files = append(ps.files, source.Text)
				text, ok = readSize(r, readFile, *source, sizes[i])
			}
			if ok {
				moves, refused := solution.ParseMoves(ps.request(sizes[i], v).Puzzle, text, options, r.log)
				ps.lists[listKey{sizes[i], v}] = moveList{moves, refused}
			}
		}
	}
	if pegNames != nil && len(ps.lists) == 0 && !r.log.Failed() {
		r.log.Errorf(r.place("peg-names"),
			"peg-names says what a list of moves calls the pegs, and there is no list here").
			Fix("remove it; a figure always shows the letters A, B, C, …")
	}
}

func readPegNames(r keyReader, ps *puzzleSet) (names []string) {
	for _, name := range words(joined(" ", r.list("peg-names", solver.MaxPegs)...)) {
		names = append(names, name.Text)
	}
	for _, pegs := range ps.pegs {
		if err := solution.CheckPegNames(names, pegs); names != nil && err != nil {
			r.log.Errorf(r.place("peg-names"), "%v", err)
		}
	}
	return names
}

// readSize reads the file that a pattern gives for one number of disks.
func readSize(r keyReader, readFile FileReader, pattern diag.Snippet, disks int) (diag.Snippet, bool) {
	var faults diag.Log
	name := strings.ReplaceAll(pattern.Text, "*", strconv.Itoa(disks))
	text, ok := readFile(diag.Placed(name, pattern.Span()), &faults)
	for _, fault := range faults.Sorted() {
		if name != pattern.Text && strings.HasPrefix(fault.Hint, "did you mean") { // the file of another size
			fault.Fix("* stands for the number of disks, and each size that is shown needs its file")
		}
		r.log.Add(fault)
	}
	return text, ok
}

// titleOf names the column of a file: "mine" for runs/mine-*.txt, and "java" for java/*.txt.
func titleOf(pattern string) string {
	before, after, _ := strings.Cut(strings.TrimSuffix(pattern, path.Ext(pattern)), "*")
	title := path.Base(strings.TrimRight(before, "-_. ") + after)
	return cmp.Or(strings.Trim(title, "-_. /"), "moves")
}

// withoutFileNames prepares the author's words for data that is published, as the files of moves are not.
// A checksum stands for each name, so that two files can still be told apart.
func (ps *puzzleSet) withoutFileNames(text string) string {
	for _, name := range ps.files {
		text = strings.ReplaceAll(text, name, "file-"+checksum(name))
	}
	return text
}

// typedMoves gives a line for each item of a list, which is a move or a pair such as [A, C].
func typedMoves(r keyReader, value fields.Value) diag.Snippet {
	var lines []diag.Snippet
	size := 0
	for _, item := range value.List() {
		var halves []diag.Snippet
		for _, half := range item.List() {
			if half.IsMap() || half.IsList() {
				r.log.Errorf(half.Span(), "this is not a move").
					Fix("write each as A>C or as [A, C], or name a file that holds them")
				return diag.Snippet{}
			}
			text, _ := half.Text()
			halves, size = append(halves, text), size+len(text.Text)+1
			if size > maxTypedBytes {
				r.log.Errorf(value.Span(), "these moves are longer than the limit of %d kB", maxTypedBytes>>10).
					Fix("put them in a file")
				return diag.Snippet{}
			}
		}
		lines = append(lines, joined(" ", halves...))
	}
	if lines == nil {
		return diag.Placed("", value.Span())
	}
	return joined("\n", lines...)
}

// namesFile tells "mine.csv" from moves, which have no extension.
func namesFile(typed string) bool {
	extension := strings.TrimPrefix(path.Ext(typed), ".")
	return extension != "" && !strings.ContainsAny(typed, ">→\n") && !strings.Contains(extension, " ")
}
