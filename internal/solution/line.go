package solution

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// wordKinds cuts text into words: the first pattern that fits gives the word, as its group, and a character for its kind.
// The kinds of a line's words are its shape, so the shape of "Move disk 1 from A to C" is dKfPtP.
// The browser has the same patterns, and testdata/lines.json holds both readers to the same results.
var wordKinds = [][2]string{
	{"?", `[ ,;([](-\d+)`}, {"?", `(\d+\.(?:0?[1-9]|\d{3})\d*)`}, {"t", `(-)\d`}, // -2 and 2.5 are no pegs, but 1-3 is a move
	{"K", `(\d|NUMBERS)\D`}, {"N", `(\d+)`}, // a number that could be a peg, and any other
	{"P", `(NAMES)END`}, {"P", `(LETTERS)(?:LETTERS)END`}, // a peg's name, alone or in a pair such as AC
	{"$", `(\n)`}, {"#", `(#)\D`}, {"{", `(\{)\s*["']`}, {"(", `([([{])`}, {")", `([)\]}])`},
	{":", `([:?])`}, {">", `([>→⟶⇒➔➜➡])`},
	{"", `(\x1b[[;\d]*m?|\\(?:(?:begin|end)\S*|[a-z]*0?)|\.00?\b)`}, // a terminal's colour, TeX, the end of 3.0
	{"", `([\s\pZ\p{Pd}\p{Pi}\p{Pf}\p{Cf}\x{fe0f}\x60,;.!|&=_*'"#])`},
	{"", `(peg|rod|tower|pole|post|pin|stack|stick|needle|column)\PL`},
	{"", `(mov(?:e[sd]?|ing)|take|put|place|the|top|of|and|it|is|size|number)\PL`},
	{"s", `(step)\PL`}, {"d", `(dis[kc]|ring)\PL`}, {"m", `(dis[kc]s|rings)\PL`},
	{"f", `(from(?:peg)?)\PL`}, {"t", `(to(?:peg)?|on|onto)\PL`},
	{"S", `(source|src|origin)\PL`}, {"G", `(target|destination|dest|dst)\PL`}, // labels, or else the names of pegs
	{"H", `((?:LETTERS)\pL|\pL(?:LETTERS))END`}, {"L", `(\pL)END`}, {"W", `(\pL+\d*)`}, {"?", `(.)`}, // H is half a pair
}

var (
	// movePattern is the grammar of a move, over the shape of a line. A capital is a peg, though perhaps an unknown one.
	movePattern = regexp.MustCompile(`^(?:[^PKf>:]*(?:[PKf][^PKf>:]*)?:)*?>*` + // prompts, with too little in them to be moves
		`(?P<move>(?P<step>s?[KN])??(?:(?P<label>d)?(?P<disk>[KN]))?(?:[PL]?d)?(?:` + // [PL]d is "a disk"
		`[fS]+(?P<from>[A-Z])(?:(?P<label>d)(?P<disk>[KN]))?[tG>]+(?P<to>[A-Z])|` + // from left to right
		`[tG]+(?P<to>[PLK])[fS]+(?P<from>[PLK])|` + // to C from A
		`(?P<from>[A-Z])>(?P<to>[A-Z])|` + // left > right
		`f?(?P<from>[PL])t?(?P<to>[PL])|` + // A C
		`(?P<from>K)(?:t(?P<to>K)|(?P<to>K)$)` + // 1 3
		`)(?:(?P<label>d)(?P<disk>[KN])$|s[KN]$)?)`)
	// couldBeMove matches a shape that has two signs of a move, or only a pair of letters such as "CD".
	// The shape "!" is given to text that could not be cut into words or cells.
	couldBeMove = regexp.MustCompile(`([Pf>]|[dt][KL]).*([Pf>]|[dt][KL])|[KL]>|^[KN]*H$|!`)
)

const enoughWords = 16 // to hold the first of the many moves on a line

// wordPattern joins wordKinds into one pattern, for pegs that may have these names.
func wordPattern(names []string) *regexp.Regexp {
	var patterns []string
	for _, kind := range wordKinds {
		patterns = append(patterns, kind[1])
	}
	named := func(form string) string { // \z stands for none, since every text ends in a line break
		return strings.Join(append(regexp.MustCompile(`(?m)^`+form+`$`).FindAllString(strings.Join(names, "\n"), -1), `\z`), "|")
	}
	fill := strings.NewReplacer("NAMES", named(`.+`), "LETTERS", named(`\pL`), "NUMBERS", named(`\d+`), "END", `[^\pL\d]`)
	return regexp.MustCompile(`^(?i:` + fill.Replace(strings.Join(patterns, "|")) + `)`)
}

type span struct{ start, end int }

// in returns a copy, so that a remembered word does not keep the whole text in memory.
func (s span) in(text string) string { return strings.Clone(text[s.start:s.end]) }

// split returns the shape and the words of a text's first line or tuple, or of enough of it to hold a move.
// It stops short of a comment or an object.
func split(word *regexp.Regexp, text string) (e entry, words []span) {
	for isOpen := false; e.size < len(text); {
		groups := word.FindStringSubmatchIndex(text[e.size:])
		i := slices.IndexFunc(groups[2:], func(index int) bool { return index >= 0 })
		kind, found := wordKinds[i/2][0], span{e.size + groups[i+2], e.size + groups[i+3]}
		mayEnd := kind == ")" && isOpen && len(words) < enoughWords || len(words) == enoughWords
		switch e.size, e.seen = found.end, e.size+groups[1]; {
		case (kind == "#" || kind == "{") && found.start > 0:
			e.size = found.start
			return e, words
		case kind == "$" && !isOpen || mayEnd && movePattern.MatchString(e.shape):
			return e, words
		case strings.ContainsAny(kind, "({)"):
			isOpen = kind != ")"
		case kind != "" && kind != "$" && (kind != ":" || strings.ContainsAny(e.shape, "WLHm")): // only strange words make a prompt
			e.shape, words = e.shape+kind, append(words, found)
		}
	}
	return e, words
}

// parseLine returns the first move of a text, or else its first line.
func (r *reader) parseLine(text string) entry {
	e, words := split(r.word, text)
	groups, parts := movePattern.FindStringSubmatchIndex(e.shape), map[string]span{}
	for i := 0; i < len(groups); i += 2 {
		if groups[i] >= 0 {
			parts[movePattern.SubexpNames()[i/2]] = span{words[groups[i]].start, words[groups[i+1]-1].end}
		}
	}
	if groups == nil && words != nil {
		parts["move"] = span{len(text) - len(strings.TrimLeft(text, " \t\n")), words[len(words)-1].end}
	} else if groups != nil && groups[1] < len(words) {
		e.size, e.hasRest = parts["move"].end, true
	}
	if i := strings.IndexAny(e.shape, "WLHm?"); i >= 0 {
		e.fault = fmt.Sprintf("%.40q is not part of a move", words[i].in(text))
	}
	e.offset, e.length = parts["move"].start, parts["move"].end-parts["move"].start
	e.disk, e.from, e.to = parts["disk"].in(text), parts["from"].in(text), parts["to"].in(text)
	e.mayBeStep = parts["step"].end+parts["label"].end == 0
	return e
}
