package puzzle

import (
	"slices"
	"testing"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/review"
)

// checkPosed holds a posed puzzle against the engine and the corner lesson.
func checkPosed(t *testing.T, p Puzzle, posed Posed) {
	t.Helper()
	isSame := false
	for symmetry := range game.Symmetries {
		isSame = isSame || p.Oriented(symmetry) == posed.Position
	}
	if !isSame {
		t.Fatalf("%v was posed as %v", p.Position, posed.Position)
	}
	corner := posed.Hint.Home.Corner(4)
	isHome := func(board game.Board) bool { return board.At(corner) == board.Top() }
	after := posed.Board.After(posed.Hint.Best)
	if coach.Cornered(posed.Board) && !isHome(posed.Board) ||
		!coach.Cornered(posed.Board) && coach.Cornered(after) && !isHome(after) {
		t.Errorf("%v, solved by %v, does not use the corner %v", posed.Board, posed.Hint.Best, corner)
	}
	for _, move := range posed.UsualSolutions() {
		couldStay := isHome(posed.Board) && isHome(after)
		if (move == posed.Hint.Home.Avoided() || couldStay) && !isHome(posed.Board.After(move)) {
			t.Errorf("on %v, %v is called usual for the corner %v", posed.Board, move, corner)
		}
	}
}

func TestABeginnersPuzzlesAreTurnedToTheirCorner(t *testing.T) {
	checked := 0
	for home, timeline := range lossesOf("points", 0, int(game.Symmetries)) {
		for _, p := range puzzlesOf(timeline) {
			p.Tries = checked
			checkPosed(t, p, must(Pose(t.Context(), adviser, classic, p, game.Symmetry(home))))
			checked++
		}
	}
	if checked < 8 {
		t.Errorf("only %d puzzles", checked)
	}
}

func TestARepeatIsMirroredAboutTheCornerUnlessThatNeedsTheAvoidedMove(t *testing.T) {
	for _, c := range []struct {
		position   Position
		isMirrored bool
	}{
		{ParsePosition("512,256,128,64/16,64,32,16/2,8,16,8/2,8,0,2", "s"), true},
		{ParsePosition("512,256,128,64/16,32,64,16/16,8,4,8/0,2,8,4", "a"), true},
		{ParsePosition("1024,512,256,64/32,64,128,32/16,32,16,4/8,2,0,2", "a"), false},
	} {
		for home := range game.Symmetries {
			stored := Puzzle{Position: c.position.Oriented(7 - home)}
			first := must(Pose(t.Context(), adviser, classic, stored, home))
			stored.Tries++
			second := must(Pose(t.Context(), adviser, classic, stored, home))
			checkPosed(t, stored, second)
			want := c.position.Board
			if c.isMirrored {
				want = game.Transpose.Board(want)
			}
			if first.Board != home.Board(c.position.Board) || second.Board != home.Board(want) {
				t.Errorf("for home %d it is %v, solved by %v, and then %v", home, first.Board, first.Solutions(), second.Board)
			}
		}
	}
}

func TestAPlayersBoardAtTheirCornerOrAtNoneIsFirstAskedAsItWasPlayed(t *testing.T) {
	alongTheSide := ParsePosition("512,256,128,64/16,64,32,16/2,8,16,8/2,8,0,2", "s").Oriented(game.Transpose)
	besideTheCorner := ParsePosition("32,256,64,16/8,32,16,8/2,16,4,2/2,4,8,4", "w")
	inTheMiddle := ParsePosition("2,8,4,2/16,2,8,2/32,64,32,8/8,16,2,16", "s")
	for _, position := range []Position{alongTheSide, besideTheCorner, inTheMiddle} {
		for home := range game.Symmetries {
			stored := Puzzle{Position: position.Oriented(home), Game: "g", Number: 213}
			posed := must(Pose(t.Context(), adviser, classic, stored, home))
			checkPosed(t, stored, posed)
			if posed.Board != stored.Board {
				t.Errorf("for home %d, %v was asked as %v", home, stored.Board, posed.Board)
			}
		}
	}
}

func TestEveryStarterIsFairAndFollowsTheCourse(t *testing.T) {
	if testing.Short() {
		t.Skip("it only computes, for a long time")
	}
	starters := Starters(game.Refreshing.Rules(), game.Empty)
	for top := LowestStarter + 1; top <= HighestStarter+1; top += 2 {
		starters = append(starters, Starters(classic, top)...)
	}
	for i, p := range starters {
		rules := classic
		if p.Board.Size() == 3 {
			rules = game.Refreshing.Rules()
		}
		posed := must(Pose(t.Context(), adviser, rules, p, game.Symmetry(i)%game.Symmetries))
		solutions := posed.Solutions()
		needsAvoided := rules == classic && slices.Contains(solutions, posed.Hint.Home.Avoided())
		if posed.Habit() != p.Habit || !posed.IsFair() || !slices.Contains(solutions, posed.Hint.Best) ||
			!slices.Equal(solutions, posed.UsualSolutions()) || needsAvoided {
			t.Errorf("%v is solved by %v; go run ./tools/data/puzzles makes the set again", posed.Board, solutions)
		}
		if rules == classic {
			checkPosed(t, p, posed)
		}
	}
}

func TestStartersAreOfThePlayersLevel(t *testing.T) {
	for best, want := range map[game.Tile]game.Tile{game.Empty: 8, 6: 8, 8: 8, 9: 9, 10: 10, 11: 11, 12: 12, 13: 13, 15: 13} {
		counts := map[game.Tile]int{}
		for _, p := range Starters(classic, best) {
			counts[p.Board.Top()]++
		}
		if len(counts) != 2 || counts[want] < Round || counts[want-1] < Round {
			t.Errorf("a player who makes %v gets %v", best, counts)
		}
	}
}

func TestAPuzzleKeepsToTheCornerOfItsReview(t *testing.T) {
	own, turned, unturned := coach.Home{IsOwn: true}, 0, 0
	for _, timeline := range slices.Concat(lossesOf("two-moves", 0, 6), lossesOf("points", 0, 12)) {
		graded := must(review.NewGrader(adviser, timeline, nil).Run(t.Context()))
		for _, p := range puzzlesOf(timeline) {
			p.Game = "own"
			posed := must(Pose(t.Context(), adviser, classic, p, own.Symmetry))
			reviews := graded.Moves[p.Number-1].ToldTo(own, p.Board).Home.Corner(4)
			hasCorner := coach.Cornered(posed.Board) || coach.Cornered(posed.Board.After(posed.Hint.Best))
			switch {
			case hasCorner: // checkPosed has these
			case (posed.Board == p.Board) != (reviews == own.Corner(4)):
				t.Errorf("%v, whose review keeps to %v, is posed as %v", p.Board, reviews, posed.Board)
			case posed.Board == p.Board:
				unturned++
			default:
				turned++
			}
		}
	}
	if turned == 0 || unturned < 10 {
		t.Errorf("%d boards were turned, and %d not", turned, unturned)
	}
}

func TestBarsAreShownOnlyIfTheyShowTheAnswer(t *testing.T) {
	hidden := 0
	for _, timeline := range lossesOf("room", 0, 8) {
		for _, fault := range must(review.NewGrader(adviser, timeline, nil).Run(t.Context())).Faults() {
			position := Position{Board: timeline.At(fault.Number - 1).Board, Wrong: fault.Played}
			q := must(Ask(t.Context(), adviser, classic, position, coach.NoHome))
			var lowestRight, highestWrong coach.Chance = 1, 0
			for _, option := range q.Hint.Options {
				if slices.Contains(q.Solutions(), option.Move) {
					lowestRight = min(lowestRight, option.Chance)
				} else {
					highestWrong = max(highestWrong, option.Chance)
				}
			}
			if q.ChancesShowAnswer() != (lowestRight > highestWrong) {
				t.Errorf("%v is solved by %v, of %+v", q.Board, q.Solutions(), q.Hint.Options)
			}
			if !q.ChancesShowAnswer() {
				hidden++
			}
		}
	}
	if hidden == 0 {
		t.Error("no bars were hidden")
	}
}
