package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/review"
	"game2048/internal/session"
	"game2048/internal/store"
	"game2048/internal/tui"
)

type reviewJSON struct {
	Exact bool `json:"exact"`
	*ledgerJSON
	Verdict string     `json:"verdict"`
	Moves   []moveJSON `json:"moves"`
}

type ledgerJSON struct {
	Start     coach.Chance `json:"start_chance"`
	End       coach.Chance `json:"end_chance"`
	GivenAway float64      `json:"given_away"`
	Luck      float64      `json:"luck"`
}

type moveJSON struct {
	Number       int           `json:"number"`
	Played       string        `json:"played"`
	Best         *string       `json:"best"`
	ChanceBest   *coach.Chance `json:"chance_best"`
	ChancePlayed *coach.Chance `json:"chance_played"`
	Grade        review.Grade  `json:"grade"`
}

func reviewCommand(o *options) *cobra.Command {
	cmd := &cobra.Command{
		Use: "review [ID]", Short: "See where a game was lost", Args: atMost(1),
		Long:    "Reviews the last finished game, the one with an ID from 2048 history, or the\none given by --seed and --moves. Outside a terminal it prints a report.",
		Example: "  2048 review\n  2048 review --mode 256 --seed 42 --moves awwwddad",
		RunE:    o.withPlayer(o.review),
	}
	cmd.Flags().Var(&o.seed, "seed", "The game's seed, `S`")
	cmd.Flags().Var(&o.moves, "moves", "Its moves `M`, in wasd")
	cmd.Flags().Var(&o.board, "board", "Its starting board, `B`")
	return cmd
}

func (o *options) review(cmd *cobra.Command, player *session.Player, start game.Record) error {
	played, err := o.gameToReview(cmd.Flags().Args(), player, start)
	if err != nil {
		return err
	}
	if o.fullScreen() {
		return o.runScreen(cmd, tui.Options{Player: player, Review: &played})
	}
	grader := review.Grader{Coach: new(coach.Coach), Timeline: played.Timeline, Autoplayed: played.WasAutoplayed}
	stop := showProgress("Grading", grader.Progress)
	graded, err := grader.Run(cmd.Context())
	stop()
	if err != nil {
		return explainCancel(err)
	}
	if o.json {
		return printJSON(cmd.OutOrStdout(), reviewAsJSON(graded))
	}
	return printLines(cmd.OutOrStdout(), graded.Report()...)
}

func (o *options) gameToReview(args []string, player *session.Player, record game.Record) (store.Played, error) {
	switch given := o.seed.given || o.moves.given || o.board.given; {
	case given && len(args) > 0:
		return store.Played{}, usagef("give either an ID, or --seed and --moves, not both")
	case given && (!o.seed.given || !o.moves.given):
		return store.Played{}, usagef("a game is given by both --seed and --moves, as in --seed 42 --moves wdd")
	case given:
		return replayGiven(record, o.moves.value)
	case len(args) > 0:
		played, err := player.Load(store.ID(strings.ToLower(args[0])))
		if errors.Is(err, store.ErrNoGame) {
			err = fmt.Errorf("no game has the ID %.40q: 2048 history lists your games", args[0])
		}
		return played, err
	}
	id, err := player.History().Where(o.ruleFilter(record.Rules)).LastFinished()
	if err != nil {
		return store.Played{}, err
	}
	return player.Load(id)
}

func replayGiven(record game.Record, letters string) (store.Played, error) {
	var timeline game.Timeline
	var err error
	if record.Moves, err = game.ParseMoves(letters); err == nil {
		timeline, err = record.Replay()
	}
	if err != nil {
		return store.Played{}, usagef("--moves: %w", err)
	}
	return store.Played{Game: store.Game{Record: record}, Timeline: timeline}, nil
}

func reviewAsJSON(r review.Review) reviewJSON {
	report := reviewJSON{Exact: r.Method == coach.Exact, Verdict: r.Verdict().Text, Moves: make([]moveJSON, len(r.Moves))}
	if report.Exact {
		report.ledgerJSON = new(ledgerJSON(r.Ledger))
	}
	for i, move := range r.Moves {
		row := moveJSON{Number: move.Number, Played: move.Played.String(), Grade: move.Grade}
		if move.Known {
			row.Best, row.ChanceBest, row.ChancePlayed = new(move.Best.String()), &move.ChanceBest, &move.ChancePlayed
		}
		report.Moves[i] = row
	}
	return report
}
