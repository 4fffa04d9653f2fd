package diag

import "strings"

// Nearest returns the candidate that word most likely misspells. Ties go to the
// first in alphabetical order, so the answer does not depend on map order.
func Nearest(word string, candidates []string) (nearest string, found bool) {
	const longestWord = 200
	if len(word) > longestWord {
		return "", false
	}
	typed := []rune(strings.ToLower(word))
	best := min(max(len(typed)/3, 1), 3)
	for _, candidate := range candidates {
		if candidate == word || len(candidate) > len(word)+4*best || len(candidate) < len(typed)-best {
			continue
		}
		distance := editDistance(typed, []rune(strings.ToLower(candidate)))
		if distance < best || distance == best && (!found || candidate < nearest) {
			nearest, best, found = candidate, distance, true
		}
	}
	return nearest, found
}

// editDistance counts insertions, deletions, changes and swaps of neighbours.
func editDistance(a, b []rune) int {
	older, previous, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, previous, row = previous, row, older
		row[0] = i + 1
		for j := range b {
			change := 1
			if a[i] == b[j] {
				change = 0
			}
			row[j+1] = min(row[j]+1, previous[j+1]+1, previous[j]+change)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
