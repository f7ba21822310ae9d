package review

import (
	"testing"

	"game2048/internal/coach"
	"game2048/internal/game"
)

func TestWhatTheGuideHolds(t *testing.T) {
	skipIfShort(t)
	for _, c := range []struct {
		name, board string
		move        game.Direction
		want        Flaw
	}{
		{"giving up the corner", "512,256,64,0/0,8,4,2/2,0,0,0/0,0,0,0", game.Down, LeavesCorner},
		{"the same, though it costs little", "128,8,2,2/2,2,4,0/16,8,8,0/2,0,2,0", game.Right, LeavesCorner},
		{"passing up the corner", "0,1024,512,16/4,8,32,4/2,2,16,2/0,0,4,2", game.Right, MissesCorner},
		{"breaking the chain, though it costs little", "0,2,0,2/0,0,4,8/4,16,32,64/8,2,128,512", game.Up, BreaksChain},
		{"a good move", "512,256,64,0/0,8,4,2/2,0,0,0/0,0,0,0", game.Left, NoFlaw},
		{"a move that does nothing", "512,256,64,0/0,0,0,0/0,0,0,0/0,0,0,0", game.Left, NoFlaw},
		{"512 + 512, for a small merge", "128,512,512,64/4,16,2,2/4,0,0,2/0,0,0,0", game.Left, NoFlaw},
		{"256 + 256, for no reason", "128,512,256,64/4,8,256,2/2,8,0,0/0,0,0,0", game.Up, NoFlaw},
		{"getting stuck", "1024,512,2,2/128,64,256,32/16,32,16,4/8,2,8,4", game.Up, MayEndSoon},
		{"getting stuck on 3x3", "2,2,8/2,16,4/4,8,2", game.Up, MayEndSoon},
		{"a board beyond the coach", "0,0,0,0,0/0,0,0,0,0/0,0,2,0,0/0,0,0,0,0/0,0,0,0,0", game.Up, NoFlaw},
	} {
		board := must(game.ParseBoard(c.board))
		rules := must(game.NewRules(game.Classic, board.Size()))
		move, isHeld := Guide{Coach: shared}.Hold(t.Context(), game.State{Rules: rules, Board: board}, c.move)
		if isHeld != (c.want != NoFlaw) || isHeld && move.Reason.Flaw != c.want {
			t.Errorf("%s: held is %v, for %+v", c.name, isHeld, move.Reason)
		}
	}
}

// pupilsStates are those before each move of some games of a pupil.
func pupilsStates(games game.Seed) (states []game.State) {
	for seed := range games {
		timeline := gameOf("pupil", 2, seed)
		for played := range timeline.Now().Played {
			states = append(states, timeline.At(played))
		}
	}
	return states
}

func TestTheGuideHoldsWhatAReviewMarks(t *testing.T) {
	skipIfShort(t)
	holds := 0
	for _, state := range pupilsStates(3) {
		chances := must(shared.Chances(t.Context(), state.Rules, state.Board))
		for _, direction := range state.LegalMoves() {
			move, isHeld := Guide{Coach: shared}.Hold(t.Context(), state, direction)
			if !isHeld {
				reviewed := Judge(shared, state, chances, direction)
				if reviewed.IsSlip() && !chances.IsSureWin(direction) && !reviewed.isUnexplainedMerge(state.Board) {
					t.Errorf("%v: %v is let through", state.Board, direction)
				}
				continue
			}
			holds++
			if blamesSmallerMerge(move.Reason, slideOf(state.Board, direction)) {
				t.Errorf("%v: %v is held for %+v", state.Board, direction, move.Reason)
			}
			looksAsGood := move.ChancePlayed() > move.Highest()-0.01
			if looksAsGood && move.Highest() > 0.1 && !move.Grade.IsFault() {
				t.Errorf("%v: %v is held, with the best figure of %+v", state.Board, direction, move.Options)
			}
		}
	}
	if holds == 0 {
		t.Error("nothing was held")
	}
}

// blamesSmallerMerge reports a missed merge, where the move makes a larger one.
func blamesSmallerMerge(reason Reason, played slide) bool {
	return (reason.Flaw == SkipsMerge || reason.Flaw == MissesPair) && reason.Large < played.largestMerge()
}

func TestNoEstimateIsAboveAnExactBound(t *testing.T) {
	skipIfShort(t)
	const board = "1024,512,2,2/128,64,256,32/16,32,16,4/8,2,8,4"
	move := judged(board, "up")
	if move.ChancePlayed() > 0.01 || move.ChanceBest() < 0.9 {
		t.Errorf("%+v", move.Options)
	}
}

func TestTheGuideGuardsTheCornerFrom32InEveryCorner(t *testing.T) {
	skipIfShort(t)
	for _, c := range []struct {
		name, board   string
		move, instead game.Direction
		isHeld        bool
	}{
		{"what fails the first drill", "2,0,0,0/4,0,0,0/8,4,0,0/32,8,0,0", game.Right, game.Up, true},
		{"the same with 16", "2,0,0,0/4,0,0,0/8,4,0,0/16,8,0,0", game.Right, game.Up, false},
		{"a slide into another corner", "0,0,0,0/2,0,0,0/16,4,0,0/64,0,0,0", game.Right, game.Down, true},
		{"a move towards the corner is as good as Up", "4,0,0,0/16,0,0,2/128,0,2,2/256,16,16,4", game.Right, game.Left, true},
		{"the only move", "2,0,0,0/4,0,0,0/8,0,0,0/32,0,0,0", game.Right, game.Right, false},
	} {
		for turn := range game.Symmetries {
			state := game.State{Rules: game.Classic.Rules(), Board: turn.Board(must(game.ParseBoard(c.board)))}
			move, isHeld := Guide{Coach: shared}.Hold(t.Context(), state, turn.Direction(c.move))
			isAway := turn.Inverse().Direction(move.Instead) == game.Up
			if isHeld != c.isHeld || isHeld && (move.Reason.Flaw.Kind() != Corner || isAway != (c.instead == game.Up)) {
				t.Errorf("%s, on %v: held is %v, for %v and %+v", c.name, state.Board, isHeld, move.Instead, move.Reason)
			}
		}
	}
}

func TestTheGuideNeverHoldsAWin(t *testing.T) {
	state := game.State{Rules: game.Classic.Rules(), Board: must(game.ParseBoard("0,2,0,0/2,4,2,0/2,4,8,4/1024,1024,64,0"))}
	if move, isHeld := (Guide{Coach: shared}).Hold(t.Context(), state, game.Right); isHeld {
		t.Errorf("held for %+v", move.Reason)
	}
}

func TestAReviewFollowsTheTopTileFromCornerToCornerAsTheGuideDoes(t *testing.T) {
	skipIfShort(t)
	taught, changes := coach.Home{IsOwn: true}, 0
	for seed := range game.Seed(16) {
		timeline := gameOf("pupil", 0, seed)
		guides := taught
		for i, move := range graded(timeline, nil).Moves {
			board := timeline.At(i).Board
			if now := taught.Following(coach.Settled(guides, board)); now != guides {
				guides = now
				changes++
			}
			reviews := move.ToldTo(taught, board).Home
			if reviews.Corner(4) != guides.Corner(4) {
				t.Fatalf("on %v the review keeps to %v, and the guide to %v", board, reviews.Corner(4), guides.Corner(4))
			}
		}
	}
	if changes < 3 {
		t.Errorf("the corner changed only %d times", changes)
	}
}

func TestOfTwoMovesThatLookEqualAReviewNamesTheOneTowardsThePlayersCorner(t *testing.T) {
	const board = "0,2,2,4/0,0,32,8/4,16,256,4/0,2,16,2"
	move := judged(board, "down")
	told := move.ToldTo(coach.Home{IsOwn: true}, must(game.ParseBoard(board)))
	if move.Best != game.Right || told.Hint().Best != game.Left || told.Reason.Exception.Kind != NoException {
		t.Errorf("%v by the board, and %v for the top left, as %+v", move.Best, told.Hint().Best, told.Reason)
	}
}

func TestInAPlayersOwnCornerTheGuideGuardsEveryPrinciple(t *testing.T) {
	skipIfShort(t)
	for _, c := range []struct {
		board string
		move  game.Direction
		want  Flaw
	}{
		{"128,8,0,0/4,16,4,0/8,64,8,0/4,32,2,2", game.Left, MayForceCorner},
		// Autoplay would make these two, so they are no lapses.
		{"256,128,64,16/4,32,16,0/2,16,2,0/4,0,2,0", game.Down, BreaksChain},
		{"0,0,256,0/0,0,128,4/4,0,16,128/4,16,2,8", game.Down, MissesCorner},
	} {
		for turn := range game.Symmetries {
			state := game.State{Rules: game.Classic.Rules(), Board: turn.Board(must(game.ParseBoard(c.board)))}
			own := Guide{Coach: shared, Home: coach.Home{Symmetry: turn, IsOwn: true}}
			if move, isHeld := own.Hold(t.Context(), state, turn.Direction(c.move)); !isHeld || move.Reason.Flaw != c.want {
				t.Errorf("%v: held is %v, for %+v", state.Board, isHeld, move.Reason)
			}
			if _, isHeld := (Guide{Coach: shared}).Hold(t.Context(), state, turn.Direction(c.move)); isHeld {
				t.Errorf("%v: a player with no corner is held", state.Board)
			}
		}
	}
}

func TestTheGuideNamesNoOtherMoveThanTheHint(t *testing.T) {
	skipIfShort(t)
	// Left takes a corner, but Down is the hint, and like Up takes none.
	unsettled := game.State{Rules: game.Classic.Rules(), Board: must(game.ParseBoard("0,0,0,16/0,2,64,16/2,128,64,2/0,0,256,2"))}
	for i, state := range append(pupilsStates(1), unsettled) {
		guide := Guide{Coach: shared, Home: coach.Home{Symmetry: game.Symmetry(i) % game.Symmetries, IsOwn: true}}
		hint := must(shared.HintFor(t.Context(), state.Rules, state.Board, guide.Home))
		for _, direction := range state.LegalMoves() {
			if move, isHeld := guide.Hold(t.Context(), state, direction); isHeld && move.Instead != hint.Best {
				t.Errorf("%v: %v is held for %v, but the hint is %v", state.Board, direction, move.Instead, hint.Best)
			}
		}
	}
}
