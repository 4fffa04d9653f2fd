package markdown

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"github.com/benares/benares/internal/diag"
)

// A Block is a theorem, proof, callout, captioned figure or the like.
type Block struct {
	Kind     Kind
	ID       diag.Snippet
	Span     diag.Span
	Classes  []string
	Numbered bool
	Tone     Kind // of a callout: note, tip, warning, important or caution
	Folded   bool
	Title    Fragment // a theorem's name or a figure's caption
	Body     Fragment
}

var kindBlock = ast.NewNodeKind("FencedBlock")

// A blockNode is the text between ::: fences.
type blockNode struct {
	ast.BaseBlock
	attributes
	fence  diag.Span
	closed bool
}

func (*blockNode) Kind() ast.NodeKind          { return kindBlock }
func (n *blockNode) Dump([]byte) *ast.NodeDump { return ast.NewNodeDump(n, nil) }

type blockParser struct{}

func (blockParser) Trigger() []byte             { return []byte{':'} }
func (blockParser) CanInterruptParagraph() bool { return true }
func (blockParser) CanAcceptIndentedLine() bool { return false }

func (blockParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	doc := documentOf(pc)
	_, segment := reader.PeekLine()
	line := doc.Slice(segment.Start, min(segment.Stop, len(doc.Text))).TrimSpace()
	if !strings.HasPrefix(line.Text, ":::") {
		return nil, parser.NoChildren
	}
	inside := strings.Trim(line.Text, ": \t")
	if inside == "" {
		if !doc.tooDeep {
			doc.log.Errorf(line.Span(), "this ::: closes no block").Fix("a block opens with its kind, as in ::: {.proof}")
		}
		return nil, parser.NoChildren
	}
	from := strings.Index(line.Text, inside)
	opening := line.Slice(from, from+len(inside))
	node := &blockNode{fence: line.Span()}
	node.Init(node)
	var length int
	if node.attributes, length = parseAttributes(opening); length < len(inside) {
		if strings.TrimLeftFunc(inside, isNameRune) == "" {
			node.classes = []diag.Snippet{opening}
		} else {
			doc.log.Errorf(opening.Span(), "cannot read what kind of block this is").
				Fix(`write it as ::: {#thm-name}, ::: {.proof} or ::: {.callout-note title="A title"}`)
		}
	}
	reader.AdvanceToEOL()
	return node, parser.HasChildren
}

func (blockParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	line, _ := reader.PeekLine()
	fence := bytes.TrimSpace(line)
	if len(fence) < 3 || fence[0] != ':' || len(bytes.TrimLeft(fence, ":")) > 0 {
		return parser.Continue | parser.HasChildren
	}
	// The fence belongs to the innermost block, and is mere text in a listing.
	for _, open := range slices.Backward(pc.OpenedBlocks()) {
		if open.Node == node {
			break
		}
		code, isCode := open.Node.(*ast.CodeBlock)
		if open.Node.Kind() == kindBlock || isCode && code.CodeBlockKind == ast.CodeBlockKindFenced {
			return parser.Continue | parser.HasChildren
		}
	}
	node.(*blockNode).closed = true
	reader.AdvanceToEOL()
	return parser.Close
}

func (blockParser) Close(node ast.Node, _ text.Reader, pc parser.Context) {
	if doc, block := documentOf(pc), node.(*blockNode); !block.closed && !doc.tooDeep {
		doc.log.Errorf(block.fence, "this block is never closed").Fix("end it with a line of :::")
	}
}

func (w *writer) block(node ast.Node, entering bool, _ fallback) ast.WalkStatus {
	if !entering {
		return ast.WalkContinue
	}
	fenced := node.(*blockNode)
	block := fenced.classify(w.log)
	fenced.reportTypos(w.log, "title", "name", "collapse")

	first, last := fenced.FirstChild(), fenced.LastChild()
	if title, ok := fenced.get("title", "name"); ok {
		block.Title = w.line(title)
	} else if block.Kind == Figure || block.Kind == Table {
		if last != first && ast.IsParagraph(last) {
			fenced.RemoveChild(last)
			block.Title = w.caption(w.doc, last)
		}
	} else if first != nil && first.Kind() == ast.KindHeading && block.Kind != Plain && block.Kind != Bibliography {
		fenced.RemoveChild(first)
		block.Title = w.caption(w.doc, first)
	}
	w.begin()
	w.renderChildren(w.doc, fenced)
	block.Body = w.end()
	w.emit(block)
	w.placeNotes(node)
	return ast.WalkSkipChildren
}

var (
	unnumberedKinds = []string{"proof", "solution", "remark"}
	calloutClasses  = []string{"callout-note", "callout-tip", "callout-warning", "callout-important", "callout-caution"}
)

// classify works out a block's kind from its label or else its classes.
func (n *blockNode) classify(log *diag.Log) *Block {
	block := &Block{Kind: LabelKind(n.id.Text), ID: n.id, Span: n.fence}
	if block.Kind == Section || block.Kind == Equation {
		log.Errorf(n.id.Span(), "a label that starts with %s cannot name a ::: block", block.Kind.Prefix()).
			Fix("put it after the heading or the closing $$")
	}
	known := slices.Concat(unnumberedKinds, calloutClasses)
	var prefixes []string
	for _, entry := range labelled[4:] {
		known, prefixes = append(known, string(entry.kind)), append(prefixes, entry.prefix)
	}
	for _, class := range n.classes {
		tone, isCallout := strings.CutPrefix(class.Text, "callout-")
		_, misspelt := diag.Nearest(class.Text, known)
		switch isKnown := slices.Contains(known, class.Text); {
		case !isKnown && (isCallout || misspelt):
			log.Errorf(class.Span(), "unknown kind of block %q", class.Text).
				Fix("the kinds are %s", strings.Join(known, ", ")).Suggest(class.Text, known)
		case !isKnown:
			block.Classes = append(block.Classes, class.Text)
		case block.Kind != "":
		case isCallout:
			block.Kind, block.Tone = Callout, Kind(tone)
		default:
			block.Kind = Kind(class.Text)
		}
	}
	if block.Kind == "" {
		block.Kind = Plain
		prefix, name, _ := strings.Cut(n.id.Text, "-")
		if nearest, misspelt := diag.Nearest(prefix, prefixes); misspelt && name != "" && n.classes == nil {
			log.Errorf(n.id.Span(), "unknown kind of label %q", prefix).Fix("did you mean %q?", nearest+"-"+name)
		} else if n.id.Text == "refs" {
			block.Kind = Bibliography
		}
	}
	collapse, _ := n.get("collapse")
	block.Folded = block.Kind == Solution && collapse.Text != "false" || collapse.Text == "true"
	block.Numbered = block.Kind.Prefix() != "" && !n.has("unnumbered")
	return block
}
