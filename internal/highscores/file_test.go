package highscores

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"game2048/assets"
	"game2048/internal/highscores/format"
)

var ours = Entry{Name: "me", Score: 500}

func (f File) add(entry Entry) (Row, error) {
	table, err := f.Lock()
	if err != nil {
		return Row{}, err
	}
	defer table.Unlock()
	return table.Add(entry)
}

func (f File) rename(row Row, name string) (Row, error) {
	table, err := f.Lock()
	if err != nil {
		return Row{}, err
	}
	defer table.Unlock()
	return table.Replace(row, Entry{Name: name, Score: row.Score})
}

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

func skipOnWindows(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege there, and permissions differ")
	}
}

func TestAddingAndRenamingKeepLinksAndPermissions(t *testing.T) {
	skipOnWindows(t)
	dir := t.TempDir()
	target, link, hard := filepath.Join(dir, "real.txt"), filepath.Join(dir, "link.txt"), filepath.Join(dir, "hard.txt")
	check(t, errors.Join(os.WriteFile(target, []byte("a, 900\n"), 0o600), os.Symlink("real.txt", link), os.Link(target, hard)))
	row, err := File{Path: link}.add(ours)
	check(t, err)
	_, err = File{Path: link}.rename(row, "b")
	check(t, err)
	info, _ := os.Stat(target)
	files, _ := os.ReadDir(dir)
	if to, _ := os.Readlink(link); to != "real.txt" || info.Mode().Perm() != 0o600 || len(files) != 3 ||
		content(t, target) != "a, 900\nb, 500\n" || content(t, hard) != "a, 900\nme, 500\n" {
		t.Errorf("link to %q, mode %v, files %v", to, info.Mode(), files)
	}
}

func TestALinkIntoAMissingDriveIsNotFollowed(t *testing.T) {
	skipOnWindows(t)
	dir := t.TempDir()
	check(t, os.Mkdir(dir+"/usb", 0o755))
	check(t, os.Symlink("usb/table.txt", dir+"/a"))
	check(t, os.Symlink("usb/games/table.txt", dir+"/b"))
	check(t, os.Symlink("usb/games", dir+"/c"))
	for _, path := range []string{"/a", "/b", "/c/table.txt"} {
		_, err := File{Path: dir + path}.add(ours)
		if made, _ := os.ReadDir(dir + "/usb"); err == nil || !strings.Contains(err.Error(), "mount") || len(made) > 0 {
			t.Errorf("%s: %v, made %v", path, err, made)
		}
	}
}

func TestAddWaitsForAnEditorToFinish(t *testing.T) {
	for _, half := range []string{"", "a, 1"} {
		synctest.Test(t, func(t *testing.T) {
			file := File{Path: filepath.Join(t.TempDir(), "table.txt")}
			check(t, errors.Join(os.WriteFile(file.Path, []byte(half), 0o644), os.Chtimes(file.Path, time.Time{}, time.Now())))
			time.AfterFunc(500*time.Millisecond, func() { check(t, os.WriteFile(file.Path, []byte("a, 100\n"), 0o644)) })
			if _, err := file.add(ours); err != nil || content(t, file.Path) != "a, 100\nme, 500\n" {
				t.Errorf("%q, %v", content(t, file.Path), err)
			}
		})
	}
}

func TestManyCopiesAddAtOnce(t *testing.T) {
	const copies = 20
	file := File{Path: filepath.Join(t.TempDir(), "new", "table.txt"), Initial: "a, 1\n"}
	var group sync.WaitGroup
	for range copies {
		group.Go(func() {
			if _, err := file.add(ours); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if got := content(t, file.Path); got != file.Initial+strings.Repeat("me, 500\n", copies) {
		t.Errorf("%q", got)
	}
}

func TestConflictingCopiesAreFound(t *testing.T) {
	dir := t.TempDir()
	copies := []string{
		"HighScores (1).txt", "HighScores (In Konflikt stehende Kopie von PC 2026-12-28).txt", "HighScores 2.txt",
		"HighScores-DESKTOP-4F7K.txt",
		"HighScores.sync-conflict-20261228-ABC.txt", "HighScores.txt.conflict1",
	}
	others := []string{
		"HighScores.txt", "HighScores.txt~", "HighScoresheet.txt", "conflict.txt",
		"HighScores-256-3x3-16.txt", "HighScores-256-3x3-16 (1).txt", "HighScores-256-3x3-16384.txt",
		"HighScores-256.txt", "HighScores256.txt", "HighScores 5x5.txt", "HighScores_Classic.txt",
	}
	for _, name := range append(others, copies...) {
		check(t, os.WriteFile(filepath.Join(dir, name), nil, 0o644))
	}
	copiesOf := map[string][]string{"HighScores.txt": copies, "HighScores-256-3x3-16.txt": {"HighScores-256-3x3-16 (1).txt"}}
	for table, want := range copiesOf {
		got := strings.Join(File{Path: filepath.Join(dir, table)}.Copies(), "")
		if strings.ReplaceAll(got, dir+string(filepath.Separator), "") != strings.Join(want, "") {
			t.Errorf("%s: %q", table, got)
		}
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
		check(t, os.Chtimes(file.Path, time.Time{}, time.Now().Add(-time.Hour)))
		_, err := file.add(ours)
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
		strings.Repeat("a", 24): true, strings.Repeat("a", 25): false, strings.Repeat("八", 12): true,
		strings.Repeat("八", 13): false,
	} {
		if _, err := Name(typed); (err == nil) != fits {
			t.Errorf("%s: %v", typed, err)
		}
	}
}
