package course

import (
	"math/rand/v2"
	"testing"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// canPass tries every move and every new tile, by the rules of play alone.
func canPass(d Drill, state game.State) bool {
	for _, move := range state.LegalMoves() {
		slid := state.Board.After(move)
		if d.broken(state.Board, slid) != Open {
			continue
		}
		for _, cell := range slid.CellsOf(game.Empty) {
			for _, tile := range []game.Tile{game.Two, game.Four} {
				next := state
				next.Board = slid.With(cell, tile)
				next.Played++
				if d.Nearness(next.Board) >= 1 || next.Played < d.Within && canPass(d, next) {
					return true
				}
			}
		}
	}
	return false
}

func TestATryIsCalledHopelessOnlyIfNoMovesAndTilesPassIt(t *testing.T) {
	const movesLeft = 3
	random, verdicts := rand.New(rand.NewPCG(1, 0)), map[bool]int{}
	for _, lesson := range classic().Lessons {
		for _, drill := range lesson.Drills {
			drill = drill.Oriented(game.Symmetry(random.IntN(8)))
			drill.Within = 0
			state, outcome := drill.Start(game.Seed(random.Uint32())), Open
			for outcome == Open && state.Played < 30 {
				move, _ := drill.Hint(nil, state)
				if state.Played%3 == 0 {
					hurried := drill
					hurried.Within = state.Played + movesLeft
					_, hasHope := hurried.Hint(nil, state)
					if hasHope != canPass(hurried, state) {
						t.Errorf("%s: with %d moves left on %v, hope is %v", lesson.ID, movesLeft, state.Board, hasHope)
					}
					verdicts[hasHope]++
				}
				state, _, outcome = drill.Play(state, move)
			}
		}
	}
	if verdicts[true] < 10 || verdicts[false] < 10 {
		t.Errorf("too few of one kind: %v", verdicts)
	}
}

func TestATryIsHopelessLongBeforeItsEndIfTheTilesCannotAddUp(t *testing.T) {
	// The 64 needs a twin, of sixteen 4s. The last of them needs five more moves to grow to 128.
	for within, want := range map[int]bool{15: false, 20: false, 40: true} {
		drill := Drill{Goal: Make, Tile: 7, Within: within, Board: boardOf("64,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0")}
		if _, hasHope := drill.Hint(nil, drill.Start(1)); hasHope != want {
			t.Errorf("within %d moves, hope is %v", within, hasHope)
		}
	}
}

func TestAHintAvoidsTheMoveThatTheCornerLessonAvoids(t *testing.T) {
	for home := range game.Symmetries {
		drill := Drill{Goal: Make, Tile: 7, Keep: Corner, Board: boardOf("64,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0")}.Oriented(home)
		state := drill.Start(1)
		state.Board = home.Board(boardOf("64,32,8,4/16,2,4,0/8,0,0,0/4,0,0,2"))
		up, down := home.Direction(game.Up), home.Direction(game.Down)
		if move, _ := drill.bestHope(state, values{up: 0.40, down: 0.41}); move != up {
			t.Errorf("for home %d, %v is the hint of two that are about equal", home, move)
		}
		if move, _ := drill.bestHope(state, values{up: 0.40, down: 0.9}); move != down {
			t.Errorf("for home %d, %v is the hint though %v is far better", home, move, down)
		}
	}
}

func TestATryThatLeftTheCornerIsBlamedOnThatMove(t *testing.T) {
	drill := classic().Lessons[2].Drills[0]
	states, moves := []game.State{drill.Start(1)}, game.Moves{game.Down, game.Right, game.Up, game.Left, game.Down}
	for i, move := range moves {
		state, _, _ := drill.Play(states[i], move)
		states = append(states, state)
	}
	if blame := drill.Blame(nil, states, moves); blame.Index != 0 || blame.Cause != LeftCorner {
		t.Errorf("%+v", blame)
	}
}

func TestAHintMakesAMergeInTheCornerIfThatIsAsQuick(t *testing.T) {
	for home := range game.Symmetries {
		drill := Drill{Goal: Make, Tile: 8, Within: 4, Board: boardOf("128,64,64,2/0,16,0,4/0,2,0,2/0,2,0,4")}.Oriented(home)
		if move, _ := drill.Hint(coach.New(), drill.Start(1)); move != home.Direction(game.Left) {
			t.Errorf("on %v the hint is %v", drill.Board, move)
		}
	}
}

func TestADrillIsShownOnlyWithTilesThatItsHintsPassWith(t *testing.T) {
	if testing.Short() {
		t.Skip("it only computes, for a long time")
	}
	adviser := coach.New()
	lesson, _ := classic().Lesson("ahead")
	drill := lesson.Drills[0]
	unkind := game.Seed(0)
	for drill.isPassedByHints(adviser, unkind) && unkind < 200 {
		unkind++
	}
	if shown := drill.SeedToShow(adviser, unkind); shown == unkind || !drill.isPassedByHints(adviser, shown) {
		t.Errorf("from seed %d it is shown with %d", unkind, shown)
	}
}

func TestAHintMakesRoomWithoutLeavingTheCornerIfItCan(t *testing.T) {
	for home := range game.Symmetries {
		board := boardOf("512,256,4,4/4,128,64,64/4,16,16,16/2,0,2,0")
		drill := Drill{Goal: Free, Cells: 5, Within: 4, Board: board}.Oriented(home)
		if move, _ := drill.Hint(nil, drill.Start(1)); !drill.Home().HasTop(drill.Board.After(move)) {
			t.Errorf("on %v the hint is %v", drill.Board, move)
		}
	}
}
