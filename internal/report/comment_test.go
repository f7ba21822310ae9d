package report

import (
	"slices"
	"strings"
	"testing"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/review"
)

// commentClaims are by a part of each comment. gap is how far the move's bar is under the highest.
var commentClaims = map[string]func(board game.Board, move review.Move, gap float64) bool{
	"was a good move": func(_ game.Board, _ review.Move, gap float64) bool { return gap < 0.01 },
	"was fine here":   func(_ game.Board, _ review.Move, gap float64) bool { return gap < 0.01 },
	"a little better": isSmallGap,
	"not the best":    isSmallGap,
	"gave up the corner": func(board game.Board, move review.Move, _ float64) bool {
		return hasCorner(board) && !hasCorner(board.After(move.Played))
	},
	"broke the chain": func(board game.Board, move review.Move, _ float64) bool {
		return sum(chainOf(board.After(move.Played))) < sum(chainOf(board))
	},
	"risked a trap": func(board game.Board, move review.Move, _ float64) bool {
		return mayBeTrapped(board.After(move.Played))
	},
	"missed": func(board game.Board, move review.Move, _ float64) bool {
		takesOne := func(other coach.Option) bool { return other.Move != move.Played && hasCorner(board.After(other.Move)) }
		return !move.Home.HasTop(board.After(move.Played)) && slices.ContainsFunc(move.Options, takesOne)
	},
	"changed corners": func(board game.Board, move review.Move, _ float64) bool {
		return hasCorner(board) && hasCorner(board.After(move.Played)) && !move.Home.HasTop(board.After(move.Played))
	},
	"was an exception": func(board game.Board, move review.Move, _ float64) bool {
		_, keepers := coach.BrokenPrinciple(board, move.Home, move.Played)
		return !slices.ContainsFunc(keepers, func(keeper game.Direction) bool {
			return Percent(move.Of(keeper).Chance) == Percent(move.Highest())
		})
	},
}

// isSmallGap allows for the rounding of two percentages.
func isSmallGap(_ game.Board, move review.Move, gap float64) bool {
	return gap > 0 && gap <= 0.01+max(0.04, 0.1*float64(move.Highest()))
}

func checkComment(t *testing.T, board game.Board, move review.Move, seen map[string]bool) {
	if Percent(move.Of(move.Hint().Best).Chance) != Percent(move.Highest()) {
		t.Errorf("on %v, %v is tagged as best", board, move.Hint().Best)
	}
	comment := Comment(board, move).String()
	for part, holds := range commentClaims {
		if move.IsSlip() || !strings.Contains(comment, part) {
			continue
		}
		seen[part] = true
		if !holds(board, move, float64(move.Highest()-move.ChancePlayed())) {
			t.Errorf("on %v: %s %s", board, comment, chanceList(move.Chances))
		}
	}
}

func TestACommentAgreesWithTheBarsBesideIt(t *testing.T) {
	skipIfShort(t)
	rules, seen := game.Classic.Rules(), map[string]bool{}
	for seed := range game.Seed(8) {
		timeline := play(game.Begin(rules, seed, game.Board{}), 600, anyPlayer(rules, seed))
		for i, move := range graded(timeline).Moves {
			state := timeline.At(i)
			checkComment(t, state.Board, move, seen)
			// The moves that were not played bring up the rarer comments.
			for _, other := range state.LegalMoves() {
				checkComment(t, state.Board, review.Judge(adviser, state, move.Chances, other), seen)
			}
		}
	}
	if len(seen) < len(commentClaims) {
		t.Errorf("only these came up: %v", seen)
	}
}

func TestTheSameTwoPercentagesAlwaysGetTheSameGrade(t *testing.T) {
	skipIfShort(t)
	grades := map[string]review.Grade{}
	for _, state := range someStates() {
		chances := must(adviser.Chances(t.Context(), state.Rules, state.Board))
		for _, option := range chances.Options {
			isAsSafe := option.Exact >= coach.AsSafe*chances.HighestExact()
			if chances.Measure != coach.Outlook || len(chances.Options) == 1 || !isAsSafe || chances.Highest() == 0 {
				continue
			}
			grade := review.Judge(adviser, state, chances, option.Move).Grade
			shown := Percent(option.Chance) + " of " + Percent(chances.Highest())
			if earlier, isKnown := grades[shown]; isKnown && earlier != grade {
				t.Errorf("%v: %s is %v, and was %v", state.Board, shown, grade, earlier)
			}
			grades[shown] = grade
		}
	}
}

func TestWhatTheBarsDoNotShowIsSaid(t *testing.T) {
	for _, c := range []struct{ board, want string }{
		{"0,0,4,2/2,32,4,2/2,16,128,16/16,32,2,512", "Down risked a trap that costs the corner. That gets no mark"},
		{"256,128,64,32/16,32,128,64/8,16,32,16/0,4,8,64", "Down gave up the corner. Here that was an exception"},
		{"4,128,2,128/4,4,16,0/2,8,32,2/0,0,0,0", "Down gave up the corner. That gets no mark"},
		{"16,32,128,512/2,16,4,32/0,2,2,4/0,0,0,8", "Down broke the chain. That gets no mark"},
		{"128,2048,512,32/64,128,64,16/8,16,32,4/0,8,2,2", "Down was no mistake: the bars are estimates"},
		{"0,0,2,0/0,0,0,4/0,0,2,8/0,64,4,2", "Down missed a corner."},
		{"256,4,8,2/4,128,64,1024/8,32,256,2/4,2,8,2", "After Down, the risk of getting stuck soon is"},
		{"4,8,4,4/32,64,128,4/2,16,4,16/2,4,2,512", "After Down, the risk of getting stuck soon is"},
	} {
		state := game.State{Rules: game.Classic.Rules(), Board: must(game.ParseBoard(c.board))}
		move := review.Judge(adviser, state, must(adviser.Chances(t.Context(), state.Rules, state.Board)), game.Down)
		got := Comment(state.Board, move)
		if move.IsSlip() {
			got = Why(move)
		}
		if !strings.HasPrefix(got.String(), c.want) {
			t.Errorf("%v: %s %s", c.board, got, chanceList(move.Chances))
		}
	}
}

// A player compares bars, so one that is held back must not be over one that is let through, unless a risk is named.
func TestNoFaultHasAHigherBarThanAMoveThatIsNone(t *testing.T) {
	skipIfShort(t)
	for _, state := range append(someStates(), classicState("0,0,2,0/4,16,16,2/8,16,32,256/2,4,256,512")) {
		chances := must(adviser.Chances(t.Context(), state.Rules, state.Board))
		var highestFault, lowestFine coach.Chance = 0, 1
		for _, option := range chances.Options {
			isAsSafe := option.Exact >= coach.AsSafe*chances.HighestExact()
			if review.Judge(adviser, state, chances, option.Move).Grade.IsFault() && isAsSafe {
				highestFault = max(highestFault, option.Chance)
			} else if isAsSafe {
				lowestFine = min(lowestFine, option.Chance)
			}
		}
		if highestFault > lowestFine {
			t.Errorf("%v: %s", state.Board, chanceList(chances))
		}
	}
}

func TestAReviewSaysWhyAnotherCornerNoLongerCounts(t *testing.T) {
	state := classicState("64,16,8,0/8,4,0,0/4,0,0,2/0,0,0,0")
	move := review.Judge(adviser, state, must(adviser.Chances(t.Context(), state.Rules, state.Board)), game.Right)
	bottomLeft := coach.Home{Symmetry: coach.BuiltOn(classicState("0,0,0,0/0,0,0,0/0,0,0,0/4,2,0,0").Board), IsOwn: true}
	for home, want := range map[coach.Home]string{coach.NoHome: "gave up the corner", bottomLeft: "only your own corner"} {
		if got := Comment(state.Board, move.ToldTo(home, state.Board)).String(); !strings.Contains(got, want) {
			t.Errorf("%+v: %s", home, got)
		}
	}
}
