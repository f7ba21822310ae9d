package coach

import (
	"slices"

	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/outlook"
	"game2048/internal/coach/search"
	"game2048/internal/game"
)

// addSecondOpinion corrects the outlook past 2048, where its network undervalues other styles of play.
// It scales the highest chance by how long the learned player expects to last after each move, and gives
// that twice the network's weight.
func (c *Coach) addSecondOpinion(chances Chances, board game.Board) {
	player := c.players.Get().(*search.LearnedPlayer)
	defer c.players.Put(player)
	lives := player.Lives(bitboard.Pack(board))
	highest := chances.Highest()
	longest := max(slices.Max(lives[:]), 1)
	for i, option := range chances.Options {
		second := highest * Chance(lives[option.Move]) / Chance(longest)
		if option.Chance == 1 {
			second = 1
		} else if highest == 1 { // only a move that makes the target is certain of it
			second = min(second, option.Chance)
		}
		chances.Options[i].Chance = (option.Chance + 2*second) / 3
		chances.Options[i].SecondOpinion = second
	}
}

// playOutLastMerges replaces the outlook where the target is only a few moves away, as the networks
// have seldom seen such boards. Further off, play-outs would overrate every move: the learned player nearly always wins.
func (c *Coach) playOutLastMerges(chances Chances, board game.Board) {
	const games, fewMoves, nearlyAll = 32, 14, 28
	player := c.players.Get().(*search.LearnedPlayer)
	defer c.players.Put(player)
	isNear := slices.ContainsFunc(chances.Options, func(option Option) bool {
		made := 0
		for end := range player.PlayOuts(bitboard.Pack(board.After(option.Move)), chances.Target, games, fewMoves) {
			if end.Holds(chances.Target) {
				made++
			}
		}
		return made >= nearlyAll
	})
	if !isNear {
		return
	}
	for i, option := range chances.Options {
		if option.Chance < 1 { // only a move that makes the target is certain of it
			chances.Options[i].Chance = min(c.PlayedOut(board, option.Move), 0.99)
		}
	}
}

// PlayedOut is a move's outlook, read at the ends of some short play-outs by the
// learned player. It takes tens of milliseconds, and is far surer than Chances.
func (c *Coach) PlayedOut(board game.Board, move game.Direction) Chance {
	const games, length = 160, 100
	after := board.After(move)
	target := outlookTarget(board)
	player := c.players.Get().(*search.LearnedPlayer)
	defer c.players.Put(player)
	var sum float64
	for end := range player.PlayOuts(bitboard.Pack(after), target, games, length) {
		sum += outlook.Chance(c.careful(target), end, target)
	}
	return Chance(sum / games)
}
