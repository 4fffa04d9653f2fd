package svg

import (
	_ "embed" // for the styles
	"fmt"
	"strings"
	"sync"
)

//go:embed style.css
var styles string

// inks gives each colour of the styles on light paper and on dark.
var inks = [][3]string{
	{"PAPER", "#fffdf8", "#1a1916"},
	{"INK", "#26221d", "#e9e3d6"},
	{"QUIET", "#6b6357", "#aaa292"},
	{"WOOD", "#8d8272", "#8a8172"},
	{"FAINT", "#e6dfd0", "#38352e"},
	{"ACCENT", "#9a2b1f", "#f0937f"},
	{"TINT", "#fbeee4", "#3a2822"},
}

func inked(colour func(light, dark string) string) string {
	var pairs []string
	for _, ink := range inks {
		pairs = append(pairs, ink[0], colour(ink[1], ink[2]))
	}
	return strings.NewReplacer(pairs...).Replace(styles)
}

// CSS styles the drawings in a page, following its colour scheme.
func CSS() string {
	return inked(func(light, dark string) string { return "light-dark(" + light + "," + dark + ")" })
}

// fileCSS has plain colours, which every viewer and editor understands.
var fileCSS = sync.OnceValue(func() string { return inked(func(light, _ string) string { return light }) })

// ramp darkens steadily from the smallest disk to the largest, so that it survives
// greyscale. All of it is light enough for dark numerals and for dark paper.
var ramp = [][3]int{{0xfc, 0xeb, 0xae}, {0xf6, 0xc1, 0x77}, {0xec, 0x98, 0x78}, {0xc6, 0x88, 0xa4}, {0x74, 0x84, 0xbd}}

// Colour returns the fill of one of a puzzle's disks.
func Colour(disk, disks int) string {
	span := max(disks-1, 1)
	place := (disk - 1) * (len(ramp) - 1)
	low, part := place/span, place%span
	high := min(low+1, len(ramp)-1)
	mix := func(i int) int { return (ramp[low][i]*(span-part) + ramp[high][i]*part) / span }
	return fmt.Sprintf("#%02x%02x%02x", mix(0), mix(1), mix(2))
}

func fill(disk, disks int) string { return `fill="` + Colour(disk, disks) + `"` }
