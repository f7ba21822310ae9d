package report

import (
	"fmt"
	"time"

	"game2048/internal/game"
	"game2048/internal/plaintext"
	"game2048/internal/session"
	"game2048/internal/stats"
	"game2048/internal/store"
	"game2048/internal/words"
)

// Status describes a game in a few words, as in "won, assisted". One that is finished, and was
// neither won nor lost, was given up.
func Status(g store.Game, isLost bool) string {
	status := "in progress"
	switch {
	case g.Won() && (g.Finished || g.SecondTry):
		status = "won"
	case isLost:
		status = "lost"
	case g.Finished:
		status = "left"
	}
	switch {
	case g.Fork != "":
		status += ", second copy"
	case g.SecondTry:
		status += ", second try"
	case g.Practice:
		status += ", practice"
	case g.Assisted:
		status += ", assisted"
	}
	return status
}

// Direction is the label of a direction's button, which also names it in a sentence.
func Direction(direction game.Direction) words.Text { return words.Direction(direction) }

// DirectionLabels has the labels of all four, for a layout to measure.
func DirectionLabels() []words.Text { return words.Directions() }

// Points writes a score with its noun.
func Points(score game.Score) string { return plaintext.Count(int(score), "point", "points") }

// Rules names rules by what a player sees of them, as in "3x3 to 256".
func Rules(rules game.Rules) string { return fmt.Sprintf("%dx%[1]d to %v", rules.Size, rules.Goal) }

// AssistanceQuestion says what agreeing to help would mean.
func AssistanceQuestion(counted game.Score) string {
	if counted == 0 {
		return "With help or undo, this game can't count as a high score."
	}
	return fmt.Sprintf("With help or undo, only your %s so far can count as a high score.", Points(counted))
}

// Guide says that the guide has been turned on, or off.
func Guide(isOn bool) string {
	if isOn {
		return "The guide is on: it stops a costly move, until you repeat it"
	}
	return "The guide is off"
}

// GiveUpTerms says what starting over would mean for a game.
func GiveUpTerms(s *session.Session) string {
	switch {
	case s.Practice():
		return "This practice game ends here."
	case s.CountedScore() == 0:
		return "This game ends here. None of its points count."
	}
	return fmt.Sprintf("If they make the top ten, its %d points go under %s.", s.CountedScore(), s.Owner())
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
func Length(g store.Game) string {
	moves := plaintext.Count(len(g.Record.Moves), "move", "moves")
	if g.Timing.Total < time.Second {
		return moves
	}
	return moves + " in " + Clock(g.Timing.Total)
}

// Achievements words what a game has done that none of the earlier ones did.
func Achievements(a stats.Achievements) (lines []string) {
	switch {
	case a.IsFirstWithHelp:
		lines = append(lines, fmt.Sprintf("Your first %v, with help", a.Tile))
	case a.IsFirst:
		lines = append(lines, fmt.Sprintf("Your first %v", a.Tile))
	case a.IsFastest:
		lines = append(lines, fmt.Sprintf("Your fastest %v", a.Tile))
	}
	if a.IsBest {
		lines = append(lines, "A new Best")
	}
	return lines
}
