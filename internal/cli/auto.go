package cli

import (
	"cmp"
	"strconv"

	"github.com/spf13/cobra"

	"game2048/internal/coach"
	"game2048/internal/coach/autoplay"
	"game2048/internal/game"
	"game2048/internal/report"
)

const mostAutoGames = 1_000_000

type autoJSON struct {
	autoplay.Summary
	Games []autoGameJSON `json:"games"`
}

type autoGameJSON struct {
	Seed    game.Seed  `json:"seed,string"`
	Moves   string     `json:"moves"`
	Score   game.Score `json:"score"`
	TopTile game.Tile  `json:"top_tile"`
}

func autoCommand(o *options) *cobra.Command {
	cmd := &cobra.Command{
		Use: "auto", Short: "Let the coach play",
		Long:    "The coach plays games on all cores, with seeds S, S+1 and so on, and stores\nnothing. Ctrl+C stops it, and reports the games that had ended.",
		Example: "  2048 auto --mode 256 --games 1000\n  2048 auto --games 4 --seed 1 --until 2048",
		RunE:    o.auto,
	}
	cmd.Flags().Var(&o.games, "games", "Play `N` games, not 1")
	cmd.Flags().Var(&o.seed, "seed", "The first seed, `S`")
	cmd.Flags().Var(&o.until, "until", "Stop a game at `TILE`")
	return cmd
}

func (o *options) series() (*autoplay.Series, error) {
	start, err := o.start()
	if err != nil {
		return nil, err
	}
	series := &autoplay.Series{Coach: o.coach(), Rules: start.Rules, FirstSeed: start.Seed, Games: 1}
	if o.games.given {
		series.Games, _ = strconv.Atoi(o.games.value)
		if series.Games < 1 || series.Games > mostAutoGames {
			return nil, usagef("--games %.40q is not accepted: use a number from 1 to %d", o.games.value, mostAutoGames)
		}
	}
	if o.until.given {
		value, _ := strconv.ParseInt(o.until.value, 10, 64)
		series.Until, _ = game.TileOf(value)
		if series.Until == game.Empty {
			return nil, usagef("--until %.40q is not a tile: use a power of two, such as 2048", o.until.value)
		}
	}
	return series, coach.Check(start.Rules, start.Start().Board)
}

func (o *options) auto(cmd *cobra.Command, _ []string) error {
	series, err := o.series()
	if err != nil {
		return err
	}
	stop := showProgress("Playing", series.Progress)
	games, playErr := series.Play(cmd.Context())
	stop()
	if len(games) == 0 {
		return playErr
	}
	summary := autoplay.Summarise(games)
	if o.json {
		out := autoJSON{Summary: summary}
		for _, g := range games {
			end := g.Final
			listed := autoGameJSON{Seed: end.Seed, Moves: g.Moves.String(), Score: end.Score, TopTile: end.Board.Top()}
			out.Games = append(out.Games, listed)
		}
		err = printJSON(cmd.OutOrStdout(), out)
	} else {
		err = printLines(cmd.OutOrStdout(), report.Autoplay(games, summary)...)
	}
	return cmp.Or(playErr, err)
}
