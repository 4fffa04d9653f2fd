package acceptance

import (
	"bufio"
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// serve starts a preview, and returns its address.
func serve(t *testing.T, site string) string {
	t.Helper()
	cmd := program(site, command, "serve", "--port", "0")
	cmd.Env = append(cmd.Env, "TMPDIR="+scratch) // since a killed preview cannot tidy up
	printed, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
	for lines := bufio.NewScanner(printed); lines.Scan(); {
		if address := regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(lines.Text()); address != "" {
			go func() { _, _ = io.Copy(io.Discard, printed) }()
			return address
		}
	}
	t.Fatal("the preview did not start")
	return ""
}

const shownFaults = `document.getElementById("benares:faults")?.textContent`

func TestServeFollowsEdits(t *testing.T) {
	site, page := t.TempDir(), strings.Repeat("Filler.\n\n", 80)+"```hanoi\nid: fig-a\ndisks: 3\n```\n\n"
	save(t, site, "content/index.md", page+"First.")
	b := browse(t, serve(t, site))
	b.open("")
	b.click(`tr[data-step="3"]`)
	b.press(kb.ArrowRight)
	place := `[scrollY, $("#fig-a").dataset.at, $("article > p:last-child").textContent]`
	before := b.value(place)

	save(t, site, "content/index.md", page+"@fig-nope")
	b.expect(shownFaults+`?.split("\n")[0]`, `content/index.md:166:2: error: there is no label "fig-nope"`)
	save(t, site, "content/index.md", page+"Second.")
	b.expect(place, strings.Replace(before, "4,First.", "4,Second.", 1))
	b.expect(shownFaults, "undefined")

	// Prose is swapped in place. This needs a reload, which must keep the place too.
	save(t, site, "templates/css/own.css", "p { color: rgb(1, 2, 3) }")
	b.expect(`getComputedStyle($("article > p")).color`, "rgb(1, 2, 3)")
	b.expect(place, strings.Replace(before, "4,First.", "4,Second.", 1))

	for _, title := range []string{"New", "Renamed"} {
		save(t, site, "content/new/folder/a.md", "# "+title)
		b.expect(`$(".navigation").textContent.trim()`, "1 "+title)
	}
}

func TestServeGivesOnlyTheSite(t *testing.T) {
	site := t.TempDir()
	save(t, site, "content/index.md", "Text.")
	save(t, site, "content/.env", "secret")
	save(t, site, "notes.txt", "secret")
	address := serve(t, site)
	for _, c := range []struct {
		path, host string
		status     int
	}{
		{"", "localhost", 200}, {"", "example.org", 403}, {"", "localhost.example.org", 403},
		{"../notes.txt", "localhost", 404}, {"%2e%2e/notes.txt", "localhost", 404}, {".env", "localhost", 404}, {"index.md", "localhost", 404},
	} {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, address+c.path, nil)
		request.Host = c.host
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		if _ = response.Body.Close(); response.StatusCode != c.status {
			t.Errorf("%+v: got %s", c, response.Status)
		}
	}
}
