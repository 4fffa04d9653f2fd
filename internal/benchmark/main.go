// Benchmark times whole builds, beside Hugo's if it is installed. Run it from the
// project's root:
//
//	go run ./internal/benchmark
package main

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/benares/benares"
)

//go:embed all:hugo
var hugoFiles embed.FS

const runs = 5

func main() {
	scratch, err := os.MkdirTemp("", "benares-benchmark-")
	if err == nil {
		err = errors.Join(timeAll(scratch), os.RemoveAll(scratch))
	}
	if err != nil {
		log.Fatal(err)
	}
}

func timeAll(scratch string) error {
	ours := filepath.Join(scratch, "build")
	if err := run(exec.Command("go", "build", "-o", ours, "./cmd/build")); err != nil {
		return err
	}
	folder := filepath.Join(scratch, "site")
	return errors.Join(besideHugo(folder, ours), atTwoSizes(folder, ours))
}

func besideHugo(folder, ours string) error {
	hugo, _ := exec.LookPath("hugo")
	hugoSite, _ := fs.Sub(hugoFiles, "hugo")
	for _, c := range []struct {
		pages int
		maths bool
	}{{12, false}, {12, true}, {1000, false}, {1000, true}, {10_000, false}} {
		site := corpus(c.pages, c.maths)
		own, err := measure(folder, []fs.FS{site}, ours)
		fmt.Printf("%5d pages, maths %-5v  cold %6.3f s  warm %6.3f s", c.pages, c.maths, own[0], own[1])
		if err == nil && hugo != "" {
			var theirs [2]float64
			theirs, err = measure(folder, []fs.FS{site, hugoSite}, hugo)
			fmt.Printf("  Hugo %6.3f s (%.1fx)  %6.3f s (%.1fx)", theirs[0], theirs[0]/own[0], theirs[1], theirs[1]/own[1])
		}
		if fmt.Println(); err != nil {
			return err
		}
	}
	own, err := measure(folder, []fs.FS{benares.Paper}, ours)
	fmt.Printf("%-24s  cold %6.3f s  warm %6.3f s\n", "the paper", own[0], own[1])
	return err
}

func atTwoSizes(folder, ours string) error {
	for _, input := range largeInputs {
		tenth, tenthErr := measure(folder, []fs.FS{input.write(input.size / 10)}, ours)
		whole, wholeErr := measure(folder, []fs.FS{input.write(input.size)}, ours)
		if err := errors.Join(tenthErr, wholeErr); err != nil {
			return err
		}
		fmt.Printf("%5d %-19s cold %6.3f s  a tenth %6.3f s\n", input.size, input.name, whole[0], tenth[0])
	}
	return nil
}

// measure returns the median seconds of a build with no output and no cache, and of the next.
func measure(folder string, sources []fs.FS, program string) (medians [2]float64, err error) {
	var seconds [2][]float64
	cache := filepath.Join(folder, ".cache")
	for range runs {
		err = errors.Join(err, os.RemoveAll(folder))
		for _, files := range sources {
			err = errors.Join(err, os.CopyFS(folder, files))
		}
		for i := range seconds {
			cmd := exec.Command(program)
			cmd.Dir, cmd.Env = folder, append(os.Environ(), "HOME="+folder, "XDG_CACHE_HOME="+cache, "HUGO_CACHEDIR="+cache)
			started := time.Now()
			if err = errors.Join(err, run(cmd)); err != nil {
				return medians, err
			}
			seconds[i] = append(seconds[i], time.Since(started).Seconds())
		}
	}
	for i := range seconds {
		slices.Sort(seconds[i])
		medians[i] = seconds[i][runs/2]
	}
	return medians, nil
}

func run(cmd *exec.Cmd) error {
	if printed, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%.2000s", cmd.Path, err, printed)
	}
	return nil
}
