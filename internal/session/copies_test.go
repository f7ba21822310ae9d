package session

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"game2048/internal/disk"
	"game2048/internal/game"
	"game2048/internal/store"
)

func savePath(dir string, id store.ID) string {
	return filepath.Join(dir, "playing", string(id)+".json")
}

// begun returns a directory with one game in progress.
func begun(t *testing.T) (dir string, id store.ID) {
	dir = t.TempDir()
	p := open(t, dir)
	id = playUntil(p.Play(p.begin(game.Begin(refreshing, 1, game.Board{}), store.Game{})), 8).ID()
	p.Close()
	return dir, id
}

func TestARestoredSaveDoesNotBringAGameBack(t *testing.T) {
	for _, name := range []string{"%s.json", "%s-DESKTOP-7Q2.json", "%s (conflicted copy).json", "backup%.0s.json"} {
		for _, version := range []string{`"version": 2`, `"version": 1`} {
			dir, id := begun(t)
			old := must(os.ReadFile(savePath(dir, id)))
			if version == `"version": 1` {
				older := bytes.Replace(old, []byte(`"version": 2`), []byte(version), 1)
				old = bytes.Replace(older, []byte(`"id"`), []byte(`"none"`), 1)
			}
			p := open(t, dir)
			s := playUntil(p.resume(refreshing), theEnd)
			p.Close()
			check(os.WriteFile(filepath.Join(dir, "playing", fmt.Sprintf(name, id)), old, 0o644))

			p = open(t, dir)
			games := p.store.All()
			if len(games) != 1 || !games[0].Finished || games[0].ID != id || p.resume(refreshing).CanUndo() {
				t.Errorf("%s, %s: %+v", name, version, games)
			}
			p.Close()
			left := must(os.ReadDir(filepath.Join(dir, "playing")))
			if len(left) > 0 || !slices.Equal(entries(p, refreshing), oneRow("ann", s)) {
				t.Errorf("%s, %s: left %v, table %v", name, version, left, entries(p, refreshing))
			}
		}
	}
}

// playedElsewhere plays on in a copy of a directory, and returns the save to sync in.
func playedElsewhere(t *testing.T, dir string, id store.ID, play func(*Session)) []byte {
	other := copyOf(t, dir)
	p := open(t, other)
	play(p.resume(refreshing))
	p.Close()
	return must(os.ReadFile(savePath(other, id)))
}

func TestAnUntouchedWindowWritesNothing(t *testing.T) {
	dir, id := begun(t)
	later := playedElsewhere(t, dir, id, func(s *Session) { playUntil(s, s.State().Score+1) })
	p := open(t, dir)
	p.resume(refreshing)
	check(disk.Replace(savePath(dir, id), later))
	p.Close()
	if !bytes.Equal(must(os.ReadFile(savePath(dir, id))), later) {
		t.Error("the later save was overwritten")
	}
}

func TestDivergedCopiesAreBothKeptAndOneCounts(t *testing.T) {
	dir, id := begun(t)
	var moves game.Moves
	theirs := playedElsewhere(t, dir, id, func(s *Session) {
		moves = s.State().LegalMoves()
		s.Move(moves[0])
	})
	p := open(t, dir)
	s := p.resume(refreshing)
	check(disk.Replace(savePath(dir, id), theirs))
	s.Move(moves[1])
	for range 2 { // in progress, and then finished
		p.Close()
		games := p.store.All()
		if len(games) != 2 || games[0].Practice == games[1].Practice {
			t.Fatalf("%+v", games)
		}
		p = open(t, dir)
		if resumed := p.resume(refreshing); resumed.CanUndo() {
			s = playUntil(resumed, theEnd)
		}
	}
	if got := entries(p, refreshing); !slices.Equal(got, oneRow("ann", s)) {
		t.Errorf("table %v", got)
	}
}

func TestADirectoryReplacedDuringPlayGivesOneRow(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows doesn't move a directory with an open file")
	}
	dir, _ := begun(t)
	first := open(t, dir)
	s := first.resume(refreshing)
	first.Flush()
	replacement := copyOf(t, dir)
	check(os.RemoveAll(dir))
	check(os.Rename(replacement, dir))
	second := open(t, dir)
	other := second.resume(refreshing)
	if other.ID() != s.ID() {
		t.Fatal("the second window has another game")
	}
	playUntil(s, theEnd).enterAs("")
	first.Flush()
	other.Move(other.State().LegalMoves()[len(other.State().LegalMoves())-1])
	playUntil(other, theEnd).enterAs("")
	if got := entries(second, refreshing); !slices.Equal(got, oneRow("ann", s)) {
		t.Errorf("table %v", got)
	}
}

func TestTheGameWithMoreAtStakeResumes(t *testing.T) {
	dir := t.TempDir()
	first := open(t, dir)
	long := playUntil(first.resume(classic), 100)
	first.Flush()
	second := open(t, dir)
	playUntil(second.resume(classic), 4)
	if !told[OpenElsewhere](second) {
		t.Error("the second window was not told of the first")
	}
	first.Close()
	second.Close()
	if p := open(t, dir); p.resume(classic).ID() != long.ID() || !told[AnotherGameWaits](p) {
		t.Errorf("resumed %+v", p.Current().State())
	}
}

func TestOrderDoesNotRestOnTheClock(t *testing.T) {
	dir, now := t.TempDir(), time.Now()
	var ids []store.ID
	for range 3 {
		now = now.Add(-24 * time.Hour)
		p := openWith(t, Config{DataDir: dir, Clock: func() time.Time { return now }})
		ids = slices.Insert(ids, 0, playUntil(p.resume(refreshing), theEnd).ID())
		p.Close()
	}
	games := open(t, dir).store.All()
	for i, g := range games {
		if g.ID != ids[i] || i > 0 && g.FinishedOrder >= games[i-1].FinishedOrder {
			t.Errorf("%+v", games)
		}
	}
}

func TestAGameFinishedElsewhereIsNotReopened(t *testing.T) {
	dir, _ := begun(t)
	late := open(t, dir)
	listed := late.store.All()[0]
	p := open(t, dir)
	p.resume(refreshing)
	p.startOver()
	p.Flush()
	if _, err := late.FindStored(listed); !errors.Is(err, ErrFinished) {
		t.Errorf("got %v", err)
	}
}

func TestARowThatAnEditorDropsIsNotEnteredAgain(t *testing.T) {
	dir, _ := begun(t)
	p := open(t, dir)
	playUntil(p.resume(refreshing), theEnd)
	p.Close()
	check(os.WriteFile(p.TablePath(refreshing), []byte("old, 4\n"), 0o644))
	p = open(t, dir)
	if len(entries(p, refreshing)) != 1 || len(p.store.All()) != 1 {
		t.Errorf("table %v", entries(p, refreshing))
	}
}
