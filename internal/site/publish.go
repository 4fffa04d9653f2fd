package site

import (
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/internal/output"
)

// published is one file of the site, and where it comes from.
type published struct {
	output.File
	page   *page
	size   int64
	source string // its path in Sources; empty if the build makes it
}

// publish lists every file of the site, the slowest to write first.
func (b *builder) publish(facts Facts) []output.File {
	var files []*published
	generated := func(list ...output.File) {
		for _, file := range list {
			files = append(files, &published{File: file})
		}
	}
	generated(b.standalone(), b.searchData())
	if facts.Figures != nil || facts.Values != nil {
		generated(facts.file())
	}
	if b.config.BaseURL != "" && b.assetAt[sitemapFile] == nil {
		generated(b.sitemap())
	}
	for _, p := range b.everyPage() {
		files = append(files, &published{File: b.pageFile(p), page: p, source: p.source})
		for _, f := range p.examples {
			if f.example == nil {
				b.hasFailedExample = true
				continue
			}
			b.hasExamples = true
			generated(f.example.Files...)
		}
	}
	generated(b.themeFiles()...)
	for _, a := range b.assets {
		files = append(files, &published{File: b.copied(b.Sources, a.source, a.address), size: a.size, source: a.source})
	}

	b.published = make(map[string]*published, len(files))
	list := make([]output.File, len(files))
	for i, file := range files {
		b.published[file.Path], list[i] = file, file.File
	}
	b.reportCollisions(files)
	return list
}

func (b *builder) copied(from fs.FS, source, address string) output.File {
	return output.File{Path: address, Write: func(w io.Writer) error {
		file, err := from.Open(source)
		if err != nil {
			return readFault(b.whole(source), "this file", err)
		}
		defer func() { _ = file.Close() }() // it was only read
		_, err = io.Copy(w, file)
		return err
	}}
}

// reportCollisions ignores case, as the disks of macOS and Windows do.
func (b *builder) reportCollisions(files []*published) {
	owners := make(map[string]*published, len(files))
	for _, file := range files {
		name := strings.ToLower(file.Path)
		if first := owners[name]; first != nil {
			b.reportCollision(first, file, first.Path)
		}
		owners[name] = file
	}
	previous := "."
	for _, file := range files {
		folder := path.Dir(file.Path)
		if folder == previous {
			continue
		}
		for previous = folder; folder != "."; folder = path.Dir(folder) {
			if blocker := owners[strings.ToLower(folder)]; blocker != nil {
				b.reportCollision(blocker, file, folder)
			}
		}
	}
}

func (b *builder) reportCollision(first, second *published, address string) {
	if second.source == "" {
		first, second = second, first
	}
	var fault *diag.Diagnostic
	if first.source == "" {
		fault = b.log.Errorf(b.whole(second.source), "this would be published as %s, which the build itself writes", address)
	} else {
		fault = b.log.Errorf(b.whole(second.source), "this and %s would both be published as %s", b.name(first.source), address)
	}
	fault.Fix("rename it")
}
