package exact3

import (
	"bytes"
	"context"
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"testing"

	"game2048/internal/game"
)

var opening, _ = game.ParseBoard("4,0,0/0,0,0/0,0,0")

func chance(t testing.TB, s *Solver) float64 {
	chance, err := s.WinChance(t.Context(), opening)
	if err != nil {
		t.Fatal(err)
	}
	return chance
}

func TestACacheSavesTimeAndNeverChangesAChance(t *testing.T) {
	const goal = 6
	dir := t.TempDir()
	first := NewSolver(goal, dir)
	want := chance(t, first)
	first.SaveCache()
	whole, err := os.ReadFile(first.cachePath())
	if later := NewSolver(goal, dir); err != nil || chance(t, later) != want || later.solved != 0 {
		t.Fatalf("%v; %d boards were solved again", err, later.solved)
	}

	// One bit of the opening's own chance is changed.
	at := first.layers[2].find(first.tables.canonical(pack(opening)))
	spoiled := bytes.Clone(whole)
	stored := binary.LittleEndian.AppendUint64(nil, uint64(at.board)<<32|uint64(math.Float32bits(at.risk)))
	spoiled[bytes.Index(whole, stored)+3] ^= 1
	for name, data := range map[string][]byte{
		"empty": nil, "cut short": whole[:len(whole)/2], "damaged": spoiled,
		"stale":          bytes.ReplaceAll(whole, []byte("v1-goal"), []byte("v0-goal")),
		"another goal's": bytes.ReplaceAll(whole, []byte("goal64"), []byte("goal32")),
	} {
		if err := os.WriteFile(first.cachePath(), data, 0o644); err != nil {
			t.Fatal(err)
		}
		if s := NewSolver(goal, dir); chance(t, s) != want || s.solved == 0 {
			t.Errorf("%s: the chance is %v, not %v, after solving %d boards", name, chance(t, s), want, s.solved)
		}
	}

	unwritable := NewSolver(goal, filepath.Join(first.cachePath(), "below a file"))
	got := chance(t, unwritable)
	unwritable.SaveCache()
	if got != want {
		t.Errorf("without a cache the chance is %v", got)
	}
}

// stopsAfter is a context that is cancelled once it has been asked so often.
type stopsAfter struct {
	context.Context
	left int
}

func (c *stopsAfter) Err() error {
	c.left--
	if c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancelledWorkGoesOnToTheSameChance(t *testing.T) {
	want := chance(t, NewSolver(5, ""))
	for asked := 0; asked < 110; asked += 9 {
		s := NewSolver(5, "")
		if _, err := s.WinChance(&stopsAfter{t.Context(), asked}, opening); err == nil || chance(t, s) != want {
			t.Errorf("after %d steps: %v, and then %v", asked, err, chance(t, s))
		}
	}
}

func BenchmarkFirstAnswer(b *testing.B) {
	dir := b.TempDir()
	solver := NewSolver(MaxGoal, dir)
	b.Run("solving", func(b *testing.B) {
		for b.Loop() {
			solver = NewSolver(MaxGoal, dir)
			chance(b, solver)
		}
	})
	b.Run("writing the cache", func(b *testing.B) {
		for b.Loop() {
			solver.SaveCache()
		}
	})
	b.Run("from the cache", func(b *testing.B) {
		for b.Loop() {
			chance(b, NewSolver(MaxGoal, dir))
		}
	})
}
