package tex

import (
	"fmt"
	"strings"
	"sync"
	"testing"
)

func TestText(t *testing.T) {
	typesetter := New(nil, nil)
	defer typesetter.Close()
	for source, want := range map[string]string{`2^n-1`: "2ⁿ−1", `\frac{a+b}{2}`: "(a+b)/2", `T_{n-1} \in \mathbb{N}`: "Tₙ₋₁∈ℕ", `\sqrt{2n}`: "√(2n)"} {
		if formula, err := typesetter.Typeset(source, false); err != nil || formula.Text() != want {
			t.Errorf("%s reads as %q, want %q: %v", source, formula.Text(), want, err)
		}
	}
}

func TestAFormulaAffectsNoOther(t *testing.T) {
	typesetter := New(nil, nil)
	defer typesetter.Close()
	var callers sync.WaitGroup
	for i := range 24 {
		callers.Go(func() {
			if i%6 == 0 {
				_, err := typesetter.Typeset(strings.Repeat("{", 15000+i)+strings.Repeat("}", 15000+i), false)
				if !strings.Contains(fmt.Sprint(err), "nested too deeply") {
					t.Errorf("deep nesting gives %v", err)
				}
			} else if formula, err := typesetter.Typeset(fmt.Sprintf(`\pi %d \gdef\pi{x}`, i), false); formula.Text() != fmt.Sprint("π", i) {
				t.Errorf("formula %d gives %q: %v", i, formula.Text(), err)
			}
		})
	}
	callers.Wait()
}
