package cli

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/report"
	"game2048/internal/review"
)

type reviewJSON struct {
	Exact bool `json:"exact"`
	*review.Ledger
	Verdict    string     `json:"verdict"`
	Moves      []moveJSON `json:"moves"`
	Decisions  int        `json:"decisions"`
	Accuracy   *float64   `json:"accuracy"`
	KeyMoments []int      `json:"key_moments"`
	EndBoard   game.Board `json:"end_board"`
	Score      game.Score `json:"score"`
	*habitsJSON
	Lesson   *review.LessonID `json:"lesson"`
	Ungraded int              `json:"ungraded"`
}

type habitsJSON struct {
	Habits map[review.Habit]float64 `json:"habits"`
}

type moveJSON struct {
	Number       int           `json:"number"`
	Played       string        `json:"played"`
	Best         *string       `json:"best"`
	ChanceBest   *coach.Chance `json:"chance_best"`
	ChancePlayed *coach.Chance `json:"chance_played"`
	Grade        string        `json:"grade"`
	*outlookJSON
	Lapse  review.Lapse `json:"lapse,omitempty"`
	Reason review.Kind  `json:"reason,omitempty"`
	Why    string       `json:"why,omitempty"`
}

type outlookJSON struct {
	Target game.Tile    `json:"target"`
	Best   coach.Chance `json:"outlook_best"`
	Played coach.Chance `json:"outlook_played"`
}

func printReviewJSON(out io.Writer, r review.Review) error {
	const moves = `"moves":`
	var rest strings.Builder
	if err := printJSON(&rest, reviewAsJSON(r)); err != nil {
		return err
	}
	before, after, _ := strings.Cut(rest.String(), moves+"[]")
	return printJSONList(out, before+moves, r.Final.Played, func(index int) moveJSON { return moveAsJSON(r.Move(index)) }, after)
}

// reviewAsJSON leaves the moves out.
func reviewAsJSON(r review.Review) reviewJSON {
	out := reviewJSON{
		Exact: r.Ledger != nil, Ledger: r.Ledger, Verdict: strings.Join(report.Verdict(r), " "),
		Moves: []moveJSON{}, KeyMoments: []int{}, EndBoard: r.Final.Board, Score: r.Final.Score,
	}
	verdict, decisions := r.Verdict(), r.Decisions()
	out.Decisions, out.Accuracy, out.Lesson = decisions.Made, decisions.Accuracy(), lessonOrNull(verdict.Lesson)
	if r.Final.Rules.Size == 4 {
		out.habitsJSON = &habitsJSON{habitsKept(r)}
	}
	beyond, autoplayed := r.Ungraded()
	out.Ungraded = beyond + autoplayed
	for _, move := range verdict.Moments {
		out.KeyMoments = append(out.KeyMoments, move.Number)
	}
	return out
}

// habitsKept is nil for a game with no move from 128 on. For the corner it gives the plain share of moves
// that left the top tile in one, whether or not the player had a choice.
func habitsKept(r review.Review) map[review.Habit]float64 {
	cornered, moves := r.Cornered()
	if moves == 0 {
		return nil
	}
	habits, kept := r.Habits(), map[review.Habit]float64{}
	for _, habit := range habits.Measured() {
		kept[habit] = habits.Kept(habit)
	}
	kept[review.CornerHabit] = float64(cornered) / float64(moves)
	return kept
}

func moveAsJSON(move review.Move) moveJSON {
	out := moveJSON{Number: move.Number, Played: move.Played.String(), Grade: move.Grade.String()}
	if move.Measure != coach.NoMeasure {
		best := slices.MaxFunc(move.Options, func(a, b coach.Option) int { return cmp.Compare(a.Survival, b.Survival) })
		out.Best, out.ChanceBest, out.ChancePlayed = new(move.Best.String()), &best.Survival, new(move.Of(move.Played).Survival)
	}
	if move.Measure == coach.Outlook {
		out.outlookJSON = &outlookJSON{Target: move.Target, Best: move.Top(), Played: move.ChancePlayed()}
	}
	if move.Grade.IsFault() {
		out.Reason = move.Reason.Flaw.Kind()
	}
	if move.IsSlip() {
		out.Lapse, out.Why = move.Lapse, report.Why(move)
	}
	return out
}
