package highscores

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

var ours = Entry{Name: "me", Score: 500}

// savedTable returns a table that was saved long ago.
func savedTable(t *testing.T, text string) File {
	t.Helper()
	file := File{Path: filepath.Join(t.TempDir(), "table.txt")}
	save(t, file, text)
	setAge(t, file, time.Hour)
	return file
}

func save(t *testing.T, file File, text string) {
	t.Helper()
	check(t, os.WriteFile(file.Path, []byte(text), 0o644))
}

func setAge(t *testing.T, file File, age time.Duration) {
	t.Helper()
	check(t, os.Chtimes(file.Path, time.Time{}, time.Now().Add(-age)))
}

// saveDuringWait stands in for time.Sleep, and saves text at its first call.
func saveDuringWait(t *testing.T, file File, text string) func(time.Duration) {
	once := sync.OnceFunc(func() { save(t, file, text) })
	return func(time.Duration) { once() }
}

func TestASaveBetweenReadAndRenameIsKept(t *testing.T) {
	file := savedTable(t, "a, 100\n")
	var receipts []Receipt
	place, err := file.Add(adding(ours, "id", func(r Receipt, _ Row) error {
		receipts = append(receipts, r)
		save(t, file, "a;100\nb;900\n")
		return nil
	}))
	check(t, err)
	if got := content(t, file.Path); got != "a;100\nb;900\nme;500\n" || place != (Place{Rank: 2, Of: 3}) ||
		len(receipts) != 1 || !file.Landed(receipts[0]) {
		t.Errorf("%q, place %v, receipts %v", got, place, receipts)
	}
}

func TestASaveThatKeepsSizeAndTimeIsKept(t *testing.T) {
	file := savedTable(t, "a, 100\n")
	before, err := os.Stat(file.Path)
	check(t, err)
	_, err = file.Add(adding(ours, "id", func(Receipt, Row) error {
		save(t, file, "a, 900\n")
		return os.Chtimes(file.Path, time.Time{}, before.ModTime())
	}))
	check(t, err)
	if got := content(t, file.Path); got != "a, 900\nme, 500\n" {
		t.Errorf("%q", got)
	}
}

func TestAddWaitsForASaveToFinish(t *testing.T) {
	// Each is dated ahead, so that it still counts as fresh on a slow machine.
	halfSaved := map[string]func(t *testing.T, file File){
		"truncated":    func(t *testing.T, file File) { save(t, file, ""); setAge(t, file, -time.Hour) },
		"half written": func(t *testing.T, file File) { save(t, file, "a, 1"); setAge(t, file, -time.Hour) },
		"moved away":   func(t *testing.T, file File) { check(t, os.Remove(file.Path)) },
	}
	const saved = "a, 100\nb, 900\n"
	for name, begin := range halfSaved {
		for _, beforeAdd := range []bool{false, true} {
			if beforeAdd && name == "moved away" {
				continue // that is a table that doesn't exist yet
			}
			t.Run(fmt.Sprint(name, " before Add ", beforeAdd), func(t *testing.T) {
				file := savedTable(t, "a, 100\n")
				keep := func(Receipt, Row) error { begin(t, file); return nil }
				if beforeAdd {
					begin(t, file)
					keep = keepNothing
				}
				_, err := file.add(adding(ours, "id", keep), saveDuringWait(t, file, saved))
				check(t, err)
				if got := content(t, file.Path); got != saved+"me, 500\n" {
					t.Errorf("%q", got)
				}
			})
		}
	}
}

func TestATableThatNeverSettlesLeavesTheEntryOut(t *testing.T) {
	file := savedTable(t, "")
	text, receipt := "", Receipt("")
	edit := func(time.Duration) {
		text += "a, 1\n"
		save(t, file, text)
		setAge(t, file, -time.Hour)
	}
	_, err := file.add(adding(ours, "id", func(r Receipt, _ Row) error { receipt = r; edit(0); return nil }), edit)
	if !errors.Is(err, errKeepsChanging) || file.Landed(receipt) || content(t, file.Path) != text {
		t.Fatalf("%v, landed %v", err, file.Landed(receipt))
	}
	_, err = file.Add(adding(ours, "id", keepNothing))
	check(t, err)
	if !file.Landed(receipt) || content(t, file.Path) != text+"me, 500\n" {
		t.Error("the retry didn't add the entry once")
	}
}

func TestTheGamesOwnWritesCauseNoWait(t *testing.T) {
	file := savedTable(t, "")
	for i := range 5 {
		_, err := file.add(adding(ours, fmt.Sprint(i), keepNothing), func(time.Duration) { t.Error("waited") })
		check(t, err)
	}
}

func TestManyCopiesAddAtOnce(t *testing.T) {
	const copies = 20
	file := savedTable(t, "")
	var group sync.WaitGroup
	for i := range copies {
		group.Go(func() {
			if _, err := file.Add(adding(ours, fmt.Sprint(i), keepNothing)); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if got := content(t, file.Path); got != strings.Repeat("me, 500\n", copies) {
		t.Errorf("%q", got)
	}
}
