package main

import (
	"context"
	"log"
	"math/rand/v2"
	"slices"
	"strings"

	"game2048/internal/coach"
	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/pupil"
	"game2048/internal/course"
	"game2048/internal/game"
)

var (
	adviser = coach.New()
	// pupils are kept by their habits, as each has a large table. One plays at a time.
	pupils       = map[string]*pupil.Pupil{}
	carelessness = rand.NewPCG(0, 0)
)

type player func(game.State) game.Direction

func newPlayer(habits string, drill course.Drill, seed game.Seed) player {
	switch habits {
	case "hints":
		return func(state game.State) game.Direction {
			if move, hasHope := drill.Hint(adviser, state); hasHope {
				return move
			}
			return state.LegalMoves()[0]
		}
	case "perfect":
		return func(state game.State) game.Direction {
			return must(adviser.Play(context.Background(), state.Rules, state.Board))
		}
	case "merges":
		return takeMerges
	}
	has := func(habit string) bool { return slices.Contains(strings.Fields(habits), habit) }
	if pupils[habits] == nil {
		learned := pupil.Habits{
			Corner: has("corner"), Chain: has("chain"), Ahead: has("ahead"),
			Room: has("room"), Recover: has("recover"), Wary: has("wary"),
		}
		pupils[habits] = pupil.New(learned, rand.New(carelessness))
	}
	p := pupils[habits]
	carelessness.Seed(uint64(seed), 0)
	return func(state game.State) game.Direction { return p.Move(bitboard.Pack(state.Board)) }
}

// takeMerges plays the move that scores most. Among equal ones it prefers those towards the upper left corner.
func takeMerges(state game.State) game.Direction {
	chosen, most := game.Up, game.Score(-1)
	for _, move := range []game.Direction{game.Up, game.Left, game.Right, game.Down} {
		if _, turn, moved := state.Move(move); moved && turn.Points > most {
			chosen, most = move, turn.Points
		}
	}
	return chosen
}

func try(p player, drill course.Drill, seed game.Seed) (moves game.Moves, outcome course.Outcome) {
	for state := drill.Start(seed); outcome == course.Open; {
		moves = append(moves, p(state))
		state, _, outcome = drill.Play(state, moves[len(moves)-1])
	}
	return moves, outcome
}

// passes is the share of tries that pass a drill, and the mean length of those.
func passes(habits string, drill course.Drill, first game.Seed, tries int) (share, length float64) {
	p := newPlayer(habits, drill, first)
	passed := 0.0
	for i := range game.Seed(tries) {
		if moves, outcome := try(p, drill, first+i); outcome == course.Passed {
			passed++
			length += float64(len(moves))
		}
	}
	return passed / float64(tries), length / max(passed, 1)
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
