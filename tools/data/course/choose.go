package main

import (
	"cmp"
	"context"
	"log"
	"math/rand/v2"
	"slices"

	"game2048/internal/coach"
	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/review"
)

// chooser finds a lesson's boards in the games of a good player, each board in a different game.
type chooser struct {
	rules  game.Rules
	lesson *course.Lesson
	seed   game.Seed
}

func newChooser(mode game.Mode, lesson *course.Lesson) *chooser {
	number := course.For(mode.Rules()).Index(lesson.ID)
	return &chooser{rules: mode.Rules(), lesson: lesson, seed: choosingSeed + 100_000*game.Seed(number)}
}

// search tries one board after another in a drill, until isGood accepts one.
func (c *chooser) search(drill *course.Drill, isGood func() bool) {
	const mostGames, boardsOfAGame = 20_000, 12
	habits := "corner chain ahead room"
	if c.rules.Mode == game.Refreshing {
		habits = "perfect"
	}
	for range mostGames {
		c.seed++
		var boards []game.Board
		p := newPlayer(habits, *drill, c.seed)
		state := game.Record{Rules: c.rules, Seed: c.seed}.Start()
		for !state.Over() && state.Board.Top() <= c.topFor(*drill) {
			if c.suits(*drill, state.Board) {
				boards = append(boards, state.Board)
			}
			state, _, _ = state.Move(p(state))
		}
		order := rand.New(rand.NewPCG(uint64(c.seed), 0)).Perm(len(boards))
		for _, i := range order[:min(len(order), boardsOfAGame)] {
			drill.Board = homed(boards[i])
			if isGood() {
				return
			}
		}
	}
	log.Fatalf("no board suits %+v of %s", *drill, c.lesson.ID)
}

// homed turns a board so that its large tiles run along the top, from the upper left corner.
func homed(board game.Board) game.Board {
	if board.Size() == 4 { // the pupil already builds in that corner
		return board
	}
	return coach.ToUpperLeft(board)
}

func (c *chooser) topFor(drill course.Drill) game.Tile {
	switch {
	case c.lesson.ID == review.BeyondLesson:
		return c.rules.Goal
	case drill.Goal == course.Make:
		return drill.Tile - 1
	}
	return drill.Tile
}

func (c *chooser) suits(drill course.Drill, board game.Board) bool {
	drill.Board = board
	switch {
	case board.Top() != c.topFor(drill) || len(game.State{Rules: c.rules, Board: board}.LegalMoves()) < 2:
		return false
	case drill.Goal == course.Return:
		return board.At(game.Cell{Col: 1}) == board.Top() && board.At(game.Cell{}) != game.Empty && !coach.Cornered(board)
	case drill.Goal == course.Free && board.CountEmpty() > 1:
		return false
	case drill.Keep == course.NoTrap && !c.temptsIntoTrap(drill):
		return false
	case c.rules.Mode == game.Refreshing:
		return c.temptsTheMerger(board)
	}
	return c.isBuiltAsTaught(drill)
}

// temptsIntoTrap reports a drill's board on which a move towards the corner risks the trap.
func (c *chooser) temptsIntoTrap(drill course.Drill) bool {
	return slices.ContainsFunc(game.Moves{game.Up, game.Left}, func(move game.Direction) bool {
		_, _, outcome := drill.Play(game.State{Rules: c.rules, Board: drill.Board}, move)
		return outcome == course.RiskedTrap
	})
}

// isBuiltAsTaught reports a drill's board whose top tile is in the upper left corner, with the top row that it needs.
func (c *chooser) isBuiltAsTaught(drill course.Drill) bool {
	board := drill.Board
	if board.At(game.Cell{}) != board.Top() {
		return false
	}
	if c.lesson.ID == review.BeyondLesson { // the tile to make is the next link of a full edge
		return len(coach.Chain(board)) == board.Size() && board.At(game.Cell{Col: 3}) == drill.Tile-1
	}
	var top []game.Tile
	for col := range board.Size() {
		top = append(top, board.At(game.Cell{Col: board.Size() - 1 - col}))
	}
	return drill.Goal == course.Free || slices.IsSorted(top)
}

// temptsTheMerger reports a 3x3 board on which taking a merge is the fault that the lesson is about.
func (c *chooser) temptsTheMerger(board game.Board) bool {
	state := game.State{Rules: c.rules, Board: homed(board)}
	chances := must(adviser.Chances(context.Background(), c.rules, state.Board))
	_, turn, _ := state.Move(takeMerges(state))
	move := review.Judge(adviser, state, chances, takeMerges(state))
	habit := review.HabitAgainst(c.rules.Size, move.Reason.Flaw.Kind())
	return turn.Points > 0 && chances.Highest() > 0.9 && move.Grade.IsFault() && habit.Lesson() == c.lesson.ID
}

// chooseBoard sets a higher bar than the drills must later meet, as the best of many boards is partly luck.
func (c *chooser) chooseBoard(drill *course.Drill) {
	const leastShare, leastGap = 0.8, 0.4
	players := cmp.Or(drill.Players, c.lesson.Players)
	leastLength := 8.0
	if drill.Goal != course.Make {
		leastLength = 3
	}
	c.search(drill, func() bool {
		for _, tries := range []int{5, 20, 400} {
			with, length := passes(players.With, *drill, choosingSeed, tries)
			if with < leastShare || length < leastLength {
				return false
			}
			without, _ := passes(players.Without, *drill, choosingSeed, tries)
			if with-without < leastGap {
				return false
			}
		}
		byHints, _ := passes("hints", *drill, choosingSeed, 60)
		return byHints >= 0.96
	})
}

// keepsTopTilesTogether checks that a demo does what its lesson says: its two biggest tiles stay side by side.
func keepsTopTilesTogether(demo course.Demo, moves game.Moves) bool {
	state := demo.Start(demo.Seed)
	for _, move := range moves {
		var cells []game.Cell
		for cell := range state.Board.All {
			cells = append(cells, cell)
		}
		slices.SortStableFunc(cells, func(a, b game.Cell) int { return cmp.Compare(state.Board.At(b), state.Board.At(a)) })
		if near := slices.Collect(state.Board.Neighbours(cells[0])); !slices.Contains(near, cells[1]) {
			return false
		}
		state, _, _ = state.Move(move)
	}
	return true
}

// chooseDemo looks for a short right sequence and a short wrong one that differ from the first move, and end typically.
func (c *chooser) chooseDemo() {
	const shortest, longest, tries = 3, 8, 40
	demo := &c.lesson.Demo
	players := c.lesson.Players
	c.search(&demo.Drill, func() bool {
		demo.Seed = c.seed
		right, passed := try(newPlayer(players.With, demo.Drill, c.seed), demo.Drill, c.seed)
		if passed != course.Passed || len(right) < shortest || len(right) > longest {
			return false
		}
		wrong, failed := try(newPlayer(players.Without, demo.Drill, c.seed), demo.Drill, c.seed)
		failsAsMeant := failed != course.Passed && (demo.Goal != course.Free || failed == course.Stuck)
		if !failsAsMeant || len(wrong) > longest || wrong[0] == right[0] {
			return false
		}
		if c.lesson.ID == review.ChainHabit.Lesson() && !keepsTopTilesTogether(*demo, right) {
			return false
		}
		demo.Right.Moves, demo.Wrong.Moves = right.String(), wrong.String()
		with, _ := passes(players.With, demo.Drill, choosingSeed, tries)
		without, _ := passes(players.Without, demo.Drill, choosingSeed, tries)
		return with-without >= 0.5
	})
}
