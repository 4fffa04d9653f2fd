package main

import (
	"fmt"
	"io/fs"
	"strings"
	"testing/fstest"
)

// largeInputs each strain one thing, by a size that is timed whole and at a tenth.
var largeInputs = []struct {
	name  string
	size  int
	write func(size int) fs.FS
}{
	{"examples", 500, func(size int) fs.FS {
		return onePage(repeat(size, func(i int) string { return hanoi("disks: %d\npegs: %d", 2+i%4, 3+i%3) }))
	}},
	{"moves of 64 disks", 4096, func(size int) fs.FS { return onePage(hanoi("disks: 64\nsteps: 1..%d", size)) }},
	{"kB on one page", 10_000, func(size int) fs.FS {
		return onePage(repeat(size, func(i int) string {
			return fmt.Sprintf("## Part %d\n\n%s[On](#part-0).\n\n", i, strings.Repeat("A disk may *not* rest on a smaller one. ", 25))
		}))
	}},
	{"cited works", 5000, func(size int) fs.FS {
		site := onePage(repeat(size, func(i int) string { return fmt.Sprintf("See [@work%d].\n\n", i) }))
		site["content/works.bib"] = &fstest.MapFile{Data: []byte(repeat(size, func(i int) string {
			return fmt.Sprintf("@book{work%d, author = {Author%[1]d, A.}, title = {Title}, publisher = {Press}, year = 1883}\n", i)
		}))}
		return site
	}},
	{"pages in one folder", 10_000, func(size int) fs.FS {
		site := fstest.MapFS{}
		for i := range size {
			text := fmt.Sprintf("# Page %d\n\n%s[On](%d.md).\n", i, strings.Repeat("A disk may *not* rest on a smaller one. ", 100), i/2)
			site[fmt.Sprintf("content/%d.md", i)] = &fstest.MapFile{Data: []byte(text)}
		}
		return site
	}},
	{"rows of star counts", 10_000, func(size int) fs.FS {
		return onePage(hanoi("disks: 1..%d\npegs: 4\nrules: star\nshow: counts", size))
	}},
}

func onePage(text string) fstest.MapFS {
	return fstest.MapFS{"content/index.md": {Data: []byte(text)}}
}

func hanoi(format string, args ...any) string {
	return "```hanoi\n" + fmt.Sprintf(format, args...) + "\n```\n\n"
}

func repeat(count int, piece func(i int) string) string {
	var text strings.Builder
	for i := range count {
		text.WriteString(piece(i))
	}
	return text.String()
}
