package report

import (
	"testing"

	"game2048/internal/coach"
)

func TestOnlyACertaintyLooksCertain(t *testing.T) {
	for chance, want := range map[coach.Chance][2]string{
		1: {"100%", "100%"}, 1 - 1e-12: {"99.9%", "99%"}, 0.9957: {"99.6%", "99%"}, 0.97: {"97%", "97%"},
		0.004: {"0.4%", "<1%"}, 1e-9: {"<0.1%", "<1%"}, 0: {"0%", "0%"},
	} {
		if got := [2]string{PercentIn(coach.Win, chance), PercentIn(coach.Outlook, chance)}; got != want {
			t.Errorf("%g is %s", chance, got)
		}
	}
}
