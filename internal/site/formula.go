package site

import (
	"context"
	"errors"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/internal/markdown"
	"github.com/benares/benares/internal/tex"
)

type formula struct {
	source  diag.Snippet
	display bool
	label   diag.Snippet
	job     *tex.Job
	typeset tex.Formula
	gaps    []part // one for each piece, and nil if there are none at all
	outside *row   // the number of a one-line equation

	punctuation string // follows it, and would otherwise be free to start the next line
}

// A row is one numbered equation.
type row struct {
	id, tag string // the tag is as printed, with its parentheses
}

func (c *compiler) formula(slot *markdown.Math) part {
	f := &formula{source: slot.Source, display: slot.Display, label: slot.Label}
	c.checkLabel(f.label, markdown.Equation)
	if f.display || strings.Contains(f.source.Text, `ref`) || c.config.macros != nil {
		c.page.numbered = append(c.page.numbered, f)
	}
	f.job = c.typesetter.Start(f.source.Text, f.display)
	c.page.formulas = append(c.page.formulas, f)
	return f
}

func (b *builder) awaitTypesetting(ctx context.Context, f *formula) {
	var err error
	if f.typeset, err = f.job.Wait(ctx); err != nil && ctx.Err() == nil {
		b.texFault(f.source, err)
	}
}

func (b *builder) texFault(source diag.Snippet, err error) {
	var fault *tex.Error
	if !errors.As(err, &fault) {
		fault = &tex.Error{Message: "cannot typeset this: " + err.Error()}
	}
	offset := min(fault.Offset, max(len(source.Text)-1, 0))
	rest := source.Text[offset:]
	length := min(1, len(rest))
	if offset == 0 && !strings.HasPrefix(fault.Message, "unknown") {
		length = len(rest)
	} else if command, ok := strings.CutPrefix(rest, `\`); ok {
		length = len(rest) - len(strings.TrimLeft(command, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"))
	}
	b.log.Errorf(source.At(offset, length), "%s", fault.Message).Hint = fault.Hint
}

// spelling finds where a label is written in the formula.
func (f *formula) spelling(label string) diag.Snippet {
	if at := strings.Index(f.source.Text, "{"+label+"}"); at >= 0 {
		return f.source.Slice(at+1, at+1+len(label))
	}
	return diag.Placed(label, f.source.Span())
}

func (f *formula) number(n *numberer) {
	own := f.label // goes to the first numbered row, or else to the whole
	for i, piece := range f.typeset {
		if f.gaps == nil && (piece.Row != nil || piece.Reference != nil) {
			f.gaps = make([]part, len(f.typeset))
		}
		switch {
		case piece.Reference != nil:
			f.gaps[i] = f.reference(n.page, piece.Reference)
		case piece.Row != nil:
			labels := []diag.Snippet{own}
			for _, label := range piece.Row.Labels {
				if label != own.Text {
					labels = append(labels, f.spelling(label))
				}
			}
			own = diag.Snippet{}
			if r := f.numberRow(n, piece.Row.Tag, labels); i == len(f.typeset)-1 {
				f.outside = r
			} else {
				f.gaps[i] = r
			}
		}
	}
	if own.Text != "" {
		f.outside = f.numberRow(n, "", []diag.Snippet{own})
	}
}

func (f *formula) numberRow(n *numberer, tag string, labels []diag.Snippet) *row {
	r := &row{tag: tag}
	if tag == "" {
		r.tag = "(" + n.next(markdown.Equation) + ")"
	}
	for _, label := range labels {
		if label.Text == "" {
			continue
		}
		name := norm.NFC.String(label.Text)
		if r.id == "" {
			r.id = strings.Join(strings.Fields(name), "-")
			if n.labels[name] == nil { // or else the label's own fault says it all
				n.define(n.page, r.id, label.Span())
			}
		}
		number := strings.TrimSuffix(strings.TrimPrefix(r.tag, "("), ")")
		n.label(name, target{kind: markdown.Equation, number: number, id: r.id, span: label.Span(), shown: f})
	}
	return r
}

func (f *formula) reference(p *page, to *tex.Reference) part {
	cite := &citation{form: markdown.TeXRef, items: []cited{{key: f.spelling(to.Label)}}}
	if to.Parenthesised {
		cite.form = markdown.TeXEqref
	}
	p.citations = append(p.citations, cite)
	return cite
}

func (r *row) write(w *writer) {
	w.markup(`<mtext class="equation-number"`)
	w.idAttribute(r.id)
	w.markup(">", markdown.Escape(r.tag), "</mtext>")
}

func (f *formula) write(w *writer) {
	if w.form == plain {
		w.markup(f.typeset.Text(), f.punctuation)
		return
	}
	if f.display {
		w.markup(`<span class="equation"`)
		if f.outside != nil {
			w.idAttribute(f.outside.id)
		}
		w.markup(`><span class="scroll">`)
	}
	if f.punctuation != "" {
		w.markup(`<span class="unbroken">`)
		defer w.markup(f.punctuation, "</span>")
	}
	for i, piece := range f.typeset {
		if w.verbatim(piece.MathML); f.gaps != nil && f.gaps[i] != nil {
			f.gaps[i].write(w)
		}
	}
	if f.display {
		if w.markup("</span>"); f.outside != nil {
			w.markup(`<span class="equation-number">`, markdown.Escape(f.outside.tag), "</span>")
		}
		w.markup("</span>")
	}
}
