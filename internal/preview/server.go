package preview

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/benares/benares"
	"github.com/benares/benares/internal/diag"
	"github.com/benares/benares/internal/output"
	"github.com/benares/benares/internal/site"
)

// No site has these, since dot files are never published.
const (
	scriptPath = "/.benares/reload.js"
	eventsPath = "/.benares/events"
)

// A status is what open pages are told. They update when the version changes.
type status struct {
	Version string `json:"version"`
	Setting string `json:"setting"` // the last version in which more than Markdown changed
	Faults  string `json:"faults"`
}

// A server serves the last good build, and nothing else.
type server struct {
	mutex   sync.Mutex
	files   map[string]output.File
	status  status
	unseen  bool          // more than Markdown has changed since the last good build
	changed chan struct{} // closed and replaced after each build
}

func newServer() *server { return &server{changed: make(chan struct{})} }

func (s *server) publish(b build, changed change) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.status.Faults, s.unseen = b.faults, s.unseen || changed.others
	if b.files != nil {
		s.status.Faults, s.status.Version = "", fmt.Sprint(time.Now().UnixNano())
		if s.unseen {
			s.status.Setting, s.unseen = s.status.Version, false
		}
		s.files = make(map[string]output.File, len(b.files))
		for _, file := range b.files {
			s.files[file.Path] = file
		}
	}
	close(s.changed)
	s.changed = make(chan struct{})
}

func (s *server) now() (map[string]output.File, status, <-chan struct{}) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.files, s.status, s.changed
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// Another site's name that resolves to this computer must not get at a draft.
	if host := (&url.URL{Host: r.Host}).Hostname(); !slices.Contains([]string{"localhost", "127.0.0.1", "::1"}, strings.ToLower(host)) {
		http.Error(w, "this preview answers only to localhost", http.StatusForbidden)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Cross-Origin-Resource-Policy", "same-origin") // nor load the search data as a script
	switch r.URL.Path {
	case scriptPath:
		http.ServeFileFS(w, r, benares.Theme, "templates/tools/reload.js")
	case eventsPath:
		s.sendEvents(w, r)
	default:
		s.sendFile(w, r)
	}
}

func (s *server) sendEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		_, current, changed := s.now()
		event, _ := json.Marshal(current) // it is only strings
		if _, err := fmt.Fprintf(w, "data: %s\n\n", event); err != nil || http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}

func (s *server) sendFile(w http.ResponseWriter, r *http.Request) {
	files, current, _ := s.now()
	name := norm.NFC.String(strings.TrimPrefix(r.URL.Path, "/"))
	if name == "" || strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	file, found := files[name]
	if _, isFolder := files[name+"/index.html"]; !found && isFolder {
		http.Redirect(w, r, (&url.URL{Path: "/" + name + "/"}).String(), http.StatusFound)
		return
	}
	if !found && current.Faults != "" {
		sendNotice(w, http.StatusInternalServerError, current, current.Faults)
		return
	}
	if !found {
		sendNotice(w, http.StatusNotFound, current, "There is no page at this address.")
		return
	}
	content, err := file.Bytes()
	if fault := new(diag.Diagnostic); errors.As(err, &fault) {
		err = errors.New(diag.Format([]*diag.Diagnostic{fault}, false))
	}
	if err != nil {
		sendNotice(w, http.StatusInternalServerError, current, err.Error())
		return
	}
	if path.Ext(name) == ".html" {
		content = append(content, reloader(current)...)
	}
	if kind := site.MediaType(name); kind != "application/octet-stream" {
		w.Header().Set("Content-Type", kind)
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}

func reloader(current status) string {
	return `<script src="` + scriptPath + `" data-version="` + current.Version + `" data-setting="` + current.Setting + `" defer></script>`
}

func sendNotice(w http.ResponseWriter, code int, current status, text string) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(code)
	_, _ = io.WriteString(w, "<!DOCTYPE html><title>Preview</title><pre>"+html.EscapeString(text)+"</pre>"+reloader(current)) // the browser may have gone
}
