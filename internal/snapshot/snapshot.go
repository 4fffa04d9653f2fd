// Package snapshot runs test cases kept in txtar archives. After a deliberate
// change, "go test -update" rewrites the expected results, to be read in the diff.
package snapshot

import (
	"flag"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

var update = flag.Bool("update", false, "rewrite the expected results in txtar archives")

// Cases gives each file of an archive to run, and compares the result with the
// file of the same name that ends in ".out".
func Cases(t *testing.T, name string, run func(input string) string) {
	t.Helper()
	archive, err := txtar.ParseFile(name)
	if err != nil {
		t.Fatal(err)
	}
	expected := map[string]string{}
	for _, file := range archive.Files {
		expected[file.Name] = string(file.Data)
	}
	updated := &txtar.Archive{Comment: archive.Comment}
	for _, file := range archive.Files {
		extension := path.Ext(file.Name)
		if extension == ".out" {
			continue
		}
		result := strings.TrimSuffix(file.Name, extension) + ".out"
		got := run(string(file.Data))
		updated.Files = append(updated.Files, file, txtar.File{Name: result, Data: []byte(got)})
		if got != expected[result] && !*update {
			t.Errorf("%s: %s\n--- got\n%s--- want\n%s", name, file.Name, got, expected[result])
		}
	}
	if *update {
		if err := os.WriteFile(name, txtar.Format(updated), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}
