package stats

import (
	"cmp"
	"maps"
	"slices"

	"game2048/internal/game"
	"game2048/internal/store"
)

// hadHelpToWin reports a game in which help began before any win.
func hadHelpToWin(g store.Game) bool { return g.Assisted && g.TopAlone == game.Empty }

// winsWithHelp counts the games that made their goal with help, or at a second try. They need not be
// finished, as a winner may play on. A game and all the second tries that came from it give one win at most.
func winsWithHelp(games []store.Game, rules game.Rules) int {
	wins := 0
	var wonTries []store.Game
	for _, g := range games {
		switch {
		case g.Record.Rules != rules:
		case !g.Practice:
			if g.Won() && hadHelpToWin(g) {
				wins++
			}
		case g.SecondTry && g.Won() && g.Record.From.Top() < rules.Goal:
			wonTries = append(wonTries, g)
		}
	}
	if len(wonTries) == 0 {
		return wins
	}
	return wins + winsAtSecondTry(wonTries, games, rules)
}

// winsAtSecondTry counts the lost games that some second tries have turned into a win.
func winsAtSecondTry(wonTries, games []store.Game, rules game.Rules) int {
	realGames := map[store.ID]store.Game{}
	for _, g := range games {
		if g.Record.Rules == rules && !g.Practice {
			realGames[g.ID] = g
		}
	}
	origins := map[string]bool{}
	for _, try := range wonTries {
		if try.Origin == "" {
			try.Origin = originOf(try, realGames)
		}
		origin, isOwn := realGames[try.Origin]
		if isOwn && !origin.Won() || !isOwn && hasFairPart(try) {
			origins[cmp.Or(string(try.Origin), try.Record.From.String())] = true
		}
	}
	return len(origins)
}

// originOf looks for the board of a second try that doesn't say where it came from, in any turn, among the player's games.
func originOf(try store.Game, realGames map[store.ID]store.Game) store.ID {
	from := try.Record.From
	var turned []game.Board
	for symmetry := range game.Symmetries {
		turned = append(turned, symmetry.Board(from))
	}
	for _, id := range slices.Sorted(maps.Keys(realGames)) {
		g := realGames[id]
		if g.Top < from.Top() {
			continue
		}
		state := g.Record.Start()
		for _, move := range g.Record.Moves {
			if state.Board.Top() == from.Top() && slices.Contains(turned, state.Board) {
				return id
			}
			state, _, _ = state.Move(move)
		}
	}
	return ""
}

// hasFairPart reports whether a second try started with at least a quarter of its goal still to be built.
func hasFairPart(try store.Game) bool {
	var given int64
	for _, tile := range try.Record.From.All {
		given += tile.Value()
	}
	return 4*given <= 3*try.Record.Rules.Goal.Value()
}
