package site

import (
	"slices"
	"strings"
	"unicode"

	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/internal/fields"
)

var frontMatterKeys = []string{"title", "description", "weight", "draft"}

// readFrontMatter applies a page's front matter, and returns the title given
// there and the Markdown that follows.
func (b *builder) readFrontMatter(p *page, file *diag.File) (title, body diag.Snippet) {
	matter, body := b.splitFrontMatter(file.All())
	if matter.Text == "" {
		return title, body
	}
	settings, _ := fields.Parse(matter, b.log)
	for _, field := range settings.Renamed(strings.ToLower) {
		switch key, value := field.Key.Text, field.Value; {
		case key == "title":
			title, _ = value.Prose()
		case key == "description":
			p.description = prose(value)
		case !value.IsSet():
		case key == "weight":
			p.weight, _ = value.Number()
		case key == "draft":
			p.draft, _ = value.Bool()
		default:
			// Other tools' keys pass, but a misspelt "draft" would publish the page.
			switch nearest, _ := diag.Nearest(key, frontMatterKeys); {
			case nearest == "draft":
				b.log.Errorf(field.Key.Span(), "unknown key %q", key).Suggest(key, frontMatterKeys)
			case nearest != "" && !slices.Contains([]string{"height", "subtitle"}, key):
				b.log.Warnf(field.Key.Span(), "the key %q is ignored", key).Suggest(key, frontMatterKeys)
			}
		}
	}
	return title, body
}

// splitFrontMatter takes a leading "---" for front matter only if a key follows,
// since it may also be a rule.
func (b *builder) splitFrontMatter(source diag.Snippet) (matter, body diag.Snippet) {
	start := len(source.Text) - len(strings.TrimLeft(source.Text, " \t\n"))
	opening, rest, _ := strings.Cut(source.Text[start:], "\n")
	switch strings.TrimSpace(opening) {
	case "---":
	case "+++":
		b.log.Errorf(source.At(start, 3), "this front matter is TOML, which is not read").Fix(`write it as YAML between lines of ---, as in "title: My page"`)
		fallthrough
	default:
		return matter, source
	}

	from := len(source.Text) - len(rest)
	offset, keyed := from, false
	for line := range strings.Lines(rest) {
		switch trimmed := strings.TrimSpace(line); {
		case (trimmed == "---" || trimmed == "...") && line[0] != ' ' && (keyed || offset == from):
			return source.Slice(from, offset), source.Slice(offset+len(line), len(source.Text))
		case keyed || trimmed == "" || trimmed[0] == '#':
		case startsWithKey(trimmed):
			keyed = true
		default:
			return matter, source
		}
		offset += len(line)
	}
	if keyed {
		b.log.Errorf(source.At(start, 3), "this front matter is never closed").Fix("end it with a line of ---")
	}
	return matter, source
}

func startsWithKey(line string) bool {
	key, _, found := strings.Cut(line, ":")
	key = strings.TrimSpace(key)
	return found && key != "" && !strings.ContainsFunc(key, unicode.IsSpace)
}
