package report

import (
	"fmt"
	"time"

	"game2048/internal/game"
	"game2048/internal/plaintext"
	"game2048/internal/review"
	"game2048/internal/session"
	"game2048/internal/stats"
	"game2048/internal/store"
)

// LeftOut says which games the statistics ignore.
const LeftOut = "Practice, assisted and unfinished games are left out."

// Status describes a game in a few words, as in "won, assisted". One that is finished, and was
// neither won nor lost, was given up.
func Status(g store.Game, isLost bool) string {
	status := "in progress"
	switch {
	case g.Finished && g.Won():
		status = "won"
	case isLost:
		status = "lost"
	case g.Finished:
		status = "left"
	}
	switch {
	case g.Fork != "":
		status += ", second copy"
	case g.Practice:
		status += ", practice"
	case g.Assisted:
		status += ", assisted"
	}
	return status
}

// Points writes a score with its noun.
func Points(score game.Score) string { return plaintext.Count(int(score), "point", "points") }

// Rules names rules by what a player sees of them, as in "3x3 to 256".
func Rules(rules game.Rules) string { return fmt.Sprintf("%dx%[1]d to %v", rules.Size, rules.Goal) }

// AssistanceQuestion says on the full screen what agreeing to help would mean.
func AssistanceQuestion(counted game.Score) string {
	if counted == 0 {
		return "With help or undo, this game can't count as a high score."
	}
	return fmt.Sprintf("With help or undo, only your %s so far can count as a high score.", Points(counted))
}

// AssistanceTerms says the same in line mode, which also asks in practice.
func AssistanceTerms(s *session.Session) string {
	if s.Practice() {
		return "It is practice, so no points count anyway."
	}
	if s.CountedScore() == 0 {
		return "Its points will count for neither Best nor table."
	}
	return fmt.Sprintf("%d points stand; later ones count for neither Best nor table.", s.CountedScore())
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

// Achievements are what a game has done that none of the earlier ones did.
func Achievements(g store.Game, others []store.Game) (achievements []string) {
	if g.Practice || g.Assisted {
		return nil
	}
	earlier := stats.Of(others, g.Record.Rules)
	split, timed := g.Timing.Splits[g.Top]
	switch fastest, known := earlier.Fastest[g.Top]; {
	case g.Top > earlier.Top() && (g.Won() || len(earlier.Games) > 0):
		achievements = append(achievements, fmt.Sprintf("Your first %v", g.Top))
	case timed && known && split < fastest:
		achievements = append(achievements, fmt.Sprintf("Your fastest %v", g.Top))
	}
	if best := store.SummaryOf(others...).Best[g.Record.Rules.Key()]; best > 0 && g.CountedScore > best {
		achievements = append(achievements, "A new Best")
	}
	return achievements
}

// KindName names a kind of fault as a habit. It is empty for Other, which is none.
func KindName(kind review.Kind) string {
	switch kind {
	case review.Corner:
		return "Leaving the corner"
	case review.Order:
		return "Breaking the chain"
	case review.Buried:
		return "Burying small tiles"
	case review.Merge:
		return "Missed merges"
	case review.Space:
		return "Running out of room"
	}
	return ""
}
