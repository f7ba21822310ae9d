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
	Habits map[review.Habit]review.Level `json:"habits"`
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
	verdict := r.Verdict()
	decisions := r.Decisions()
	out := reviewJSON{
		Exact: r.Ledger != nil, Ledger: r.Ledger, Verdict: report.StoryOf(r, verdict).String(),
		Decisions: decisions.Made, Accuracy: decisions.Accuracy(), Lesson: lessonOrNull(verdict.Lesson),
		Moves: []moveJSON{}, KeyMoments: []int{}, EndBoard: r.Final.Board, Score: r.Final.Score,
	}
	if r.Final.Rules.Size == 4 {
		out.habitsJSON = &habitsJSON{habitLevels(r.Skills())}
	}
	beyond, autoplayed := r.Ungraded()
	out.Ungraded = beyond + autoplayed
	for _, move := range verdict.Moments {
		out.KeyMoments = append(out.KeyMoments, move.Number)
	}
	return out
}

// habitLevels is nil before 128. Habits that share a bar have the same level.
func habitLevels(skills []review.Skill) map[review.Habit]review.Level {
	if skills == nil {
		return nil
	}
	levels := map[review.Habit]review.Level{}
	for _, skill := range skills {
		for _, habit := range skill.Habits {
			levels[habit] = skill.Level
		}
	}
	return levels
}

func moveAsJSON(move review.Move) moveJSON {
	out := moveJSON{Number: move.Number, Played: move.Played.String(), Grade: move.Grade.String()}
	if move.Measure != coach.NoMeasure {
		best := slices.MaxFunc(move.Options, func(a, b coach.Option) int { return cmp.Compare(a.Survival, b.Survival) })
		out.Best = new(move.Best.String())
		out.ChanceBest = &best.Survival
		out.ChancePlayed = new(move.Of(move.Played).Survival)
	}
	if move.Measure == coach.Outlook {
		out.outlookJSON = &outlookJSON{Target: move.Target, Best: move.Highest(), Played: move.ChancePlayed()}
	}
	if move.Grade.IsFault() {
		out.Reason = move.Reason.Flaw.Kind()
	}
	if move.IsSlip() {
		out.Lapse, out.Why = move.Lapse, report.Why(move).String()
	}
	return out
}
