package session

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"game2048/internal/game"
	"game2048/internal/store"
)

var modelRuns = flag.Int("runs", 12, "how many seeds the model test tries")

// world is a data directory with two windows, and what must never be lost from it.
type world struct {
	*testing.T
	random  *rand.Rand
	dir     string
	offset  atomic.Int64
	windows [2]*Profile
	// mend is set while writes fail.
	mend    func()
	backups []backup
	log     []string

	// saved has each state of each game that has been on disk, by seed.
	saved map[game.Seed][]store.Game
	best  game.Score
}

type backup struct {
	name string
	data []byte
}

// A goal of 16 makes a game a few moves long.
var quick = must(refreshing.WithGoal(16))

func (w *world) window(i int) *Profile {
	if w.windows[i] == nil {
		clock := func() time.Time { return time.Now().Add(time.Duration(w.offset.Load())) }
		w.windows[i] = openWith(w, Config{DataDir: w.dir, Name: "ann", Clock: clock})
		w.play(w.windows[i], w.windows[i].Find(quick))
	}
	return w.windows[i]
}

// play gives a new game a seed from the test's, so that a failure can be run again.
func (w *world) play(p *Profile, s *Session) {
	if len(s.game.Steps) == 0 {
		s = p.begin(game.Begin(quick, game.Seed(w.random.Uint64()), game.Board{}), store.Game{})
	}
	p.Play(s)
}

func (w *world) step() {
	i := w.random.IntN(2)
	actions := []struct {
		name string
		do   func()
	}{
		{"move", func() { w.move(i) }}, {"move", func() { w.move(i) }}, {"move", func() { w.move(i) }},
		{"move", func() { w.move(i) }},
		{"undo", func() { w.undo(i) }},
		{"start over", func() { p := w.window(i); p.Current().GiveUp(); w.play(p, p.Deal(quick)) }},
		{"leave", func() { w.leave(i) }},
		{"kill", w.kill},
		{"back up", w.backUp}, {"back up", w.backUp},
		{"restore", w.restore}, {"restore", w.restore},
		{"set the clock", func() { w.offset.Store(int64(time.Duration(w.random.IntN(2000)-1000) * time.Hour)) }},
		{"break or mend the disk", w.toggleDisk},
	}
	action := actions[w.random.IntN(len(actions))]
	w.log = append(w.log, fmt.Sprint(action.name, " ", i))
	action.do()
	w.note()
}

func (w *world) move(i int) {
	p := w.window(i)
	if p.Current().Finished() {
		w.play(p, p.Deal(quick))
	}
	for s, left := p.Current(), 1+w.random.IntN(6); left > 0 && !s.Finished(); left-- {
		moves := s.State().LegalMoves()
		s.Move(moves[w.random.IntN(len(moves))])
	}
}

func (w *world) undo(i int) {
	if s := w.window(i).Current(); !s.Finished() {
		s.Undo()
	}
}

func (w *world) leave(i int) {
	if w.windows[i] != nil && w.mend == nil {
		w.windows[i].Close()
		w.windows[i] = nil
	}
}

// kill goes on in a copy of the directory, which the old windows never see.
func (w *world) kill() {
	if w.mend == nil {
		w.dir, w.windows = copyOf(w.T, w.dir), [2]*Profile{}
	}
}

func (w *world) toggleDisk() {
	switch {
	case w.mend != nil:
		w.mend()
		w.mend = nil
	case runtime.GOOS != "windows": // there a held lock can't be removed
		w.mend = breakDisk(w.dir)
	}
}

func (w *world) backUp() {
	for _, pattern := range []string{"playing/*.json*", "games/*.json", "best.json"} {
		for _, path := range must(filepath.Glob(filepath.Join(w.dir, pattern))) {
			w.backups = append(w.backups, backup{must(filepath.Rel(w.dir, path)), must(os.ReadFile(path))})
		}
	}
}

// restore brings a file back as a sync program does: in its place if that is free,
// and else beside it. Only best.json, which can be worked out again, is overwritten.
func (w *world) restore() {
	if len(w.backups) == 0 {
		return
	}
	b := w.backups[w.random.IntN(len(w.backups))]
	path, extension := filepath.Join(w.dir, b.name), filepath.Ext(b.name)
	if _, err := os.Stat(path); err == nil && b.name != "best.json" {
		path = fmt.Sprintf("%s-PC%d%s", path[:len(path)-len(extension)], len(w.log), extension)
	}
	check(os.MkdirAll(filepath.Dir(path), 0o755))
	check(os.WriteFile(path, b.data, 0o644))
}

// note remembers what the windows have saved.
func (w *world) note() {
	for _, p := range w.windows {
		if p == nil {
			continue
		}
		p.Flush()
		if g := p.Current().snapshot(); len(g.Steps) > 0 && len(p.store.Unsaved()) == 0 {
			w.saved[g.Record.Seed] = append(w.saved[g.Record.Seed], g)
		}
	}
}

func (w *world) checkBooks() {
	if w.mend != nil {
		w.toggleDisk()
	}
	w.leave(0)
	w.leave(1)
	p := openWith(w, Config{DataDir: w.dir})
	rows := entries(p, quick)
	p.FindBest()
	games := p.store.All()
	counting := w.countingGames(games)
	counted := w.scoresInTable(p.store, games)
	w.checkNoneWentBack(games, counting)
	var scores []int64
	for _, row := range slices.Backward(rows) {
		scores = append(scores, row.Score)
	}
	slices.Sort(counted)
	if best := p.resume(quick).Best(); !slices.Equal(counted, scores) || best < w.best {
		w.Errorf("games %v, but rows %v; Best %d of %d\n%+v", counted, scores, best, w.best, games)
	}
}

// countingGames has the one game of each seed that is no practice. It also raises the Best that is expected.
func (w *world) countingGames(games []store.Game) map[game.Seed]store.Game {
	counting := map[game.Seed]store.Game{}
	for _, g := range games {
		if g.Practice {
			continue
		}
		if _, twice := counting[g.Record.Seed]; twice {
			w.Errorf("game %s counts twice", g.ID)
		}
		counting[g.Record.Seed] = g
		w.best = max(w.best, g.CountedScore)
	}
	return counting
}

// scoresInTable are those that the games say they have entered. It checks that none is still owed.
func (w *world) scoresInTable(s *store.Store, games []store.Game) (counted []int64) {
	for _, g := range games {
		if g.Entered {
			counted = append(counted, int64(g.CountedScore))
		} else if g.Row.Score > 0 { // given up in one window and played on in the other
			counted = append(counted, g.Row.Score)
		}
		timeline := must(s.Replay(g)).Timeline
		mustBeEntered := !g.Practice && timeline.Now().Over() && g.CountedScore > 0
		if g.HasPendingScore() || mustBeEntered && !g.Entered {
			w.Errorf("the score of %+v was not entered", g)
		}
	}
	return counted
}

func (w *world) checkNoneWentBack(games []store.Game, counting map[game.Seed]store.Game) {
	for seed, states := range w.saved {
		for _, state := range states {
			isLater := func(g store.Game) bool {
				hasItsSteps := len(g.Steps) >= len(state.Steps) && slices.Equal(g.Steps[:len(state.Steps)], state.Steps)
				return g.Record.Seed == seed && hasItsSteps
			}
			if !slices.ContainsFunc(games, isLater) || state.Finished && !counting[seed].Finished && !isLater(counting[seed]) {
				w.Errorf("game %s has gone back from %s", state.ID, state.Steps)
			}
		}
	}
}

func TestNothingIsLostOrDoubled(t *testing.T) {
	for seed := range uint64(*modelRuns) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			w := &world{T: t, random: rand.New(rand.NewPCG(seed, 2048)), dir: t.TempDir(), saved: map[game.Seed][]store.Game{}}
			for range 50 {
				w.step()
			}
			w.checkBooks()
			if t.Failed() {
				t.Log(w.log)
			}
		})
	}
}
