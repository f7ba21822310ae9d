package report

import (
	"fmt"
	"strings"

	"game2048/internal/coach"
	"game2048/internal/plaintext"
	"game2048/internal/review"
)

// Verdict is what decided a game.
type Verdict struct {
	// Headline stands alone. Detail has the figures, and may be empty.
	Headline, Detail string
}

func (v Verdict) String() string { return strings.TrimSpace(v.Headline + " " + v.Detail) }

// Brief is the headline without its reason, for a panel that has told the result.
func (v Verdict) Brief() string {
	v.Headline = strings.NewReplacer("You won. ", "", "You won, with no", "You made no").Replace(v.Headline)
	for _, reason := range []string{", when ", ", with ", ": "} {
		if brief, _, found := strings.Cut(v.Headline, reason); found {
			return brief + "."
		}
	}
	return v.Headline
}

// VerdictOf words a review's verdict.
func VerdictOf(r review.Review) Verdict {
	if len(r.Moves) == 0 {
		return Verdict{Headline: "No move was played, so no move was to blame."}
	}
	if r.Measure == coach.NoMeasure {
		_, err := coach.MeasureOf(r.Final.Rules, r.Final.Board)
		return Verdict{Headline: "A replay without grades.", Detail: plaintext.Sentence(err.Error()) + "."}
	}
	v := r.Verdict()
	switch {
	case v.Ending == review.Lost && r.Final.Won():
		verdict := loss(v, "run", len(r.Moves))
		verdict.Headline = "You won. " + verdict.Headline
		return verdict
	case v.Ending == review.Lost:
		return loss(v, "game", len(r.Moves))
	}
	result := "The game stopped with moves left"
	if v.Ending == review.Won {
		result = "You won"
	}
	switch {
	case v.Cause == review.OneFault:
		return Verdict{fmt.Sprintf("%s. Your costliest move was %d%s.", result, v.Move.Number, when(v.Move)), cost(v.Move)}
	case r.Autoplayed:
		return Verdict{result + ", with no mistakes of your own.", "Autoplayed moves are not graded."}
	}
	return Verdict{Headline: result + ", with no mistakes: no move was to blame."}
}

// loss words the end of a "game", or of the "run" that followed a win.
func loss(v review.Verdict, what string, moves int) Verdict {
	const hopeless = 0.05
	move := v.Move
	switch {
	case v.Cause == review.OneFault && (move.ChancePlayed() < hopeless || move.Number == moves):
		return Verdict{fmt.Sprintf("Move %d lost the %s%s.", move.Number, what, when(move)), cost(move)}
	case v.Cause == review.OneFault:
		return Verdict{fmt.Sprintf("The %s turned at move %d%s.", what, move.Number, when(move)), cost(move)}
	case v.Cause == review.Slips && len(v.Slips) > 1:
		return Verdict{
			fmt.Sprintf("No one move lost the %s: %d slips from move %d on wore it down.", what, len(v.Slips), v.Slips[0].Number),
			fmt.Sprintf("The costliest was move %d%s.", move.Number, when(move)),
		}
	case v.Cause == review.Slips:
		return Verdict{fmt.Sprintf("No one move lost the %s. Your last slip was move %d%s.", what, move.Number, when(move)), cost(move)}
	case v.Cause == review.BadLuck:
		return Verdict{
			fmt.Sprintf("Luck lost the %s: no move was to blame.", what),
			fmt.Sprintf("The new tile after move %d took your %s from %s to %s.", move.Number, Measure(move.Chances),
				PercentIn(move.Measure, move.ChancePlayed()), PercentIn(move.Measure, v.AfterTile)),
		}
	}
	return Verdict{Headline: fmt.Sprintf("Luck lost the %s, a little with each tile: no move was to blame.", what)}
}

func when(move review.Move) string {
	if move.Reason.Fact == review.NoFact {
		return ", with " + move.Played.Title()
	}
	return ", when " + fill(wordings[move.Reason.Fact].clause, move.Reason, move.Played, move.Best)
}

func cost(move review.Move) string {
	// A fault may be one of survival alone, which the outlook would not show.
	chances, played, best := move.Chances, move.ChancePlayed(), move.ChanceBest()
	if best-played < move.Cost/2 {
		chances.Measure, played, best = coach.Survival, move.Of(move.Played).Exact, move.Of(move.Best).Exact
	}
	return fmt.Sprintf("That took your %s from %s to %s. %s was better.",
		Measure(chances), PercentIn(chances.Measure, best), PercentIn(chances.Measure, played), move.Best.Title())
}
