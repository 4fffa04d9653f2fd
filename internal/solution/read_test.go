package solution

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/benares/benares/internal/arbitrary"
	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/solver"
)

// A form writes a list with {step}, {disk}, {from} and {to} in each row. {from0} and
// {from1} number a peg from 0 and from 1, and likewise for the others.
type form struct{ head, row, foot string }

func (f form) write(moves []solver.Move) string {
	names := []string{"{step}", "{disk}", "{from}", "{to}", "{step0}", "{disk0}", "{from0}", "{to0}", "{from1}", "{to1}", "{letters}"}
	pattern := f.row
	for i, name := range names {
		pattern = strings.ReplaceAll(pattern, name, fmt.Sprintf("%%[%d]v", i+1))
	}
	text := []byte(f.head)
	for i, m := range moves {
		text = fmt.Appendf(text, pattern, i+1, m.Disk, m.From, m.To, i, m.Disk-1, int(m.From), int(m.To), int(m.From)+1, int(m.To)+1,
			strings.Map(func(digit rune) rune { return digit - '0' + 'q' }, fmt.Sprint(i)))
	}
	return string(text) + f.foot
}

var forms = []form{
	{row: "{from}>{to} "},
	{row: "{from}->{to},"},
	{row: "{from} --> {to}\n"},
	{row: "{from}\u00a0→\u00a0{to}; "},
	{row: "{from} => {to} (disk {disk})\n"},
	{row: "{from}-{to}\n"},
	{row: "{from}{to} "},
	{row: "{from} {to}\n"},
	{row: "{from} to {to}\n"},
	{row: "{disk} {from}→{to}\n"},
	{row: "{disk0} {from} {to}\n"},
	{row: "{step}. {from} -> {to}\n"},
	{row: "{step0}) {from} -> {to} # a comment: move on\n"},
	{row: "Move disk {disk} from {from} to {to}\n"},
	{row: "Move disk {disk} from {from} to {to}. "},
	{row: "\x1b[1;32mMove\x1b[0m disk {disk}: \x1b[38;5;208m{from}\x1b[m -> {to}\n"},
	{row: "Move a disk from {from} to {to}.\n"},
	{row: "Move disk {disk} from source {from} to destination {to}\n"},
	{row: "Move #{step}: moving disc {disk} from rod '{from}' to rod '{to}'\n"},
	{row: "Disk {disk} moved from peg {from1} to peg {to1}\n"},
	{row: "Step {step}: take the top disk from tower {from0} and put it on tower {to0}\n"},
	{head: "How many disks? ", row: "Move disk {disk} from {from} to {to}\n", foot: "None\n"},
	{head: "Solving for some disks from A to C\n\n", row: "Disk {disk}: {from} to {to}\n", foot: "\nTotal moves: 31\n"},
	{head: "31\n", row: "{from1} {to1}\n"},
	{row: "{from0} -> {to0}\n"},
	{row: "{from1}>{to1} "},
	{row: "{from1}-{to1}\n"},
	{row: "('{from}', '{to}')\n"},
	{row: "({disk}, '{from}', '{to}')\n"},
	{row: "({disk}, {from1}, {to1})\n"},
	{head: "[", row: "({from0}, {to0}), ", foot: "]"},
	{head: "[\n", row: "  [\n    \"{from}\",\n    \"{to}\"\n  ],\n", foot: "]"},
	{head: `{"n": 3, "moves": [`, row: `{"time":1e-3,"to":"{to}","from":"{from}","state":{"A":[1]}},`, foot: "]}"},
	{head: "[", row: `{"to":"{to}","from":"{from}","disk":{disk},"step":{step}},`, foot: "]"},
	{head: "[\n", row: " {\n  \"disk\": {disk},\n  \"from\": {from0},\n  \"step\": {step},\n  \"to\": {to0}\n },\n", foot: "]"},
	{row: "{'src': '{from}', 'dst': '{to}'}\n"},
	{row: "{step},{disk},{from},{to}\n"},
	{head: "Zug;Scheibe;Von;Nach\n", row: "{step};{disk};{from};{to}\n"},
	{head: "step,move\n", row: "{step},{from}>{to}\n"},
	{head: "sep=;\nMy solution;;\n2027-01-02;;\n;;\nTo peg;From peg;Disk\n", row: "{to};{from};{disk}.0\n;;\n", foot: "Total;;31\n"},
	{head: "#\tsource\ttarget\tstate\n", row: "{step}\tPeg {from1}\tPeg {to1}\tBAA\n"},
	{head: "\"note\",\"from\",\"to\"\n", row: "\"a, \"\"b\"\"\nc\",\"{from}\",\"{to}\"\n"},
	{head: "| Move | Disk | From | To |\n|--:|--:|---|---|\n", row: "| {step} | {disk} | {from} | {to} |\n"},
}

func snippet(text string) diag.Snippet {
	return diag.Decode("moves", []byte(text), new(diag.Log)).All()
}

func read(p solver.Puzzle, saved io.Reader) (moves uint64, err error) {
	return ReadMoves(p, "moves", saved, ListOptions{}, new(diag.Log))
}

// judge returns the referee after it has read a text, and the entry at which the list failed.
func judge(p solver.Puzzle, text string, names []string) (r referee, bad entry, err error) {
	entries := map[diag.Span]entry{}
	r = referee{ListOptions: ListOptions{PegNames: names}, played: []solver.Move{}, at: func(e entry) diag.Span {
		at := diag.Span{Offset: len(entries)}
		entries[at] = e
		return at
	}}
	if err = r.judge(p, strings.NewReader(text), new(diag.Log)); err != nil {
		bad = entries[diag.From(err).Span]
	}
	return r, bad, err
}

// A lineCase is a list for two disks on three pegs. The browser's reader is held to the same cases.
type lineCase struct {
	Text          string
	Names         []string
	Result, Moves string // how the list ends, and the legal moves before that
	Line, Skipped int
}

func lineCases(t testing.TB) (cases []lineCase) {
	saved, err := os.ReadFile("testdata/lines.json")
	if err = errors.Join(err, json.Unmarshal(saved, &cases)); err != nil {
		t.Fatal(err)
	}
	return cases
}

func TestTheCasesSharedWithTheBrowser(t *testing.T) {
	for _, want := range lineCases(t) {
		r, bad, err := judge(solver.New(2, 3), want.Text, want.Names)
		var moves []string
		for _, m := range r.played {
			moves = append(moves, m.From.String()+m.To.String())
		}
		got := lineCase{want.Text, want.Names, "solved", strings.Join(moves, " "), 0, int(r.skipped)}
		if err != nil {
			got.Result, got.Line, got.Skipped = "unreadable", bad.line, 0
		}
		switch {
		case r.refused != nil:
			got.Result = "illegal"
		case strings.Contains(fmt.Sprint(err), "not at the goal"):
			got.Result = "short"
		case strings.Contains(fmt.Sprint(err), "calls its pegs"):
			got.Result = "names"
		}
		if fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%v\n got %#v\nwant %#v", err, got, want)
		}
	}
}

func TestAListThatMustBreakARule(t *testing.T) {
	for text, want := range map[string]string{
		"A>B A>B oops": "[1 A→B] move 2 (A→B) is illegal", "A>B": "no move in this list breaks a rule",
		"A>B A>C B>C": "no move in this list breaks a rule", "A>B oops": "not part of a move",
	} {
		var log diag.Log
		moves, refused := ParseMoves(solver.New(2, 3), snippet(text), ListOptions{ExpectIllegal: true}, &log)
		if got := fmt.Sprint(moves, refused, diag.Format(log.Sorted(), false)); !strings.Contains(got, want) || (refused != nil) == log.Failed() {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

func TestCheckPegNames(t *testing.T) {
	for names, want := range map[string]string{
		"left,P2,3": "<nil>", "a,b": "give 3 names", "a,b,A": "two pegs are named", "a,b,": "not one word", "a,b,Peg 1": "not one word",
		"a,b,100": "below 100",
	} {
		if err := CheckPegNames(strings.Split(names, ","), 3); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v", names, err)
		}
	}
}

func solved(t testing.TB, p solver.Puzzle) []solver.Move {
	found := solve(t, p)
	_, moves, err := found.Collect(t.Context(), found.Whole())
	if err != nil {
		t.Fatal(err)
	}
	return moves
}

func TestEveryFormGivesTheSameMoves(t *testing.T) {
	apart := solver.Puzzle{Pegs: 3, From: solver.State{solver.B, solver.C, solver.A}, To: solver.State{solver.A, solver.A, solver.B}}
	for _, p := range []solver.Puzzle{solver.New(5, 3), solver.New(4, 3), solver.New(9, 4), apart} {
		want := solved(t, p)
		for _, f := range forms {
			var log diag.Log
			if got, _ := ParseMoves(p, snippet(f.write(want)), ListOptions{}, &log); !slices.Equal(got, want) {
				t.Errorf("%q: got %v\n%s", f, got, diag.Format(log.Sorted(), false))
			}
		}
	}
}

// The longer lists pass the end of the reader's window, and each saving shifts them against it.
func TestEveryFormStreamsHoweverItIsSaved(t *testing.T) {
	p := solver.New(13, 3)
	moves := solved(t, p)
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	savings := []func(string) string{
		strings.ToLower,
		strings.NewReplacer("\n", "\r").Replace,
		func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
		func(text string) string { encoded, _ := utf16.String(text); return encoded },
	}
	for _, f := range forms {
		text := f.write(moves)
		for i, save := range savings {
			count, err := read(p, iotest.HalfReader(strings.NewReader(save(strings.Repeat("\n", 3*i)+text))))
			if err != nil || count != uint64(len(moves)) {
				t.Errorf("%q, saving %d: %d moves: %v", f, i, count, err)
			}
		}
	}
}

func TestWhatIsWrittenIsReadBack(t *testing.T) {
	for p := range arbitrary.Puzzles(60, 3000) {
		found, want := solve(t, p), solved(t, p)
		for _, format := range Formats {
			var written strings.Builder
			var log diag.Log
			err := found.Write(t.Context(), &written, format, found.Whole())
			if got, _ := ParseMoves(p, snippet(written.String()), ListOptions{OnlyMoves: true}, &log); err != nil || log.Failed() || !slices.Equal(got, want) {
				t.Fatalf("%v as %s: %v\n%s", p, format, err, diag.Format(log.Sorted(), false))
			}
		}
	}
}

func TestFaultsNameTheLineTheMoveAndTheRule(t *testing.T) {
	for text, want := range map[string]string{
		"A>B\r\n\r\nA>B":                   "3: move 2 (A→B) is illegal: disk 2 may not rest on the smaller disk 1",
		"A>B\rC>B":                         "2: move 2 (C→B) is illegal: peg C is empty",
		"A>Z":                              `1: this list calls its pegs "A", "Z", but they are A, B, C`,
		"Move disk 2 from A to C":          "1: move 1 (A→C) is illegal: only the top disk may move, and on A that is disk 1, not disk 2",
		"1 A B\n2 A C\n2 B C":              "3: move 3 (B→C) is illegal: only the top disk may move",
		"1 A B\n2 A C\n3 B A\n1 A C":       "4: move 4 is numbered 1, out of turn",
		"from,to,disk\nA,B,1\nA,C,1":       "3: move 2 (A→C) is illegal: only the top disk may move",
		"n,from,to\n\"\n\",A,B\n,A,\n,B,C": "4: a move needs two pegs",
		"1 2\n1 3\n2 0":                    `3: this list calls its pegs "1", "2", "3", "0", but they are 1, 2, 3`,
		"0 1\n0 3":                         `2: this list calls its pegs "0", "1", "3", but they are 0, 1, 2`,
		"0 1\n(0, -2)\n1 2":                `2: "-2" is not part of a move`,
		"0 1\n0 2.5\n1 2":                  `2: "2.5" is not part of a move`,
		"A>B\nfrom A to -2\nB>C":           `2: "-2" is not part of a move`,
		"A>B\nfrom A to 2.5\nB>C":          `2: "2.5" is not part of a move`,
		"A>B\n1>3":                         `2: this list calls its pegs "A", "B", "1", "3", but they are A, B, C`,
		"A>B\nnow for übung\nA>C\nB>C":     `2: "now" is not part of a move`,
		"A>B\nC<-A\nB>C":                   `2: "<" is not part of a move`,
		"A>B\nA>\nB>C":                     "2: a move needs two pegs",
		"A>B A>C B>C oops":                 `1: "oops" is not part of a move`,
		"A>B\nA>C>B\nB>C":                  "2: a move needs two pegs",
		"A>B\n1 2 3 4 5 6\nB>C":            "2: a move needs two pegs",
		"A>B\nA>C\n":                       "2: the moves end at BC, not at the goal CC",
		"\n":                               "1: no line holds a move",
		"Bewege Scheibe 1 von A nach B":    `1: "Bewege" is not part of a move`,
		"Hello":                            "1: no line holds a move",
		"from,to\nleft,mid\nleft,Target":   `2: this list calls its pegs "left", "mid", "Target", but they are A, B, C`,
		"from,to,note\nA,B,\nA,C,\nB,C,\"open\nC,A,\n": `4: extraneous or missing " in quoted-field`,
		"from,to\n\"" + strings.Repeat("A,B\n", 1e6):   "2: extraneous or missing",
		"Move C to A\nfrom,to\nA,B\nA,C\nB,C":          "1: move 1 (C→A) is illegal",
		"from,to\nA,B\nA,C\nB,C\nC,":                   "5: a move needs two pegs",
		"PK\x03\x04\x00":                               "1: this is not a text file",
		"A>B\n" + strings.Repeat("x", 1e5):             "2: this word or row is longer than the limit of 64 KiB",
		strings.Repeat("AB BA\n", 2e4) + "BA":          "20001: move 40001 (B→A) is illegal: peg B is empty",
	} {
		_, err := read(solver.New(2, 3), strings.NewReader(text))
		if line, message, _ := strings.Cut(want, " "); !strings.HasPrefix(fmt.Sprint(err), "moves:"+line+" error: "+message) {
			t.Errorf("%.50q:\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestNumberedPegsAreNotGuessed(t *testing.T) {
	p := solver.Puzzle{Pegs: 3, From: solver.State{solver.A, solver.B}, To: solver.Tower(2, solver.B)}
	if _, err := read(p, strings.NewReader("1 2")); !strings.Contains(fmt.Sprint(err), "from 0 or from 1") {
		t.Error(err)
	}
	if count, err := read(p, strings.NewReader("1 2\n2 3\n3 2")); err != nil || count != 3 {
		t.Error(count, err)
	}
}

func TestOnlyAFileMayHaveATitle(t *testing.T) {
	text := snippet("Homework\nA>B A>C B>C")
	var file, typed diag.Log
	_, _ = ParseMoves(solver.New(2, 3), text, ListOptions{}, &file)
	_, _ = ParseMoves(solver.New(2, 3), text, ListOptions{OnlyMoves: true}, &typed)
	if got := diag.Format(file.Sorted(), false); !strings.HasPrefix(got, `moves:1:1: warning: "Homework" is no move`) {
		t.Error(got)
	}
	if got := diag.Format(typed.Sorted(), false); !strings.HasPrefix(got, `moves:1:1: error: "Homework" is not part of a move`) {
		t.Error(got)
	}
}

func TestAFaultIsLoggedOnceAtItsMove(t *testing.T) {
	var log diag.Log
	_, _ = ParseMoves(solver.New(2, 3), snippet("A>B  A -> B  B>A C>C"), ListOptions{}, &log)
	if faults := log.Sorted(); len(faults) != 1 || faults[0].Span.Offset != 5 || faults[0].Span.Length != 6 {
		t.Error(diag.Format(faults, false))
	}
}

func TestParseAttempt(t *testing.T) {
	for text, want := range map[string]string{
		"A>B": "may not rest", "(C, A)": "peg C is empty", "A>C": "is legal", "A>B B>C": "one move", "A>C A>B": "one move", "": "one move", "up": "one move",
	} {
		illegal, err := ParseAttempt(solver.New(2, 3), solver.State{solver.B, solver.A}, text)
		if got := fmt.Sprint(illegal, err); !strings.Contains(got, want) || (illegal == nil) == (err == nil) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

// A heapProbe is an empty reader that notes how much memory is in use when it is reached.
type heapProbe struct{ runtime.MemStats }

func (h *heapProbe) Read([]byte) (int, error) {
	runtime.GC()
	runtime.ReadMemStats(&h.MemStats)
	return 0, io.EOF
}

func TestReadingTakesConstantMemory(t *testing.T) {
	for _, f := range []form{{head: "[", row: "(1, 2), (2, 1), "}, {head: "from,to\n", row: "A,B\nB,A\n"}} {
		var early, late heapProbe
		rows := strings.Repeat(f.row, 100_000)
		list := io.MultiReader(strings.NewReader(f.head), strings.NewReader(rows), &early,
			strings.NewReader(rows), strings.NewReader(rows), strings.NewReader(rows), &late)
		count, _ := read(solver.New(2, 3), list)
		if grown := int64(late.HeapAlloc - early.HeapAlloc); count != 800_000 || grown > 1<<20 {
			t.Errorf("%q: the heap grew by %d bytes in %d moves", f.row, grown, count)
		}
		runtime.KeepAlive(rows)
	}
}

func FuzzReadMoves(f *testing.F) {
	p := solver.New(2, 3)
	for _, form := range forms {
		f.Add(form.write(solved(f, p)))
	}
	for _, c := range lineCases(f) {
		f.Add(c.Text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		r, bad, err := judge(p, text, nil)
		if err == nil {
			_, err = solver.Check(p, slices.Values(r.played))
		} else if bad.offset+bad.length <= len(text) {
			return
		}
		if err != nil {
			t.Fatal(err, bad)
		}
	})
}

func BenchmarkReadMoves(b *testing.B) {
	p := solver.New(18, 3)
	found, moves := solve(b, p), solved(b, p)
	run := func(name string, write func(io.Writer) error) {
		b.Run(name, func(b *testing.B) {
			var text bytes.Buffer
			err := write(&text)
			for err == nil && b.Loop() {
				_, err = read(p, bytes.NewReader(text.Bytes()))
			}
			if err != nil {
				b.Fatal(err)
			}
			b.ReportMetric(float64(b.N*len(moves))/b.Elapsed().Seconds()/1e6, "Mmoves/s")
		})
	}
	for _, format := range Formats {
		run(format, func(w io.Writer) error { return found.Write(b.Context(), w, format, found.Whole()) })
	}
	for _, c := range [][2]string{
		{"arrows", "{from}>{to}\n"}, {"tuples", "({from0}, {to0})\n"}, {"sentences", "Move disk {disk} from {from} to {to}\n"},
		{"json with a state", `{"from": "{from}", "to": "{to}", "pegs": [[2, 1], [], []]}` + "\n"},
		{"one line", "{from}>{to} "}, {"json with changing text", `{"from": "{from}", "to": "{to}", "id": "{letters}"}` + "\n"},
		{"changing comments", "{from}>{to} # {letters}\n"},
		{"coloured", "\x1b[1mMove\x1b[0m disk {disk}: {from} -> {to}\n"},
		{"json with a time", `{"disk": {disk}, "from": "{from}", "to": "{to}", "time": 0.25}` + "\n"},
	} {
		run(c[0], func(w io.Writer) error {
			_, err := io.WriteString(w, form{row: c[1]}.write(moves))
			return err
		})
	}
}
