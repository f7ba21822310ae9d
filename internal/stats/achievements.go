package stats

import (
	"slices"

	"game2048/internal/game"
	"game2048/internal/store"
)

// Achievements are what a game has done that none of the earlier ones did.
type Achievements struct {
	// Tile is the game's top tile.
	Tile                       game.Tile
	IsFirst, IsFastest, IsBest bool
	IsFirstWithHelp            bool
	// WasMadeWithHelp is set if the player has had the tile before, with help or at a second try.
	WasMadeWithHelp bool
}

// AchievementsOf compares a game with the player's others. The list may have the game itself too.
func AchievementsOf(g store.Game, games []store.Game) Achievements {
	rules := g.Record.Rules
	others := slices.DeleteFunc(slices.Clone(games), func(other store.Game) bool { return other.ID == g.ID })
	earlier := Of(others, rules)
	a := Achievements{Tile: g.Top}
	if g.Practice || g.Assisted {
		a.IsFirstWithHelp = earlier.Wins+earlier.AssistedWins == 0 && winsWithHelp(append(others, g), rules) > 0
		return a
	}
	split, isTimed := g.Timing.Splits[g.Top]
	best := store.SummaryOf(others...).Best[rules.Key()]
	a.IsFirst = g.Top > earlier.Top() && (g.Won() || len(earlier.Games) > 0)
	a.WasMadeWithHelp = a.IsFirst && slices.ContainsFunc(others, func(other store.Game) bool {
		isMade := !other.Practice || other.SecondTry && other.Record.From.Top() < g.Top
		return other.Record.Rules == rules && other.Top >= g.Top && isMade && (other.Assisted || other.Practice)
	})
	a.IsFastest = isTimed && split < earlier.Fastest[g.Top]
	a.IsBest = best > 0 && g.CountedScore > best
	return a
}
