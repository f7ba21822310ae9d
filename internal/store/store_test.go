package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"game2048/internal/disk"
	"game2048/internal/game"
	"game2048/internal/highscores"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// sample opens a copy of a frozen directory.
func sample(t *testing.T, version string) (s *Store, warnings *strings.Builder) {
	t.Helper()
	dir, warnings := t.TempDir(), new(strings.Builder)
	check(os.CopyFS(dir, os.DirFS("testdata/"+version)))
	var mu sync.Mutex
	s = New(dir, Listener{Changed: func() {}, Unusable: func(file UnusableFile) {
		mu.Lock()
		defer mu.Unlock()
		fmt.Fprintln(warnings, file.Path, file.Cause, file.SetAside)
	}})
	t.Cleanup(s.Flush)
	return s, warnings
}

func (s *Store) named(id ID) Game {
	games := s.All()
	return games[slices.IndexFunc(games, func(g Game) bool { return g.ID == id })]
}

func (s *Store) best(rules game.Rules) game.Score {
	defer s.Flush()
	return s.FullSummary().Best[rules.Key()]
}

// resave shows that nothing is lost on the way out and in again.
func resave(t *testing.T, s *Store) {
	t.Helper()
	before := s.All()
	for _, g := range before {
		slot, played, err := s.Claim(g)
		check(err)
		slot.Save(played.Game)
		slot.Close()
	}
	s.Flush()
	if !reflect.DeepEqual(s.All(), before) {
		t.Errorf("%+v\nbecame\n%+v", before, s.All())
	}
}

func TestVersion1OpensWhole(t *testing.T) {
	s, warnings := sample(t, "v1")
	if !reflect.DeepEqual(s.Settings(), Settings{Name: "Zoë", Theme: "dark"}) || s.best(game.Classic.Rules()) != 20480 ||
		len(s.All()) != 3 {
		t.Errorf("settings %v, games %v", s.Settings(), s.All())
	}
	table := must(highscores.File{Path: filepath.Join(s.dir, "HighScores.txt")}.Read())
	if table.Entries[2] != (highscores.Entry{Name: "x, y", Score: 900}) {
		t.Errorf("table %v", table)
	}
	playing := must(s.Replay(s.named("inprogress")))
	if playing.Timeline.Now().Board.String() != "0,0,0,0/4,2,0,0/4,0,0,0/2,8,0,2" || playing.CountedScore != 4 ||
		string(playing.Steps) != "wddwwDAs" || playing.Timing.Timed || !playing.Assisted {
		t.Errorf("%+v", playing)
	}
	owing, won := s.named("owesascore"), s.named("practicewon")
	if owing.Pending.Name == "" || owing.Entered || !won.Practice || !won.Won() {
		t.Errorf("%+v, %+v", owing, won)
	}
	resave(t, s)
	if warnings.Len() > 0 {
		t.Error(warnings)
	}
}

func TestVersion2OpensWhole(t *testing.T) {
	s, warnings := sample(t, "v2")
	if !reflect.DeepEqual(s.Settings(), Settings{Name: "Zoë", Theme: "dark", Keys: "azerty"}) ||
		s.best(game.Classic.Rules()) != 20480 || len(s.All()) != 4 {
		t.Errorf("settings %v, games %v", s.Settings(), s.All())
	}
	// Its journal is ahead of its save, and ends in half a line.
	playing := s.named("inprogress")
	if string(playing.Steps) != "wddwwDAusuas" || playing.Record.Moves.String() != "wddwwdas" ||
		playing.Timing.Total != 9500*time.Millisecond || playing.Score != 20 {
		t.Errorf("%+v", playing)
	}
	finished, fork, owing := s.named("finished"), s.named("finished-1a2b"), s.named("givenup")
	if !finished.Entered || finished.Timing.Splits[7] != 82400*time.Millisecond || fork.Fork != "-1a2b" ||
		!owing.Pending.TopTenOnly {
		t.Errorf("%+v, %+v, %+v", finished, fork, owing)
	}
	want := PuzzleRecord{
		Rules: "256-3x3-256", Board: "4,16,128/2,8,16/0,4,32", Wrong: "a", Game: "finished", Number: 20,
		Tries: 3, Streak: 2, Due: time.Date(2026, 12, 28, 12, 0, 0, 0, time.UTC),
	}
	if got := s.Puzzles(game.Refreshing.Rules()); !slices.Equal(got, []PuzzleRecord{want}) {
		t.Errorf("puzzles %+v", got)
	}
	resave(t, s)
	if warnings.Len() > 0 {
		t.Error(warnings)
	}
}

func TestLaterVersion2OpensWhole(t *testing.T) {
	s, warnings := sample(t, "v2-later")
	if !reflect.DeepEqual(s.Settings(), Settings{Name: "Zoë", Theme: "contrast"}) ||
		s.best(game.Classic.Rules()) != 1100 || len(s.Puzzles(game.Classic.Rules())) != 2 {
		t.Errorf("settings %v, puzzles %v", s.Settings(), s.Puzzles(game.Classic.Rules()))
	}
	playing := s.named("pfml2qx7sz")
	finished := s.LastEntered(Machine{ID: "here"}).Games[0]
	if playing.Player != "Ann" || playing.Score != 20 ||
		finished.Row != (TableRow{Name: "Ann", Score: 1100}) || finished.TableHad.Host != 2764828254 {
		t.Errorf("%+v, %+v", playing, finished)
	}
	resave(t, s)
	if warnings.Len() > 0 {
		t.Error(warnings)
	}
}

func TestVersion2WithSecondTriesOpensWhole(t *testing.T) {
	s, warnings := sample(t, "v2-second-try")
	lost, open, helped := s.named("cmjdmyd3bu"), s.named("vsrovgakvj"), s.named("tbzlkwvo3n")
	if !lost.SecondTry || !lost.Finished || lost.Score != 12 || !open.SecondTry || open.Finished ||
		open.Record.Moves.String() != "was" {
		t.Errorf("%+v, %+v", lost, open)
	}
	if len(s.All()) != 5 || helped.TopAlone.Value() != 32 || s.Settings().Name != "Bo" || s.best(lost.Record.Rules) != 112 {
		t.Errorf("%+v, %+v", s.All(), s.Settings())
	}
	resave(t, s)
	if warnings.Len() > 0 {
		t.Error(warnings)
	}
}

func TestAWinBeforeHelpIsFoundInAFileThatDoesNotSaySo(t *testing.T) {
	for counted, want := range map[string]int64{"200": 32, "0": 0, "32": 0, "201": 0} {
		s, _ := sample(t, "v2-second-try")
		path := s.path(archiveDir, "tbzlkwvo3n", saveExtension)
		older := strings.NewReplacer(`"top_alone": 32,`, "", `"counted_score": 200`, `"counted_score": `+counted)
		check(os.WriteFile(path, []byte(older.Replace(string(must(os.ReadFile(path))))), 0o644))
		if got := s.named("tbzlkwvo3n").TopAlone.Value(); got != want {
			t.Errorf("with %s points counted, the top tile alone is %d", counted, got)
		}
	}
}

func TestAGameHasOneHolder(t *testing.T) {
	s, _ := sample(t, "v1")
	other := New(s.dir, s.listener)
	slot, _, err := s.Claim(s.named("inprogress"))
	check(err)
	if _, _, err := other.Claim(s.named("inprogress")); !errors.Is(err, disk.ErrLocked) {
		t.Errorf("second claim: %v", err)
	}
	slot.Close()
	s.Flush()
	slot, _, err = other.Claim(s.named("inprogress"))
	check(err)
	slot.Close()
	other.Flush()
	if len(must(os.ReadDir(filepath.Join(s.dir, locksDir)))) > 0 {
		t.Error("a lock's file is left")
	}
}

func TestAnIDNamesNoOtherDirectory(t *testing.T) {
	for name, want := range map[string]ID{"../best": "", "AB-c_1 (copy).json": "ab-c_1", "a\x1b[2J": "a"} {
		if got := asID(name); got != want {
			t.Errorf("%q is %q", name, got)
		}
	}
}

func TestADamagedSaveIsSetAside(t *testing.T) {
	good := string(must(os.ReadFile("testdata/v1/playing/inprogress.json")))
	for _, text := range []string{
		"", good[:90], "\x00\x00\x00", "junk",
		strings.Replace(good, `"seed": "42"`, `"seed": []`, 1),
		strings.Replace(good, "wddwwdas", "wddx", 1),
		strings.Replace(good, `"seed": "42",`, `"seed": "42", "board": "2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0",`, 1),
		strings.Replace(good, `"size": 4`, `"size": 99`, 1),
	} {
		s, warnings := sample(t, "v1")
		check(os.WriteFile(s.path(activeDir, "inprogress", saveExtension), []byte(text), 0o644))
		for _, g := range s.All() {
			_, _ = s.Replay(g)
		}
		aside := must(filepath.Glob(filepath.Join(s.dir, damagedDir, "*")))
		if len(aside) != 1 || string(must(os.ReadFile(aside[0]))) != text || !strings.Contains(warnings.String(), aside[0]) {
			t.Errorf("%q: set aside %v, told %q", text, aside, warnings)
		}
	}
}

func TestNewerFilesAreLeftUntouched(t *testing.T) {
	s, warnings := sample(t, "v1")
	g := s.named("inprogress")
	versions := map[string]int{
		s.bestPath(): 2, s.settingsPath(): 2, s.puzzlesPath(): 2, s.path(activeDir, g.ID, saveExtension): 3,
	}
	newer := func(path string) string {
		return fmt.Sprintf(`{"best": [], "name": {}, "moves": 7, "version": %d}`, versions[path])
	}
	for path := range versions {
		check(os.WriteFile(path, []byte(newer(path)), 0o644))
	}
	s.raiseBestLater(SummaryOf(g))
	s.ChangeSetting("name", func(s *Settings) { s.Name = "new" })
	s.SavePuzzle(PuzzleRecord{Tries: 1})
	must(s.writeCopies(g))
	s.Flush()
	for path := range versions {
		if string(must(os.ReadFile(path))) != newer(path) ||
			!strings.Contains(warnings.String(), path+" it is from a newer version") {
			t.Errorf("%s: told %q", path, warnings)
		}
	}
	if !reflect.DeepEqual(s.named(g.ID), g) {
		t.Error("the game was not saved beside the newer file")
	}
}

func TestBestOutlivesItsFile(t *testing.T) {
	s, _ := sample(t, "v2")
	for _, text := range []string{"{", `{"version":1,"best":{"256-3x3-256":8}}`, ""} {
		check(os.WriteFile(s.bestPath(), []byte(text), 0o644))
		if text == "" {
			check(os.Remove(s.bestPath()))
		}
		if got := s.best(game.Refreshing.Rules()); got != 124 {
			t.Errorf("after %q: %d", text, got)
		}
	}
}

func TestPuzzleProgressNeverGoesBackwards(t *testing.T) {
	s, _ := sample(t, "v2")
	older := s.Puzzles(game.Refreshing.Rules())[0]
	older.Tries--
	s.SavePuzzle(older)
	s.Flush()
	if New(s.dir, s.listener).Puzzles(game.Refreshing.Rules())[0].Tries != 3 {
		t.Error("another window's progress was overwritten")
	}
}

// longGame has so many moves on 8x8.
func longGame(moves int) game.Timeline {
	timeline := game.Begin(must(game.NewRules(game.Classic, 8)), 1, game.Board{})
	for turn := 0; timeline.Now().Played < moves; turn++ {
		timeline.Play(game.Directions[[]int{0, 2, 1, 3}[turn%4]])
	}
	return timeline
}

func TestSavingAMoveCostsTheSameHoweverLongTheGame(t *testing.T) {
	const moves = 20
	timeline := longGame(20_000 + moves)
	growth := func(from int) int64 {
		s, _ := sample(t, "v1")
		slot := s.NewSlot()
		defer slot.Close()
		var first fs.FileInfo
		for played := from - 1; played <= from+moves; played++ {
			g := Unstored(timeline.Until(played), nil).Game
			g.ID = slot.ID()
			slot.Save(g)
			s.Flush()
			if played == from {
				first = must(os.Stat(s.path(activeDir, g.ID, journalExtension)))
			}
		}
		last := must(os.Stat(s.path(activeDir, slot.ID(), journalExtension)))
		if got := New(s.dir, s.listener).named(slot.ID()); !os.SameFile(first, last) || len(got.Record.Moves) != from+moves {
			t.Errorf("the journal was written again, or has only %d moves", len(got.Record.Moves))
		}
		return last.Size() - first.Size()
	}
	if short, long := growth(2000), growth(20_000); 2*long > 3*short {
		t.Errorf("%d bytes early, and %d late", short, long)
	}
}

func TestAFailedWriteIsTriedAgainUnasked(t *testing.T) {
	changes, failing := make(chan struct{}, 2), errors.New("full")
	q := NewQueue(func() { changes <- struct{}{} })
	results := []error{failing, nil}
	q.Add("key", func() (err error) {
		err, results = results[0], results[1:]
		return err
	})
	<-changes
	if !errors.Is(q.Failure(), failing) {
		t.Error("the failure is not told")
	}
	<-changes
	if q.Failure() != nil {
		t.Error("it still fails")
	}
}

func FuzzSave(f *testing.F) {
	for _, path := range must(filepath.Glob("testdata/v*/*/*.json*")) {
		f.Add(must(os.ReadFile(path)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := decode[gameFile](data, gameVersion)
		if err != nil {
			file, err = decodeJournal(data)
			if err != nil {
				return
			}
		}
		g, err := file.game()
		if err != nil {
			return
		}
		played, err := g.replay()
		if err != nil {
			return
		}
		again := must(must(decode[gameFile](must(json.Marshal(fileOf(played.Game))), gameVersion)).game())
		if !reflect.DeepEqual(again.Record, played.Record) || !again.includes(played.Game) || again.Pending != played.Pending {
			t.Fatalf("%+v came back as %+v", played.Game, again)
		}
	})
}
