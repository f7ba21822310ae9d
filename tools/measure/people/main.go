// Command people measures the coach on games that people played, given as replay files.
//
//	go run ./tools/measure/people FILE...
//	go run ./tools/measure/people -late FILE... | cut -f1 | go run ./tools/data/playouts -
//
// With -late it lists the mistakes and blunders past 2048, to be checked by play-outs.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"slices"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/plaintext"
	"game2048/internal/replay"
	"game2048/internal/review"
	"game2048/tools/measure/internal/count"
)

type figures struct{ exits, verdicts, reasons, hints count.Tally }

func main() {
	late := flag.Bool("late", false, "list the mistakes past 2048")
	flag.Parse()
	adviser := coach.New()
	var f figures
	for _, path := range flag.Args() {
		timeline, r, err := grade(adviser, path)
		if err != nil {
			log.Fatalf("%s: %v", path, err)
		}
		if r.Final.OutOfMoves() && wasSeldomCornered(r) {
			f.verdicts.Add(r.Verdict().NoCorner != nil)
		}
		for _, move := range r.Moves {
			state := timeline.At(move.Number - 1)
			f.addMove(adviser, state, move)
			if *late && move.TopTile.Value() >= 2048 && move.Grade >= review.Mistake {
				fmt.Printf("%v\t%v\n", state.Board, move.Played)
			}
		}
	}
	if !*late {
		fmt.Printf("Needless exits from the corner that are lapses: %v\n", f.exits)
		fmt.Printf("Losses with the top tile cornered under 60%% of the time, whose verdict says so: %v\n", f.verdicts)
		fmt.Printf("Faults with a reason: %v\n", f.reasons)
		fmt.Printf("Hints that corner the top tile, where a move within 0.01 of the best does: %v\n", f.hints)
	}
}

func grade(adviser *coach.Coach, path string) (timeline game.Timeline, r review.Review, err error) {
	var record game.Record
	data, err := os.ReadFile(path)
	if err == nil {
		record, err = replay.ParseVerse(plaintext.Decode(string(data)))
	}
	if err == nil {
		timeline, err = record.Replay()
	}
	if err == nil {
		r, err = review.NewGrader(adviser, timeline, nil).Run(context.Background())
	}
	return timeline, r, err
}

func (f *figures) addMove(adviser *coach.Coach, state game.State, move review.Move) {
	if move.Measure != coach.Outlook {
		return
	}
	corners := func(direction game.Direction) bool { return coach.Cornered(state.Board.After(direction)) }
	// An exit is needless if another move kept the corner, and was as safe. The outlook has no say.
	isNeedless := slices.ContainsFunc(move.Options, func(o coach.Option) bool {
		return corners(o.Move) && o.Exact >= coach.AsSafe*move.Of(move.Played).Exact
	})
	if move.TopTile.Value() >= 128 && move.WasCornered && !move.IsCornered && isNeedless {
		f.exits.Add(move.Lapse == review.LeftCorner)
	}
	if move.Grade.IsFault() {
		f.reasons.Add(move.Reason.Flaw != review.NoFlaw)
	}
	cornersCheaply := func(o coach.Option) bool { return corners(o.Move) && o.Chance >= move.Highest()-0.01 }
	if slices.ContainsFunc(move.Options, cornersCheaply) {
		byBoardAlone := move.SeenFrom(coach.NoHome, state.Board) // as the hint command sees it
		f.hints.Add(corners(adviser.Best(state.Rules, state.Board, byBoardAlone)))
	}
}

// wasSeldomCornered reports a game in which under 60% of the moves from 128 on left the top tile in a corner.
func wasSeldomCornered(r review.Review) bool {
	var cornered, moves int
	for _, move := range r.Moves {
		if move.TopTile < coach.FirstLargeTile {
			continue
		}
		moves++
		if move.IsCornered {
			cornered++
		}
	}
	return 10*cornered < 6*moves
}
