package review

import (
	"cmp"
	"context"
	"slices"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// TypicalLine plays a move, and then the coach's up to a length. It uses typical new tiles, and not
// the game's own: of seven random deals, the one with the median result.
func TypicalLine(ctx context.Context, c *coach.Coach, from game.State, first game.Direction, length int) game.Timeline {
	const deals = 7
	type line struct {
		game.Timeline
		chance coach.Chance
	}
	lines := make([]line, deals)
	for i := range lines {
		l := &lines[i]
		l.Timeline = game.Begin(from.Rules, from.Seed+1+game.Seed(i), from.Board)
		l.Play(first)
		for !l.Now().Over() {
			hint, err := c.Hint(ctx, from.Rules, l.Now().Board)
			if err != nil || l.Now().Played == length {
				l.chance = hint.Top()
				break
			}
			l.Play(hint.Best)
		}
		if l.Now().Board.Top() > from.Board.Top() && l.Now().Won() {
			l.chance = 1
		}
	}
	slices.SortStableFunc(lines, func(a, b line) int { return cmp.Compare(a.chance, b.chance) })
	return lines[deals/2].Timeline
}
