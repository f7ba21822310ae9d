package format

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func records[T any](t *testing.T, path string) (all []T) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for text := range strings.Lines(string(data)) {
		var record T
		if err := json.Unmarshal([]byte(text), &record); err != nil {
			t.Fatal(err)
		}
		all = append(all, record)
	}
	return all
}

// tables.jsonl has tables from another generator than generated_test.go, many in none of the shapes, and what each means.
func TestRecordedTables(t *testing.T) {
	for _, c := range records[struct{ Table, Means string }](t, "testdata/tables.jsonl") {
		s := mustParse(t, c.Table)
		rest := " " + c.Means + " "
		for _, entry := range s.Entries {
			read := fmt.Sprintf(" %s=%d ", entry.Name, entry.Score)
			if !strings.Contains(rest, read) {
				t.Errorf("a wrong row: %q reads as %s", c.Table, summary(s))
				break
			}
			rest = strings.Replace(rest, read, " ", 1)
		}
		if !hasDoubts(s) && len(s.Entries) < strings.Count(c.Means, "=") {
			t.Errorf("a row is lost in silence: %q reads as %s", c.Table, summary(s))
		}
		if _, err := s.Append(Entry{"dee", 64}); err != nil {
			t.Errorf("%q takes no row: %v", c.Table, err)
		}
	}
}

// releasedTable is a table of three rows, and the text that each release really added to it for some awkward names.
type releasedTable struct {
	Table string
	Added []releasedRow
}

type releasedRow struct {
	Entry
	By, Text string
}

var (
	spacedMark = regexp.MustCompile(`[:=|] | - `)
	inDoubt    = regexp.MustCompile(`[^"] \d\d? \d{3}\b`)
)

// isGivenUp reports the two kinds of row that get a notice, and that the changelog lists.
func (r releasedRow) isGivenUp(table string) bool {
	isOtherShape := r.By == "00ac624" && spacedMark.MatchString(table) && !strings.Contains(r.Text, fmt.Sprint(", ", r.Score))
	return isOtherShape || inDoubt.MatchString(r.Text)
}

func TestWhatEachReleaseWroteIsRead(t *testing.T) {
	for _, c := range records[releasedTable](t, "testdata/releases.jsonl") {
		for _, added := range c.Added {
			want := []Entry{{"Ann", 12480}, {"Bob Lee", 2000}, {"Cy", 850}}
			if !added.isGivenUp(c.Table) {
				want = append(want, added.Entry)
			}
			for _, title := range []string{"", "Our family\n\n"} {
				// Above a first score, a title can't be told from its name.
				if title != "" && strings.HasPrefix(c.Table, "12480\n") {
					continue
				}
				text := title + c.Table + added.Text
				if s := mustParse(t, text); !slices.Equal(s.Entries, want) || hasDoubts(s) != added.isGivenUp(c.Table) {
					t.Errorf("%q, by %s, reads as %s", text, added.By, summary(s))
				}
			}
		}
	}
}
