package store

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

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

// sample opens a copy of the frozen version 1 directory.
func sample(t *testing.T) (s *Store, warnings *strings.Builder) {
	t.Helper()
	dir, warnings := t.TempDir(), new(strings.Builder)
	check(os.CopyFS(dir, os.DirFS("testdata/v1")))
	var mu sync.Mutex
	return New(dir, func(text string) {
		mu.Lock()
		defer mu.Unlock()
		warnings.WriteString(text + "\n")
	}), warnings
}

func TestVersion1OpensWhole(t *testing.T) {
	s, warnings := sample(t)
	if s.Settings() != (Settings{Name: "Zoë", Theme: "dark"}) || s.Best(game.Classic.Rules()) != 20480 || len(s.All()) != 3 {
		t.Errorf("settings %v, games %v", s.Settings(), s.All())
	}
	table := must(highscores.File{Path: filepath.Join(s.dir, "HighScores.txt")}.Read())
	if table.Entries[2] != (highscores.Entry{Name: "x, y", Score: 900}) {
		t.Errorf("table %v", table)
	}
	playing := must(s.Load("inprogress"))
	if playing.Timeline.Now().Board.String() != "0,0,0,0/4,2,0,0/4,0,0,0/2,8,0,2" || playing.Counted != 4 ||
		playing.WasAutoplayed(4) || !playing.WasAutoplayed(5) || !playing.WasAutoplayed(6) || playing.WasAutoplayed(7) {
		t.Errorf("%+v", playing)
	}
	// Saving each game again shows that no field was lost on the way in.
	for _, name := range []string{"playing/inprogress", "playing/owesascore", "games/practicewon"} {
		slot, played, err := s.Claim(ID(filepath.Base(name)))
		check(err)
		check(slot.Save(played.Game))
		slot.Release()
		if got := must(os.ReadFile(filepath.Join(s.dir, name+".json"))); string(got) != string(must(os.ReadFile("testdata/v1/"+name+".json"))) {
			t.Errorf("%s became %s", name, got)
		}
	}
	if warnings.Len() > 0 {
		t.Error(warnings)
	}
}

func TestAGameHasOneHolder(t *testing.T) {
	s, _ := sample(t)
	slot, _, err := s.Claim("inprogress")
	check(err)
	if _, _, err := s.Claim("inprogress"); !errors.Is(err, disk.ErrLocked) {
		t.Errorf("second claim: %v", err)
	}
	slot.Release()
	if _, _, err := s.Claim("inprogress"); err != nil {
		t.Errorf("after release: %v", err)
	}
	if _, err := s.Load("../best"); !errors.Is(err, ErrNoGame) {
		t.Errorf("a path as an ID: %v", err)
	}
}

func TestADamagedSaveIsSetAside(t *testing.T) {
	good := string(must(os.ReadFile("testdata/v1/playing/inprogress.json")))
	for _, text := range []string{
		"", good[:90], "\x00\x00\x00", "[]", "null",
		strings.Replace(good, "wddwwdas", "wddx", 1),
		strings.Replace(good, `"seed": "42",`, `"seed": "42", "board": "2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0",`, 1),
		strings.Replace(good, `"size": 4`, `"size": 99`, 1),
	} {
		s, warnings := sample(t)
		check(os.WriteFile(s.path(activeDir, "inprogress"), []byte(text), 0o644))
		_, err := s.Load("inprogress")
		aside := must(filepath.Glob(filepath.Join(s.dir, damagedDir, "*")))
		if err == nil || len(aside) != 1 || string(must(os.ReadFile(aside[0]))) != text || !strings.Contains(warnings.String(), aside[0]) {
			t.Errorf("%q: %v, set aside %v, told %q", text, err, aside, warnings)
		}
	}
}

func TestNewerFilesAreLeftUntouched(t *testing.T) {
	const newer = `{"best": [], "name": {}, "moves": 7, "version": 2}`
	s, warnings := sample(t)
	paths := []string{s.bestPath(), s.settingsPath(), s.path(activeDir, "inprogress")}
	for _, path := range paths {
		check(os.WriteFile(path, []byte(newer), 0o644))
	}
	check(s.RaiseBest(game.Classic.Rules(), 99999))
	check(s.ChangeSettings(func(s *Settings) { s.Name = "new" }))
	s.All()
	for _, path := range paths {
		if string(must(os.ReadFile(path))) != newer || !strings.Contains(warnings.String(), path+" untouched: it is from a newer version") {
			t.Errorf("%s: told %q", path, warnings)
		}
	}
}

func TestBestNeverDrops(t *testing.T) {
	s, _ := sample(t)
	check(s.RaiseBest(game.Classic.Rules(), 8))
	if got := s.Best(game.Classic.Rules()); got != 20480 {
		t.Errorf("after a lower score: %d", got)
	}
	check(os.WriteFile(s.bestPath(), []byte("{"), 0o644))
	if got := s.Best(game.Refreshing.Rules()); got != 124 {
		t.Errorf("rebuilt from the games, without practice: %d", got)
	}
	check(os.Remove(s.bestPath()))
	if got := s.Best(game.Refreshing.Rules()); got != 124 {
		t.Errorf("after its file was deleted: %d", got)
	}
}

func FuzzSave(f *testing.F) {
	for _, path := range must(filepath.Glob("testdata/v1/*/*.json")) {
		f.Add(must(os.ReadFile(path)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := decode[gameFile](data)
		if err != nil {
			return
		}
		g, err := file.game("id")
		if err != nil {
			return
		}
		played, err := replay(g)
		if err != nil {
			return
		}
		played.WasAutoplayed(0)
		again := must(must(decode[gameFile](must(encode(fileOf(played.Game))))).game("id"))
		if !reflect.DeepEqual(again.Record, played.Record) || again.Score != played.Score || again.Owed != played.Owed {
			t.Fatalf("%+v came back as %+v", played.Game, again)
		}
	})
}
