package coach

import (
	"game2048/internal/coach/outlook"
	"game2048/internal/game"
)

// IsStrongPlayersMove reports a 4x4 move that the learned player or autoplay would make. Comparing it with
// one rival first saves most searches.
func (c *Coach) IsStrongPlayersMove(rules game.Rules, board game.Board, move, rival game.Direction) bool {
	isChosenOf := func(moves game.Moves) bool { return c.Choose(rules, board, moves) == move }
	isLearnedPlayers := isChosenOf(game.Moves{move, rival}) && isChosenOf(game.State{Rules: rules, Board: board}.LegalMoves())
	return isLearnedPlayers || c.WouldPlay(rules, board, move)
}

// liftStrongMoves raises the outlook of a strong player's move until it is close to the best. Such a move is
// never a fault, so its bar must not be under that of one, and play-outs show that the networks underrate it.
func (c *Coach) liftStrongMoves(chances Chances, rules game.Rules, board game.Board) {
	if chances.Target != outlook.FirstTarget { // a later outlook has had the learned player's opinion already
		return
	}
	best := chances.mostAsTaught(board, 0)
	least := best.Chance.LeastClose()
	for i, option := range chances.Options {
		isLow, isRisky := option.Chance.Points() < least, option.Exact < AsSafe*best.Exact
		chances.Options[i].IsStrong = (isLow || isRisky) && c.IsStrongPlayersMove(rules, board, option.Move, best.Move)
		if isLow && chances.Options[i].IsStrong {
			chances.Options[i].Chance = min(Chance(least)/100, option.Exact)
		}
	}
}
