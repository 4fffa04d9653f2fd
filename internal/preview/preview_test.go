package preview

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/benares/benares/internal/site"
	"github.com/benares/benares/internal/tex"
)

func TestMain(m *testing.M) {
	tex.DispatchWorker()
	if len(os.Args) == 4 && os.Args[1] == "builder" {
		debug.SetMaxStack(16 << 20) // so that an endless recursion ends at once
		root, err := os.OpenRoot(os.Args[2])
		if err == nil {
			err = Work(context.Background(), site.Options{Sources: unruly{root.FS()}, BaseURL: os.Args[3]})
		}
		if err != nil {
			panic(err)
		}
		return
	}
	m.Run()
}

// unruly sources stand in for a solver that goes wrong, when a page of a certain name is read.
type unruly struct{ fs.FS }

func (u unruly) Open(name string) (fs.File, error) {
	switch path.Base(name) {
	case "loop.md":
		for {
			time.Sleep(time.Hour)
		}
	case "overflow.md":
		recurse(0)
	case "runaway.md":
		fmt.Fprint(os.Stderr, "solver/three.go:9: error: Recursive is wrong\n  hint: fig-a\n")
		os.Exit(1)
	case "print.md":
		fmt.Println("a line for debugging")
	}
	return u.FS.Open(name)
}

func recurse(depth int) int {
	var large [1 << 12]int // so that the stack fills quickly
	if depth < 0 {
		return 0
	}
	large[depth%len(large)] = depth
	return recurse(depth+1) + large[0]
}

// A session is a running preview of a site of its own.
type session struct {
	*testing.T
	folder, address string
}

func start(t *testing.T, baseURL string, files ...string) *session {
	t.Helper()
	t.Parallel()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	s := &session{t, t.TempDir(), ""}
	s.must(err)
	s.address = "http://" + listener.Addr().String()
	s.save(files...)
	stopped := make(chan error)
	go func() {
		stopped <- Serve(t.Context(), listener, Options{Folder: s.folder, Arguments: []string{"builder", s.folder, baseURL}, Log: io.Discard})
	}()
	t.Cleanup(func() { s.must(<-stopped) })
	return s
}

func (s *session) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *session) path(name string) string { return filepath.Join(s.folder, filepath.FromSlash(name)) }

// save takes names and contents in turn.
func (s *session) save(files ...string) {
	s.Helper()
	for file := range slices.Chunk(files, 2) {
		name := s.path(file[0])
		s.must(errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(file[1]), 0o666)))
	}
}

// get returns the status code and the body, or of the events only the first.
func (s *session) get(page string) string {
	s.Helper()
	response, err := http.Get(s.address + page)
	s.must(err)
	defer func() { _ = response.Body.Close() }()
	var body []byte
	for piece := make([]byte, 1<<16); err == nil; {
		var count int
		count, err = response.Body.Read(piece)
		body = append(body, piece[:count]...)
		if page == eventsPath && strings.HasSuffix(string(body), "\n\n") {
			break
		}
	}
	return fmt.Sprint("status ", response.StatusCode, "\n", string(body))
}

// await waits until an address gives all the parts, and returns what it gave.
func (s *session) await(page string, parts ...string) string {
	s.Helper()
	for end := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		got, missing := s.get(page), ""
		for _, part := range parts {
			if !strings.Contains(got, part) {
				missing = part
			}
		}
		if missing == "" {
			return got
		}
		if time.Now().After(end) {
			s.Fatalf("%s lacks %q:\n%.3000s", page, missing, got)
		}
	}
}

const idle = `"activity":""`

func TestASaveEndsABuildThatLoops(t *testing.T) {
	s := start(t, "", "content/index.md", "First.", "content/print.md", "Printed.")
	s.await("/", "First.")
	s.save("content/loop.md", "")
	s.await(eventsPath, `"activity":"Building: `)
	s.await("/", "status 200", "First.")

	s.must(os.Remove(s.path("content/loop.md")))
	s.save("content/index.md", "Second.")
	s.await("/", "Second.")
	s.await(eventsPath, idle, `"faults":""`)
}

func TestACrashGivesAShortMessage(t *testing.T) {
	s := start(t, "", "content/index.md", "First.")
	s.await("/", "First.")
	s.save("content/overflow.md", "")
	event := s.await(eventsPath, idle, "the build crashed: stack overflow", "internal/preview/preview_test.go:", "in recurse")
	if len(event) > 1000 {
		t.Errorf("the message is long: %s", event)
	}
	s.await("/", "status 200", "First.")
}

func TestABuilderThatEndsItselfIsQuoted(t *testing.T) {
	s := start(t, "", "content/index.md", "First.")
	s.await("/", "First.")
	s.save("content/runaway.md", "")
	s.await(eventsPath, idle, `"faults":"solver/three.go:9: error: Recursive is wrong\n  hint: fig-a\n"`)
}

func TestFaultsKeepTheLastGoodSite(t *testing.T) {
	s := start(t, "", "content/index.md", "@fig-nope")
	s.await("/", "status 500", "there is no label")
	s.save("content/index.md", "First.")
	s.await("/", "status 200", "First.")

	s.save("templates/head.html", `{{define "head"}}{{.Nonsense}}{{end}}`)
	s.await(eventsPath, idle, "head.html:1:", "Nonsense")
	s.await("/", "status 200", "First.")
	s.save("templates/head.html", `{{define "head"}}<meta name="mended">{{end}}`)
	s.await("/", "mended")
	s.await(eventsPath, `"faults":""`)
}

func TestWarningsReachThePage(t *testing.T) {
	s := start(t, "", "content/index.md", "---\ntitel: Towers\n---\nText.")
	s.await(eventsPath, `"faults":""`, `"count":1`, "index.md:2:1: warning")
	s.save("content/index.md", "Text.")
	s.await(eventsPath, idle, `"warnings":""`, `"count":0`)
}

func TestWrongAddress(t *testing.T) {
	for name, baseURL := range map[string]string{"with a base URL": "https://example.org/paper/", "without": ""} {
		t.Run(name, func(t *testing.T) {
			s := start(t, baseURL, "content/index.md", "Text.", "content/404.md", "Lost your way?", "content/part/index.md", "Part.")
			page := s.await("/no/such/page.html", "status 404", "Lost your way?", "reload.js")
			if !strings.Contains(page, `href="/theme/site.css"`) && !strings.Contains(page, `<base href="/">`) {
				t.Errorf("its styles are not the preview's:\n%s", page)
			}
			s.await("/part", "status 200", "Part.")
		})
	}
}

func TestFoldersThatMoveAreWatched(t *testing.T) {
	s := start(t, "", "content/index.md", "Text.", "content/a/b/page.md", "Moved.")
	s.await("/a/b/page.html", "Moved.")
	s.must(os.Rename(s.path("content/a"), s.path("content/z")))
	s.must(os.Mkdir(s.path("content/z/b/new"), 0o777))
	s.await("/z/b/page.html", "Moved.")
	s.await(eventsPath, idle)
	s.save("content/z/b/new/page.md", "Added.")
	s.await("/z/b/new/page.html", "Added.")

	s.must(os.Rename(s.path("content"), s.path("elsewhere")))
	s.await(eventsPath, "error")
	s.must(os.Rename(s.path("elsewhere"), s.path("content")))
	s.await(eventsPath, idle, `"faults":""`)
}

func TestTargetsOfLinksAreWatched(t *testing.T) {
	s := start(t, "", "content/index.md", "Text.", "notes/deep/real.md", "First.", "notes/other.md", "Other.")
	if err := os.Symlink("deep/real.md", s.path("notes/hop.md")); err != nil {
		t.Skip(err)
	}
	s.must(os.Symlink("../notes/hop.md", s.path("content/linked.md")))
	s.await("/linked.html", "First.")
	s.save("notes/deep/real.md", "Second.")
	s.await("/linked.html", "Second.")
	s.must(errors.Join(os.Remove(s.path("notes/hop.md")), os.Symlink("other.md", s.path("notes/hop.md"))))
	s.await("/linked.html", "Other.")
}

// A page is patched in place unless the sum of its assets changes, so that must follow all that it loads.
func TestAssetsFollowAllButProse(t *testing.T) {
	const image = "![A dot](dot.svg) "
	s := start(t, "", "content/index.md", image+"First.", "content/dot.svg", "<svg/>")
	setting := func(page, text string) string {
		s.await(page, text)
		_, after, _ := strings.Cut(s.await(eventsPath, idle), `"assets":"`)
		value, _, _ := strings.Cut(after, `"`)
		return value
	}
	first := setting("/", "First.")
	s.save("content/index.md", image+"Second.")
	if setting("/", "Second.") != first {
		t.Error("prose changed it")
	}
	s.save("content/dot.svg", "<svg></svg>", "content/index.md", image+"Third.")
	second := setting("/", "Third.")
	if second == first {
		t.Error("an image did not change it")
	}
	s.save("content/index.md", image+"$x$")
	if setting("/", "<math") == second {
		t.Error("the first formula, which brings its styles, did not change it")
	}
}

func TestEditorsScratchIsNoSave(t *testing.T) {
	s := start(t, "", "content/index.md", "Text.")
	s.await("/", "Text.")
	w, err := watch(s.folder, "")
	s.must(err)
	defer w.close()
	root, err := filepath.EvalSymlinks(s.folder)
	s.must(err)
	for name, want := range map[string]bool{
		"content/.a.md.swp": false, "content/a.md~": false, "public": false, "notes.txt": false,
		"content/.nojekyll": true, "content/_part.md": true, "templates": true,
	} {
		if w.matters(fsnotify.Event{Name: filepath.Join(root, name)}) != want {
			t.Errorf("%s: want %v", name, want)
		}
	}
}

func TestTheOneFileEditionHasNoScriptOfThePreview(t *testing.T) {
	s := start(t, "", "content/index.md", "Text.", "content/two.md", "More.")
	if page := s.await("/standalone.html", "status 200", "More."); strings.Contains(page, toolsPath) {
		t.Error("a saved copy would ask for the preview's script")
	}
}

func TestMediaTypes(t *testing.T) {
	s := start(t, "", "content/index.md", "[a](a.css) [b](b.java)", "content/a.css", "a {}", "content/b.java", "class B {}")
	s.await("/", "b.java")
	for file, want := range map[string]string{"/a.css": "text/css", "/b.java": "text/plain"} {
		response, err := http.Head(s.address + file)
		s.must(err)
		s.must(response.Body.Close())
		if got := response.Header.Get("Content-Type"); !strings.HasPrefix(got, want) {
			t.Errorf("%s is %s", file, got)
		}
	}
}
