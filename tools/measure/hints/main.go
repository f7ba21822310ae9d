// Command hints measures whether advice on 4x4 keeps to one corner. Simulated players build in each
// corner and along each edge in turn, and every fifth board of theirs is put to the coach.
//
//	go run ./tools/measure/hints [-games N] [-seed N]
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"
	"strings"

	"game2048/internal/coach"
	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/pupil"
	"game2048/internal/game"
	"game2048/internal/report"
	"game2048/internal/review"
	"game2048/tools/measure/internal/count"
)

// advice tallies the moves that the coach names.
type advice struct {
	// needless are those that lead away, though a move towards the corner is shown as equal.
	needless count.Tally
	// told are those that are called an exception, of all that lead away.
	told count.Tally
}

type figures struct {
	adviser *coach.Coach
	// hints and holds are on boards whose top tile is in the player's corner, and strayHints on the others.
	hints, holds, strayHints advice
	// exits are those that the guide holds, of the moves that give up the corner where the hint keeps it.
	exits count.Tally
}

// position is a board of a player's, who builds along the edge that home takes the top row to.
type position struct {
	game.State
	home game.Symmetry
}

func (p position) ownHome() coach.Home { return coach.Home{Symmetry: p.home, IsOwn: true} }

func (p position) isTowards(move game.Direction) bool {
	return move == p.home.Direction(game.Up) || move == p.home.Direction(game.Left)
}

func (p position) isHome(board game.Board) bool {
	return board.At(p.home.Cell(game.Cell{}, board.Size())) == board.Top()
}

func main() {
	games := flag.Int("games", 48, "the number of games")
	first := flag.Uint64("seed", 1, "the first seed")
	flag.Parse()
	f := figures{adviser: coach.New()}
	for i := range uint64(*games) {
		for _, p := range positions(game.Seed(*first + i)) {
			if err := f.add(context.Background(), p); err != nil {
				log.Fatal(err)
			}
		}
	}
	fmt.Println("| Advice | Leads away, though a move towards the corner is equal | Leads away, and is called an exception |")
	fmt.Println("| --- | --- | --- |")
	fmt.Printf("| Hints, with the top tile in the player's corner | %v | %v |\n", f.hints.needless, f.hints.told)
	fmt.Printf("| The guide's better move, on the same boards | %v | %v |\n", f.holds.needless, f.holds.told)
	fmt.Printf("| Hints, with the top tile out of it | %v | %v |\n", f.strayHints.needless, f.strayHints.told)
	fmt.Printf("\nMoves out of the corner that the guide holds, where the hint stays in it: %v\n", f.exits)
}

// positions are from one game, between 32 and 2048, and have a choice of moves.
func positions(seed game.Seed) (found []position) {
	levels := []pupil.Habits{{Corner: true}, {Corner: true, Chain: true}, pupil.AllHabits}
	player := pupil.New(levels[int(seed)%len(levels)], rand.New(rand.NewPCG(uint64(seed), 0)))
	home := game.Symmetry(seed % game.Seed(game.Symmetries))
	state := game.Record{Rules: game.Classic.Rules(), Seed: seed}.Start()
	for !state.Over() && !state.Won() {
		if state.Played%5 == 0 && state.Board.Top().Value() >= 32 && len(state.LegalMoves()) > 1 {
			found = append(found, position{game.State{Rules: state.Rules, Board: home.Board(state.Board)}, home})
		}
		state, _, _ = state.Move(player.Move(bitboard.Pack(state.Board)))
	}
	return found
}

func (f *figures) add(ctx context.Context, p position) error {
	hint, err := f.adviser.HintFor(ctx, p.Rules, p.Board, p.ownHome())
	if err != nil {
		return err
	}
	why, _ := report.WhyBest(p.Board, hint)
	if !p.isHome(p.Board) {
		f.strayHints.add(p, hint, why.String())
		return nil
	}
	f.hints.add(p, hint, why.String())
	for _, direction := range p.LegalMoves() {
		move, isHeld := review.Guide{Coach: f.adviser, Home: p.ownHome()}.Hold(ctx, p.State, direction)
		if isHeld {
			f.holds.add(p, coach.Hint{Chances: move.Chances, Best: move.Instead}, report.Why(move).String())
		}
		if p.isHome(p.Board.After(hint.Best)) && !p.isHome(p.Board.After(direction)) {
			f.exits.Add(isHeld)
		}
	}
	return nil
}

// add takes a move as equal if the coach can't tell it from the best, or it has the same percentage or a higher one.
func (a *advice) add(p position, hint coach.Hint, why string) {
	advised := hint.Of(hint.Best).Chance
	isEqualAndTowards := func(other coach.Option) bool {
		looksAsGood := other.Chance >= advised || report.Percent(other.Chance) == report.Percent(advised)
		return p.isTowards(other.Move) && (looksAsGood || review.IsEqualToBest(hint.Chances, other.Move))
	}
	isAway := !p.isTowards(hint.Best)
	a.needless.Add(isAway && slices.ContainsFunc(hint.Options, isEqualAndTowards))
	if isAway {
		a.told.Add(strings.Contains(why, "exception"))
	}
}
