// Package count has the tally that the measuring tools print.
package count

import "fmt"

// Tally counts how often something holds.
type Tally struct{ yes, all int }

// Add counts one case.
func (t *Tally) Add(holds bool) {
	t.all++
	if holds {
		t.yes++
	}
}

func (t Tally) String() string {
	return fmt.Sprintf("%d of %d, %.1f%%", t.yes, t.all, 100*float64(t.yes)/float64(max(t.all, 1)))
}
