package report

import (
	"slices"
	"strconv"
	"strings"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// This file says what each sentence of a hint or a reason claims. It asks only the engine, and for
// a chance the bars, so it shares no code with what chose the sentence.

// claim is a sentence about one move on a board.
type claim struct {
	game.State
	chances coach.Chances
	// corner is the player's own.
	corner game.Cell
	move   game.Direction
	after  game.Board
	// tiles are those that the sentence names, or else those of the sentence before it.
	tiles []game.Tile
	// words are the percentages, sides and other moves that it names.
	words []string
	// rival is the move of the sentence before, or else the one that is advised.
	rival game.Direction
}

// In a pattern, MOVE and OTHER are directions, TILE a tile, PERCENT a percentage and SIDE a row or a column.
var claims = map[string]func(c claim) bool{
	"MOVE is the only move":   func(c claim) bool { return len(c.LegalMoves()) == 1 },
	"MOVE makes TILE":         func(c claim) bool { return c.Board.Top() < c.tiles[0] && c.after.Top() == c.tiles[0] },
	"MOVE merges two TILEs":   func(c claim) bool { return merges(c.Board, c.move, c.tiles[0]) },
	"MOVE merges them":        func(c claim) bool { return merges(c.Board, c.move, c.tiles[0]) },
	"MOVE lines up two TILEs": func(c claim) bool { return leavesPairThatIsSeen(c) && !hasPair(c.Board, c.tiles[0]) },
	"MOVE leaves such a pair": leavesPairThatIsSeen,
	"MOVE leaves a pair":      func(c claim) bool { return hasAnyPair(c.after) },
	"MOVE fills the SIDE":     func(c claim) bool { return !isFull(c.Board, c.words[0]) && isFull(c.after, c.words[0]) },

	"MOVE has them side by side, as in a chain": func(c claim) bool { return touch(c.after, c.tiles[0], c.tiles[1]) },

	"MOVE merges TILEs to line up two TILEs": func(c claim) bool {
		return c.tiles[0]+1 == c.tiles[1] && merges(c.Board, c.move, c.tiles[0]) && hasPair(c.after, c.tiles[1])
	},
	"MOVE does not merge the two TILEs": func(c claim) bool {
		return hasPair(c.Board, c.tiles[0]) && !merges(c.Board, c.move, c.tiles[0])
	},
	"MOVE leaves no pair of TILEs to merge next": func(c claim) bool { return !hasPair(c.after, c.tiles[0]) },
	"MOVE leaves no pair to merge next":          func(c claim) bool { return !hasAnyPair(c.after) },
	"MOVE makes it harder to build your next TILE soon": func(c claim) bool {
		return oddsOfMaking(c.Board, c.move, c.tiles[0]) < oddsOfMaking(c.Board, c.rival, c.tiles[0])
	},
	"MOVE gives you a better chance of one": func(c claim) bool {
		return oddsOfMaking(c.Board, c.move, c.tiles[0]) > oddsOfMaking(c.Board, c.rival, c.tiles[0])
	},

	"MOVE puts the TILE in a corner":                         putsInACorner,
	"MOVE is an exception: it gives the TILE another corner": putsInACorner,
	"MOVE makes a new TILE in a corner":                      makesInACorner,
	"MOVE is an exception: it makes TILE in another corner":  makesInACorner,
	"MOVE keeps the TILE in its corner": func(c claim) bool {
		return c.after.Top() == c.tiles[0] && keepsItsCorner(c.Board, c.after)
	},
	"MOVE pulls the TILE out of its corner": func(c claim) bool {
		return c.tiles[0] == c.Board.Top() && slices.ContainsFunc(c.Board.Paths(c.move), func(path game.Path) bool {
			return path.Tile == c.tiles[0] && isCorner(c.Board, path.From) && path.To != path.From
		})
	},
	"MOVE pulls the TILE out of its corner, into another": func(c claim) bool {
		return c.tiles[0] == c.Board.Top() && slices.ContainsFunc(c.Board.Paths(c.move), func(path game.Path) bool {
			return path.Tile == c.tiles[0] && isCorner(c.Board, path.From) && isCorner(c.Board, path.To) && path.To != path.From
		})
	},
	"MOVE keeps it where it is, which is better":      func(c claim) bool { return keepsItsCorner(c.Board, c.after) },
	"MOVE keeps it there":                             func(c claim) bool { return keepsItsCorner(c.Board, c.after) },
	"MOVE keeps your biggest tile in a corner":        func(c claim) bool { return keepsItsCorner(c.Board, c.after) },
	"MOVE leaves your biggest tile out of the corner": func(c claim) bool { return !hasCorner(c.after) },
	"MOVE makes the new TILE away from the corner": func(c claim) bool {
		isNew := c.after.Top() == c.tiles[0] && c.Board.Top() < c.tiles[0]
		return isNew && hasCorner(c.Board) && !keepsItsCorner(c.Board, c.after)
	},
	"MOVE makes it harder to get the TILE to a corner": func(c claim) bool {
		return c.tiles[0] == c.Board.Top() && oddsOfCorner(c.after) < oddsOfCorner(c.Board.After(c.rival))
	},
	"MOVE is an exception: it helps the TILE get there": helpsToClearWay,
	"MOVE makes that easier":                            helpsToClearWay,
	"MOVE helps to clear a way to a corner for the TILE": func(c claim) bool {
		hasBetterWay := slices.ContainsFunc(c.LegalMoves(), func(move game.Direction) bool {
			return hasCorner(c.Board.After(move)) || oddsOfCorner(c.Board.After(move)) > oddsOfCorner(c.after)+0.06
		})
		return c.tiles[0] == c.Board.Top() && !hasCorner(c.Board) && !hasBetterWay && oddsOfCorner(c.after) >= 0.5
	},
	"MOVE risks a trap: the TILE could lose its corner": func(c claim) bool {
		return c.tiles[0] == c.after.Top() && hasCorner(c.after) && mayBeTrapped(c.after)
	},
	"MOVE avoids that trap": func(c claim) bool { return hasCorner(c.after) && !mayBeTrapped(c.after) },

	"MOVE is an exception: the full SIDE stays put": func(c claim) bool {
		tiles := sideOf(c.Board, c.words[0])
		return isFull(c.Board, c.words[0]) && slices.Equal(tiles, sideOf(c.after, c.words[0])) &&
			max(tiles[0], tiles[len(tiles)-1]) == c.after.Top()
	},
	"MOVE is an exception: it is worth leaving the corner": func(c claim) bool {
		return slices.ContainsFunc(c.Board.Paths(c.move), func(path game.Path) bool {
			return path.Tile == c.Board.Top() && isCorner(c.Board, path.From) && path.To != path.From
		})
	},
	"MOVE is an exception: it makes the TILE outside your corner": func(c claim) bool {
		isNew := c.tiles[0] == c.after.Top() && c.Board.Top() < c.tiles[0]
		return isNew && hasCorner(c.Board) && !keepsItsCorner(c.Board, c.after)
	},
	"MOVE is an exception: it is worth breaking the chain": func(c claim) bool {
		return keepsItsCorner(c.Board, c.after) && sum(chainOf(c.after)) < sum(chainOf(c.Board))
	},
	"MOVE is an exception: the TILE is out of your corner anyway": func(c claim) bool {
		return c.tiles[0] == c.Board.Top() && c.Board.At(c.corner) != c.tiles[0]
	},
	"MOVE is an exception: it beats taking a corner now": func(c claim) bool {
		isHome := func(board game.Board) bool { return board.At(c.corner) == board.Top() }
		takesOne := func(move game.Direction) bool { return move != c.move && hasCorner(c.Board.After(move)) }
		return !isHome(c.Board) && !isHome(c.after) && slices.ContainsFunc(c.LegalMoves(), takesOne)
	},
	"MOVE is an exception: it is worth risking the corner": func(c claim) bool {
		return hasCorner(c.after) && mayBeTrapped(c.after)
	},
	"MOVE is an exception: OTHER and OTHER can't move": func(c claim) bool {
		return !c.Board.Allows(moveNamed(c.words[0])) && !c.Board.Allows(moveNamed(c.words[1]))
	},
	"MOVE puts the TILE in your corner": func(c claim) bool {
		return comesHome(c) && !isMadeAt(c, c.corner)
	},
	"MOVE makes a new TILE in your corner": func(c claim) bool { return comesHome(c) && isMadeAt(c, c.corner) },

	"MOVE breaks your chain along the edge, at the TILE": func(c claim) bool {
		isChanged := func(cell game.Cell) bool { return neighbours(c.Board, cell) < 4 && c.after.At(cell) != c.tiles[0] }
		isNamed := slices.Contains(chainOf(c.Board), c.tiles[0]) && slices.ContainsFunc(c.Board.CellsOf(c.tiles[0]), isChanged)
		return isNamed && sum(chainOf(c.after)) < sum(chainOf(c.Board))
	},
	"MOVE keeps that chain whole": func(c claim) bool { return sum(chainOf(c.after)) >= sum(chainOf(c.Board)) },
	"After MOVE, the TILE and the TILE are apart": func(c claim) bool {
		stays := func(tile game.Tile) bool { return len(c.Board.CellsOf(tile)) > 0 && !merges(c.Board, c.move, tile) }
		// The player sees no tile that the other move would make.
		unmade := c.Board.After(c.rival)
		for _, path := range c.Board.Paths(c.rival) {
			if path.Merges {
				unmade = unmade.With(path.To, game.Empty)
			}
		}
		areApart := !touch(c.after, c.tiles[0], c.tiles[1]) && touch(unmade, c.tiles[0], c.tiles[1])
		return stays(c.tiles[0]) && stays(c.tiles[1]) && areApart
	},
	"MOVE leaves the two TILEs far apart": func(c claim) bool {
		return gapOf(c, c.move) > 2 && gapOf(c, c.rival) <= 2
	},
	"MOVE has them closer":                           func(c claim) bool { return gapOf(c, c.move) < gapOf(c, c.rival) },
	"MOVE leaves the TILE in the middle, in the way": leavesInMiddle,
	"MOVE has it at an edge":                         func(c claim) bool { return !leavesInMiddle(c) },
	"MOVE shuts one TILE in among tiles of TILE and more": func(c claim) bool {
		return slices.ContainsFunc(c.after.CellsOf(c.tiles[0]), func(cell game.Cell) bool {
			isLower := func(neighbour game.Cell) bool { return c.after.At(neighbour) < c.tiles[1] }
			hasLower := slices.ContainsFunc(slices.Collect(c.after.Neighbours(cell)), isLower)
			return !isMadeAt(c, cell) && isShutIn(c.after, cell) && !hasLower
		})
	},
	"MOVE does not shut it in": func(c claim) bool {
		return slices.ContainsFunc(c.Board.Paths(c.move), func(path game.Path) bool {
			return path.Tile <= c.tiles[0] && !isShutIn(c.after, path.To)
		})
	},

	"MOVE leaves no pair, so the next tile can end the game": func(c claim) bool {
		return c.after.CountEmpty() == 1 && !hasNeighbouringPair(c.after) && riskOf(c, c.move, 1) > 0
	},
	"MOVE leaves no pair, so any new tile ends the game": func(c claim) bool {
		return !hasNeighbouringPair(c.after) && riskOf(c, c.move, 1) > 0.999
	},
	"After MOVE, the game can go on":         func(c claim) bool { return riskOf(c, c.move, 1) < 0.999 },
	"After MOVE, any new tile leaves a move": func(c claim) bool { return riskOf(c, c.move, 1) == 0 },
	"After MOVE, the risk of getting stuck soon is PERCENT": func(c claim) bool {
		risk := riskOf(c, c.move, soon(c))
		return risk > riskOf(c, c.rival, soon(c)) && isShownAs(risk, c.words[0])
	},
	"MOVE cuts it to PERCENT":           func(c claim) bool { return isShownAs(riskOf(c, c.move, soon(c)), c.words[0]) },
	"MOVE leaves the board nearly full": func(c claim) bool { return c.after.CountEmpty() <= 3 },
	"MOVE leaves more free cells":       func(c claim) bool { return c.after.CountEmpty() > c.Board.After(c.rival).CountEmpty() },

	"MOVE lowers your chance to PERCENT": func(c claim) bool {
		chance := c.chances.Of(c.move).Chance
		return chance < c.chances.Of(c.rival).Chance && isShownAs(float64(chance), c.words[0])
	},
	"MOVE keeps it at PERCENT": func(c claim) bool { return isShownAs(float64(c.chances.Of(c.move).Chance), c.words[0]) },
	"No move is much worse than the best": func(c claim) bool {
		highest := float64(c.chances.Highest().Points())
		isPlainlyLower := func(option coach.Option) bool { return float64(option.Chance.Points()) < min(highest-3, 0.9*highest) }
		return !slices.ContainsFunc(c.chances.Options, isPlainlyLower)
	},
	"No move can save this game": func(c claim) bool { return c.chances.Highest() == 0 },
}

func helpsToClearWay(c claim) bool {
	return oddsOfCorner(c.after) > oddsOfCorner(c.Board.After(c.rival))
}

func putsInACorner(c claim) bool {
	isNewThere := func(corner game.Cell) bool { return c.Board.At(corner) != c.tiles[0] && !isMadeAt(c, corner) }
	return c.tiles[0] == c.after.Top() && slices.ContainsFunc(topCorners(c.after), isNewThere)
}

func makesInACorner(c claim) bool {
	isMade := func(corner game.Cell) bool { return isMadeAt(c, corner) }
	return c.tiles[0] == c.after.Top() && slices.ContainsFunc(topCorners(c.after), isMade)
}

func comesHome(c claim) bool {
	return c.tiles[0] == c.after.Top() && c.after.At(c.corner) == c.tiles[0] && c.Board.At(c.corner) != c.Board.Top()
}

func isMadeAt(c claim, cell game.Cell) bool {
	return slices.ContainsFunc(c.Board.Paths(c.move), func(path game.Path) bool { return path.Merges && path.To == cell })
}

// leavesPairThatIsSeen reports a pair of two tiles that are on the board before the move.
func leavesPairThatIsSeen(c claim) bool {
	seen := c.after
	for _, cell := range c.after.CellsOf(c.tiles[0]) {
		if isMadeAt(c, cell) {
			seen = seen.With(cell, c.tiles[0]+1)
		}
	}
	return hasPair(seen, c.tiles[0])
}

func leavesInMiddle(c claim) bool {
	isInMiddle := func(cell game.Cell) bool { return neighbours(c.after, cell) == 4 }
	return slices.ContainsFunc(c.after.CellsOf(c.tiles[0]), isInMiddle)
}

// gapOf counts the steps between the only two of a tile after a move.
func gapOf(c claim, move game.Direction) int {
	twins := [2]game.Cell(c.Board.After(move).CellsOf(c.tiles[0]))
	return twins[0].StepsTo(twins[1])
}

// isShownAs allows for rounding, and for the ends of the scale, which are shown as 99% and <1%.
func isShownAs(chance float64, percent string) bool {
	shown := must(strconv.ParseFloat(strings.Trim(percent, "<%"), 64))
	return 100*chance > shown-1 && 100*chance < shown+1
}

func merges(board game.Board, move game.Direction, tile game.Tile) bool {
	return slices.ContainsFunc(board.Paths(move), func(path game.Path) bool { return path.Merges && path.Tile == tile })
}

func hasPair(board game.Board, tile game.Tile) bool {
	return slices.ContainsFunc(game.Directions[:], func(move game.Direction) bool { return merges(board, move, tile) })
}

func hasAnyPair(board game.Board) bool {
	return slices.ContainsFunc(game.Directions[:], func(move game.Direction) bool {
		return board.After(move).CountEmpty() > board.CountEmpty()
	})
}

func hasNeighbouringPair(board game.Board) bool {
	for _, tile := range board.All {
		if tile != game.Empty && touch(board, tile, tile) {
			return true
		}
	}
	return false
}

func touch(board game.Board, one, other game.Tile) bool {
	for _, cell := range board.CellsOf(one) {
		for neighbour := range board.Neighbours(cell) {
			if board.At(neighbour) == other {
				return true
			}
		}
	}
	return false
}

func neighbours(board game.Board, cell game.Cell) int {
	return len(slices.Collect(board.Neighbours(cell)))
}

func isCorner(board game.Board, cell game.Cell) bool { return neighbours(board, cell) == 2 }

// topCorners are the corners that hold a top tile.
func topCorners(board game.Board) []game.Cell {
	return slices.DeleteFunc(board.CellsOf(board.Top()), func(cell game.Cell) bool { return !isCorner(board, cell) })
}

func hasCorner(board game.Board) bool { return len(topCorners(board)) > 0 }

func keepsItsCorner(before, after game.Board) bool {
	return slices.ContainsFunc(topCorners(before), func(cell game.Cell) bool { return after.At(cell) == after.Top() })
}

func isShutIn(board game.Board, cell game.Cell) bool {
	for neighbour := range board.Neighbours(cell) {
		if board.At(neighbour).Value() < max(4*board.At(cell).Value(), 16) {
			return false
		}
	}
	return true
}

func sideOf(board game.Board, name string) (tiles []game.Tile) {
	last := board.Size() - 1
	for i := range board.Size() {
		tiles = append(tiles, board.At(map[string]game.Cell{
			"top row": {Col: i}, "bottom row": {Row: last, Col: i}, "left column": {Row: i}, "right column": {Row: i, Col: last},
		}[name]))
	}
	return tiles
}

func isFull(board game.Board, side string) bool {
	return !slices.Contains(sideOf(board, side), game.Empty)
}

// chainOf is the heaviest run of tiles of 32 and up that falls along the top row from a top tile, however the board is turned.
func chainOf(board game.Board) (chain []game.Tile) {
	for turn := range game.Symmetries {
		row := sideOf(turn.Board(board), "top row")
		length := 1
		for length < len(row) && row[length] <= row[length-1] && row[length].Value() >= 32 {
			length++
		}
		if row[0] == board.Top() && sum(row[:length]) > sum(chain) {
			chain = row[:length]
		}
	}
	return chain
}

func sum(tiles []game.Tile) (total int64) {
	for _, tile := range tiles {
		total += tile.Value()
	}
	return total
}

func mayBeTrapped(after game.Board) bool {
	return meanOverNewTiles(after, func(board game.Board) float64 {
		for _, next := range board.Slides {
			if hasCorner(next) || next.Top() > board.Top() {
				return 0
			}
		}
		if board.Stuck() {
			return 0
		}
		return 1
	}) > 0
}

func meanOverNewTiles(after game.Board, worth func(game.Board) float64) (mean float64) {
	free := after.CellsOf(game.Empty)
	for _, cell := range free {
		mean += (0.9*worth(after.With(cell, game.Two)) + 0.1*worth(after.With(cell, game.Four))) / float64(len(free))
	}
	return mean
}

// oddsWithin is the chance that the best play reaches a goal within some more moves.
func oddsWithin(after game.Board, moves int, isGoal func(before game.Board, move game.Direction) bool) float64 {
	known := make([]map[game.Board]float64, moves+1)
	var odds func(after game.Board, moves int) float64
	odds = func(after game.Board, moves int) float64 {
		if chance, isKnown := known[moves][after]; isKnown || moves == 0 {
			return chance
		}
		chance := meanOverNewTiles(after, func(board game.Board) (best float64) {
			for move, next := range board.Slides {
				if isGoal(board, move) {
					return 1
				}
				best = max(best, odds(next, moves-1))
			}
			return best
		})
		if known[moves] == nil {
			known[moves] = map[game.Board]float64{}
		}
		known[moves][after] = chance
		return chance
	}
	return odds(after, moves)
}

func oddsOfCorner(after game.Board) float64 {
	if hasCorner(after) {
		return 1
	}
	return oddsWithin(after, 2, func(before game.Board, move game.Direction) bool { return hasCorner(before.After(move)) })
}

func oddsOfMaking(board game.Board, move game.Direction, tile game.Tile) float64 {
	makes := func(before game.Board, move game.Direction) bool { return merges(before, move, tile-1) }
	if makes(board, move) {
		return 1
	}
	return oddsWithin(board.After(move), 3, makes)
}

// soon is the number of new tiles that a risk is about.
func soon(c claim) int {
	if c.chances.Measure == coach.Win {
		return 4
	}
	return 6
}

// riskOf is the chance of having no move after one of some new tiles, with the best play. Making the target counts as safe.
func riskOf(c claim, move game.Direction, tiles int) float64 {
	known := make([]map[game.Board]float64, tiles+1)
	var risk func(after game.Board, left int) float64
	risk = func(after game.Board, left int) float64 {
		isSafe := after.CountEmpty() > left || tiles > 1 && after.Top() >= c.chances.Target
		if chance, isKnown := known[left][after]; isKnown || isSafe {
			return chance
		}
		chance := meanOverNewTiles(after, func(board game.Board) float64 {
			least := 1.0
			for _, next := range board.Slides {
				least = min(least, risk(next, left-1))
			}
			return least
		})
		if known[left] == nil {
			known[left] = map[game.Board]float64{}
		}
		known[left][after] = chance
		return chance
	}
	return risk(c.Board.After(move), tiles)
}
