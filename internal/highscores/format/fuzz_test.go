package format

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"game2048/internal/plaintext"
)

// fuzzedName returns typed text as the game would take it for a name.
func fuzzedName(t *testing.T, typed string) string {
	name := plaintext.Clean(typed)
	if name == "" || len(name) > 100 || name != plaintext.Clean(name) {
		t.Skip()
	}
	return name
}

func FuzzTable(f *testing.F) {
	for _, file := range savedAs {
		f.Add(file.text, "x, y", uint32(500))
	}
	for _, cases := range tables {
		for _, c := range cases {
			f.Add(c.text, "=1", uint32(2024))
		}
	}
	f.Fuzz(func(t *testing.T, content, typed string, score uint32) {
		s, err := Parse(content)
		if err != nil {
			return
		}
		for _, entry := range s.Entries {
			if strings.ContainsFunc(entry.Name, unicode.IsControl) || entry.Score < 0 {
				t.Fatalf("read %#v", entry)
			}
		}
		entry := Entry{fuzzedName(t, typed), int64(score)}
		longer, err := s.Append(entry)
		switch {
		case err != nil:
			if len(s.Entries) == 0 && !hasDoubts(s) {
				t.Fatalf("a table without rows refused %v: %v", entry, err)
			}
		case !strings.HasPrefix(longer, content):
			t.Fatalf("adding changed other bytes: %q", longer)
		case !slices.Equal(mustParse(t, longer).Entries, append(s.Entries, entry)):
			t.Fatalf("%q doesn't read back", longer)
		}
	})
}

// A table that only the game has written takes every name, and raises no doubt.
func FuzzOwnTable(f *testing.F) {
	for i := range len(awkwardNames) - 2 {
		f.Add(strings.Join(awkwardNames[i:i+3], "\n"), uint16(i*100))
	}
	f.Add("1. Ann\n2. Bo\n3. Cy", uint16(2024))
	f.Fuzz(func(t *testing.T, typed string, score uint16) {
		s := mustParse(t, "")
		for i, name := range strings.SplitN(typed, "\n", 4) {
			entry := Entry{fuzzedName(t, name), int64(score) >> i}
			text, err := s.Append(entry)
			if err != nil {
				t.Fatalf("%q refused %v: %v", s.document.text, entry, err)
			}
			s = mustParse(t, text)
			if hasDoubts(s) || !strings.HasSuffix(text, fmt.Sprintf(", %d\n", entry.Score)) {
				t.Fatalf("%q reads as %s", text, summary(s))
			}
		}
	})
}
