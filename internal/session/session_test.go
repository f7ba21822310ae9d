package session

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"game2048/internal/disk"
	"game2048/internal/game"
	"game2048/internal/highscores"
	"game2048/internal/store"
)

var (
	classic    = game.Classic.Rules()
	refreshing = game.Refreshing.Rules()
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

func open(t *testing.T, dir string) *Player {
	p := Open(Config{DataDir: dir, Name: "ann"})
	t.Cleanup(p.Close)
	return p
}

// playUntil goes round the four directions until the score is reached or the
// game ends.
func playUntil(s *Session, score game.Score) {
	for turn := 0; s.State().Score < score && !s.Finished(); turn++ {
		s.Move([]game.Direction{game.Up, game.Left, game.Down, game.Right}[turn%4])
	}
}

const theEnd = 1 << 40

func entries(p *Player, rules game.Rules) []highscores.Entry {
	p.flush()
	return must(p.Table(rules)).Entries
}

func TestAssistanceFreezesTheCountedScore(t *testing.T) {
	dir := t.TempDir()
	p := open(t, dir)
	s := p.Resume(classic)
	playUntil(s, 20)
	before, counted := s.State(), s.State().Score
	if s.Best() != counted {
		t.Errorf("Best %d does not follow %d", s.Best(), counted)
	}
	last := s.timeline.Record().Moves[before.Played-1]
	if s.Undo().Move(last); s.State() != before || !s.Assisted() {
		t.Errorf("the same move gave %v, not %v", s.State().Board, before.Board)
	}
	p.Close()

	p = open(t, dir)
	s = p.Resume(classic)
	for s.CanUndo() {
		s.Undo()
	}
	if s.State().Seed != before.Seed || s.State().Score != 0 {
		t.Errorf("undone after a restart: %+v", s.State())
	}
	playUntil(s, theEnd)
	s.Enter("bo")
	if s.Best() != counted || !slices.Contains(entries(p, classic), highscores.Entry{Name: "bo", Score: int64(counted)}) {
		t.Errorf("Best %d, table %v, want %d", s.Best(), entries(p, classic), counted)
	}
	if stats := p.History().Stats(classic); len(stats.Scores) != 0 {
		t.Errorf("an assisted game is in the statistics: %+v", stats)
	}
}

func TestUndoForgetsAutoplayedMoves(t *testing.T) {
	s := open(t, t.TempDir()).Practise(game.Begin(classic, 42, game.Board{}))
	s.Move(game.Up)
	s.Autoplay(game.Right)
	s.Autoplay(game.Right)
	s.Undo().Move(game.Right)
	if got := s.Played().Autoplayed; !slices.Equal(got, []store.Span{{From: 1, To: 2}}) {
		t.Errorf("autoplayed %v", got)
	}
}

func TestPracticeCountsForNothingAndDisplacesNothing(t *testing.T) {
	dir := t.TempDir()
	p := open(t, dir)
	inProgress := p.Resume(classic)
	playUntil(inProgress, 4)
	want := inProgress.State()
	practice := p.Practise(game.Begin(classic, 1, game.Board{}))
	playUntil(practice, theEnd)
	if _, known := practice.Place(); !known || practice.Owes() || practice.Best() != want.Score {
		t.Errorf("place known %v, owes %v, Best %d", known, practice.Owes(), practice.Best())
	}
	if got := p.NewGame(practice).State(); got != want {
		t.Errorf("New Game gave %+v", got)
	}
	playUntil(p.Practise(game.Begin(classic, 2, game.Board{})), 50)
	p.Close()
	if p = open(t, dir); p.Resume(classic).State() != want || len(entries(p, classic)) != 5 || len(p.History()) != 3 {
		t.Errorf("resumed %+v of %d games", p.Resume(classic).State(), len(p.History()))
	}
}

func TestUndoingAFinishedGameEntersItAndPractises(t *testing.T) {
	p := open(t, t.TempDir())
	s := p.Resume(refreshing)
	playUntil(s, theEnd)
	next := s.Undo()
	if !next.Practice() || next.Finished() || next.State().Played != s.State().Played-1 {
		t.Fatalf("went on with %+v", next.facts)
	}
	playUntil(next, theEnd)
	p.Close()
	if got := entries(p, refreshing); !slices.Equal(got, []highscores.Entry{{Name: "ann", Score: int64(s.Counted())}}) {
		t.Errorf("table %v", got)
	}
}

func TestStartingOverEntersOnlyTheTopTen(t *testing.T) {
	for ahead, enters := range map[int]bool{9: true, 10: false} {
		p := open(t, t.TempDir())
		check(os.WriteFile(p.TablePath(classic), []byte(strings.Repeat("pro, 9000\n", ahead)), 0o644))
		s := p.Resume(classic)
		playUntil(s, 4)
		next := p.NewGame(s)
		told := strings.Contains(fmt.Sprint(p.Notices()), "as ann: place 10 of 10")
		if got := len(entries(p, classic)) > ahead; got != enters || told != enters || !p.History()[0].Finished || next.Best() != s.Counted() {
			t.Errorf("behind %d: entered %v, told %v", ahead, got, told)
		}
	}
}

func TestRulesKeepTheirOwnBestAndTable(t *testing.T) {
	p := open(t, t.TempDir())
	small := p.Resume(refreshing)
	playUntil(small, theEnd)
	small.Enter("")
	for _, rules := range []game.Rules{classic, must(game.NewRules(game.Classic, 3)), must(refreshing.WithGoal(128))} {
		if p.Resume(rules).Best() != 0 || slices.Contains(entries(p, rules), entries(p, refreshing)[0]) {
			t.Errorf("%v shares with 256", rules)
		}
	}
}

func TestTheDefaultName(t *testing.T) {
	t.Setenv("USER", "account")
	dir := t.TempDir()
	p := Open(Config{DataDir: dir})
	s := p.Resume(refreshing)
	playUntil(s, theEnd)
	first := p.DefaultName()
	s.Enter("typed")
	p.Close()
	if got := []string{first, Open(Config{DataDir: dir}).DefaultName(), open(t, dir).DefaultName()}; !slices.Equal(got, []string{"account", "typed", "ann"}) {
		t.Errorf("got %v", got)
	}
}

func TestAScoreWaitsForARefusedTable(t *testing.T) {
	dir := t.TempDir()
	p := open(t, dir)
	check(os.WriteFile(p.TablePath(refreshing), []byte("\x00\x01"), 0o644))
	s := p.Resume(refreshing)
	playUntil(s, theEnd)
	if s.Enter("bo"); s.EnteredAs() != "" || !strings.Contains(p.Trouble(), "not a text file") {
		t.Errorf("entered as %q, trouble %q", s.EnteredAs(), p.Trouble())
	}
	check(os.Remove(p.TablePath(refreshing)))
	later := t.TempDir() // a copy has no locks, as when the process has ended
	check(os.CopyFS(later, os.DirFS(dir)))
	for _, p := range []*Player{p, open(t, later)} {
		if got := entries(p, refreshing); !slices.Equal(got, []highscores.Entry{{Name: "bo", Score: int64(s.Counted())}}) || p.Trouble() != "" {
			t.Errorf("table %v, trouble %q", got, p.Trouble())
		}
	}
}

func TestAGameLeftWhileSavingFailedComesBack(t *testing.T) {
	dir := t.TempDir()
	p := open(t, dir)
	check(os.WriteFile(filepath.Join(dir, "playing"), nil, 0o644))
	s := p.Resume(classic)
	playUntil(s, 20)
	practice := p.Practise(game.Begin(classic, 1, game.Board{}))
	if p.flush(); !s.Unsaved() || practice.Unsaved() {
		t.Errorf("unsaved: %v and %v", s.Unsaved(), practice.Unsaved())
	}
	check(os.Remove(filepath.Join(dir, "playing")))
	if got := p.NewGame(practice).State(); got != s.State() || p.Trouble() != "" {
		t.Errorf("got %+v, trouble %q", got, p.Trouble())
	}
}

func TestWaitingForTheTableHoldsUpNoSave(t *testing.T) {
	p := open(t, t.TempDir())
	lock := must(disk.WaitLock(p.TablePath(refreshing)))
	s := p.Resume(refreshing)
	playUntil(s, theEnd)
	next := p.NewGame(s)
	playUntil(next, 4)
	p.saver.flush()
	if got := must(p.Load(next.slot.ID())).Score; got != next.State().Score || p.Trouble() != "" {
		t.Errorf("saved %d, trouble %q", got, p.Trouble())
	}
	if lock.Release(); len(entries(p, refreshing)) != 1 {
		t.Error("the score did not follow")
	}
}

func TestAKilledOneOffKeepsItsNameAndTable(t *testing.T) {
	dir, later, tables := t.TempDir(), t.TempDir(), t.TempDir()
	table := func(name string) map[game.Rules]string {
		return map[game.Rules]string{classic: filepath.Join(tables, name)}
	}
	p := Open(Config{DataDir: dir, Name: "bot", Tables: table("bots")})
	s := p.OneOff(classic)
	playUntil(s, 20)
	p.flush()
	check(os.CopyFS(later, os.DirFS(dir)))
	other := Open(Config{DataDir: later, Name: "alice", Tables: table("friends")})
	if got := entries(p, classic); len(entries(other, classic)) > 0 || !slices.Equal(got, []highscores.Entry{{Name: "bot", Score: int64(s.Counted())}}) {
		t.Errorf("table %v", got)
	}
}

func TestAGameFinishedElsewhereIsNotReopened(t *testing.T) {
	dir := t.TempDir()
	p := open(t, dir)
	s := p.Resume(classic)
	playUntil(s, 20)
	for s.CanUndo() {
		s.Undo()
	}
	if s.GiveUpTerms() == "" {
		t.Error("counted points would be given up unasked")
	}
	p.NewGame(s)
	p.flush()
	if _, err := open(t, dir).Reopen(s.ID()); err == nil {
		t.Error("reopened")
	}
}

// Each case is the disk as a crash at one step of entering a score leaves it.
func TestEveryCrashWhileEnteringGivesOneRow(t *testing.T) {
	const table, staged = "HighScores-256-3x3-256.txt", ".HighScores-256-3x3-256.txt.crashed.tmp"
	for name, c := range map[string]struct {
		receipt bool
		files   map[string]string
	}{
		"before anything":   {},
		"half staged":       {files: map[string]string{staged: "bo, 1"}},
		"staged, with note": {receipt: true, files: map[string]string{staged: "bo, 124\n"}},
		"after the rename":  {receipt: true, files: map[string]string{table: "bo, 124\n"}},
	} {
		dir, receipt := t.TempDir(), ""
		if c.receipt {
			receipt = staged
		}
		check(os.Mkdir(filepath.Join(dir, "playing"), 0o755))
		check(os.WriteFile(filepath.Join(dir, "playing", "crashed.json"), fmt.Appendf(nil,
			`{"version":1,"mode":"256","size":3,"goal":256,"seed":"431369","moves":"awwddwwsadswadawwadsadwsdad",
			"counted_score":124,"finished":true,"owed":{"name":"bo","receipt":%q}}`, receipt), 0o644))
		for file, text := range c.files {
			check(os.WriteFile(filepath.Join(dir, file), []byte(text), 0o644))
		}
		open(t, dir).Close()
		p := open(t, dir)
		if got := entries(p, refreshing); !slices.Equal(got, []highscores.Entry{{Name: "bo", Score: 124}}) || len(p.store.Active()) != 0 {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func BenchmarkManyGames(b *testing.B) {
	for _, games := range []int{0, 10_000} {
		dir := b.TempDir()
		check(os.Mkdir(filepath.Join(dir, "games"), 0o755))
		save := fmt.Appendf(nil, `{"version":1,"mode":"classic","size":4,"goal":2048,"seed":"1","moves":%q,"finished":true}`, strings.Repeat("wasd", 250))
		for i := range games {
			check(os.WriteFile(filepath.Join(dir, "games", fmt.Sprint(i, ".json")), save, 0o644))
		}
		start := func() *Player {
			p := Open(Config{DataDir: dir})
			p.Resume(classic)
			return p
		}
		p := start()
		b.Run(fmt.Sprint("start/", games), func(b *testing.B) {
			for b.Loop() {
				start().Close()
			}
		})
		b.Run(fmt.Sprint("stats/", games), func(b *testing.B) {
			for b.Loop() {
				p.History().Stats(classic)
			}
		})
	}
}
