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

func TestWhatIsCostlyEnoughToHold(t *testing.T) {
	for _, c := range []struct {
		grade  Grade
		lapse  Lapse
		played coach.Chance
		want   bool
	}{
		{Mistake, NoLapse, 0.19, true},
		{Inaccuracy, NoLapse, 0.171, false},
		{Inaccuracy, NoLapse, 0.169, true},
		{OK, NoLapse, 0.01, false},
		{OK, LeftCorner, 0.2, true},
		{OK, MissedCorner, 0.2, true},
		{OK, BrokeChain, 0.2, false},
	} {
		move := Move{Grade: c.grade, Lapse: c.lapse, Played: game.Down, Best: game.Up, Chances: coach.Chances{
			Options: []coach.Option{{Move: game.Up, Chance: 0.2}, {Move: game.Down, Chance: c.played}},
		}}
		if move.isRuinous() != c.want {
			t.Errorf("%+v", c)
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

func TestEveryHoldHasAReasonThatMatters(t *testing.T) {
	skipIfShort(t)
	holds, silent := 0, 0
	for _, state := range pupilsStates(3) {
		for _, direction := range state.LegalMoves() {
			move, isHeld := Guide{Coach: shared}.Hold(t.Context(), state, direction)
			if move.isRuinous() && move.Reason.Flaw == NoFlaw {
				silent++
			}
			if !isHeld {
				continue
			}
			holds++
			if !matters(move.Reason, slideOf(state.Board, direction)) {
				t.Errorf("%v: %v is held for %+v", state.Board, direction, move.Reason)
			}
		}
	}
	if holds == 0 || silent == 0 {
		t.Errorf("%d holds, and %d costly moves without a reason", holds, silent)
	}
}

// matters is false for no reason at all, and for a missed merge where the move makes a larger one.
func matters(reason Reason, played slide) bool {
	if reason.Flaw == SkipsMerge || reason.Flaw == MissesPair {
		return reason.Large >= played.largestMerge()
	}
	return reason.Flaw != NoFlaw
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
			if isHeld != c.isHeld || isHeld && (move.Reason.Flaw != LeavesCorner || isAway != (c.instead == game.Up)) {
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
