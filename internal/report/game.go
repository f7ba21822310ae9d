package report

import (
	"fmt"
	"time"

	"game2048/internal/game"
	"game2048/internal/highscores"
	"game2048/internal/session"
	"game2048/internal/stats"
	"game2048/internal/store"
	"game2048/internal/words"
)

// Status describes a game in a few words, as in "won, assisted". One that is finished, and was
// neither won nor lost, was given up.
func Status(g store.Game, isLost bool) words.Text {
	return words.List(", ", outcome(g, isLost), kindOf(g))
}

func outcome(g store.Game, isLost bool) words.Text {
	switch {
	case g.Won() && (g.Finished || g.SecondTry):
		return words.SayAs("status of a game", "won")
	case isLost:
		return words.SayAs("status of a game", "lost")
	case g.Finished:
		// Translators: given up for a new game.
		return words.SayAs("status of a game", "left")
	}
	return words.SayAs("status of a game", "in progress")
}

// kindOf is empty for an ordinary game.
func kindOf(g store.Game) words.Text {
	switch {
	case g.Fork != "":
		// Translators: the same game was also played on another machine.
		return words.SayAs("status of a game", "second copy")
	case g.SecondTry:
		// Translators: played again from a board of an earlier game.
		return words.SayAs("status of a game", "second try")
	case g.Practice:
		return words.SayAs("status of a game", "practice")
	case g.Assisted:
		// Translators: played with hints, undo or the guide.
		return words.SayAs("status of a game", "assisted")
	}
	return words.Text{}
}

// Points writes a score with its noun.
func Points(score game.Score) words.Text {
	return words.Count(int(score), "{count} point", "{count} points")
}

// Rules names rules by what a player sees of them, as in "3x3 to 256".
func Rules(rules game.Rules) words.Text {
	// Translators: a board and the tile that wins on it, as in "3x3 to 256". Keep it short.
	return words.Say("{size} to {goal}").With("size", Size(rules)).With("goal", words.Of(rules.Goal))
}

// Size is a board's, as in "3x3".
func Size(rules game.Rules) words.Text { return words.Verbatim(fmt.Sprintf("%dx%[1]d", rules.Size)) }

// Title is the name of the game that some rules are of, which no language changes.
func Title(rules game.Rules) words.Text { return words.Verbatim(rules.Title()) }

// Mode names a mode in a word.
func Mode(mode game.Mode) words.Text {
	if mode == game.Classic {
		// Translators: the usual game, 4x4 to 2048. It is on the key line, so keep it short. The other mode is called 256.
		return words.SayAs("mode", "classic")
	}
	return words.Verbatim(string(mode))
}

// AtPlace fills a text's places {rank} and {total} with a place in a high-score table.
func AtPlace(text words.Text, place highscores.Place) words.Text {
	return text.With("rank", words.Number(place.Rank)).With("total", words.Number(place.Of))
}

// AssistanceQuestion says what agreeing to help would mean.
func AssistanceQuestion(counted game.Score) words.Text {
	if counted == 0 {
		return words.Say("With help or undo, this game can't count as a high score.")
	}
	return words.Count(int(counted),
		"With help or undo, only your {count} point so far can count as a high score.",
		"With help or undo, only your {count} points so far can count as a high score.")
}

// Guide says that the guide has been turned on, or off.
func Guide(isOn bool) words.Text {
	if isOn {
		// Translators: the guide holds a bad move back, and plays it if the player makes it again.
		return words.Say("The guide is on: it holds back a bad move, unless you wait and repeat it")
	}
	return words.Say("The guide is off")
}

// GiveUpTerms says what starting over would mean for a game.
func GiveUpTerms(s *session.Session) words.Text {
	switch {
	case s.Practice():
		return words.Say("This practice game ends here.")
	case s.CountedScore() == 0:
		return words.Say("This game ends here. None of its points count.")
	}
	// Translators: under "Start over?". The points of the game that is given up enter the high scores under the player's {name}.
	return words.Count(int(s.CountedScore()),
		"If it makes the top ten, its {count} point goes under {name}.",
		"If they make the top ten, its {count} points go under {name}.").With("name", Inert(s.Owner()))
}

// Clock writes a playing time, as in 14:07 or 1:02:03.
func Clock(d time.Duration) string {
	seconds := int(d.Seconds())
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Length is a game's moves and, if it is known, its time.
func Length(g store.Game) words.Text {
	moves := len(g.Record.Moves)
	if g.Timing.Total < time.Second {
		return words.Count(moves, "{count} move", "{count} moves")
	}
	// Translators: {time} is how long the game took, as in 14:07.
	return words.Count(moves, "{count} move in {time}", "{count} moves in {time}").
		With("time", words.Verbatim(Clock(g.Timing.Total)))
}

// Achievements words what a game has done that none of the earlier ones did.
func Achievements(a stats.Achievements) (lines []words.Text) {
	tile := words.Of(a.Tile)
	switch {
	case a.IsFirstWithHelp:
		// Translators: {tile} is a number, such as 512, that the player has never made before.
		lines = append(lines, words.Say("Your first {tile}, with help").With("tile", tile))
	case a.WasMadeWithHelp:
		// Translators: {tile} is a number, such as 512, that the player has only made with help before.
		lines = append(lines, words.Say("Your first {tile} without help").With("tile", tile))
	case a.IsFirst:
		// Translators: {tile} is a number, such as 512, that the player has never made before.
		lines = append(lines, words.Say("Your first {tile}").With("tile", tile))
	case a.IsFastest:
		// Translators: {tile} is a number, such as 512, that the player has never made so soon.
		lines = append(lines, words.Say("Your fastest {tile}").With("tile", tile))
	}
	if a.IsBest {
		// Translators: the player's highest score so far.
		lines = append(lines, words.Say("A new Best"))
	}
	return lines
}
