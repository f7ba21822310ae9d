package library

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"game2048/internal/coach"
	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/pupil"
	"game2048/internal/game"
	"game2048/internal/puzzle"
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
	if got, ok := l.cached(g); !ok || !reflect.DeepEqual(got, want) || len(want.Puzzles) == 0 || want.Decisions.Faults == 0 {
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

func TestTheNextLessonComesFromTheLastFiveRealGamesAndTheLessonsDone(t *testing.T) {
	dir, rules := t.TempDir(), game.Classic.Rules()
	must(0, os.Mkdir(filepath.Join(dir, "games"), 0o755))
	s := store.New(dir, store.Listener{Unusable: func(f store.UnusableFile) { t.Error(f) }})
	l, played := New(s, coach.New()), 0
	add := func(games int, habits pupil.Habits, status string) Advice {
		for range games {
			played++
			timeline := game.Begin(rules, game.Seed(played), game.Board{})
			player := pupil.New(habits, rand.New(rand.NewPCG(uint64(played), 0)))
			for !timeline.Now().Over() {
				timeline.Play(player.Move(bitboard.Pack(timeline.Now().Board)))
			}
			const file = `{"version":2,"mode":"classic","size":4,"goal":2048,"seed":"%d","moves":"%v","finished":true,"finished_order":%[1]d%[3]s}`
			text := fmt.Appendf(nil, file, played, timeline.Record().Moves, status)
			must(0, os.WriteFile(filepath.Join(dir, "games", fmt.Sprint("g", played, ".json")), text, 0o644))
		}
		return must(l.Advice(t.Context(), rules, 10, func(float64) {}))
	}
	if advice := add(0, pupil.Habits{}, ""); advice.Lesson != review.NoLesson || l.NextLesson(t.Context(), rules) != "corner" {
		t.Errorf("with no games: %+v", advice)
	}
	if advice := add(5, pupil.Habits{}, ""); advice.Lesson != "corner" {
		t.Errorf("with no habit: %+v", advice)
	}
	if advice := add(5, pupil.Habits{Corner: true}, `,"practice":true`); advice.Lesson != "corner" {
		t.Errorf("after practice: %+v", advice)
	}
	advice := add(5, pupil.Habits{Corner: true}, `,"assisted":true`)
	_, improved, _ := advice.Recent.Improved(advice.Earlier)
	if advice.Lesson != "chain" || !slices.Contains(improved.Habits, review.CornerHabit) {
		t.Errorf("with a corner: %s, from %+v", advice.Lesson, advice.Earlier)
	}
	for drill := range 3 {
		l.PassDrill(fmt.Sprint("classic/chain/", drill+1))
	}
	s.Flush()
	first := must(l.Find("g1"))
	v := must(l.Review(t.Context(), first, l.Grader(first))).Verdict()
	if l.NextLesson(t.Context(), rules) != "ahead" || v.Lesson != "ahead" || v.NoCorner == nil {
		t.Errorf("with the chain done, the first game's review names %s, and its corner is %v", v.Lesson, v.NoCorner)
	}
	checkStoriesArePuzzles(t, l, rules, played-4, played)
}

// checkStoriesArePuzzles goes through the games with the numbers from first to last.
func checkStoriesArePuzzles(t *testing.T, l *Library, rules game.Rules, first, last int) {
	t.Helper()
	puzzles := must(l.Puzzles(t.Context(), rules, time.Now(), func(float64) {})).Puzzles
	for number := first; number <= last; number++ {
		g := must(l.Find(fmt.Sprint("g", number)))
		shown := must(l.Review(t.Context(), g, l.Grader(g))).Verdict().Example
		isPuzzle := slices.ContainsFunc(puzzles, func(p puzzle.Puzzle) bool { return p.Game == g.ID && p.Number == shown.Number })
		if shown.Grade.IsFault() && shown.Reason.Flaw != review.NoFlaw && !isPuzzle {
			t.Errorf("move %d of %s is its story's, and no puzzle", shown.Number, g.ID)
		}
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

func TestHomeIsTheCornerOfTheLastGameThatHadOne(t *testing.T) {
	dir, rules := t.TempDir(), game.Classic.Rules()
	l := New(store.New(dir, store.Listener{}), coach.New())
	must(0, os.Mkdir(filepath.Join(dir, "games"), 0o755))
	var seed game.Seed
	isAssisted := false
	homeAfter := func(moves int, choose func(game.Board) game.Direction) game.Cell {
		seed++
		timeline := game.Begin(rules, seed, game.Board{})
		for timeline.Now().Played < moves && !timeline.Now().Over() {
			timeline.Play(choose(timeline.Now().Board))
		}
		const file = `{"version":2,"mode":"classic","size":4,"goal":2048,"seed":"%d","moves":"%v","finished":true,` +
			`"assisted":%t,"started_order":%[1]d}`
		text := fmt.Appendf(nil, file, seed, timeline.Record().Moves, isAssisted)
		must(0, os.WriteFile(filepath.Join(dir, "games", fmt.Sprint("g", seed, ".json")), text, 0o644))
		return l.Home(4).Corner(4)
	}
	turn := 0
	anywhere := func(game.Board) game.Direction {
		turn++
		return game.Moves{game.Up, game.Left, game.Down, game.Right}[turn%4]
	}
	student, turned := pupil.New(pupil.Habits{Corner: true}, nil), game.MirrorColumns|game.MirrorRows
	bottomRight := func(board game.Board) game.Direction {
		return turned.Direction(student.Move(bitboard.Pack(turned.Board(board))))
	}
	first := homeAfter(130, anywhere)
	for range 5 {
		if home := homeAfter(130, anywhere); home != first {
			t.Errorf("with no corner, home moved to %v", home)
		}
	}
	if home := homeAfter(40, bottomRight); home != first || l.Home(4).IsOwn {
		t.Errorf("after a game without a large tile, home is %v", l.Home(4))
	}
	own := homeAfter(200, bottomRight)
	if later := homeAfter(130, anywhere); own != (game.Cell{Row: 3, Col: 3}) || later != own || !l.Home(4).IsOwn {
		t.Errorf("home is %v, and then %v", own, later)
	}
	taught := l.Home(4)
	for _, c := range []struct {
		edge       game.Symmetry
		isAssisted bool
	}{{turned | game.Transpose, false}, {turned, false}, {game.MirrorRows, true}} {
		turned, isAssisted = c.edge, c.isAssisted
		alongAnEdge := pupil.New(pupil.AllHabits, nil)
		homeAfter(250, func(board game.Board) game.Direction {
			return turned.Direction(alongAnEdge.Move(bitboard.Pack(turned.Inverse().Board(board))))
		})
		if l.Home(4) != taught {
			t.Errorf("%+v changed the home from %v to %v", c, taught, l.Home(4))
		}
	}
}

func TestTheCornerOfAPassedDrillIsThePlayersOwn(t *testing.T) {
	s := store.New(t.TempDir(), store.Listener{})
	l := New(s, coach.New())
	before := l.Home(4)
	l.PassDrill("classic/corner/1")
	s.Flush()
	if before != coach.NoHome || l.Home(4) != (coach.Home{IsOwn: true}) {
		t.Errorf("home is %v, and then %v", before, l.Home(4))
	}
}

func TestOneLongGameWithHelpDoesNotHideWhatLossesShow(t *testing.T) {
	if testing.Short() {
		t.Skip("it only computes, for a long time")
	}
	dir, rules := t.TempDir(), game.Classic.Rules()
	must(0, os.Mkdir(filepath.Join(dir, "games"), 0o755))
	student := pupil.New(pupil.AllHabits, nil)
	for seed := range game.Seed(3) {
		hasHelp := seed == 2
		timeline := game.Begin(rules, seed, game.Board{})
		for turn := 0; !timeline.Now().Over() && turn < 900; turn++ {
			move := game.Moves{game.Up, game.Left, game.Down, game.Right}[turn%4]
			if hasHelp {
				move = student.Move(bitboard.Pack(timeline.Now().Board))
			}
			timeline.Play(move)
		}
		const file = `{"version":2,"mode":"classic","size":4,"goal":2048,"seed":"%d","moves":"%v","finished":true,"assisted":%t}`
		text := fmt.Appendf(nil, file, seed, timeline.Record().Moves, hasHelp)
		must(0, os.WriteFile(filepath.Join(dir, "games", fmt.Sprint("g", seed, ".json")), text, 0o644))
	}
	advice := must(New(store.New(dir, store.Listener{}), coach.New()).Advice(t.Context(), rules, 5, func(float64) {}))
	if len(advice.Games) != 3 || advice.Lesson != "corner" {
		t.Errorf("%d games call for %q, with %v", len(advice.Games), advice.Lesson, advice.Skills())
	}
}

func TestAGameTooShortToShowHabitsHasNoLevel(t *testing.T) {
	neverCornered := review.Habits{Size: 4, Moves: 100, OutByChoice: 100}
	advice := Advice{Games: []review.Habits{neverCornered, {Size: 4}, neverCornered}}
	if levels := advice.LevelsByGame(neverCornered.Skills()[0]); !slices.Equal(levels, []review.Level{0, 0}) {
		t.Error(levels)
	}
}
