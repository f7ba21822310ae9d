package store

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"game2048/internal/game"
)

func TestWhatIsNotOursIsLeftAsItIs(t *testing.T) {
	for _, text := range []string{
		`{"fontSize": 12}`, `{"version": 1, "font": 12}`, `{"version": "1.2.0", "mode": "fast"}`,
		"// mine\n{\"a\": 1,}", "[1, 2]", "null",
	} {
		s, warnings := sample(t, "v2")
		names := []string{
			"settings.json", "best.json", "puzzles.json", "games/chess.json", "playing/list.json", "locks/theirs.lock",
		}
		for _, name := range names {
			path := filepath.Join(s.dir, name)
			check(os.MkdirAll(filepath.Dir(path), 0o755))
			check(os.WriteFile(path, []byte(text), 0o644))
			check(os.Chtimes(path, time.Time{}, time.Now().Add(-time.Hour)))
		}
		s.ChangeSetting("name", func(s *Settings) { s.Name = "new" })
		s.SavePuzzle(PuzzleRecord{Tries: 1})
		s.Tidy()
		s.best(game.Classic.Rules())
		for _, name := range names {
			if data, _ := os.ReadFile(filepath.Join(s.dir, name)); string(data) != text {
				t.Errorf("%s with %q became %q", name, text, data)
			}
		}
		if !strings.Contains(warnings.String(), "chess.json it is not one of this game's files") || s.Failure() != nil {
			t.Errorf("%q: told %q; %v", text, warnings, s.Failure())
		}
	}
}

func TestSettingsBehindALinkAndAByteOrderMark(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege there")
	}
	s, warnings := sample(t, "v2")
	target := filepath.Join(t.TempDir(), "dotfile")
	check(os.WriteFile(target, []byte("\uFEFF"+`{"version":1,"name":"Bo"}`), 0o644))
	check(os.Remove(s.settingsPath()))
	check(os.Symlink(target, s.settingsPath()))
	s.ChangeSetting("theme", func(s *Settings) { s.Theme = "dark" })
	s.Flush()
	got := string(must(os.ReadFile(target)))
	if !strings.Contains(got, "dark") || s.Settings().Name != "Bo" || must(os.Readlink(s.settingsPath())) != target ||
		warnings.Len() > 0 {
		t.Errorf("%q, told %q", got, warnings)
	}
}

func TestAChangeOutlastsAFileThatCannotBeReadForAWhile(t *testing.T) {
	s, _ := sample(t, "v2")
	check(os.Remove(s.settingsPath()))
	check(os.Mkdir(s.settingsPath(), 0o755))
	s.ChangeSetting("name", func(s *Settings) { s.Name = "new" })
	s.Flush()
	check(os.Remove(s.settingsPath()))
	s.Flush()
	if s.Settings().Name != "new" {
		t.Error("the change was dropped")
	}
}

func TestNoBackupSetsBestBack(t *testing.T) {
	s, _ := sample(t, "v2")
	save := func(id, score int) {
		check(os.WriteFile(s.path(archiveDir, ID(fmt.Sprint(id)), saveExtension), fmt.Appendf(nil,
			`{"version":2,"mode":"256","size":3,"goal":256,"seed":"%d","finished":true,"counted_score":%d}`, id, score), 0o644))
	}
	for id := range 60 { // enough for the scan to be cached
		save(id, 200)
	}
	s.best(game.Refreshing.Rules())
	backup := map[string][]byte{s.bestPath(): nil, filepath.Join(s.dir, "cache", "best.json"): nil}
	for path := range backup {
		backup[path] = must(os.ReadFile(path))
	}
	for id, score := range []int{60: 300, 61: 4000} {
		if score == 0 {
			continue
		}
		save(min(id, 60), score)
		s.best(game.Refreshing.Rules())
		for path, data := range backup {
			check(os.WriteFile(path, data, 0o644))
		}
		if got := s.best(game.Refreshing.Rules()); got != game.Score(score) {
			t.Errorf("Best is %d, not %d", got, score)
		}
	}
}

func TestProgressOfVersion1OpensWhole(t *testing.T) {
	s, warnings := sample(t, "v1-later")
	s.PassDrill("classic/corner/2")
	s.Flush()
	passed := New(s.dir, s.listener).PassedDrills()
	if len(passed) != 3 || !passed["256/room/2"] || warnings.Len() > 0 {
		t.Error(passed, warnings)
	}
}

func TestAKeyOfALaterReleaseIsKept(t *testing.T) {
	s, warnings := sample(t, "v2")
	check(os.WriteFile(s.settingsPath(), []byte(`{"version":1,"sound":{"on":true},"name":"Ann"}`), 0o644))
	s.ChangeSetting("theme", func(s *Settings) { s.Theme = "dark" })
	s.Flush()
	text := strings.Join(strings.Fields(string(must(os.ReadFile(s.settingsPath())))), "")
	if text != `{"version":1,"name":"Ann","theme":"dark","sound":{"on":true}}` || s.Settings().Name != "Ann" ||
		warnings.Len() > 0 {
		t.Error(text, warnings)
	}
}

func TestAnImpossibleDateCostsOnlyItsPuzzle(t *testing.T) {
	s, warnings := sample(t, "v2-later")
	saved := string(must(os.ReadFile(s.puzzlesPath())))
	check(os.WriteFile(s.puzzlesPath(), []byte(strings.Replace(saved, "2026-12-31", "2026-02-31", 1)), 0o644))
	records := s.Puzzles(game.Classic.Rules())
	if len(records) != 2 || records[0].Due.IsZero() == records[1].Due.IsZero() ||
		records[0].Tries+records[1].Tries != 2 || warnings.Len() > 0 {
		t.Error(records, warnings)
	}
}

func TestDamagedOrNewerProgressIsToldAndKept(t *testing.T) {
	keptAt := map[string]string{`{"version":1,"passed":{"a`: "damaged/*course.json", `{"version":2,"passed":[]}`: "course.json"}
	for text, kept := range keptAt {
		s, warnings := sample(t, "v2")
		games := len(s.All())
		check(os.WriteFile(s.coursePath(), []byte(text), 0o644))
		s.PassDrill("classic/corner/1")
		s.Flush()
		paths := must(filepath.Glob(filepath.Join(s.dir, kept)))
		if len(paths) != 1 || string(must(os.ReadFile(paths[0]))) != text || warnings.Len() == 0 ||
			len(s.PassedDrills()) != 1 || len(s.All()) != games {
			t.Errorf("%s: %v, %s", text, paths, warnings)
		}
	}
}

func TestAGameNeverTakesTheFileOfAnother(t *testing.T) {
	s, _ := sample(t, "v2")
	before := s.All()
	namesake := s.named("finished")
	namesake.Started = namesake.Started.Add(time.Hour)
	must(s.writeCopies(namesake))
	if len(s.All()) != len(before)+1 {
		t.Errorf("%d games became %d", len(before), len(s.All()))
	}
}

func TestTidyingArchivesWhatIsOverAndRemovesOnlyOldLocks(t *testing.T) {
	s, _ := sample(t, "v2")
	check(os.Rename(s.path(archiveDir, "finished", saveExtension), s.path(activeDir, "finished", saveExtension)))
	check(os.Mkdir(filepath.Join(s.dir, locksDir), 0o755))
	ages := map[ID]time.Duration{"aaaaaaaaaa": time.Hour, "bbbbbbbbbb": 0, "not-ours": time.Hour}
	for id, age := range ages {
		check(os.WriteFile(s.path(locksDir, id, lockExtension), nil, 0o644))
		check(os.Chtimes(s.path(locksDir, id, lockExtension), time.Time{}, time.Now().Add(-age)))
	}
	games := len(s.All())
	s.Tidy()
	s.Flush()
	_, err := os.Stat(s.path(activeDir, "finished", saveExtension))
	locks := must(os.ReadDir(filepath.Join(s.dir, locksDir)))
	if err == nil || len(s.All()) != games || len(locks) != 2 || locks[0].Name() != "bbbbbbbbbb.lock" {
		t.Error(err, locks)
	}
}
