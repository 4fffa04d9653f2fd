package acceptance

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/benares/benares/solver"
)

// boardState reads a figure's state from where its disks are on the screen. A disk
// that does not lie exactly on its pile shows as "?".
func boardState(figure string) string {
	return fmt.Sprintf(`((board) => {
		const box = (element) => element.getBoundingClientRect();
		const [floor, ...pegs] = [...board.querySelectorAll(".wood")].map(box);
		const tops = pegs.map(() => floor.top);
		return [...board.querySelectorAll(".disk rect")].map(box).reverse().map((disk) => {
			const peg = pegs.findIndex((peg) => Math.abs(peg.left + peg.right - disk.left - disk.right) < 2);
			if (!(Math.abs(disk.bottom - tops[peg]) < 1)) return "?";
			tops[peg] = disk.top;
			return "ABCD"[peg];
		}).reverse().join("");
	})($("%s .picture > svg"))`, figure)
}

// eachEdition runs a test on disk, under a sub-path, and in the one file copied alone.
func eachEdition(t *testing.T, test func(b *tab, open func(page string))) {
	server := httptest.NewServer(http.FileServer(http.Dir(filepath.Dir(paper))))
	defer server.Close()
	alone := t.TempDir()
	save(t, alone, "paper.html", read(t, paper, "standalone.html"))
	for name, site := range map[string]string{"disk": onDisk(paper), "sub-path": server.URL + "/a%20paper/", "one file": onDisk(alone)} {
		t.Run(name, func(t *testing.T) {
			b := browse(t, site)
			b.emulate("", "prefers-reduced-motion: reduce")
			test(b, func(page string) {
				if name == "one file" {
					page = "paper.html"
				}
				b.open(page)
			})
		})
	}
}

func TestPlayerShowsTheSolversStates(t *testing.T) {
	eachEdition(t, func(b *tab, open func(string)) {
		open("reve.html")
		p := solver.New(8, 4)
		algorithm, _ := solver.Choose("", p)
		state := p.From
		b.expect(boardState("#fig-reve-8"), state.String())
		b.click(`#fig-reve-8 .picture`)
		for m := range algorithm.Moves(p) {
			state = state.After(m)
			b.press(kb.ArrowRight)
			b.expect(boardState("#fig-reve-8"), state.String())
			b.expect(`$("#fig-reve-8 tr.current").lastChild.textContent`, state.String())
		}
		b.expect(`$("#fig-reve-8 .move-table").scrollTop > 0`, "true")
		b.press(kb.Home)
		b.expect(boardState("#fig-reve-8"), "AAAAAAAA")
	})
}

func TestOneStepDrivesEveryView(t *testing.T) {
	site := builtPage(t, "```hanoi\nid: fig-all\ndisks: 3\nshow: [player, table, tree, graph, ruler, frames]\n```\n")
	b := browse(t, onDisk(site, "public"))
	const current = `$$(":is(tr, li, .node, .stop, .column).current").map((part) => part.dataset.step)`
	b.open("index.html#fig-all@4")
	b.expect(current, "4,4,4,4,4")
	b.expect(`$$(".branch.walked").length + " " + $$(".route.walked").length`, "3 4")
	for i, view := range []string{"tr", ".node", ".stop", ".column", "li"} {
		step := []int{2, 6, 1, 7, 3}[i]
		b.click(fmt.Sprintf(`%s[data-step="%d"]`, view, step))
		b.expect(current, fmt.Sprintf("%d,%[1]d,%[1]d,%[1]d,%[1]d", step))
		b.expect(boardState("#fig-all"), []string{"CBA", "ACC", "CAA", "CCC", "BBA"}[i])
	}
	const announced = `$(".announcer").textContent`
	b.expect(announced, "Move 3 of 7: disk 1 from C to B. park 2 disks on B › stack disk 1 on B")

	b.click(`[data-do="play"]`)
	b.expect(`$("#fig-all").dataset.at > 4 && `+announced+`.slice(0, 6)`, "Move 3")
	b.expect(announced+".slice(0, 6)", "Move 7")

	b.click(`[data-do="enlarge"]`)
	b.expect(`document.fullscreenElement?.id`, "fig-all")
	b.press(kb.PageUp)
	b.expect(current, "6,6,6,6,6")
	b.click(`[data-do="link"]`)
	b.expect("location.hash", "#fig-all@6")
}

func TestGameCanBeWon(t *testing.T) {
	eachEdition(t, func(b *tab, open func(string)) {
		open("puzzle.html")
		const status = `$("#fig-play .status").textContent`
		peg := func(name string) string { return `#fig-play [aria-label="Peg ` + name + `"]` }
		b.do(chromedp.DragAndDrop(chromedp.CSS(peg("A")), chromedp.CSS(peg("C"))))
		b.expect(boardState("#fig-play"), "CAA")
		b.click(peg("A"))
		b.click(peg("C"))
		b.expect(status, "Disk 2 may not lie on the smaller disk 1.")
		b.press("cb")
		b.expect(boardState("#fig-play"), "BAA")
		b.click(`#fig-play [data-do="undo"]`)
		for range 6 {
			b.click(`#fig-play [data-do="hint"]`)
			b.press(b.value(status + `.match(/from (.) to (.)/).slice(1).join("")`))
		}
		b.expect(status, "Solved in 7 moves. Nobody can do better.")
	})
}

func TestAnimationPlaysByItself(t *testing.T) {
	b := browse(t, onDisk(paper))
	b.open("figures/fig-two-disks/animation.svg")
	const places = `$$(".disk").map((disk) => Math.round(disk.getBoundingClientRect().left / 116 - 0.3))`
	b.expect(places, "1,2")
	b.emulate("", "prefers-reduced-motion: reduce")
	b.expect(`document.getAnimations().length`, "0")
}

func TestLabelsNeverCollideOrClip(t *testing.T) {
	b := browse(t, onDisk(builtPage(t, read(t, "testdata/gallery.md")), "public"))
	b.open("index.html")
	b.expect(`$$("svg.hanoi").length > 50`, "true")
	b.expectWithin(0, `$$("svg.hanoi").flatMap((drawing) => {
		const frame = drawing.getBoundingClientRect();
		const labels = [...drawing.querySelectorAll("text")].map((text) => {
			const { left, right, top, bottom, height } = text.getBoundingClientRect();
			return { text: text.textContent, left, right, top: top + height * 0.25, bottom: bottom - height * 0.22 }; // the ink, not the line
		});
		const clash = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
		return labels
			.filter((a, i) => a.left < frame.left || a.right > frame.right || a.top < frame.top || a.bottom > frame.bottom || labels.slice(0, i).some((b) => clash(a, b)))
			.slice(0, 2).map((a) => drawing.closest("figure").id + " " + drawing.closest(".view").className + ": " + a.text + "\n");
	})`, "")
}
