package highscores

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
)

// entered adds pat's 50 to a table, and then has someone else add a tail.
func entered(t *testing.T, before, tail string) (File, Row) {
	file := File{Path: filepath.Join(t.TempDir(), "table.txt"), Initial: before}
	written, err := file.add(Entry{Name: "pat", Score: 50})
	check(t, err)
	saveLongAgo(t, file, content(t, file.Path)+tail)
	return file, written
}

func saveLongAgo(t *testing.T, file File, text string) {
	err := errors.Join(
		os.WriteFile(file.Path, []byte(text), 0o644),
		os.Chtimes(file.Path, time.Time{}, time.Now().Add(-time.Hour)),
	)
	if err != nil {
		t.Fatal(err)
	}
}

func TestRenameChangesOnlyTheName(t *testing.T) {
	wide := func(text string) string {
		data, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(text)
		return data
	}
	for _, c := range []struct{ before, row, tail string }{
		{"", "Zoë, 50\n", ""},
		{"\uFEFF", "Zoë, 50\n", "bo, 7"},
		{"pat, 50\r\n", "Zoë, 50\r\n", "pat, 50\r\n"},
		{"Jos\xe9;9\n", "Zo\xeb;50\n", "Ren\xe9;1\n"},
		{"1. ann 90\n2. bo 80\n", "Zoë 50\n", "4. cy 10\n"},
		{"ann\n90\nbo\n80\n", "Zoë, 50\n", "cy\n10\n"},
		{wide("\uFEFF😀\t9\r\n"), wide("Zoë\t50\r\n"), wide("bo\t1\r\n")},
	} {
		file, row := entered(t, c.before, c.tail)
		if _, err := file.rename(row, "Zoë"); err != nil || content(t, file.Path) != c.before+c.row+c.tail {
			t.Errorf("after %q: %q, %v", c.before, content(t, file.Path), err)
		}
	}
}

func TestRenameKeepsARowsOtherCells(t *testing.T) {
	for before, want := range map[string]string{
		"Name;Score;Note\n  pat;1.200;so close\n":  "Name;Score;Note\n  \"a;b\";1.200;so close\n",
		"1. 2026-03-01 14:10,1200,pat\n2. 90,Bo\n": "1. 2026-03-01 14:10,1200,\"a;b\"\n2. 90,Bo\n",
	} {
		file := File{Path: filepath.Join(t.TempDir(), "table.txt")}
		saveLongAgo(t, file, before)
		_, err := file.rename(Row{Entry: Entry{Name: "pat", Score: 1200}}, "a;b")
		if err != nil || content(t, file.Path) != want {
			t.Errorf("%q became %q, %v", before, content(t, file.Path), err)
		}
	}
}

func TestAnEditedRowIsNotRenamed(t *testing.T) {
	for _, edited := range []string{"pat, 50\npat, 51\n", "pat, 50\nPat, 50\n", "pat, 50\n", ""} {
		file, row := entered(t, "pat, 50\n", "")
		saveLongAgo(t, file, edited)
		if _, err := file.rename(row, "Zoë"); !errors.Is(err, ErrEdited) || content(t, file.Path) != edited {
			t.Errorf("%q became %q, %v", edited, content(t, file.Path), err)
		}
	}
}

// What a reader sees at some moment is what a kill at that moment would leave.
func TestATableIsWholeAtEveryMomentOfARename(t *testing.T) {
	before, tail := strings.Repeat("ann, 90\n", 2000), "bo, 1\n"
	file, row := entered(t, before, tail)
	done := make(chan error)
	go func() {
		var err error
		for i := 0; i < 20 && err == nil; i++ {
			row, err = file.rename(row, fmt.Sprint("name", strings.Repeat("x", i%5)))
		}
		done <- err
	}()
	for {
		select {
		case err := <-done:
			if err != nil {
				t.Fatal(err)
			}
			return
		case <-time.After(200 * time.Microsecond):
			text, _, err := file.read()
			if err != nil || !strings.HasPrefix(text, before) || !strings.HasSuffix(text, ", 50\n"+tail) {
				t.Fatalf("saw %d bytes, %v", len(text), err)
			}
		}
	}
}
