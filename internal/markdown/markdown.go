// Package markdown reads the dialect of a paper: CommonMark, GitHub's
// extensions, and Pandoc's maths, citations, labels and fenced blocks.
//
// A page is parsed once and rendered at once, as far as one page allows. The
// result is a [Fragment]: finished HTML with a typed [Slot] wherever the answer
// depends on the rest of the site, such as a formula's number or a link's
// target. The syntax tree is then dropped, so a large site stays small in memory.
//
// Each construct has a file with its slot, its parser and its renderer.
package markdown

import (
	"sync"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"github.com/benares/benares/internal/diag"
)

// An Engine computes parts of a page. Its name is the language of its fenced
// blocks, and opens its inline code: `{name} query`.
type Engine struct {
	Name string

	// Block reads one fenced block. The value comes back in an [Embed], with the
	// caption rendered.
	Block func(source diag.Snippet) (value any, caption diag.Snippet)
}

// Parse renders a page's Markdown and logs its faults.
func Parse(source diag.Snippet, engine Engine, log *diag.Log) Fragment {
	return parseWith(pageParser(), source, engine, log)
}

func parseWith(p parser.Parser, source diag.Snippet, engine Engine, log *diag.Log) Fragment {
	w := newWriter(engine, log)
	defer w.release()
	page := w.parse(p, source)
	w.collectNotes(page)
	w.render(page, page.root)
	w.closeOpenTags()
	w.reportUnusedNotes()
	return w.take()
}

// ParseLine renders a title: inline Markdown, in which HTML stays text.
func ParseLine(source diag.Snippet, engine Engine, log *diag.Log) Fragment {
	w := newWriter(engine, log)
	defer w.release()
	return w.line(source)
}

// A document is one run of the parser: a page, or a caption inside one.
type document struct {
	diag.Snippet
	bytes   []byte // the text as goldmark sees it
	root    ast.Node
	context parser.Context
	engine  string
	log     *diag.Log

	maths      mathScanner
	shield     shield
	masked     bool
	attributes map[ast.Node]attributes
	captions   map[ast.Node]bool // paragraphs that are the caption of a table
	tooDeep    bool
}

var documentKey = parser.NewContextKey()

func documentOf(pc parser.Context) *document { return pc.Get(documentKey).(*document) }

func (w *writer) parse(p parser.Parser, source diag.Snippet) *document {
	doc := &document{Snippet: source, context: parser.NewContext(), engine: w.engine.Name, log: w.log}
	doc.bytes = append(make([]byte, 0, len(source.Text)+1), source.Text...)
	if n := len(doc.bytes); n > 0 && doc.bytes[n-1] != '\n' {
		doc.bytes = append(doc.bytes, '\n')
	}
	doc.maths.text = source.Text
	doc.context.Set(documentKey, doc)
	w.lendLinkDefinitions(doc)
	doc.root = p.Parse(doc.bytes, parser.WithContext(doc.context))
	doc.unmask()
	return doc
}

// cut returns the text between two offsets of a block, without the markers and
// indentation of the containers around it.
func (d *document) cut(lines []text.Segment, from, to int) diag.Snippet {
	var parts []diag.Snippet
	for _, line := range lines[firstLineAfter(lines, from):] {
		if line.Start >= to {
			break
		}
		if line.Padding > 0 {
			parts = append(parts, diag.Placed("    "[:min(line.Padding, 4)], d.At(line.Start, 0)))
		}
		stop := min(line.Stop, to, len(d.Text))
		parts = append(parts, d.Slice(min(max(line.Start, from), stop), stop))
	}
	if len(parts) == 0 {
		return diag.Placed("", d.At(from, 0))
	}
	return diag.Join(parts...)
}

func inlineSyntax() parser.Option {
	return parser.WithInlineParsers(
		util.Prioritized[parser.InlineParser](mathParser{}, 50),
		util.Prioritized[parser.InlineParser](texReferenceParser{}, 60),
		util.Prioritized[parser.InlineParser](parser.NewCodeSpanParser(), 100),
		util.Prioritized[parser.InlineParser](strayNoteParser{}, 150),
		util.Prioritized[parser.InlineParser](citationParser{}, 160),
		util.Prioritized[parser.InlineParser](parser.NewLinkParser(), 200),
		util.Prioritized[parser.InlineParser](parser.NewAutoLinkParser(), 300),
		util.Prioritized[parser.InlineParser](parser.NewRawHTMLParser(), 400),
		util.Prioritized[parser.InlineParser](parser.NewEmphasisParser(), 500),
		util.Prioritized[parser.InlineParser](attributeParser{}, 600),
	)
}

var pageParser = sync.OnceValue(func() parser.Parser {
	return newPageParser(util.Prioritized[parser.InlineParser](wordSkipper{}, 1000))
})

func newPageParser(shortcuts ...util.PrioritizedValue[parser.InlineParser]) parser.Parser {
	return parser.New(
		parser.WithDefaultParsers(false),
		parser.WithBlockParsers(
			guarded(parser.NewSetextHeadingParser(), 100),
			guarded(parser.NewThematicBreakParser(), 200),
			guarded(parser.NewListParser(), 300),
			guarded(parser.NewListItemParser(), 400),
			guarded(parser.NewCodeBlockParser(), 500),
			guarded(parser.NewATXHeadingParser(), 600),
			guarded(parser.NewFencedCodeBlockParser(), 700),
			guarded(blockParser{}, 710),
			guarded(captionParser{parser.NewParagraphParser()}, 720),
			guarded(parser.NewBlockquoteParser(), 800),
			guarded(parser.NewHTMLBlockParser(), 900),
			util.Prioritized(parser.NewParagraphParser(), 1000),
		),
		parser.WithParagraphTransformers(
			util.Prioritized[parser.ParagraphTransformer](parser.LinkReferenceParagraphTransformer, 100),
			util.Prioritized[parser.ParagraphTransformer](formulaMasker{}, 199),
		),
		inlineSyntax(),
		parser.WithInlineParsers(shortcuts...),
		parser.WithExtensions(extension.NewLinkifyParser(), extension.NewTableParser(), extension.NewStrikethroughParser(),
			extension.NewTaskListItemParser(), extension.NewFootnoteParser()),
	)
}

var lineParser = sync.OnceValue(func() parser.Parser {
	return parser.New(
		parser.WithDefaultParsers(false),
		parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1000)),
		inlineSyntax(),
		parser.WithExtensions(extension.NewStrikethroughParser(), extension.NewLinkifyParser()),
	)
})
