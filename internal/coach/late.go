package coach

import (
	"slices"

	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/outlook"
	"game2048/internal/coach/search"
	"game2048/internal/game"
)

// addSecondOpinion corrects the outlook past 2048, where its network undervalues other styles of play.
// It scales the top chance by how long the learned player expects to last after each move, and gives
// that twice the network's weight.
func (c *Coach) addSecondOpinion(chances Chances, board game.Board) {
	player := c.players.Get().(*search.LearnedPlayer)
	defer c.players.Put(player)
	lives := player.Lives(bitboard.Pack(board))
	top, longest := chances.Top(), max(slices.Max(lives[:]), 1)
	for i, option := range chances.Options {
		second := top * Chance(lives[option.Move]) / Chance(longest)
		if option.Chance == 1 {
			second = 1
		} else if top == 1 { // only a move that makes the target is certain of it
			second = min(second, option.Chance)
		}
		chances.Options[i].Chance, chances.Options[i].SecondOpinion = (option.Chance+2*second)/3, second
	}
}

// PlayedOut is a move's outlook past 2048, read at the ends of some short play-outs by the
// learned player. It takes tens of milliseconds, and is far surer than Chances.
func (c *Coach) PlayedOut(board game.Board, move game.Direction) Chance {
	after, _ := board.Slide(move)
	return c.playedOut(bitboard.Pack(after), outlookTarget(board), 160, 100)
}

func (c *Coach) playedOut(after bitboard.Board, target game.Tile, games, length int) Chance {
	player := c.players.Get().(*search.LearnedPlayer)
	defer c.players.Put(player)
	var sum float64
	for end := range player.PlayOuts(after, target, games, length) {
		sum += outlook.Chance(c.careful(target), end, target)
	}
	return Chance(sum / float64(games))
}
