package bib

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A name is a person's, with any "van der" as part of the family name.
type name struct{ given, family, suffix string }

// words splits at spaces outside braces. A comma is a word of its own.
func words(tex string) (list []string) {
	start, depth := 0, 0
	for i := 0; i <= len(tex); i++ {
		switch {
		case i == len(tex) || depth <= 0 && strings.IndexByte(" \t\n~,", tex[i]) >= 0:
			if start < i {
				list = append(list, tex[start:i])
			}
			if start = i + 1; i < len(tex) && tex[i] == ',' {
				list = append(list, ",")
			}
		case tex[i] == '\\' && i+1 < len(tex):
			if i++; accents[tex[i:i+1]] != 0 && strings.HasPrefix(tex[i+1:], " ") { // as in \v z
				i++
			}
		case tex[i] == '{':
			depth++
		case tex[i] == '}':
			depth--
		}
	}
	return list
}

func splitAt(list []string, separator string) [][]string {
	groups := [][]string{nil}
	for _, word := range list {
		if strings.EqualFold(word, separator) {
			groups = append(groups, nil)
		} else {
			groups[len(groups)-1] = append(groups[len(groups)-1], word)
		}
	}
	return groups
}

// parseNames reads a list joined by "and", and whether it ends in "and others".
func parseNames(tex string) (names []name, others bool) {
	for _, person := range splitAt(words(tex), "and") {
		if slices.Equal(person, []string{"others"}) {
			others = true
		} else if len(person) > 0 {
			names = append(names, parseName(person))
		}
	}
	return names, others
}

func parseName(person []string) name {
	text := func(list []string) string { return plain(strings.Join(list, " ")) }
	switch parts := splitAt(person, ","); len(parts) {
	case 1:
		family := slices.IndexFunc(person, isParticle)
		if family < 0 {
			family = len(person) - 1
		}
		return name{given: text(person[:family]), family: text(person[family:])}
	case 2:
		return name{given: text(parts[1]), family: text(parts[0])}
	default:
		return name{given: text(slices.Concat(parts[2:]...)), family: text(parts[0]), suffix: text(parts[1])}
	}
}

func isParticle(word string) bool {
	first, _ := utf8.DecodeRuneInString(plain(word))
	return unicode.IsLower(first)
}

func (n name) String() string {
	full := strings.TrimSpace(n.given + " " + n.family)
	if n.suffix != "" {
		full += ", " + n.suffix
	}
	return full
}

func listNames(names []string, others bool) string {
	switch last := len(names) - 1; {
	case others:
		return strings.Join(names, ", ") + " et al."
	case last > 0:
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}
