package acceptance

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestExport(t *testing.T) {
	browse(t, "")
	requireProgram(t, "pdftotext")
	site := t.TempDir()
	save(t, site, "content/index.md", "# Title\n\nAbstract.\n")
	save(t, site, "content/a.md", "# Long\n\n```\n"+strings.Repeat("abcdefghi ", 16)+"END\n```\n\n```hanoi\nid: fig-a\ndisks: 8\n```\n")
	save(t, site, "content/b.md", "# Last\n\n::: {.solution}\nUnfolded.\n:::\n")
	run(t, site, 0, command, "export")
	out := filepath.Join(site, "export")

	text := run(t, out, 0, "pdftotext", "-layout", "paper.pdf", "-")
	contains(t, text, "END", "Unfolded.", "Move 128: disk 8")
	if rows := regexp.MustCompile(`\d+ +\d +[ABC] +[ABC] +[ABC]{8}`).FindAllString(text, -1); len(rows) != 255 {
		t.Errorf("%d of 255 rows were printed", len(rows))
	}
	if headers := regexp.MustCompile(`Move +Disk`).FindAllString(text, -1); len(headers) < 3 {
		t.Errorf("the header was printed only %d times", len(headers))
	}
	if last := fmt.Sprintf(`Last +%d\n`, strings.Count(text, "\f")); !regexp.MustCompile(last).MatchString(text) {
		t.Errorf("the contents do not match %q", last)
	}
	contains(t, read(t, out, "paper.pdf"), "/StructTreeRoot", "/Outlines")
	contains(t, run(t, out, 0, "pdftotext", "figures/fig-a/frames.pdf", "-"), "Move 255")
	if drawing := read(t, out, "figures/fig-a/frames.pdf"); strings.Contains(drawing, "/Subtype /Image") || !strings.Contains(drawing, "/Count 1\n") {
		t.Error("the drawing is not one page of vectors")
	}
	contains(t, read(t, out, "figures/fig-a/frames.png")[:4], "PNG")
}

func TestMovesCompileInLaTeX(t *testing.T) {
	requireProgram(t, "pdflatex")
	folder := t.TempDir()
	save(t, folder, "moves.tex", read(t, paper, "figures/fig-reve-21/moves.tex"))
	save(t, folder, "main.tex", `\documentclass{article}\begin{document}\input{moves}\end{document}`)
	if log := run(t, folder, 0, "pdflatex", "-halt-on-error", "main.tex"); strings.Contains(log, "Overfull") {
		t.Error(log)
	}
}
