package acceptance

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestSearch(t *testing.T) {
	eachEdition(t, func(b *tab, open func(string)) {
		open("index.html")
		b.expect(`"benaresPages" in window`, "false")
		b.press("/")
		b.value(`document.activeElement.select()`) // chromedp types a key even if the page has taken it
		b.press("SIERPINSKI quarter")
		b.expect(`$(".search li strong")?.textContent`, "The map of all states › A triangle of triangles")
		b.expect(`$(".search mark").textContent`, "Sierpiński")
		b.press(kb.ArrowDown + kb.Enter)
		b.expect(`$(":target")?.id + " " + $(".search").open`, "a-triangle-of-triangles false")
	})
}

func TestPreviewsAndNotes(t *testing.T) {
	eachEdition(t, func(b *tab, open func(string)) {
		open("optimal.html")
		for link, text := range map[string]string{"thm-unique": "Theorem\u00a04.3", "ref-korf2007": "Recent Progress", "eq-psi": "(7.1)"} {
			b.do(chromedp.Focus(chromedp.CSS(`a[href$="#` + link + `"]`)))
			b.expect(`$(".preview")?.textContent.includes("`+text+`")`, "true")
		}
		b.press(kb.Escape)
		b.expect(`$(".preview")`, "null")
		b.expect(`((note, mark) => note.left > $("article").getBoundingClientRect().right && Math.abs(note.top - mark.top) < 16)(
			$(".note").getBoundingClientRect(), $(".note-mark").getBoundingClientRect())`, "true")
		b.expect(`[...document.fonts].some((font) => font.family.includes("Latin Modern") && font.status === "loaded")`, "true")
	})
}

func pagesOfThePaper() (pages []string) {
	names, _ := filepath.Glob(filepath.Join(paper, "*.html"))
	for _, name := range names {
		pages = append(pages, filepath.Base(name))
	}
	return pages
}

func TestAccessibility(t *testing.T) {
	axe, err := os.ReadFile(project + "/.ci/node_modules/axe-core/axe.min.js")
	require(t, err)
	b := browse(t, onDisk(paper))
	for _, page := range pagesOfThePaper() {
		for scheme, width := range map[string]int64{"light": 1440, "dark": 320} {
			b.emulate("", "prefers-color-scheme: "+scheme)
			b.do(chromedp.EmulateViewport(width, 900))
			b.open(page)
			b.do(chromedp.Evaluate[chromedp.Void](string(axe)))
			if found := b.value(`axe.run({ preload: false }).then(({ violations }) => violations.map((v) => v.id + " at " + v.nodes[0].html.slice(0, 200) + "\n"))`); found != "" {
				t.Errorf("%s, %s: %s", page, scheme, found)
			}
		}
	}
}

func TestOnAPhone(t *testing.T) {
	b := browse(t, onDisk(paper))
	b.do(chromedp.EmulateViewport(320, 640, chromedp.EmulateTouch))
	for _, page := range pagesOfThePaper() {
		b.open(page)
		b.expect(`document.documentElement.scrollWidth <= 320`, "true")
		b.expect(`$$("button, select, input, .controls a, .tool, .navigation a, .turn a, .downloads summary").filter((control) => {
			const { width, height } = control.getBoundingClientRect();
			return width && Math.min(width, height) < 43.5;
		}).map((control) => control.outerHTML)`, "")
	}
}

func TestMathsLayout(t *testing.T) {
	site := builtPage(t, "$$\\begin{aligned} a &= b \\\\ c + d + e &= f \\end{aligned}$$\n\n"+
		"$$ a+b+c+d+e+f+g+h+i+j+k+l+m+n+o+p+q+r+s+t $$ {#eq-wide}\n")
	b := browse(t, onDisk(site, "public"))
	b.do(chromedp.EmulateViewport(320, 640))
	b.open("index.html")
	b.expect(`new Set($$("mo").filter((sign) => sign.textContent === "=").map((sign) => Math.round(sign.getBoundingClientRect().left))).size`, "1")
	b.expect(`((box) => [
		box.scrollWidth > box.clientWidth,
		box.querySelector("mi").getBoundingClientRect().left >= box.getBoundingClientRect().left,
		box.getBoundingClientRect().right <= box.nextSibling.getBoundingClientRect().left,
		document.documentElement.scrollWidth <= 320,
	])($("#eq-wide .scroll"))`, "true,true,true,true")
}

func TestWithoutScripts(t *testing.T) {
	b := browse(t, onDisk(paper))
	_, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	b.must(err)
	b.do(chromedp.Navigate(b.site + "reve.html"))
	b.expect(`["button, input", "#fig-reve-10 li", "#fig-reve-10 tr[data-step]"].map((s) => $$(s).filter((e) => e.checkVisibility()).length)`, "0,4,49")
}
