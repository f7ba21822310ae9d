package report

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"game2048/internal/coach"
	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/words"
)

func TestWhatADrillSays(t *testing.T) {
	board := must(game.ParseBoard("64,32,16,16/0,0,0,0/0,0,0,0/0,0,0,2"))
	drill := func(goal course.Goal, tile game.Tile, keep course.Structure, within int) course.Drill {
		return course.Drill{Goal: goal, Tile: tile, Cells: 5, Keep: keep, Within: within, Board: board}
	}
	make128, free, back := drill(course.Make, 7, course.Corner, 0), drill(course.Free, 6, "", 9), drill(course.Return, 6, "", 0)
	still := must(game.ParseBoard("2,64,4,8/0,0,0,0/0,0,0,0/0,0,0,0"))
	feedback := func(outcome course.Outcome, cause course.Cause, played game.Direction) words.Text {
		return DrillFeedback(make128, outcome, course.Blame{Board: board, Played: played, Better: game.Left, Cause: cause})
	}
	for _, c := range []struct {
		got  words.Text
		want string
	}{
		{Task(make128), "Make 128. Keep your biggest tile in its corner."},
		{Task(drill(course.Make, 6, course.Chain, 4)), "Make another 64 within 4 moves. Keep the chain whole."},
		{Task(drill(course.Make, 3, "", 0)), "Make 8."},
		{Task(free), "Get 5 cells free within 9 moves."},
		{Task(drill(course.Make, 3, "", 1)), "Make 8 within 1 move."},
		{Answer(game.Moves{game.Left, game.Up, game.Down}), "The answer is Left, Up or Down."},
		{Task(back), "Put the 64 back in a corner."},
		{Outcome(make128, course.TooSlow, board), "Ended 3 merges short"},
		{Outcome(free, course.TooSlow, board), "Ended too crowded."},
		{Outcome(back, course.TooSlow, board), "Ended with no corner."},
		{Outcome(make128, course.LostCorner, board), "The corner was lost."},
		{Outcome(make128, course.BrokeChain, board), "The chain broke."},
		{Outcome(make128, course.RiskedTrap, board), "That risked the trap."},
		{Outcome(make128, course.Stuck, board), "No move was left."},
		{Outcome(make128, course.Hopeless, board), "No way was left to pass."},
		{Outcome(make128, course.Passed, board), "That makes 128."},
		{Outcome(free, course.Passed, board), "11 cells are free."},
		{Outcome(back, course.Passed, board), "Back in a corner."},
		{DrillHint(back, board, game.Left), "Left puts the 64 in a corner."},
		{DrillHint(back, still, game.Down), "Down works towards an empty corner for the 64."},
		{drillEffect(free, still, game.Down), "Down gives the best chance of merges."},
		{DrillHint(free, still, game.Down), "Down is an exception"},
		{DrillHint(make128, still, game.Down), "Down is an exception: the 64 is out of your corner anyway. Down gives the best"},
		{feedback(course.TooSlow, course.BadLuck, game.Left), "Here you played Left, which was right."},
		{
			feedback(course.TooSlow, course.WeakerMove, game.Up),
			"Here you played Up, but Left was better. Left merges 16s to line up two 32s.",
		},
		{feedback(course.LostCorner, course.BrokeRule, game.Down), "Here Down pulls the biggest tile out"},
		{feedback(course.LostCorner, course.LeftNoChoice, game.Up), "Here Up led into the trap"},
		{feedback(course.BrokeChain, course.BrokeRule, game.Down), "Here Down breaks the chain."},
		{feedback(course.TooSlow, course.LeftChain, game.Down), "Here Down breaks the chain."},
		{feedback(course.RiskedTrap, course.BrokeRule, game.Up), "After Up, a new tile could leave no move"},
	} {
		if !strings.HasPrefix(c.got.String(), c.want) {
			t.Errorf("%q, want %q", c.got, c.want)
		}
	}
}

// drillClaims are what the feedback on a try may say of a move, each with its check against the engine.
var drillClaims = map[string]func(before, after game.Board, corner game.Cell) bool{
	"pulls the biggest tile out|makes the biggest tile away": func(_, after game.Board, corner game.Cell) bool {
		return after.At(corner) != after.Top()
	},
	"keeps it there|keeps the corner": func(_, after game.Board, corner game.Cell) bool {
		return after.At(corner) == after.Top()
	},
	"breaks the chain": func(before, after game.Board, _ game.Cell) bool {
		return !coach.KeepsChain(before, after)
	},
	"keeps it whole": func(before, after game.Board, _ game.Cell) bool {
		return coach.KeepsChain(before, after)
	},
	"is safe\\.": func(_, after game.Board, _ game.Cell) bool { return !coach.RisksCorner(after) },
	"merges two": func(before, after game.Board, _ game.Cell) bool {
		return after.CountEmpty() > before.CountEmpty()
	},
}

// playAtRandom plays one try at a drill to its end.
func playAtRandom(drill course.Drill, random *rand.Rand) (states []game.State, moves game.Moves, outcome course.Outcome) {
	state := drill.Start(game.Seed(random.Uint32()))
	states = append(states, state)
	for outcome == course.Open {
		legal := state.LegalMoves()
		move := legal[random.IntN(len(legal))]
		state, _, outcome = drill.Play(state, move)
		states = append(states, state)
		moves = append(moves, move)
	}
	return states, moves, outcome
}

// checkDrillClaims checks what a text says of the moves on a board, and counts its claims.
func checkDrillClaims(t *testing.T, text string, board game.Board, corner game.Cell) (checked int) {
	t.Helper()
	for claim, holds := range drillClaims {
		for _, move := range game.Directions {
			if !regexp.MustCompile(move.Title() + " (" + claim + ")").MatchString(text) {
				continue
			}
			checked++
			if !holds(board, board.After(move), corner) {
				t.Errorf("on %v: %s", board, text)
			}
		}
	}
	return checked
}

func TestWhatIsSaidOfALostTryIsTrueOfItsBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	checked := 0
	drills := course.For(game.Classic.Rules()).Lessons
	for _, drill := range slices.Concat(drills[0].Drills, drills[1].Drills, drills[2].Drills) {
		for home := range game.Symmetries {
			turned := drill.Oriented(home)
			states, moves, outcome := playAtRandom(turned, random)
			if outcome == course.Passed {
				continue
			}
			blame := turned.Blame(nil, states, moves)
			text := DrillFeedback(turned, outcome, blame).String()
			wasPlayed := blame.Board == states[blame.Index].Board && blame.Played == moves[blame.Index]
			if !wasPlayed || !blame.Board.Allows(blame.Better) {
				t.Fatalf("%+v is not of the moves %v", blame, moves)
			}
			checked += checkDrillClaims(t, text, blame.Board, home.Cell(game.Cell{}, 4))
		}
	}
	if checked < 60 {
		t.Errorf("only %d claims were made", checked)
	}
}

func TestAMoveThatBreaksADrillsRuleIsAnsweredByOneTowardsTheCorner(t *testing.T) {
	board := must(game.ParseBoard("128,64,32,2/4,0,2,0/4,0,0,0/2,0,0,0"))
	drill := course.Drill{Goal: course.Make, Tile: 8, Keep: course.Corner, Board: board}
	start := drill.Start(1)
	hint, _ := drill.Hint(nil, start)
	blame := drill.Blame(nil, []game.State{start}, game.Moves{game.Down})
	if hint != game.Right || drill.Home().IsAway(board, blame.Better) {
		t.Errorf("the hint is %v, and the blame %+v", hint, blame)
	}
}

func TestWhyAMoveWasBetterInADrill(t *testing.T) {
	for _, c := range []struct {
		board          string
		played, better game.Direction
		want           string
	}{
		// Both merge the 8s, so that is no reason for one.
		{"64,32,4,32/2,0,8,8/0,0,2,2/0,0,0,0", game.Right, game.Left, "Left gives the best chance to pass."},
		{"64,32,4,32/2,0,8,8/0,0,2,2/0,0,0,0", game.Left, game.Right, "Right is an exception: the full top row stays put."},
	} {
		board := must(game.ParseBoard(c.board))
		blame := course.Blame{Board: board, Played: c.played, Better: c.better, Cause: course.WeakerMove}
		drill := course.Drill{Goal: course.Make, Board: board}
		got, inFull := DrillFeedback(drill, course.TooSlow, blame).String(), DrillFeedbackInFull(drill, course.TooSlow, blame)
		if !strings.HasSuffix(got, " was better. "+c.want) {
			t.Error(got)
		}
		if strings.Contains(c.want, "exception") != strings.HasSuffix(inFull.String(), "chance to pass. "+c.want) {
			t.Error(inFull)
		}
	}
}
