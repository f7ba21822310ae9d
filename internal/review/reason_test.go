package review

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"game2048/internal/coach"
	"game2048/internal/game"
)

func TestLiftingTheTopTileIsAFault(t *testing.T) {
	move := judged("0,2,0,0/0,4,8,2/4,16,32,8/1024,256,128,0", "up")
	want := Reason{Flaw: LeavesCorner, Large: 10, Cells: []game.Cell{{Row: 3}}}
	if move.Grade < Mistake || move.Best == game.Up || !reflect.DeepEqual(move.Reason, want) {
		t.Errorf("%+v", move)
	}
}

func TestOn3x3TheRiskOfRunningOutIsWorkedOut(t *testing.T) {
	skipIfShort(t)
	// With one cell free, a 2 leaves no move and a 4 merges.
	if got := riskWithin(must(game.ParseBoard("2,8,2/8,16,4/2,8,0")), 8, 1); got != 0.9 {
		t.Errorf("risk %v", got)
	}
	if got := judged("2,2,8/2,16,4/4,8,2", "up").Reason; got.Flaw != MayEndSoon || got.Risk.Worse < got.Risk.Better+0.1 {
		t.Errorf("%+v", got)
	}
}

// claims says, for each flaw, whether it holds after a move. It shares no code with
// the flaws themselves.
var claims = map[Flaw]func(before game.Board, move game.Direction, r Reason) bool{
	LeavesCorner: func(before game.Board, move game.Direction, r Reason) bool {
		return cornered(before) && r.Large == before.Top() && wentTo(before, move, r.Cells[0]) != r.Cells[0]
	},
	ChangesCorner: func(before game.Board, move game.Direction, r Reason) bool {
		return cornered(before) && cornered(before.After(move)) && wentTo(before, move, r.Cells[0]) != r.Cells[0]
	},
	MissesCorner: func(before game.Board, move game.Direction, _ Reason) bool {
		return !cornered(before.After(move))
	},
	MergesOutOfCorner: func(before game.Board, move game.Direction, r Reason) bool {
		after := before.After(move)
		corner := coach.NoHome.On(before).Corner(before.Size())
		return after.Top() == r.Large && r.Large > before.Top() && after.At(corner) != r.Large
	},
	BreaksChain: func(before game.Board, move game.Direction, _ Reason) bool {
		return chainSum(before.After(move)) < chainSum(before)
	},
	LeavesInMiddle: func(before game.Board, move game.Direction, r Reason) bool {
		to := wentTo(before, move, r.Cells[0])
		return before.At(r.Cells[0]) == r.Large && min(to.Row, to.Col) > 0 && max(to.Row, to.Col) < before.Size()-1
	},
	LeavesApart: func(before game.Board, move game.Direction, r Reason) bool {
		after := before.After(move)
		for _, cell := range after.CellsOf(r.Small) {
			for neighbour := range after.Neighbours(cell) {
				if after.At(neighbour) == r.Large {
					return false
				}
			}
		}
		return len(after.CellsOf(r.Small)) > 0 && len(after.CellsOf(r.Large)) > 0
	},
	LeavesNoPair: func(before game.Board, move game.Direction, _ Reason) bool {
		return !slices.ContainsFunc(game.Directions[:], func(next game.Direction) bool {
			_, points := before.After(move).Slide(next)
			return points > 0
		})
	},
	MayForceCorner: func(before game.Board, move game.Direction, _ Reason) bool {
		return slices.ContainsFunc(withNewTiles(before.After(move)), func(b game.Board) bool {
			moves := game.State{Rules: game.Classic.Rules(), Board: b}.LegalMoves()
			return len(moves) > 0 && !slices.ContainsFunc(moves, func(m game.Direction) bool { return cornered(b.After(m)) })
		})
	},
	EndsGame: func(before game.Board, move game.Direction, _ Reason) bool {
		return !slices.ContainsFunc(withNewTiles(before.After(move)), func(b game.Board) bool { return !b.Stuck() })
	},
	MayEndGame: func(before game.Board, move game.Direction, _ Reason) bool {
		ends := withNewTiles(before.After(move))
		return len(ends) == 2 && slices.ContainsFunc(ends, game.Board.Stuck)
	},
	SkipsMerge: func(before game.Board, move game.Direction, r Reason) bool {
		return !slices.ContainsFunc(before.Paths(move), func(p game.Path) bool { return p.Merges && p.Tile == r.Large })
	},
	MissesPair: func(before game.Board, move game.Direction, r Reason) bool {
		return !slices.ContainsFunc(game.Directions[:], func(next game.Direction) bool {
			mergesLarge := func(p game.Path) bool { return p.Merges && p.Tile == r.Large }
			return slices.ContainsFunc(before.After(move).Paths(next), mergesLarge)
		})
	},
	BuriesTile: func(before game.Board, move game.Direction, r Reason) bool {
		return shutIn(before.After(move), wentTo(before, move, r.Cells[0]))
	},
}

// chainSum is the most that tiles of 32 and up add up to, falling along the top row from a top
// tile, however the board is turned.
func chainSum(board game.Board) (most int64) {
	for turn := range game.Symmetries {
		turned := turn.Board(board)
		sum, previous := board.Top().Value(), turned.At(game.Cell{})
		for col := 1; col < board.Size(); col++ {
			tile := turned.At(game.Cell{Col: col})
			if tile > previous || tile.Value() < 32 {
				break
			}
			sum, previous = sum+tile.Value(), tile
		}
		if turned.At(game.Cell{}) == board.Top() {
			most = max(most, sum)
		}
	}
	return most
}

// oddsOfMaking tries every new tile and every reply.
func oddsOfMaking(board game.Board, move game.Direction, tile game.Tile, more int) (odds float64) {
	if canMake(board, move, tile, 0) {
		return 1
	}
	if more == 0 || !board.Allows(move) {
		return 0
	}
	next := withNewTiles(board.After(move))
	for i, b := range next {
		var best float64
		for _, reply := range game.Directions {
			best = max(best, oddsOfMaking(b, reply, tile, more-1))
		}
		odds += best * []float64{0.9, 0.1}[i%2] / float64(len(next)/2)
	}
	return odds
}

func TestLowerOddsOfAMergeArePlainlyLower(t *testing.T) {
	skipIfShort(t)
	random, seen := rand.New(rand.NewPCG(7, 0)), 0
	for range 60 {
		board := game.NewBoard(3 + random.IntN(2))
		for cell := range board.All {
			board = board.With(cell, game.Tile(random.IntN(7)))
		}
		r := lowersOdds(board, game.Up, game.Left)
		if r.Flaw == NoFlaw {
			continue
		}
		seen++
		if oddsOfMaking(board, game.Left, r.Large, oddsMoves)-oddsOfMaking(board, game.Up, r.Large, oddsMoves) < 0.15-1e-9 {
			t.Errorf("%v: %+v", board, r)
		}
	}
	if seen < 5 {
		t.Errorf("only %d boards had such odds", seen)
	}
}

func canMake(board game.Board, move game.Direction, tile game.Tile, more int) bool {
	return slices.ContainsFunc(board.Paths(move), func(p game.Path) bool { return p.Merges && p.Tile+1 == tile }) ||
		more > 0 && slices.ContainsFunc(game.Directions[:], func(next game.Direction) bool {
			return canMake(board.After(move), next, tile, more-1)
		})
}

func wentTo(board game.Board, move game.Direction, from game.Cell) game.Cell {
	paths := board.Paths(move)
	return paths[slices.IndexFunc(paths, func(p game.Path) bool { return p.From == from })].To
}

func cornered(board game.Board) bool {
	for cell, tile := range board.All {
		if tile == board.Top() && len(slices.Collect(board.Neighbours(cell))) == 2 {
			return true
		}
	}
	return false
}

func shutIn(board game.Board, cell game.Cell) bool {
	for neighbour := range board.Neighbours(cell) {
		if board.At(neighbour).Value() < max(4*board.At(cell).Value(), 16) {
			return false
		}
	}
	return true
}

func withNewTiles(board game.Board) (boards []game.Board) {
	for cell, tile := range board.All {
		if tile == game.Empty {
			boards = append(boards, board.With(cell, game.Two), board.With(cell, game.Four))
		}
	}
	return boards
}

func TestAReasonHoldsForTheWorseMoveAndNotForTheBetter(t *testing.T) {
	skipIfShort(t)
	seen := map[Flaw]int{}
	random := rand.New(rand.NewPCG(2048, 0))
	for range 5000 {
		board := game.NewBoard(3 + random.IntN(2))
		for cell := range board.All {
			board = board.With(cell, game.Tile(max(random.IntN(11)-2, 0)))
		}
		moves := game.State{Rules: game.Classic.Rules(), Board: board}.LegalMoves()
		for _, worse := range moves {
			for _, better := range moves {
				r := reasonFor(board, coach.Chances{Measure: coach.Outlook}, worse, better)
				seen[r.Flaw]++
				checkReason(t, board, worse, better, r)
			}
		}
	}
	for flaw := range claims {
		if seen[flaw] == 0 {
			t.Errorf("flaw %d never came up", flaw)
		}
	}
}

func checkReason(t *testing.T, board game.Board, worse, better game.Direction, r Reason) {
	t.Helper()
	if holds := claims[r.Flaw]; holds != nil && (!holds(board, worse, r) || holds(board, better, r)) {
		t.Fatalf("%v, %v against %v: %+v", board, worse, better, r)
	}
	isAboutMerge := r.Flaw == SkipsMerge || r.Flaw == MissesPair
	mergesLarger := func(p game.Path) bool { return p.Merges && p.Tile > r.Large }
	if isAboutMerge && r.Large > 0 && slices.ContainsFunc(board.Paths(worse), mergesLarger) {
		t.Fatalf("%v: %v makes a larger merge than %+v", board, worse, r)
	}
	if left := board.After(worse).CountEmpty(); r.Flaw == Crowds && (left > 3 || left >= board.After(better).CountEmpty()) {
		t.Fatalf("%v: %v is not crowded", board, worse)
	}
}

func TestMergingSmallTilesDoesNotHideThatNoPairIsLeft(t *testing.T) {
	skipIfShort(t)
	if got := judged("2,64,2/2,32,4/2,4,2", "up").Reason; got.Flaw != LeavesNoPair {
		t.Errorf("%+v", got)
	}
}
