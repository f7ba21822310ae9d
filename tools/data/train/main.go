// Command train makes one of the coach's sets of weights from nothing.
//
//	go run ./tools/data/train [-seed N] player|order|snake|late
//
// Run it in the root of the repository. It replaces the embedded file, and after
// each round writes a checkpoint under build/, from which the same command
// resumes. The same seed gives the same weights on the same kind of processor.
// "late" plays with the embedded player, so make it after "player".
package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"

	"game2048/internal/coach/ntuple"
	"game2048/internal/coach/outlook"
	"game2048/internal/coach/weights"
	"game2048/internal/game"
)

// The rates of carelessness are set so that each careful player makes its target about half of the time.
var recipes = map[string]func() recipe{
	"player": func() recipe {
		return recipe{layout: ntuple.PlayerLayout(), rounds: 86, moves: 50_000_000, rate: 1, reloadAfter: 53, train: trainPlayer}
	},
	"order": func() recipe { return outlookRecipe(outlook.OrderStyle(), map[game.Tile]float64{11: 0.02}) },
	"snake": func() recipe { return outlookRecipe(outlook.SnakeStyle(), map[game.Tile]float64{11: 0.04}) },
	"late": func() recipe {
		carelessness := map[game.Tile]float64{12: 0.02, 13: 0.006, 14: 0, 15: 0}
		return outlookRecipe(outlook.LearnedStyle(weights.Player()), carelessness)
	},
}

func outlookRecipe(likes outlook.Style, carelessness map[game.Tile]float64) recipe {
	player := carefulPlayer{likes: likes, carelessness: carelessness}
	return recipe{layout: ntuple.OutlookLayout(), rounds: 16, moves: 10_000_000, rate: 4, train: player.trainOutlook}
}

func main() {
	seed := flag.Uint64("seed", 1, "the seed of the training games")
	flag.Parse()
	name := flag.Arg(0)
	if flag.NArg() != 1 || recipes[name] == nil {
		log.Fatal("usage: train [-seed N] player|order|snake|late")
	}
	r := run{
		recipe: recipes[name](), seed: *seed, progress: os.Stdout,
		checkpoint: filepath.Join("build", name+".checkpoint"),
		output:     filepath.Join("internal", "coach", "weights", name+".bin"),
	}
	if _, err := os.Stat(filepath.Dir(r.output)); err != nil {
		log.Fatal("run train in the root of the repository")
	}
	if err := r.trainUntil(r.rounds); err != nil {
		log.Fatal(err)
	}
}
