package format

import (
	"strings"
	"testing"
)

func TestTablesThatWereOnceMisread(t *testing.T) {
	for _, c := range []tableCase{
		{"Family 2048\nAnn: 900\nBob: 700\n", "Ann=900 Bob=700 unread[1]", "dee: 64"},
		{"Updated: 2026\nAnn, 900\nBob, 700\n", "Ann=900 Bob=700 unread[1]", "dee, 64"},
		{"Updated: 2026\nAnn,900\nBob,700\n", "Ann=900 Bob=700 unread[1]", "dee,64"},
		{"Ann - 900\nBob - 700\nGames played 35\n", "Ann=900 Bob=700 unread[3]", "dee - 64"},
		{"Rank, Name, Score\n1, Ann, 900,\n2, Bob, 800\n", "Ann=900 Bob=800", ", dee, 64"},
		{"Name Score\nAgent 47 900\n", "unread[2]", "dee 64"},
		{"Name,Score\nAnn,700\nBob,900,128\n", "Ann=700 unread[3]", "dee,64"},
		{"900 Ann\n700 Bob\n436 Agent 47\n", "Ann=900 Bob=700 Agent 47=436", "64 dee"},
		{"Name,Score,Notes\nAnn,900,\"games:\nMonday, 512\nalone\"\n", "Ann=900", "dee,64,"},
		{"Ann,500,Bob,300,\n", "unread[1]", "dee, 64"},
		{"Name,Score,Other,Other\nAnn,500,Bob,300,Cy\n", "unread[2]", "dee,64,,"},
	} {
		c.check(t)
	}
}

// The work on a row of many words must not grow faster than the row. Allocations show that without a clock.
func TestWideRowsCostInStepWithTheirSize(t *testing.T) {
	for _, header := range []string{"", "Name Score\n", "Name Score Moves\n"} {
		cost := func(words int) float64 {
			text := header + strings.Repeat(strings.Repeat("a ", words)+"900 12\n", 5)
			return testing.AllocsPerRun(1, func() { mustParse(t, text) })
		}
		if narrow, wide := cost(200), cost(2000); wide > 3*narrow {
			t.Errorf("under %q, ten times the words take %.0f allocations, from %.0f", header, wide, narrow)
		}
	}
}

func BenchmarkWideRows(b *testing.B) {
	for name, row := range map[string]string{
		"words":   strings.Repeat("a ", 2000) + "900\n",
		"numbers": "a" + strings.Repeat(",1", 1999) + "\n",
		"quotes":  strings.Repeat("'a ", 1300) + "900\n",
	} {
		b.Run(name, func(b *testing.B) {
			text := "Name Score Moves\n" + strings.Repeat(row, 500)
			for b.Loop() {
				if _, err := Parse(text); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
