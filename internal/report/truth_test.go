package report

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"testing"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/replay"
	"game2048/internal/review"
)

var adviser = coach.New()

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("it only computes, for a long time")
	}
	t.Parallel()
}

func graded(timeline game.Timeline) review.Review {
	return must(review.NewGrader(adviser, timeline, nil).Run(context.Background()))
}

func play(timeline game.Timeline, most int, choose func(game.State) game.Direction) game.Timeline {
	for !timeline.Now().Over() && timeline.Now().Played < most {
		timeline.Play(choose(timeline.Now()))
	}
	return timeline
}

func circle() func(game.State) game.Direction {
	turn := 0
	return func(game.State) game.Direction {
		turn++
		return []game.Direction{game.Up, game.Right, game.Down, game.Left}[turn%4]
	}
}

func cornered(board game.Board) bool {
	corners := []game.Cell{{}, {Row: 3}, {Col: 3}, {Row: 3, Col: 3}}
	return slices.ContainsFunc(corners, func(c game.Cell) bool { return board.At(c) == board.Top() })
}

func TestVerdictsOfGamesThatWereOnceToldWrongly(t *testing.T) {
	const codeOfALoss = "G0lxnc38UP6se97uYmKUNo8d7sHToETvwO4e35HQ5EoqN7ZLBNbJKuok8jFdU2yWhpB2iz7MoAivVj19o54M64uq"
	skipIfShort(t)
	for code, never := range map[string]string{
		codeOfALoss: `costliest.* move 180|way out`,
		"G0lxoef2wx0V1MZZeOcgedd8lNiAzCGBBsg4dARJyPJJj09DJyAxoq": `(?i)accuracy 100%|100% +Keeping|5 of 5`,
		"G1DjzUxnxV7b9covbGsuJns3Y4yEpEmvCz0e4uDDDsYy":           `(?i)accuracy [0-7]?\d%`,
	} {
		r := graded(must(must(replay.ParseCode(code)).Record.Replay()))
		if text := strings.Join(Review(r), "\n"); regexp.MustCompile(never).MatchString(text) {
			t.Error(text)
		}
	}
}

func TestAutoplayIsNotToldToKeepTheCorner(t *testing.T) {
	skipIfShort(t)
	r := graded(play(game.Begin(game.Classic.Rules(), 7, game.Board{}), 1100, func(state game.State) game.Direction {
		return must(adviser.Play(t.Context(), state.Rules, state.Board))
	}))
	text := strings.Join(Review(r), "\n")
	namesExpert := strings.Contains(text, "after it are an expert's of making 4096")
	if r.Verdict().Lesson != review.BeyondLesson || len(r.Lapses())+len(r.Faults()) > 0 || !namesExpert {
		t.Error(text)
	}
}

func TestHintsPlayTheGameThatWeTeach(t *testing.T) {
	skipIfShort(t)
	checker := newChecker(t)
	vague, hints := 0, 0
	r := graded(play(game.Begin(game.Classic.Rules(), 1, game.Board{}), 900, func(state game.State) game.Direction {
		advice := must(adviser.Hint(context.Background(), state.Rules, state.Board))
		why, _ := WhyBest(state.Board, advice)
		checker.check(state, advice, why.String())
		hints++
		if strings.Contains(why.String(), "much worse") {
			vague++
		}
		return advice.Best
	}))
	if habits := r.Habits(); habits.Skills()[0].Level < 0.9 || len(r.Lapses())+len(r.Faults()) > 0 || vague > hints/10 {
		t.Errorf("habits %v, lapses %v, %d faults, %d of %d hints are vague", habits, r.Lapses(), len(r.Faults()), vague, hints)
	}
}

func TestWhatIsNotGradedIsSaid(t *testing.T) {
	skipIfShort(t)
	for board, want := range map[string]string{
		"128,128,0/0,0,0/0,0,2":                   `and found no mistakes|The last \d+ moves can't be graded: on 3x3`,
		"256,2,0/0,0,0/0,0,2":                     `^None of these moves is graded`,
		"32768,32768,0,0/0,0,0,0/0,0,0,0/0,0,0,2": `The last \d+ moves can't be graded`,
	} {
		from, next := must(game.ParseBoard(board)), circle()
		timeline := game.Begin(must(game.NewRules(game.Classic, from.Size())), 1, from)
		timeline.Play(game.Left)
		r := graded(play(timeline, 10_000, next))
		if text := strings.Join(Review(r), " "); !regexp.MustCompile(want).MatchString(text) || !Accuracy(r).IsEmpty() {
			t.Errorf("%s: %s %s", board, text, Accuracy(r))
		}
	}
}
