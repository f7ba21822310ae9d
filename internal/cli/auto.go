package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"game2048/internal/coach"
	"game2048/internal/coach/autoplay"
	"game2048/internal/game"
	"game2048/internal/report"
)

const mostAutoGames = 1_000_000

type autoJSON struct {
	Wins      int            `json:"wins"`
	Mean      float64        `json:"mean_score"`
	MsPerMove float64        `json:"ms_per_move"`
	Games     []autoGameJSON `json:"games"`
}

type autoGameJSON struct {
	Seed    game.Seed  `json:"seed,string"`
	Moves   string     `json:"moves"`
	Score   game.Score `json:"score"`
	TopTile int64      `json:"top_tile"`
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
		games, err := o.games.number("games", "")
		if err != nil || games < 1 || games > mostAutoGames {
			return nil, usagef("--games %.40q is not accepted: use a number from 1 to %d", o.games.value, mostAutoGames)
		}
		series.Games = int(games)
	}
	if o.until.given {
		value, _ := o.until.number("until", "")
		var ok bool
		series.Until, ok = game.TileOf(value)
		if !ok {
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
	progress := showProgress("Playing", series.Progress)
	games, playErr := series.Play(cmd.Context())
	progress.stop()
	if len(games) == 0 {
		return explainCancel(playErr)
	}
	summary := summarise(games)
	if o.json {
		err = printJSON(cmd.OutOrStdout(), summary)
	} else {
		err = printLines(cmd.OutOrStdout(), autoLines(summary)...)
	}
	return cmp.Or(explainCancel(playErr), err)
}

func summarise(games []autoplay.Game) autoJSON {
	var summary autoJSON
	moves := 0
	for _, g := range games {
		if g.Final.Won() {
			summary.Wins++
		}
		summary.Mean += float64(g.Final.Score)
		summary.MsPerMove += g.Thinking.Seconds() * 1000
		moves += len(g.Moves)
		summary.Games = append(summary.Games,
			autoGameJSON{Seed: g.Final.Seed, Moves: g.Moves.String(), Score: g.Final.Score, TopTile: g.Final.Board.Top().Value()})
	}
	summary.Mean /= float64(len(games))
	summary.MsPerMove /= float64(max(moves, 1))
	return summary
}

func autoLines(summary autoJSON) []string {
	total := len(summary.Games)
	lines := []string{
		fmt.Sprintf("Games: %d from seed %d   Wins: %d", total, summary.Games[0].Seed, summary.Wins),
		fmt.Sprintf("Mean score: %.1f   Thinking: %.3f ms a move", summary.Mean, summary.MsPerMove),
		"", "   Tile    Games  Reached by",
	}
	endedAt := map[int64]int{}
	for _, g := range summary.Games {
		endedAt[g.TopTile]++
	}
	reached := 0
	for _, tile := range slices.Backward(slices.Sorted(maps.Keys(endedAt))) {
		reached += endedAt[tile]
		lines = append(lines, fmt.Sprintf("%7d  %7d  %10s", tile, endedAt[tile], report.PercentIn(coach.Win, coach.Chance(reached)/coach.Chance(total))))
	}
	return lines
}
