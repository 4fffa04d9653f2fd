package acceptance

import (
	"context"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/benares/benares/internal/export"
)

// A tab fails its test on any console error, and on any request outside its site.
type tab struct {
	*testing.T
	ctx  context.Context
	site string

	mutex  sync.Mutex
	faults []string
}

func onDisk(folder ...string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(filepath.Join(folder...)), "/")}).String() + "/"
}

func browse(t *testing.T, site string) *tab {
	t.Helper()
	limited, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	t.Cleanup(cancel)
	ctx, stop, err := export.StartBrowser(limited, "")
	require(t, err)
	b := &tab{T: t, ctx: ctx, site: site}
	t.Cleanup(func() {
		stop()
		b.mutex.Lock()
		defer b.mutex.Unlock()
		for _, fault := range b.faults {
			t.Error(fault)
		}
	})
	b.must(chromedp.Listen(ctx, b.overhear))
	b.do(chromedp.EmulateViewport(1440, 900))
	_, err = chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	b.must(err)
	return b
}

func (b *tab) overhear(event any) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	switch event := event.(type) {
	case *runtime.EventExceptionThrown:
		b.faults = append(b.faults, fmt.Sprintf("exception: %+v", event.ExceptionDetails.Exception))
	case *runtime.EventConsoleAPICalled:
		b.faults = append(b.faults, fmt.Sprint("console: ", event.Type))
	case *log.EventEntryAdded:
		if event.Entry.Level == "error" {
			b.faults = append(b.faults, "log: "+event.Entry.Text+" "+event.Entry.URL)
		}
	case *network.EventRequestWillBeSent:
		if to := event.Request.URL; !strings.HasPrefix(to, b.site) && !strings.HasPrefix(to, "data:") {
			b.faults = append(b.faults, "request: "+to)
		}
	}
}

func (b *tab) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	b.must(chromedp.Do(b.ctx, steps...))
}

func (b *tab) open(page string) {
	b.Helper()
	b.do(chromedp.Navigate(b.site + page))
	b.value(`document.fonts.ready.then(() => new Promise(requestAnimationFrame)).then(() => new Promise(requestAnimationFrame))`)
}

func (b *tab) emulate(media string, features ...string) {
	b.Helper()
	params := emulation.SetEmulatedMediaParams{Media: media}
	for _, feature := range features {
		name, value, _ := strings.Cut(feature, ": ")
		params.Features = append(params.Features, &emulation.MediaFeature{Name: name, Value: value})
	}
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, params)
	b.must(err)
}

// evaluate gives an expression $ and $$, as a browser's console does.
func (b *tab) evaluate(expression string) (string, error) {
	const wrapper = `(async ($, $$) => String(await (%s)))((s) => document.querySelector(s), (s) => [...document.querySelectorAll(s)])`
	return chromedp.Run(b.ctx, chromedp.Evaluate[string](fmt.Sprintf(wrapper, expression), chromedp.EvalAwaitPromise))
}

func (b *tab) value(expression string) string {
	b.Helper()
	value, err := b.evaluate(expression)
	b.must(err)
	return value
}

// expect waits for an expression to have a value, even across a reload.
func (b *tab) expect(expression, want string) {
	b.Helper()
	b.expectWithin(10*time.Second, expression, want)
}

func (b *tab) expectWithin(patience time.Duration, expression, want string) {
	b.Helper()
	for end := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		got, err := b.evaluate(expression)
		if err == nil && got == want {
			return
		}
		if time.Now().After(end) {
			b.Fatalf("%s is %q, want %q (%v)", expression, got, want, err)
		}
	}
}

func (b *tab) click(selector string) { b.Helper(); b.do(chromedp.Click(chromedp.CSS(selector))) }
func (b *tab) press(keys string)     { b.Helper(); b.do(chromedp.KeyEvent(keys)) }
