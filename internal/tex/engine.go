package tex

import (
	_ "embed" // for Temml
	"encoding/gob"
	"errors"
	"io"
	"os"
	"time"

	"modernc.org/quickjs"
)

var (
	//go:embed temml/temml.min.js
	temml string
	//go:embed typeset.js
	typesetJS string
)

const (
	maxTime   = 10 * time.Second // for one formula
	maxMemory = 256 << 20
)

// Any program that imports this package can be its own worker, tests included.
func init() {
	if os.Getenv(workerVariable) != "" {
		_ = work(os.Stdin, os.Stdout) // the parent sees the pipe close
		os.Exit(0)
	}
}

// work reads the macros, and then answers jobs until its input ends or one fails.
func work(in io.Reader, out io.Writer) error {
	jobs, results := gob.NewDecoder(in), gob.NewEncoder(out)
	var macros map[string]string
	vm, err := quickjs.NewVM()
	if err = errors.Join(err, jobs.Decode(&macros)); err != nil {
		return err
	}
	vm.SetMemoryLimit(maxMemory)
	vm.SetGCThreshold(maxMemory / 16) // reference counting frees nearly everything anyway
	_, err = vm.Eval(temml+"\n"+typesetJS, quickjs.EvalGlobal)
	for name, body := range macros {
		if err == nil {
			_, err = vm.Call("define", name, body)
		}
	}
	for err = errors.Join(err, vm.SetEvalTimeout(maxTime)); err == nil; {
		var j job
		var result any
		if err = jobs.Decode(&j); err == nil {
			result, err = vm.Call("typeset", j.Source, j.Display)
		}
		if err == nil {
			err = results.Encode(result)
		}
	}
	return err
}
