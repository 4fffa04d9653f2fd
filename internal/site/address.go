package site

import (
	"context"
	"encoding/base64"
	"io"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/benares/benares/internal/example"
	"github.com/benares/benares/internal/markdown"
	"github.com/benares/benares/internal/output"
)

// maxEmbeddedBytes is the largest file that the one-file edition takes in.
const maxEmbeddedBytes = 25 << 20

// An address is an attribute that leads to a page or file of the site.
type address struct {
	*markdown.Address
	to       *published
	fragment string
}

func (c *compiler) address(slot *markdown.Address) part {
	a := &address{Address: slot}
	c.page.addresses = append(c.page.addresses, a)
	return a
}

// locate returns the path in the site that a path written on the page means.
func (p *page) locate(typed string) (address string, inside bool) {
	folder := path.Dir(p.name)
	if strings.HasPrefix(typed, "/") {
		folder = "."
	}
	address = norm.NFC.String(path.Join(folder, typed))
	return address, address != ".." && !strings.HasPrefix(address, "../")
}

func (b *builder) resolveAddresses(ctx context.Context) {
	pages := b.everyPage()
	b.inParallel(ctx, "linking", len(pages), func(i int) {
		for _, a := range pages[i].addresses {
			typed, fragment := a.split()
			a.to, a.fragment = b.lookUp(pages[i], typed), norm.NFC.String(fragment)
		}
	})
	for _, p := range pages { // in order, since only the first faults get suggestions
		for _, a := range p.addresses {
			b.checkAddress(p, a)
		}
	}
}

// split returns the path and the fragment, both decoded.
func (a *address) split() (typed, fragment string) {
	typed, fragment, _ = strings.Cut(strings.TrimSpace(a.URL), "#")
	typed, _, _ = strings.Cut(typed, "?")
	return unescape(typed), unescape(fragment)
}

func (b *builder) checkAddress(p *page, a *address) {
	switch {
	case a.to == nil:
		b.missingFile(p, a)
	case a.Embedded && (a.to.page != nil || a.to.Path == StandaloneFile):
		b.log.Errorf(a.Span, "this must name an image or other file, not a page")
	case a.to.page != nil:
		b.checkFragment(a)
	case a.to.size > maxEmbeddedBytes:
		b.log.Warnf(a.Span, "%s is larger than %d MB, so the one-file edition links to it instead of holding it", a.to.Path, maxEmbeddedBytes>>20)
	}
}

func unescape(typed string) string {
	if decoded, err := url.PathUnescape(typed); err == nil {
		return decoded
	}
	return typed // a bare %, as in "100%.md"
}

// lookUp finds a page by its source, its address or its folder, or any other file.
func (b *builder) lookUp(from *page, typed string) *published {
	if typed == "" {
		return b.published[from.address]
	}
	address, _ := from.locate(typed)
	if isMarkdown(address) {
		if to := b.published[pageAddress(address)]; to != nil && to.page != nil {
			return to
		}
		return nil
	}
	for _, candidate := range []string{address, path.Join(address, indexFile), address + ".html"} {
		if to := b.published[candidate]; to != nil {
			return to
		}
	}
	return nil
}

func (b *builder) missingFile(p *page, a *address) {
	typed, _ := a.split()
	address, inside := p.locate(typed)
	if strings.HasPrefix(address, example.Folder) && b.hasFailedExample {
		return // the example's own fault is the one to mend
	}
	what := "page or file"
	if a.Embedded {
		what = "image or file"
	}
	fault := b.log.Errorf(a.Span, "there is no %s %q", what, typed)
	switch {
	case !inside:
		fault.Fix("it lies outside content/, and only what is inside is published")
	case b.drafts[address]:
		fault.Message = "this leads to a draft, which is not published"
	case strings.Contains(typed, `\`):
		fault.Fix("separate folders with /")
	case strings.HasPrefix(typed, "www."):
		fault.Fix("start a web address with https://")
	default:
		b.suggest(fault, typed, func() (names []string) {
			for _, to := range b.published {
				name := to.Path
				if to.page != nil && isMarkdown(typed) {
					name = to.page.name
				}
				names = append(names, relativePath(path.Dir(p.name), name))
			}
			return names
		})
	}
}

// relativePath leads from a folder of the site to a file.
func relativePath(folder, file string) string {
	up := ""
	for folder != "." && !strings.HasPrefix(file, folder+"/") {
		folder, up = path.Dir(folder), up+"../"
	}
	return up + strings.TrimPrefix(file, folder+"/")
}

func (b *builder) checkFragment(a *address) {
	to := a.to.page
	if _, found := to.ids[a.fragment]; found || a.fragment == "" || to.unreadable {
		return
	}
	if a.fragment == "top" { // browsers know it
		a.fragment = ""
		return
	}
	fault := b.log.Errorf(a.Span, "there is no anchor #%s in %s", a.fragment, to.name)
	if t := b.labels[a.fragment]; t != nil {
		fault.Fix("that label is in %s; write @%s to reach it from any page", t.page.name, a.fragment)
	} else {
		b.suggest(fault, a.fragment, func() []string { return slices.Collect(maps.Keys(to.ids)) })
	}
}

func (a *address) write(w *writer) {
	if w.form >= flat {
		return
	}
	w.markup(" ", a.Attribute, `="`)
	switch {
	case a.to.page != nil:
		w.markup(w.href(a.to.page, a.fragment), `"`)
		return
	case w.oneFile && a.to.Path == StandaloneFile:
		w.markup(w.href(w.site.home, ""), `"`)
		return
	case w.oneFile && a.to.size <= maxEmbeddedBytes:
		w.fail(writeDataURL(w, a.to.File))
	default:
		w.markup(w.fileHref(a.to.Path))
	}
	if a.fragment != "" {
		w.markup("#", markdown.EscapeURL(a.fragment))
	}
	w.markup(`"`)
	if w.oneFile && a.Attribute == "href" && !a.Embedded { // browsers do not open a data: link
		w.markup(` download="`, markdown.Escape(path.Base(a.to.Path)), `"`)
	}
}

func writeDataURL(w io.Writer, file output.File) error {
	if _, err := io.WriteString(w, "data:"+MediaType(file.Path)+";base64,"); err != nil {
		return err
	}
	encoder := base64.NewEncoder(base64.StdEncoding, w)
	if err := file.Write(encoder); err != nil {
		return err
	}
	return encoder.Close()
}

// MediaType names the type of a file. Package mime would ask the machine, and
// the same sources must give the same bytes on all of them.
func MediaType(name string) string {
	switch extension := strings.ToLower(strings.TrimPrefix(path.Ext(name), ".")); extension {
	case "png", "gif", "webp", "avif", "jpeg", "bmp":
		return "image/" + extension
	case "jpg":
		return "image/jpeg"
	case "svg":
		return "image/svg+xml"
	case "mp4", "webm":
		return "video/" + extension
	case "mp3":
		return "audio/mpeg"
	case "ogg", "wav":
		return "audio/" + extension
	case "woff2", "woff", "ttf", "otf":
		return "font/" + extension
	case "html", "css", "csv", "vtt":
		return "text/" + extension
	case "js":
		return "text/javascript"
	case "pdf", "json", "xml":
		return "application/" + extension
	}
	return "application/octet-stream"
}
