package bib

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/benares/benares/internal/diag"
)

// A Run is a stretch of a reference in one style.
type Run struct {
	Text   string
	Italic bool
	Link   string       // an http or https address
	Math   diag.Snippet // TeX, in place of Text
}

var accents = map[string]rune{
	"`": 0x300, "'": 0x301, "^": 0x302, "~": 0x303, "=": 0x304, "u": 0x306, ".": 0x307, `"`: 0x308,
	"r": 0x30A, "H": 0x30B, "v": 0x30C, "d": 0x323, "c": 0x327, "k": 0x328, "b": 0x331, "t": 0x361,
}

var symbols = map[string]string{
	"ss": "ß", "o": "ø", "O": "Ø", "l": "ł", "L": "Ł", "aa": "å", "AA": "Å", "ae": "æ", "AE": "Æ", "oe": "œ", "OE": "Œ",
	"i": "ı", "j": "ȷ", "dj": "đ", "DJ": "Đ", "dh": "ð", "DH": "Ð", "th": "þ", "TH": "Þ", "S": "§", "P": "¶",
	"textendash": "–", "textemdash": "—", "ldots": "…", "dots": "…", "textellipsis": "…", "TeX": "TeX", "LaTeX": "LaTeX",
	"textquoteleft": "‘", "textquoteright": "’", "textquotesingle": "'", "textquotedblleft": "“", "textquotedblright": "”",
	"textquotedbl": `"`, "guillemotleft": "«", "guillemotright": "»", "textless": "<", "textgreater": ">", "textbar": "|",
	"textbackslash": `\`, "textasciitilde": "~", "textasciicircum": "^", "textunderscore": "_", "textbraceleft": "{",
	"textbraceright": "}", "textregistered": "®", "texttrademark": "™", "copyright": "©", "textcopyright": "©",
	"textdegree": "°", "texttimes": "×", "pounds": "£", "slash": "/", "cprime": "′",
	"-": "", "/": "", "@": "", "!": "", ",": "\u2009", `\`: " ", ";": " ", "\n": " ",
}

// styles are the commands that only dress text, and whether they slant it.
var styles = map[string]bool{
	"emph": true, "textit": true, "textsl": true, "mkbibemph": true, "em": true, "it": true, "itshape": true, "sl": true,
	"textbf": false, "textsc": false, "texttt": false, "textrm": false, "textsf": false, "textup": false, "text": false,
	"textnormal": false, "mbox": false, "bf": false, "sc": false, "tt": false, "rm": false, "sf": false, "relax": false,
	"protect": false, "textsuperscript": false, "textsubscript": false, "enquote": false, "nobreak": false,
}

var ligatures = [][2]string{{"---", "—"}, {"--", "–"}, {"``", "“"}, {"''", "”"}, {"~", "\u00a0"}, {"'", "’"}}

// A decoder turns the TeX of one field into runs.
type decoder struct {
	source  diag.Snippet
	at      int
	log     *diag.Log // may be nil
	runs    []Run
	text    []byte
	italic  []bool // for each open brace
	opening bool   // the next brace opens italics
	accents []rune // waiting for their letter
}

func decode(source diag.Snippet, log *diag.Log) []Run {
	d := decoder{source: source.TrimSpace(), log: log, italic: []bool{false}}
	for d.at < len(d.source.Text) {
		d.step(d.source.Text[d.at:])
	}
	d.flush()
	return d.runs
}

func (d *decoder) step(rest string) {
	for _, pair := range ligatures {
		if strings.HasPrefix(rest, pair[0]) {
			d.at += len(pair[0])
			d.emit(pair[1])
			return
		}
	}
	if d.math("$", "$") || d.math(`\(`, `\)`) || d.math(`\ensuremath{`, "}") {
		return
	}
	r, size := utf8.DecodeRuneInString(rest)
	switch d.at += size; {
	case r == '{':
		d.restyle(append(d.italic, d.isItalic() || d.opening))
		d.opening = false
	case r == '}':
		d.restyle(d.italic[:max(len(d.italic)-1, 1)])
	case r == '\\':
		d.command()
	case r == '\u00a0' || !unicode.IsSpace(r):
		d.emit(string(r))
	case d.accents == nil && !strings.HasSuffix(string(d.text[max(len(d.text)-1, 0):]), " "):
		d.emit(" ")
	}
}

func (d *decoder) math(opener, closer string) bool {
	rest, opens := strings.CutPrefix(d.source.Text[d.at:], opener)
	if !opens {
		return false
	}
	length := strings.Index(rest, closer)
	if length <= 0 {
		return false
	}
	d.flush()
	from := d.at + len(opener)
	d.runs = append(d.runs, Run{Math: d.source.Slice(from, from+length)})
	d.at = from + length + len(closer)
	return true
}

func (d *decoder) command() {
	start, rest := d.at, d.source.Text[d.at:]
	name := rest[:len(rest)-len(strings.TrimLeftFunc(rest, func(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) }))]
	isWord := name != ""
	if isWord {
		rest = strings.TrimLeft(rest[len(name):], " \t\n")
	} else {
		_, size := utf8.DecodeRuneInString(rest)
		name, rest = rest[:size], rest[size:]
	}
	d.at = len(d.source.Text) - len(rest)

	symbol, isSymbol := symbols[name]
	slants, isStyle := styles[name]
	switch {
	case accents[name] != 0:
		d.accents = append(d.accents, accents[name])
	case (name == "i" || name == "j") && d.accents != nil:
		d.emit(name)
	case isSymbol:
		d.emit(symbol)
	case name == "url" && strings.HasPrefix(rest, "{"):
		address, _, _ := strings.Cut(rest[1:], "}")
		d.flush()
		d.runs, d.at = append(d.runs, webLink(address, address)), min(d.at+len(address)+2, len(d.source.Text))
	case slants && strings.HasPrefix(rest, "{"):
		d.opening = true
	case slants:
		d.flush()
		d.italic[len(d.italic)-1] = true
	case isStyle:
	case !isWord:
		d.emit(name)
	default:
		if d.emit(`\` + name + " "); d.log != nil {
			d.log.Warnf(d.source.At(start-1, len(name)+1), `the command \%s is not known here, so it is printed as it is`, name)
		}
	}
}

func (d *decoder) isItalic() bool { return d.italic[len(d.italic)-1] }

func (d *decoder) restyle(italic []bool) {
	if italic[len(italic)-1] != d.isItalic() {
		d.flush()
	}
	d.italic = italic
}

func (d *decoder) emit(text string) {
	d.text = append(d.text, text...)
	for i := len(d.accents) - 1; i >= 0; i-- {
		d.text = utf8.AppendRune(d.text, d.accents[i])
	}
	d.accents = nil
}

func (d *decoder) flush() {
	if len(d.text) > 0 {
		d.runs, d.text = append(d.runs, Run{Text: norm.NFC.String(string(d.text)), Italic: d.isItalic()}), nil
	}
}

func plain(tex string) string {
	var text strings.Builder
	for _, run := range decode((&diag.File{Text: tex}).All(), nil) {
		text.WriteString(run.Text + run.Math.Text)
	}
	return text.String()
}

// webLink links only to the web, so that an entry cannot run a script.
func webLink(text, address string) Run {
	if lower := strings.ToLower(address); !strings.HasPrefix(lower, "https://") && !strings.HasPrefix(lower, "http://") {
		address = ""
	}
	return Run{Text: text, Link: address}
}
