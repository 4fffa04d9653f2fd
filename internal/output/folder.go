package output

import (
	"fmt"
	"os"
	"path/filepath"
)

// CheckFolder refuses an output folder that is, holds or lies inside a folder of
// sources. It compares the folders themselves, so no link or spelling gets round it.
func CheckFolder(dir string, sources ...string) error {
	for _, source := range sources {
		if isWithin(dir, source) {
			return fmt.Errorf("the output folder %s is, or lies inside, the sources in %s; choose another with --out", dir, source)
		}
		if _, err := os.Stat(source); err == nil && isWithin(source, dir) {
			return fmt.Errorf("the output folder %s holds the sources in %s; choose another with --out", dir, source)
		}
	}
	return nil
}

func isWithin(inner, outer string) bool {
	inner, outer = resolved(inner), resolved(outer)
	outerInfo, _ := os.Stat(outer)
	for {
		if info, err := os.Stat(inner); inner == outer || err == nil && os.SameFile(info, outerInfo) {
			return true
		}
		if filepath.Dir(inner) == inner {
			return false
		}
		inner = filepath.Dir(inner)
	}
}

// resolved follows the links in as much of a path as exists.
func resolved(name string) string {
	name, _ = filepath.Abs(name) // fails only without a working folder, as any write then does
	if target, err := filepath.EvalSymlinks(name); err == nil {
		return target
	}
	if parent := filepath.Dir(name); parent != name {
		return filepath.Join(resolved(parent), filepath.Base(name))
	}
	return name
}
