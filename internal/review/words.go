package review

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/plaintext"
)

const (
	// A move is blamed for a loss only if it cost at least this much chance.
	decisiveCost = 0.05
	// If it left more than this, bad luck had its share.
	likely = 0.5
)

// Verdict is what decided a game.
type Verdict struct {
	Text string
	// Move is the number of the move that the text names, or 0.
	Move int
}

// Measure says what the review's chances are chances of.
func (r Review) Measure() string {
	if r.Method == coach.Exact {
		return "chance of winning"
	}
	return "chance of surviving six tiles"
}

// Verdict names the move that lost the game, or says that none did.
func (r Review) Verdict() Verdict {
	switch {
	case len(r.Moves) == 0:
		return Verdict{Text: "No move was played, so no move was to blame."}
	case r.Method == coach.NoMethod:
		return Verdict{Text: fmt.Sprintf("A replay without grades, as %v.", coach.Covers(r.Record.Rules, r.Final.Board))}
	case !r.Final.Over() && !r.Final.Won():
		return r.costliest("The game stopped with moves left", "Costliest was")
	case r.Final.Won() && (r.Method == coach.Exact || r.Final.Rules.StopsAtGoal() || !r.Final.Over()):
		return r.costliest("You won", "Your closest call was")
	}
	return r.blame()
}

func (r Review) costliest(result, lead string) Verdict {
	faults := r.Faults()
	if len(faults) == 0 && r.Autoplayed {
		return Verdict{Text: result + ", with no mistakes of your own. Autoplayed moves are not graded."}
	}
	if len(faults) == 0 {
		return Verdict{Text: result + ", with no mistakes: no move was to blame."}
	}
	move := worst(faults)
	return Verdict{Text: fmt.Sprintf("%s. %s move %d: %s", result, lead, move.Number, r.story(move)), Move: move.Number}
}

func (r Review) blame() Verdict {
	lasting := r.lastingFaults()
	if len(lasting) == 0 {
		text := "No move was to blame: the new tiles ran against you."
		if r.Method == coach.Search {
			text = "No move was to blame, looking six tiles ahead: the board closed slowly, or by bad luck."
		}
		return Verdict{Text: text}
	}
	move := worst(lasting)
	lead := "Move %d lost the game: %s"
	switch {
	case move.Cost() < decisiveCost:
		lead = "No one move was to blame. Costliest was move %d: %s"
	case !r.Final.Won() && move.ChancePlayed > likely:
		lead = "Move %d lost the game on a gamble: %s"
	case r.Final.Won():
		lead = "You won. Move %d ended the run: %s"
	}
	return Verdict{Text: fmt.Sprintf(lead, move.Number, r.story(move)), Move: move.Number}
}

// lastingFaults are those that luck never made good. A slip that the game
// recovered from did not lose it.
func (r Review) lastingFaults() []Move {
	var lasting []Move
	var laterPeak coach.Chance
	for _, move := range slices.Backward(r.Moves) {
		if move.Grade.Faulty() && laterPeak < move.ChanceBest*inaccuracyBelow {
			lasting = append(lasting, move)
		}
		laterPeak = max(laterPeak, move.ChanceBest)
	}
	return lasting
}

func worst(moves []Move) Move {
	return slices.MaxFunc(moves, func(a, b Move) int { return cmp.Compare(a.Cost(), b.Cost()) })
}

func (r Review) story(move Move) string {
	chance := "chance"
	if r.Method == coach.Search {
		chance = r.Measure()
	}
	return fmt.Sprintf("%s took your %s from %v to %v. %s kept it.",
		move.Played.Title(), chance, move.ChanceBest, move.ChancePlayed, move.Best.Title())
}

// Tally counts the faults by grade.
func (r Review) Tally() string {
	count := map[Grade]int{}
	for _, move := range r.Moves {
		count[move.Grade]++
	}
	return plaintext.Count(count[Blunder], "blunder", "blunders") + ", " +
		plaintext.Count(count[Mistake], "mistake", "mistakes") + ", " +
		plaintext.Count(count[Inaccuracy], "inaccuracy", "inaccuracies")
}

func (l Ledger) String() string {
	return fmt.Sprintf("start %v, given away %.1f%%, luck %+.1f%%, end %v", l.Start, 100*l.GivenAway, 100*l.Luck, l.End)
}

// Describe is one line about a faulty move.
func (m Move) Describe() string {
	return fmt.Sprintf("Move %d, %s: %s %v, but %s %v",
		m.Number, m.Grade, m.Played.Title(), m.ChancePlayed, m.Best.Title(), m.ChanceBest)
}

// Command is the command line that gives anyone the review of a record.
func Command(record game.Record) string {
	words := append([]string{"2048", "review"}, record.Rules.Flags()...)
	if record.From.Size() > 0 {
		words = append(words, "--board", record.From.String())
	}
	return strings.Join(append(words, "--seed", fmt.Sprint(record.Seed), "--moves", cmp.Or(record.Moves.String(), `""`)), " ")
}

// Report is the review in a few lines, ending with its command.
func (r Review) Report() []string {
	const listed = 10
	lines := []string{r.Verdict().Text, "", fmt.Sprintf("Rules: %v. Score %d, top tile %v, %s.",
		r.Record.Rules, r.Final.Score, r.Final.Board.Top(), plaintext.Count(len(r.Moves), "move", "moves"))}
	if r.Method != coach.NoMethod {
		lines = append(lines, fmt.Sprintf("Graded by the exact %s: %s.", r.Measure(), r.Tally()))
	}
	if r.Method == coach.Exact {
		lines = append(lines, "Ledger: "+r.Ledger.String()+".")
	}
	faults := r.Faults()
	if len(faults) > listed {
		lines = append(lines, "The ten costliest:")
		slices.SortStableFunc(faults, func(a, b Move) int { return cmp.Compare(b.Cost(), a.Cost()) })
		faults = faults[:listed]
		slices.SortFunc(faults, func(a, b Move) int { return a.Number - b.Number })
	}
	for _, move := range faults {
		lines = append(lines, "  "+move.Describe())
	}
	return append(lines, "", "To share this review:", Command(r.Record))
}
