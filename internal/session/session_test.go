package session

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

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

func openWith(t testing.TB, config Config) *Profile {
	if config.Clock == nil {
		config.Clock = time.Now
	}
	config.Seeds = RandomSeed
	p := Open(config)
	t.Cleanup(func() { p.Close() })
	return p
}

func open(t testing.TB, dir string) *Profile { return openWith(t, Config{DataDir: dir, Name: "ann"}) }

func (p *Profile) resume(rules game.Rules) *Session { return p.Play(p.Find(rules)) }

func (p *Profile) practise(seed game.Seed) *Session {
	return p.Play(p.Practice(game.Record{Rules: classic, Seed: seed}))
}

func (p *Profile) startOver() *Session {
	p.Current().GiveUp()
	return p.Play(p.Deal(p.Current().Rules()))
}

// playUntil goes round the four directions until the score is reached or the
// game ends.
func playUntil(s *Session, score game.Score) *Session {
	for turn := 0; s.State().Score < score && !s.Finished(); turn++ {
		s.Move([]game.Direction{game.Up, game.Left, game.Down, game.Right}[turn%4])
	}
	return s
}

func (s *Session) enterAs(name string) {
	s.SetName(name)
	s.Enter()
}

const theEnd = 1 << 40

func entries(p *Profile, rules game.Rules) []highscores.Entry {
	p.Flush()
	return must(p.Table(rules)).Entries
}

func oneRow(name string, s *Session) []highscores.Entry {
	return []highscores.Entry{{Name: name, Score: int64(s.CountedScore())}}
}

func told[N Notice](p *Profile) bool {
	return slices.ContainsFunc(p.Notices(), func(n Notice) bool { _, is := n.(N); return is })
}

// copyOf is a data directory as a kill would leave it, or as a backup would keep it.
func copyOf(t *testing.T, dir string) string {
	later := t.TempDir()
	for _, name := range []string{"playing", "games"} {
		if _, err := os.Stat(filepath.Join(dir, name)); err == nil {
			check(os.CopyFS(filepath.Join(later, name), os.DirFS(filepath.Join(dir, name))))
		}
	}
	for _, pattern := range []string{"*.json", "*.txt"} {
		for _, path := range must(filepath.Glob(filepath.Join(dir, pattern))) {
			check(os.WriteFile(filepath.Join(later, filepath.Base(path)), must(os.ReadFile(path)), 0o644))
		}
	}
	return later
}

// breakDisk makes every whole write fail, until mend is called.
func breakDisk(dir string) (mend func()) {
	locks := filepath.Join(dir, "locks")
	check(os.RemoveAll(locks))
	check(os.WriteFile(locks, nil, 0o644))
	return func() { check(os.Remove(locks)) }
}

func TestAssistanceFreezesTheCountedScore(t *testing.T) {
	dir := t.TempDir()
	p := open(t, dir)
	s := playUntil(p.resume(classic), 20)
	before, counted := s.State(), s.State().Score
	if s.Best() != counted {
		t.Errorf("Best %d does not follow %d", s.Best(), counted)
	}
	last := s.timeline.Record().Moves[before.Played-1]
	s.Undo().Move(last)
	if s.State() != before || !s.Assisted() {
		t.Errorf("the same move gave %v, not %v", s.State().Board, before.Board)
	}
	p.Close()

	p = open(t, dir)
	for s = p.resume(classic); s.CanUndo(); {
		s.Undo()
	}
	if s.State().Seed != before.Seed || s.State().Score != 0 || !s.HasStake() {
		t.Errorf("undone after a restart: %+v", s.State())
	}
	playUntil(s, theEnd).enterAs("bo")
	if s.Best() != counted || !slices.Contains(entries(p, classic), highscores.Entry{Name: "bo", Score: int64(counted)}) {
		t.Errorf("Best %d, table %v, want %d", s.Best(), entries(p, classic), counted)
	}
}

func TestUndoForgetsAutoplayedMoves(t *testing.T) {
	s := open(t, t.TempDir()).practise(42)
	s.Move(game.Up)
	s.Autoplay(game.Right)
	s.Autoplay(game.Right)
	s.Undo().Move(game.Right)
	if got := s.Played().Steps.Autoplayed(); !slices.Equal(got, []bool{false, true, false}) {
		t.Errorf("autoplayed %v", got)
	}
}

func TestTheClockCountsAGapForAMinuteAtMost(t *testing.T) {
	now := time.Now()
	p := openWith(t, Config{DataDir: t.TempDir(), Clock: func() time.Time { return now }})
	board := must(game.ParseBoard("64,32,16,16/0,0,0,0/0,0,0,0/0,0,0,0"))
	s := p.Play(p.Practice(game.Record{Rules: classic, Seed: 1, From: board}))
	for i, gap := range []time.Duration{time.Hour, 2 * time.Second, time.Hour, -time.Hour} {
		now = now.Add(gap)
		s.Move([]game.Direction{game.Left, game.Left, game.Left, game.Down}[i])
	}
	p.Close()
	want := store.Timing{Timed: true, Total: 62 * time.Second, Splits: map[game.Tile]time.Duration{7: 62 * time.Second}}
	if got := p.store.All()[0].Timing; !reflect.DeepEqual(got, want) {
		t.Errorf("%+v", got)
	}
}

func TestPracticeCountsForNothingAndDisplacesNothing(t *testing.T) {
	dir := t.TempDir()
	p := open(t, dir)
	want := playUntil(p.resume(classic), 4).State()
	if practice := playUntil(p.practise(1), theEnd); practice.NeedsName() || practice.Best() != want.Score {
		t.Errorf("needs a name %v, Best %d", practice.NeedsName(), practice.Best())
	}
	if got := p.Play(p.FindAfterPractice(classic)).State(); got != want || !told[PracticeOver](p) {
		t.Errorf("New Game gave %+v", got)
	}
	playUntil(p.practise(2), 50)
	p.Close()
	p = open(t, dir)
	if p.resume(classic).State() != want || len(entries(p, classic)) != 5 || len(p.store.All()) != 3 {
		t.Errorf("resumed %+v of %d games", p.resume(classic).State(), len(p.store.All()))
	}
}

func TestUndoingAFinishedGameEntersItAndPractises(t *testing.T) {
	p := open(t, t.TempDir())
	s := playUntil(p.resume(refreshing), theEnd)
	next := p.Play(s.Undo())
	if !next.Practice() || next.Finished() || next.State().Played != s.State().Played-1 {
		t.Fatalf("went on with %+v", next.game)
	}
	playUntil(next, theEnd)
	p.Close()
	if got := entries(p, refreshing); !slices.Equal(got, oneRow("ann", s)) || len(p.store.All()) != 2 {
		t.Errorf("table %v", got)
	}
}

func TestStartingOverEntersOnlyTheTopTen(t *testing.T) {
	for ahead, enters := range map[int]bool{9: true, 10: false} {
		p := open(t, t.TempDir())
		check(os.WriteFile(p.TablePath(classic), []byte(strings.Repeat("pro, 9000\n", ahead)), 0o644))
		s := playUntil(p.resume(classic), 4)
		next := p.startOver()
		got := len(entries(p, classic)) > ahead
		if got != enters || told[ScoreEntered](p) != enters || len(p.store.Active()) > 0 || next.Best() != s.CountedScore() {
			t.Errorf("behind %d: entered %v", ahead, got)
		}
	}
}

func TestAGameUndoneToItsStartCanBeGivenUp(t *testing.T) {
	dir := t.TempDir()
	p := open(t, dir)
	s := p.Play(p.begin(game.Begin(classic, 42, game.Board{}), store.Game{}))
	s.Move(game.Up)
	s.Undo()
	p.Close()
	p = open(t, dir)
	p.resume(classic)
	p.startOver()
	p.Close()
	if open(t, dir).resume(classic).Assisted() {
		t.Error("it came back")
	}
}

func TestRulesKeepTheirOwnBestAndTable(t *testing.T) {
	p := open(t, t.TempDir())
	playUntil(p.resume(refreshing), theEnd).enterAs("")
	for _, rules := range []game.Rules{classic, must(game.NewRules(game.Classic, 3)), must(refreshing.WithGoal(128))} {
		if p.resume(rules).Best() != 0 || slices.Contains(entries(p, rules), entries(p, refreshing)[0]) {
			t.Errorf("%v shares with 256", rules)
		}
	}
}

func TestTheDefaultName(t *testing.T) {
	t.Setenv("USER", "account")
	dir := t.TempDir()
	p := openWith(t, Config{DataDir: dir})
	first := p.DefaultName()
	playUntil(p.resume(refreshing), theEnd).enterAs("typed")
	p.Close()
	got := []string{first, openWith(t, Config{DataDir: dir}).DefaultName(), open(t, dir).DefaultName()}
	if !slices.Equal(got, []string{"account", "typed", "ann"}) {
		t.Errorf("got %v", got)
	}
}

func TestAScoreWaitsForARefusedTable(t *testing.T) {
	dir := t.TempDir()
	p := open(t, dir)
	check(os.WriteFile(p.TablePath(refreshing), []byte("\x00\x01"), 0o644))
	s := playUntil(p.resume(refreshing), theEnd)
	s.enterAs("bo")
	p.Flush()
	if waits, ok := p.Failure().(ScoreWaits); !ok || !strings.Contains(waits.Error(), "not a text file") {
		t.Errorf("failure %v", p.Failure())
	}
	later := copyOf(t, dir)
	for _, dir := range []string{dir, later} {
		check(os.Remove(filepath.Join(dir, filepath.Base(p.TablePath(refreshing)))))
	}
	<-p.WhenScoresEntered() // with nobody asking
	for _, p := range []*Profile{p, open(t, later)} {
		if got := entries(p, refreshing); !slices.Equal(got, oneRow("bo", s)) || p.Failure() != nil {
			t.Errorf("table %v, failure %v", got, p.Failure())
		}
	}
}

func TestAGameStaysFinishedWhileItCannotBeSaved(t *testing.T) {
	dir := t.TempDir()
	p := open(t, dir)
	playUntil(p.resume(refreshing), 8)
	p.Close()
	p = open(t, dir)
	mend := breakDisk(dir)
	s := playUntil(p.resume(refreshing), theEnd)
	p.resume(classic)
	p.Flush()
	if p.resume(refreshing).ID() == s.ID() || len(p.store.Unsaved()) != 1 || p.Failure() == nil {
		t.Errorf("unsaved %v, failure %v", p.store.Unsaved(), p.Failure())
	}
	mend()
	if len(p.Close()) > 0 || !slices.Equal(entries(p, refreshing), oneRow("ann", s)) {
		t.Errorf("table %v", entries(p, refreshing))
	}
}

func TestWaitingForTheTableHoldsUpNoSave(t *testing.T) {
	dir := t.TempDir()
	p := open(t, dir)
	lock := must(disk.WaitLock(p.TablePath(refreshing)))
	playUntil(p.resume(refreshing), theEnd)
	next := playUntil(p.startOver(), 4)
	p.store.Flush()
	if len(p.store.Unsaved()) > 0 || p.store.All()[0].Score != next.State().Score {
		t.Errorf("unsaved %v", p.store.Unsaved())
	}
	lock.Release()
	if len(entries(p, refreshing)) != 1 {
		t.Error("the score did not follow")
	}
}

func TestAKilledPipedGameKeepsItsNameAndTable(t *testing.T) {
	dir, tables := t.TempDir(), t.TempDir()
	table := func(name string) map[game.Rules]string {
		return map[game.Rules]string{classic: filepath.Join(tables, name)}
	}
	p := openWith(t, Config{DataDir: dir, Name: "bot", Tables: table("bots")})
	s := playUntil(p.Play(p.DealPiped(classic)), 20)
	p.Flush()
	other := openWith(t, Config{DataDir: copyOf(t, dir), Name: "alice", Tables: table("friends")})
	if len(entries(other, classic)) > 0 || !slices.Equal(entries(p, classic), oneRow("bot", s)) {
		t.Errorf("table %v", entries(p, classic))
	}
}

func BenchmarkManyGames(b *testing.B) {
	for _, games := range []int{0, 10_000} {
		dir := b.TempDir()
		check(os.Mkdir(filepath.Join(dir, "games"), 0o755))
		for i := range games {
			moves := strings.Repeat("wasd", 250)
			save := fmt.Appendf(nil, `{"version":1,"mode":"classic","size":4,"goal":2048,"seed":"%d","moves":%q,"finished":true}`, i, moves)
			check(os.WriteFile(filepath.Join(dir, "games", fmt.Sprint(i, ".json")), save, 0o644))
		}
		p := open(b, dir)
		p.Close()
		b.Run(fmt.Sprint("start/", games), func(b *testing.B) {
			for b.Loop() {
				p := Open(Config{DataDir: dir, Clock: time.Now, Seeds: RandomSeed})
				p.resume(classic)
				p.Close()
			}
		})
		b.Run(fmt.Sprint("list/", games), func(b *testing.B) {
			for b.Loop() {
				p.store.All()
			}
		})
	}
}
