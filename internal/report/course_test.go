package report

import (
	"slices"
	"strings"
	"testing"
	"time"

	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/library"
	"game2048/internal/review"
	"game2048/internal/stats"
	"game2048/internal/store"
)

func TestWhatADrillSays(t *testing.T) {
	board := must(game.ParseBoard("64,32,16,16/0,0,0,0/0,0,0,0/0,0,0,2"))
	drill := func(goal course.Goal, tile game.Tile, keep course.Structure, within int) course.Drill {
		return course.Drill{Goal: goal, Tile: tile, Cells: 5, Keep: keep, Within: within, Board: board}
	}
	make128, free, back := drill(course.Make, 7, course.Corner, 0), drill(course.Free, 6, "", 9), drill(course.Return, 6, "", 0)
	still := must(game.ParseBoard("2,64,4,8/0,0,0,0/0,0,0,0/0,0,0,0"))
	for _, c := range [][2]string{
		{Task(make128), "Make 128 without leaving the corner."},
		{Task(drill(course.Make, 6, course.Chain, 1)), "Make another 64 within 1 move, with the chain whole."},
		{Task(free), "Get 5 cells free within 9 moves."},
		{Task(back), "Put the 64 back in a corner."},
		{Outcome(make128, course.TooSlow, board), "Too slow, by 3 merges"},
		{Outcome(free, course.TooSlow, board), "Still too crowded"},
		{Outcome(back, course.TooSlow, board), "Still no corner"},
		{Outcome(make128, course.LostCorner, board), "Out of the corner"},
		{Outcome(make128, course.BrokeChain, board), "The chain is broken"},
		{Outcome(make128, course.RiskedTrap, board), "That risks the trap"},
		{Outcome(make128, course.Stuck, board), "No move is left"},
		{Outcome(make128, course.Passed, board), "That makes 128"},
		{Outcome(free, course.Passed, board), "5 cells are free"},
		{Outcome(back, course.Passed, board), "Back in a corner"},
		{DrillHint(back, board, game.Left), "Left puts 64 in a corner."},
		{DrillHint(back, still, game.Down), "Down works towards an empty corner for the 64."},
		{DrillHint(free, still, game.Down), "Down gives the best chance of merges."},
		{DrillHint(make128, still, game.Down), "Down is the safest way on."},
		{DrillFeedback(make128, course.TooSlow, board, game.Up, game.Up, true), "Here you played Up, which was right."},
		{DrillFeedback(make128, course.TooSlow, board, game.Up, game.Left, true), "Here you played Up, but Left lines up two 32s."},
		{DrillFeedback(make128, course.LostCorner, board, game.Down, game.Left, true), "Here Down pulls the biggest tile out"},
		{DrillFeedback(make128, course.LostCorner, board, game.Up, game.Left, false), "Here Up led into the trap"},
		{DrillFeedback(make128, course.BrokeChain, board, game.Down, game.Left, true), "Here Down takes a big tile out of the chain."},
		{DrillFeedback(make128, course.RiskedTrap, board, game.Up, game.Left, true), "After Up, only one gap is left"},
	} {
		if !strings.HasPrefix(c[0], c[1]) {
			t.Errorf("%q, want %q", c[0], c[1])
		}
	}
}

func TestTheStatisticsAsText(t *testing.T) {
	rules := game.Classic.Rules()
	s := stats.Stats{Games: make([]store.Game, 4), Wins: 1, AssistedWins: 2, TopTiles: map[game.Tile]int{9: 3, 11: 1}, Fastest: map[game.Tile]time.Duration{11: 3723 * time.Second}}
	habits := func(out int) review.Habits { return review.Habits{Size: 4, Moves: 100, OutByChoice: out, Exits: 9} }
	advice := library.Advice{Earlier: habits(90), Recent: habits(10), Lesson: "chain"}
	lines := append(Results(rules, s), Progress(rules, advice, new(82.0), "2048 learn chain")...)
	for _, want := range []string{
		"Wins with help: 2", "   2048      25%  1:02:03  ########## 1", "    512     100%           " + strings.Repeat("#", 30) + " 3", "Accuracy in your last games: 82%",
		"   90%  Keeping a corner", "Keeping a corner is up from 10% to 90%. Well done!", `Your next lesson is "Build a chain": 2048 learn chain`,
	} {
		if !slices.Contains(lines, want) {
			t.Errorf("no %q in:\n%s", want, strings.Join(lines, "\n"))
		}
	}
	if empty := append(Results(rules, stats.Stats{}), Progress(rules, library.Advice{}, nil, "")...); len(empty) != 2 || !strings.HasPrefix(empty[0], "No games yet") {
		t.Errorf("%q", empty)
	}
}
