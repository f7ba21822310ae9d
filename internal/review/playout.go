package review

import (
	"cmp"
	"context"
	"slices"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// playout is a few moves from a board, and the chance that they leave.
type playout struct {
	game.Timeline
	chance coach.Chance
}

// TypicalPlayout plays a move, and then the coach's up to a length. It uses typical new tiles, and not
// the game's own: of seven random deals, the one with the median result.
func TypicalPlayout(ctx context.Context, c *coach.Coach, from game.State, first game.Direction, length int) game.Timeline {
	const deals = 7
	playouts := make([]*playout, deals) // a sort of pointers is linked already, and one of values would add to the binary
	for i := range playouts {
		p := &playout{Timeline: game.Begin(from.Rules, from.Seed+1+game.Seed(i), from.Board)}
		playouts[i] = p
		p.Play(first)
		for !p.Now().Over() {
			hint, err := c.Hint(ctx, from.Rules, p.Now().Board)
			if err != nil || p.Now().Played == length {
				p.chance = hint.Highest()
				break
			}
			p.Play(hint.Best)
		}
		// A game that was won before the playout has to make a higher tile to count as a success.
		if p.Now().Board.Top() > from.Board.Top() && p.Now().Won() {
			p.chance = 1
		}
	}
	slices.SortFunc(playouts, func(a, b *playout) int { return cmp.Compare(a.chance, b.chance) })
	return playouts[deals/2].Timeline
}
