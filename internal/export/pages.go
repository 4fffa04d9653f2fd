package export

import (
	"encoding/hex"
	"regexp"
	"strings"
)

// pageNumbers reads, from a PDF of Chromium's, the page of each id that is linked to.
// Chromium writes its pages in order, and leaves these objects uncompressed:
//
//	7 0 obj <</Type /Page …
//	/sec-legend [7 0 R /XYZ …
func pageNumbers(pdf []byte) map[string]int {
	pageOf := map[string]int{}
	for i, match := range regexp.MustCompile(`\n(\d+) 0 obj\n<</Type /Page\n`).FindAllSubmatch(pdf, -1) {
		pageOf[string(match[1])] = i + 1
	}
	escape, numbers := regexp.MustCompile(`#[0-9A-Fa-f]{2}`), map[string]int{}
	for _, match := range regexp.MustCompile(`/([^\s/]+) \[(\d+) 0 R /XYZ`).FindAllSubmatch(pdf, -1) {
		id := escape.ReplaceAllStringFunc(string(match[1]), func(code string) string {
			character, _ := hex.DecodeString(strings.TrimPrefix(code, "#")) // the pattern allows only hex
			return string(character)
		})
		numbers[id] = pageOf[string(match[2])]
	}
	return numbers
}
