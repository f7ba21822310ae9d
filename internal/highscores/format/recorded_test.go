package format

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
)

// tables.jsonl has tables from another generator than generated_test.go, and what each means. Some end
// in a row that an earlier release really added, which is then in Added too.
func TestRecordedTables(t *testing.T) {
	data, err := os.ReadFile("testdata/tables.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for record := range strings.Lines(string(data)) {
		var c struct{ Table, Means, Added string }
		if err := json.Unmarshal([]byte(record), &c); err != nil {
			t.Fatal(err)
		}
		s, rest := mustParse(t, c.Table), " "+c.Means+" "
		for _, entry := range s.Entries {
			read := fmt.Sprintf(" %s=%d ", entry.Name, entry.Score)
			if !strings.Contains(rest, read) {
				t.Errorf("a wrong row: %q reads as %s", c.Table, summary(s))
				break
			}
			rest = strings.Replace(rest, read, " ", 1)
		}
		if rest != " " && !hasDoubts(s) && len(s.Entries) < strings.Count(c.Means, "=") {
			t.Errorf("a row is lost in silence: %q reads as %s", c.Table, summary(s))
		}
		if c.Added != "" && !strings.Contains(summary(s), c.Added) {
			t.Errorf("the added row is not read: %q reads as %s", c.Table, summary(s))
		}
		if _, err := s.Append(Entry{"dee", 64}); err != nil {
			t.Errorf("%q takes no row: %v", c.Table, err)
		}
	}
}
