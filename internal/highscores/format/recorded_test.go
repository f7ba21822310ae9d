package format

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

// tables.jsonl has generated tables, what each means, and whether the reader released
// at 8a345dd was "right" about it, or "wrong", or "told" of a doubt.
func TestRecordedTables(t *testing.T) {
	data, err := os.ReadFile("testdata/tables.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for record := range strings.Lines(string(data)) {
		var c struct{ Table, Means, Was, Now string }
		if err := json.Unmarshal([]byte(record), &c); err != nil {
			t.Fatal(err)
		}
		s := mustParse(t, c.Table)
		var read []string
		for _, entry := range slices.Backward(slices.SortedFunc(slices.Values(s.Entries), func(a, b Entry) int {
			return cmp.Or(cmp.Compare(a.Score, b.Score), strings.Compare(a.Name, b.Name))
		})) {
			read = append(read, fmt.Sprintf("%s=%d", entry.Name, entry.Score))
		}
		now := "wrong"
		if len(s.Unread) > 0 {
			now = "told"
		} else if strings.Join(read, " ") == c.Means {
			now = "right"
		}
		// Now is there only where the answer was chosen to differ, and is not the right one.
		if now != "right" && now != cmp.Or(c.Now, c.Was) {
			t.Errorf("%s, was %s: %q reads as %s", now, c.Was, c.Table, summary(s))
		}
		if _, _, err := s.Append(Entry{"dee", 64}); err != nil {
			t.Errorf("%q takes no row: %v", c.Table, err)
		}
	}
}
