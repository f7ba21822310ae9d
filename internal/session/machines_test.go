package session

import (
	"bytes"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"game2048/internal/game"
	"game2048/internal/store"
)

// file is one of a data directory's, at some moment.
type file struct {
	name string
	data []byte
	time time.Time
}

// machine is a data directory that a sync program joins to the others.
type machine struct {
	dir     string
	backups [][]file
	// best is the highest score of any game that it has had, and incoming are the files on their way to it.
	best     game.Score
	incoming []file
}

// household is three machines. They share one table, as on a network drive, so that a row
// always arrives before its game's file.
type household struct {
	*testing.T
	random   *rand.Rand
	machines [3]machine
	table    string
	// saved has each state in which a game was left or killed.
	saved []store.Game
	// reached counts the times that each state of a game was come to by a move.
	reached map[string]int
	// unaware counts, by score, the times that a machine entered one with no word of another having done so.
	unaware map[int64]int
	log     []string
}

var (
	longer    = must(refreshing.WithGoal(32))
	seedField = regexp.MustCompile(`"seed": ?"\d+`)
)

func (m *machine) files() (files []file) {
	check(filepath.WalkDir(m.dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && strings.HasPrefix(filepath.Ext(path), ".json") {
			files = append(files, file{must(filepath.Rel(m.dir, path)), must(os.ReadFile(path)), must(entry.Info()).ModTime()})
		}
		return err
	}))
	// IDs are not seeded, so their order must not steer the test.
	slices.SortStableFunc(files, func(a, b file) int { return bytes.Compare(seedField.Find(a.data), seedField.Find(b.data)) })
	return files
}

func (m *machine) put(f file) {
	writeFile(m.dir, f.name, string(f.data))
	check(os.Chtimes(filepath.Join(m.dir, f.name), time.Time{}, f.time))
}

// receive leaves a second copy of a game's file, as a sync does when both sides have changed.
func (m *machine) receive(f file, step int) {
	there, err := os.ReadFile(filepath.Join(m.dir, f.name))
	if err == nil && !bytes.Equal(there, f.data) && filepath.Dir(f.name) != "." {
		f.name = strings.Replace(f.name, ".json", fmt.Sprintf(".sync-conflict-%d.json", step), 1)
	}
	m.put(f)
}

func (h *household) open(m *machine) *Profile {
	for _, g := range store.New(m.dir, store.Listener{}).Active() {
		if g.Finished && !g.Pending.Adding {
			h.unaware[int64(g.CountedScore)]++
		}
	}
	p := Open(Config{
		DataDir: m.dir, Name: "ann", Clock: time.Now, Seeds: func() game.Seed { return game.Seed(h.random.Uint64()) },
		Tables: map[game.Rules]string{longer: h.table},
	})
	entries(p, longer)
	p.FindBest()
	if best := p.Best(longer); best < m.best {
		h.Errorf("Best fell from %d to %d", m.best, best)
	}
	return p
}

func stateOf(g store.Game) string { return fmt.Sprintf("%d %s", g.Record.Seed, g.Steps) }

func (h *household) play(m *machine) {
	p := h.open(m)
	s := p.resume(longer)
	for left := h.random.IntN(14); left > 0 && !s.Finished(); left-- {
		moves := s.State().LegalMoves()
		s.Move(moves[h.random.IntN(len(moves))])
		// The first save of a sitting is a file of its own, from which another machine can go on.
		p.Flush()
		h.reached[stateOf(s.snapshot())]++
	}
	if h.random.IntN(5) == 0 {
		if !s.changed {
			h.unaware[int64(s.CountedScore())]++
		}
		s.GiveUp()
	}
	p.Flush()
	during := m.files()
	p.Close()
	for _, g := range p.store.All() {
		m.best = max(m.best, g.CountedScore)
	}
	if s.CanUndo() {
		h.saved = append(h.saved, s.snapshot())
	}
	for i := range h.machines {
		if other := &h.machines[i]; other != m {
			other.incoming = slices.Concat(other.incoming, during, m.files())
		}
	}
}

// restore is cp -a of a backup over the directory. The games that it overwrites come
// again from the other machines, as no program could bring them back.
func (h *household) restore(m *machine) {
	before := m.files()
	for _, f := range m.backups[h.random.IntN(len(m.backups))] {
		m.put(f)
	}
	for _, f := range before {
		if filepath.Dir(f.name) != "." {
			m.receive(f, len(h.log))
		}
	}
}

func (h *household) step() {
	index := h.random.IntN(len(h.machines))
	m := &h.machines[index]
	action := []string{"play", "play", "play", "receive", "receive", "receive", "receive", "back up", "restore"}[h.random.IntN(9)]
	h.log = append(h.log, fmt.Sprint(action, " ", index))
	switch {
	case action == "play":
		h.play(m)
	case action == "receive":
		for left := 1 + h.random.IntN(4); left > 0 && len(m.incoming) > 0; left-- {
			i := h.random.IntN(len(m.incoming))
			m.receive(m.incoming[i], 10*len(h.log)+left)
			m.incoming = slices.Delete(m.incoming, i, i+1)
		}
	case action == "back up":
		m.backups = append(m.backups, m.files())
	case len(m.backups) > 0:
		h.restore(m)
	}
}

func (h *household) checkBooks(m *machine) {
	for i, f := range m.incoming {
		m.receive(f, 10_000+i)
	}
	p := h.open(m)
	defer p.Close()
	games := p.store.All()
	// A row is for one ending of a game. Only machines that each ended it, or each found it waiting, give it two.
	endings, seen := map[int64]int{}, map[string]bool{}
	for _, state := range h.saved {
		isLater := func(g store.Game) bool {
			return g.Record.Seed == state.Record.Seed && bytes.HasPrefix(g.Steps, state.Steps)
		}
		if !slices.ContainsFunc(games, isLater) || p.Best(longer) < state.CountedScore {
			h.Errorf("game %s has gone back from %s, or Best from %d", state.ID, state.Steps, state.CountedScore)
		}
		if state.Finished && !seen[stateOf(state)] {
			seen[stateOf(state)] = true
			endings[int64(state.CountedScore)] += h.reached[stateOf(state)]
		}
	}
	table := must(p.Table(longer))
	for _, row := range table.Entries {
		if len(table.With(row.Score)) > endings[row.Score]+h.unaware[row.Score] {
			h.Errorf("%d is in the table %d times", row.Score, len(table.With(row.Score)))
		}
	}
	counts := map[game.Seed]bool{}
	for _, g := range slices.DeleteFunc(games, func(g store.Game) bool { return g.Practice }) {
		if counts[g.Record.Seed] || g.HasPendingScore() || g.Entered && len(table.With(int64(g.CountedScore))) == 0 {
			h.Errorf("%+v counts twice, or is not in %v", g, table.Entries)
		}
		counts[g.Record.Seed] = true
	}
}

func TestNothingIsLostOnThreeMachines(t *testing.T) {
	for seed := range uint64(*modelRuns) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			h := &household{
				T: t, random: rand.New(rand.NewPCG(seed, 3)), table: filepath.Join(t.TempDir(), "table.txt"),
				reached: map[string]int{}, unaware: map[int64]int{},
			}
			for i := range h.machines {
				h.machines[i].dir = t.TempDir()
			}
			for range 60 {
				h.step()
			}
			for i := range h.machines {
				h.checkBooks(&h.machines[i])
			}
			if t.Failed() {
				t.Log(h.log)
			}
		})
	}
}
