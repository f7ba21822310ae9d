package highscores

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"game2048/assets"
	"game2048/internal/highscores/format"
)

func adding(entry Entry, id string, keep func(Receipt, Row) error) Addition {
	return Addition{Entry: entry, ID: id, Keep: keep, Wanted: func(Place) bool { return true }}
}

func keepNothing(Receipt, Row) error { return nil }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func content(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return string(data)
}

func TestPlace(t *testing.T) {
	table, err := File{Path: filepath.Join(t.TempDir(), "none"), Initial: assets.HighScores}.Read()
	check(t, err)
	for score, want := range map[int64]string{2001: "1 of 6", 1000: "3 of 6", 900: "3 of 6", 100: "6 of 6", 0: "6 of 6"} {
		if got := table.Place(score).String(); got != want {
			t.Errorf("%d is %s", score, got)
		}
	}
}

func TestAddKeepsLinkAndPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege there, and permissions differ")
	}
	dir := t.TempDir()
	target, link := filepath.Join(dir, "real.txt"), filepath.Join(dir, "link.txt")
	check(t, os.WriteFile(target, []byte("a, 900\n"), 0o600))
	check(t, os.Symlink("real.txt", link))
	place, err := File{Path: link}.Add(adding(Entry{Name: "b", Score: 1000}, "id", keepNothing))
	check(t, err)
	info, err := os.Stat(target)
	check(t, err)
	files, _ := os.ReadDir(dir)
	if to, _ := os.Readlink(link); to != "real.txt" || info.Mode().Perm() != 0o600 || len(files) != 2 ||
		content(t, target) != "a, 900\nb, 1000\n" || place.Rank != 1 {
		t.Errorf("link to %q, mode %v, files %v, place %v", to, info.Mode(), files, place)
	}
}

func TestAReceiptTellsWhetherTheEntryLanded(t *testing.T) {
	file := File{Path: filepath.Join(t.TempDir(), "new", "table.txt")}
	var kept Receipt
	crash := errors.New("crash")
	_, err := file.Add(adding(Entry{Name: "a", Score: 8}, "one", func(r Receipt, _ Row) error { kept = r; return crash }))
	if !errors.Is(err, crash) {
		t.Fatal(err)
	}
	// The same row from another game must not pass for this one.
	_, err = file.Add(adding(Entry{Name: "a", Score: 8}, "two", keepNothing))
	check(t, err)
	if file.Landed(kept) || (File{Path: "/unmounted/table.txt"}).Landed(kept) {
		t.Error("landed without being added")
	}
	_, err = file.Add(adding(Entry{Name: "a", Score: 8}, "one", keepNothing))
	check(t, err)
	if !file.Landed(kept) || content(t, file.Path) != "a, 8\na, 8\n" {
		t.Errorf("landed %v: %q", file.Landed(kept), content(t, file.Path))
	}
}

func TestRefusedFilesAreLeftAlone(t *testing.T) {
	for text, want := range map[string]string{
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR":        "not a text file",
		"PK\x03\x04\x14\x01\x06\x02\x08\x03\x21\x05": "not a text file",
		"\x00\x01":         "not a text file",
		"\x01\x00\x02\x00": "not a text file",
		`{\rtf1 bob, 500}`: "not a text file",
		"a, 1\n" + strings.Repeat("x", 4096) + ", 5\n":       "line 2 is over the limit of 4 kB",
		strings.Repeat("abcd, 1\n", format.MaxBytes/8) + "x": "16 MB",
	} {
		file := File{Path: filepath.Join(t.TempDir(), "table.txt")}
		check(t, os.WriteFile(file.Path, []byte(text), 0o644))
		_, err := file.Add(adding(Entry{Name: "a", Score: 8}, "id", keepNothing))
		if err == nil || !strings.Contains(err.Error(), want) || content(t, file.Path) != text {
			t.Errorf("%.20q: %v", text, err)
		}
	}
	if _, err := (File{Path: t.TempDir()}).Read(); err == nil || !strings.Contains(err.Error(), "not a regular file") {
		t.Errorf("a directory: %v", err)
	}
}

func TestNamesAreLimitedInColumns(t *testing.T) {
	for typed, fits := range map[string]bool{
		strings.Repeat("a", 24): true, strings.Repeat("a", 25): false, strings.Repeat("八", 12): true, strings.Repeat("八", 13): false,
	} {
		if _, err := Name(typed); (err == nil) != fits {
			t.Errorf("%s: %v", typed, err)
		}
	}
}
