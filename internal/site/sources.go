package site

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/benares/benares/internal/diag"
)

// The folders of a site.
const (
	ContentFolder   = "content"
	TemplatesFolder = "templates"
)

const (
	configFile = ContentFolder + "/site.yaml"

	maxPages     = 50_000
	maxTextBytes = 16 << 20
	maxFolders   = 100 // deep
)

// sources are the files under content/.
type sources struct {
	written   []*page // from Markdown, drafts included
	assets    []*asset
	assetAt   map[string]*asset // by address
	bibFiles  []string
	hasConfig bool
}

// An asset is a file that is copied as it is.
type asset struct {
	source  string // its path in Sources
	address string // its path in the site
	size    int64
}

func (b *builder) name(source string) string {
	return filepath.Join(b.Folder, filepath.FromSlash(source))
}

func (b *builder) whole(source string) diag.Span { return diag.Whole(b.name(source)) }

func (b *builder) listSources() bool {
	b.assetAt = map[string]*asset{}
	if !b.listFolder(ContentFolder) {
		return false
	}
	if len(b.written) == 0 && !b.log.Failed() {
		b.log.Errorf(b.whole(ContentFolder), "there are no Markdown files here").Fix("start with index.md")
	}
	return len(b.written) > 0
}

func (b *builder) listFolder(folder string) (withinLimits bool) {
	if strings.Count(folder, "/") > maxFolders {
		b.log.Errorf(b.whole(folder), "folders are nested deeper than the limit of %d", maxFolders)
		return false
	}
	entries, err := fs.ReadDir(b.Sources, folder)
	if err != nil {
		b.cannotRead(b.whole(folder), "this folder", err)
	}
	for _, entry := range entries {
		source := folder + "/" + entry.Name()
		switch {
		case IsIgnored(entry.Name()):
		case !utf8.ValidString(entry.Name()):
			b.log.Errorf(b.whole(source), "this name is not UTF-8").Fix("rename it")
		case entry.IsDir():
			if !b.listFolder(source) {
				return false
			}
		default:
			b.listFile(source, entry)
		}
		if len(b.written) > maxPages {
			b.log.Errorf(b.whole(ContentFolder), "there are more pages than the limit of %d", maxPages).Fix("split the site in two")
			return false
		}
	}
	return true
}

// IsIgnored reports whether a file is no part of the site: a dot file, or an
// editor's backup, which could hold a draft.
func IsIgnored(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") ||
		strings.HasPrefix(name, "#") && strings.HasSuffix(name, "#") ||
		slices.Contains([]string{".bak", ".orig", ".rej", ".sav"}, strings.ToLower(path.Ext(name)))
}

func isMarkdown(name string) bool {
	extension := path.Ext(name)
	return strings.EqualFold(extension, ".md") || strings.EqualFold(extension, ".markdown")
}

func (b *builder) listFile(source string, entry fs.DirEntry) {
	address := norm.NFC.String(strings.TrimPrefix(source, ContentFolder+"/"))
	var size int64
	if !entry.Type().IsRegular() || !isMarkdown(source) {
		info, err := fs.Stat(b.Sources, source)
		if err != nil {
			b.cannotRead(b.whole(source), "this file", err)
			return
		}
		if !info.Mode().IsRegular() {
			b.log.Errorf(b.whole(source), "this is not an ordinary file; a symbolic link may lead only to a file inside the site")
			return
		}
		size = info.Size()
	}
	switch lower := strings.ToLower(source); {
	case isMarkdown(source):
		b.written = append(b.written, newPage(source, address))
	case source == configFile:
		b.hasConfig = true
	case lower == configFile || lower == ContentFolder+"/site.yml":
		b.log.Errorf(b.whole(source), "the site's settings are read only from site.yaml").Fix("rename this file")
	default:
		b.assets = append(b.assets, &asset{source: source, address: address, size: size})
		b.assetAt[address] = b.assets[len(b.assets)-1]
		if path.Ext(lower) == ".bib" && path.Dir(source) == ContentFolder {
			b.bibFiles = append(b.bibFiles, source)
		}
	}
}

// readText reads a file that an author edits. It logs any fault and returns nil.
func (b *builder) readText(from fs.FS, source string) *diag.File {
	saved, err := readLimited(from, source)
	if err != nil {
		b.cannotRead(b.whole(source), "this file", err)
		return nil
	}
	return diag.Decode(b.name(source), saved, b.log)
}

var errTooLarge = errors.New("it is larger than the limit of 16 MB; split it")

func readLimited(sources fs.FS, source string) ([]byte, error) {
	file, err := sources.Open(source)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > maxTextBytes {
		return nil, errTooLarge
	}
	saved := make([]byte, info.Size())
	_, err = io.ReadFull(file, saved)
	return saved, err
}

func (b *builder) cannotRead(at diag.Span, what string, err error) {
	b.log.Add(readFault(at, what, err))
}

func readFault(at diag.Span, what string, err error) *diag.Diagnostic {
	var cause *fs.PathError
	if errors.As(err, &cause) {
		err = cause.Err
	}
	fault := diag.Errorf(at, "cannot read %s: %v", what, err)
	if strings.Contains(err.Error(), "escapes") { // os.Root does not export this error
		fault.Fix("a symbolic link must be relative and stay inside the site; copy the file in instead")
	}
	return fault
}
