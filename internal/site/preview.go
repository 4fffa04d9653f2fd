package site

import "html/template"

// A previewView is a theorem, equation or work from another page. A page carries
// those it refers to, because a page opened from disk can fetch nothing.
type previewView struct {
	For  string // the href of the links that show it
	Body template.HTML
}

func (w *writer) previews() (views []previewView) {
	seen := map[string]bool{}
	add := func(on *page, id string, shown part) {
		if href := w.href(on, id); shown != nil && on != w.page && !seen[href] {
			seen[href] = true
			quoted := w.fork(preview)
			quoted.page = on
			views = append(views, previewView{href, quoted.trusted(shown)})
			w.fail(quoted.err)
		}
	}
	for _, cite := range w.page.citations {
		for _, item := range cite.items {
			if item.target != nil {
				add(item.target.page, item.target.id, item.target.shown)
			} else if item.work != nil {
				add(w.site.works.page, item.work.id, item.work.text)
			}
		}
	}
	return views
}
