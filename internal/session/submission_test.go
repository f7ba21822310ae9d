package session

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"game2048/internal/game"
	"game2048/internal/store"
)

const littleTable = "HighScores-256-3x3-256.txt"

func writeFile(dir, name, text string) {
	check(os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
	check(os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
}

func fileText(dir, name string) string {
	data, _ := os.ReadFile(filepath.Join(dir, name))
	return string(data)
}

// finishedGame has 124 points, and more fields.
func finishedGame(id int, more string) string {
	return fmt.Sprintf(`{"version":2,"id":"g%d","mode":"256","size":3,"goal":256,
		"seed":"431369","moves":"awwddwwsadswadawwadsadwsdad",
		"counted_score":124,"finished":true,"started":"%d-01-01T00:00:00Z",%s}`, id, 2000+id, more)
}

// Each case is the disk as a crash at some step leaves it, and perhaps what others did since.
func TestEveryCrashWhileEnteringGivesOneRow(t *testing.T) {
	const row, staged = "bo, 124\n", ".HighScores-256-3x3-256.txt.g0.tmp"
	owed := func(more string, rows int) string {
		return fmt.Sprintf(`"owed":{"name":"bo"%s},"table_had":{"score":124,"rows":%d,"at":5,"machine":7}`, more, rows)
	}
	for name, c := range map[string]struct {
		game, table, other, stray string
		want                      string
	}{
		"never counted":             {game: `"owed":{"name":"bo"}`, table: row, want: row + row},
		"before the row":            {game: owed(`,"adding":true`, 0), table: "a, 1\n", want: "a, 1\n" + row},
		"after the row":             {game: owed(`,"adding":true`, 0), table: row, want: row},
		"before, below its twin":    {game: owed(`,"adding":true`, 1), table: row, want: row + row},
		"after, below its twin":     {game: owed(`,"adding":true`, 1), table: row + row, want: row + row},
		"someone else's came since": {game: owed(``, 0), table: "al, 124\n", want: "al, 124\n" + row},
		"another game's came since": {
			game: owed(`,"adding":true`, 0), table: row,
			other: `"entered":true,"table_had":{"score":124,"rows":0,"at":5}`, want: row + row,
		},
		"another game's is in another table": {
			game: owed(`,"adding":true`, 0), table: row,
			other: `"entered":true,"table_had":{"score":124,"rows":0,"at":9,"table":"/club"}`, want: row,
		},
		"another game's was removed before": {
			game: owed(`,"adding":true`, 0), table: row,
			other: `"entered":true,"table_had":{"score":124,"rows":0,"at":4}`, want: row,
		},
		"an earlier release, staged": {
			game: `"owed":{"name":"bo","receipt":"` + staged + `"}`, table: row, stray: staged, want: row + row,
		},
		"an earlier release, renamed": {game: `"owed":{"name":"bo","receipt":"` + staged + `"}`, table: row, want: row},
		"an earlier release, file tidied": {
			game: `"owed":{"name":"bo","receipt":"` + staged + `"}`, table: "a, 1\n", want: "a, 1\n" + row,
		},
	} {
		dir := t.TempDir()
		writeFile(dir, "playing/g0.json", finishedGame(0, c.game))
		writeFile(dir, littleTable, c.table)
		if c.other != "" {
			writeFile(dir, "games/g1.json", finishedGame(1, c.other))
		}
		if c.stray != "" {
			writeFile(dir, c.stray, row+row)
		}
		open(t, dir).Close()
		p := open(t, dir)
		p.Flush()
		if fileText(dir, littleTable) != c.want || len(p.store.Active()) != 0 {
			t.Errorf("%s: %q", name, fileText(dir, littleTable))
		}
	}
}

func TestAnEqualRowFromAnotherDirectoryIsNotTakenForOurs(t *testing.T) {
	for name, leave := range map[string]func(*Profile) string{
		"killed at name entry": func(p *Profile) string {
			playUntil(p.Current(), theEnd)
			p.Flush()
			return copyOf(t, p.config.DataDir)
		},
		"in progress": func(p *Profile) string { playUntil(p.Current(), 40); p.Close(); return p.config.DataDir },
	} {
		dir, _ := begun(t)
		p := open(t, dir)
		p.resume(refreshing)
		entries(p, refreshing)
		dir = leave(p)
		row := fmt.Sprintf("ann, %d\n", p.Current().CountedScore())
		writeFile(dir, littleTable, row)
		later := open(t, dir)
		later.resume(refreshing).GiveUp()
		later.Close()
		if fileText(dir, littleTable) != row+row {
			t.Errorf("%s: %q", name, fileText(dir, littleTable))
		}
	}
}

func TestANameThatComesTooLateIsNotDroppedInSilence(t *testing.T) {
	dir, id := begun(t)
	p := open(t, dir)
	s := playUntil(p.resume(refreshing), theEnd)
	p.Flush()
	elsewhere := copyOf(t, dir)
	open(t, elsewhere).Close()
	for _, name := range []string{littleTable, "games/" + string(id) + ".json"} {
		writeFile(dir, name, fileText(elsewhere, name))
	}
	s.enterAs("Zoë")
	p.Flush()
	notice := NamedElsewhere{Score: s.CountedScore(), Name: "ann"}
	if !slices.Contains(p.Notices(), Notice(notice)) || len(entries(p, refreshing)) != 1 {
		t.Error(entries(p, refreshing))
	}
}

func TestARowThatAnEditorSavedOverIsToldOnce(t *testing.T) {
	dir := t.TempDir()
	p := open(t, dir)
	score := playUntil(p.resume(refreshing), theEnd).CountedScore()
	p.Close()
	cases := []struct{ table, told string }{
		{fmt.Sprintf("Annie, %d\n", score), "[]"}, {"bo, 8\n", fmt.Sprintf("[{ann %d}]", score)}, {"bo, 8\n", "[]"},
	}
	for _, c := range cases {
		writeFile(dir, littleTable, c.table)
		p = open(t, dir)
		entries(p, refreshing)
		entries(p, refreshing)
		var lost RowsLost
		for _, notice := range p.Notices() {
			lost.Rows = append(lost.Rows, notice.(RowsLost).Rows...)
		}
		p.Close()
		if fmt.Sprint(lost.Rows) != c.told || fileText(dir, littleTable) != c.table {
			t.Errorf("with %q, told %v", c.table, lost.Rows)
		}
	}
}

func TestEachNameHasItsOwnGame(t *testing.T) {
	dir, ids := t.TempDir(), map[string]store.ID{}
	for _, name := range []string{"Ann", "Bob", "ann", "Bob"} {
		p := openWith(t, Config{DataDir: dir, Name: name})
		s := p.resume(refreshing)
		if earlier, played := ids[strings.ToLower(name)]; played != s.CanUndo() || played && earlier != s.ID() {
			t.Errorf("%s got a game of %d moves", name, s.State().Played)
		}
		ids[strings.ToLower(name)] = playUntil(s, s.CountedScore()+8).ID()
		p.Close()
	}
	dir = t.TempDir()
	p := openWith(t, Config{DataDir: dir})
	id := playUntil(p.resume(refreshing), 8).ID()
	p.Close()
	if openWith(t, Config{DataDir: dir, Name: "Bob"}).resume(refreshing).ID() == id {
		t.Error("Bob got the game of the system's user name")
	}
}

func TestAGameGivenUpHereAndPlayedOnElsewhereCountsOnce(t *testing.T) {
	dir, id := begun(t)
	further := playedElsewhere(t, dir, id, func(s *Session) { playUntil(s, 60) })
	p := open(t, dir)
	p.resume(refreshing)
	p.startOver()
	p.Close()
	writeFile(dir, littleTable, fileText(dir, littleTable)+"bo, 1\n")
	check(os.WriteFile(savePath(dir, id), further, 0o644))
	p = open(t, dir)
	s := p.resume(refreshing)
	if s.ID() != id || s.Practice() || s.CountedScore() < 60 {
		t.Fatalf("resumed %+v", s.game)
	}
	playUntil(s, theEnd)
	p.Close()
	if fileText(dir, littleTable) != fmt.Sprintf("ann, %d\nbo, 1\n", s.CountedScore()) || len(p.store.All()) != 1 {
		t.Errorf("the table is %q", fileText(dir, littleTable))
	}
}

func TestThreeCopiesThatDivergeAlikeAreAllKept(t *testing.T) {
	dir, id := begun(t)
	var copies [][]byte
	for _, choices := range [][]int{{0, 0, 0, 0, 0, 0, 0, 0}, {1, 0}, {1, 1}} {
		copies = append(copies, playedElsewhere(t, dir, id, func(s *Session) {
			for _, choice := range choices {
				s.Move(s.State().LegalMoves()[choice])
			}
		}))
	}
	for i, data := range copies {
		writeFile(dir, fmt.Sprintf("playing/%s-PC%d.json", id, i), string(data))
	}
	for _, until := range []game.Score{36, theEnd} {
		p := open(t, dir)
		playUntil(p.resume(refreshing), until)
		p.Close()
		isPractice := func(g store.Game) bool { return g.Practice }
		if games := p.store.All(); len(games) != 3 || len(slices.DeleteFunc(games, isPractice)) != 1 {
			t.Errorf("%+v", p.store.All())
		}
	}
}

// endedBeforeTheDiskBroke is a game that is stored as finished, and can't be written again.
func endedBeforeTheDiskBroke(t *testing.T) (dir string, s *Session, mend func()) {
	if runtime.GOOS == "windows" {
		t.Skip("there a held lock can't be removed")
	}
	dir = t.TempDir()
	p := open(t, dir)
	s = playUntil(p.resume(refreshing), theEnd)
	p.Flush()
	return dir, s, breakDisk(dir)
}

func TestANameTypedOnAFullDiskOutlastsTheProgram(t *testing.T) {
	dir, s, mend := endedBeforeTheDiskBroke(t)
	defer mend()
	p := s.profile
	s.enterAs("Zoë/..")
	p.Flush()
	later := open(t, copyOf(t, dir))
	got := entries(later, refreshing)
	if !slices.Equal(got, oneRow("Zoë/..", s)) || len(must(os.ReadDir(later.config.DataDir+"/playing"))) > 0 {
		t.Errorf("table %v", got)
	}
}

func TestScoresWaitForATableAtAnyPath(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("elsewhere a path is always Unicode")
	}
	dir, tables := t.TempDir(), t.TempDir()
	path := filepath.Join(tables, "caf\xe9", "table.txt")
	writeFile(path, "", "\x00\n")
	p := openWith(t, Config{DataDir: dir, Name: "ann", Tables: map[game.Rules]string{refreshing: path}})
	s := playUntil(p.resume(refreshing), theEnd)
	p.Close()
	later := copyOf(t, dir)
	p.mu.Lock()
	p.waiting[path] = nil // as if it had ended
	p.mu.Unlock()
	writeFile(path, "", "a, 1\n")
	open(t, later).Close()
	if fileText(path, "") != fmt.Sprintf("a, 1\nann, %d\n", s.CountedScore()) || len(must(os.ReadDir(tables))) != 1 {
		t.Errorf("the table is %q", fileText(path, ""))
	}
}

func TestATablesFirstFailureEndsTheTriesAndTwinsAllGetIn(t *testing.T) {
	const games = 30
	dir := t.TempDir()
	writeFile(dir, littleTable, "\x00\n")
	for id := range games {
		saved := finishedGame(id, `"owed":{"name":"bo"},"table_had":{"score":124,"rows":0}`)
		writeFile(dir, fmt.Sprintf("playing/g%d.json", id), saved)
	}
	p := open(t, dir)
	p.Flush()
	if p.Failure() == nil || len(p.waiting[p.TablePath(refreshing)]) != games || fileText(dir, "playing/g7.json")[1] == '\n' {
		t.Errorf("failure %v", p.Failure())
	}
	writeFile(dir, littleTable, "a, 1\n")
	if len(entries(p, refreshing)) != games+1 {
		t.Errorf("table %v", entries(p, refreshing))
	}
}
