package site

import (
	"encoding/xml"
	"io"
	"strings"

	"github.com/benares/benares/internal/output"
)

const sitemapFile = "sitemap.xml"

// canonical is a page's address online, or "" without a base URL.
func (b *builder) canonical(p *page) string {
	if b.config.BaseURL == "" {
		return ""
	}
	if p.isIndex() {
		return b.config.BaseURL + escapePath(strings.TrimSuffix(p.address, indexFile))
	}
	return b.config.BaseURL + escapePath(p.address)
}

func (b *builder) sitemap() output.File {
	return output.File{Path: sitemapFile, Write: func(w io.Writer) error {
		type location struct {
			Loc string `xml:"loc"`
		}
		var sitemap struct {
			XMLName xml.Name   `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
			URLs    []location `xml:"url"`
		}
		for _, p := range b.pages {
			sitemap.URLs = append(sitemap.URLs, location{b.canonical(p)})
		}
		if _, err := io.WriteString(w, xml.Header); err != nil {
			return err
		}
		return xml.NewEncoder(w).Encode(sitemap)
	}}
}
