package library

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/review"
	"game2048/internal/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestTheCacheIsUsedUntilItIsOfAnotherCoachOrDamaged(t *testing.T) {
	dir := t.TempDir()
	must(0, os.Mkdir(filepath.Join(dir, "games"), 0o755))
	must(0, os.WriteFile(filepath.Join(dir, "games", "lost.json"),
		[]byte(`{"version":1,"mode":"256","size":3,"goal":64,"seed":"431369","moves":"awwddwwsadswadawwadsadwsdad","finished":true}`), 0o644))
	l := New(store.New(dir, store.Listener{Unusable: func(f store.UnusableFile) { t.Error(f) }}), coach.New())
	g := l.Games(AnyRules)[0]
	want := must(l.ReviewSummary(t.Context(), g))
	if got, ok := l.cached(g); !ok || !reflect.DeepEqual(got, want) || len(want.Puzzles) == 0 || want.Accuracy == nil {
		t.Fatalf("cached %+v of %+v", got, want)
	}
	path := filepath.Join(dir, "cache", "reviews", "lost.json")
	good := must(os.ReadFile(path))
	for _, spoiled := range [][]byte{good[:40], bytes.Replace(good, []byte(review.Version()), []byte("0-0"), 1)} {
		must(0, os.WriteFile(path, spoiled, 0o644))
		if _, ok := l.cached(g); ok || !reflect.DeepEqual(must(l.ReviewSummary(t.Context(), g)), want) {
			t.Errorf("used %q", spoiled)
		}
	}
	g.Steps = g.Steps[:5]
	if _, ok := l.cached(g); ok {
		t.Error("used for another state of the game")
	}
}

func TestASummaryJudgesNoAutoplayedMove(t *testing.T) {
	rules := game.Refreshing.Rules()
	timeline := game.Begin(rules, 1, game.Board{})
	for range 5 {
		timeline.Play(timeline.Now().LegalMoves()[0])
	}
	adviser := coach.New()
	played := store.Unstored(timeline, []bool{true, true, true, true, true})
	summary, err := New(store.New(t.TempDir(), store.Listener{}), adviser).ReviewSummary(t.Context(), played.Game)
	if err != nil || summary.Ungraded != 5 || adviser.Progress(rules) != 0 {
		t.Errorf("%+v, %v; it solved %v of the game", summary, err, adviser.Progress(rules))
	}
}
