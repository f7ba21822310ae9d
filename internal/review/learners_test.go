package review

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/pupil"
	"game2048/internal/game"
)

// rungs are the first habit that a learner lacks.
var rungs = []string{"corner", "chain", "ahead", "room", "none"}

type learner func(game.Board) game.Direction

// styles make a learner who has the habits below a rung. The pass marks were set on all of them, with
// seeds from 7,700,000 on.
var styles = map[string]func(rung int, random *rand.Rand) learner{
	"pupil": func(rung int, random *rand.Rand) learner {
		p := pupil.New(pupil.Habits{Corner: rung > 0, Chain: rung > 1, Ahead: rung > 2, Room: rung > 3}, random)
		return func(board game.Board) game.Direction { return p.Move(bitboard.Pack(board)) }
	},
	// It likes large tiles early on a winding path, in order or not.
	"weights": func(rung int, random *rand.Rand) learner { return liking(rung, random, false, winding(0.55)) },
	// It would rather lose the corner than use a fourth direction, and it is more careless.
	"stubborn": func(rung int, random *rand.Rand) learner { return liking(rung, random, true, winding(0.75)) },
	// It dislikes a tile that is larger than its neighbour on the side of the corner.
	"slopes": func(rung int, random *rand.Rand) learner {
		return liking(rung, random, false, func(b game.Board) float64 {
			worth := 3 * float64(b.CountEmpty())
			for cell, tile := range b.All {
				for near := range b.Neighbours(cell) {
					if near.Row+near.Col < cell.Row+cell.Col {
						worth -= float64(max(tile.Value()-b.At(near).Value(), 0))
					}
				}
			}
			return worth
		})
	},
}

func winding(fall float64) func(game.Board) float64 {
	return func(b game.Board) (worth float64) {
		for cell, tile := range b.All {
			worth += float64(tile.Value()) * math.Pow(fall, float64(4*cell.Row+[]int{cell.Col, 3 - cell.Col}[cell.Row%2]))
		}
		return worth
	}
}

// liking is a learner whose idea of a chain is some worth of a board.
func liking(rung int, random *rand.Rand, isStubborn bool, worth func(game.Board) float64) learner {
	return func(board game.Board) game.Direction {
		moves := legalOn(board)
		random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		keep := func(like func(after game.Board) float64) { moves = mostLiked(board, moves, like) }
		if rung > 3 {
			keep(func(after game.Board) float64 { return -math.Round(5 * float64(riskWithin(after, game.MaxTile, 3))) })
		}
		if rung > 0 && isStubborn {
			moves = avoidingDown(moves)
		}
		if isStubborn && random.IntN(150) == 0 {
			return moves[0]
		}
		if rung > 0 {
			keep(likesCorner)
			moves = avoidingDown(moves)
		}
		switch {
		case random.IntN(60) == 0:
		case rung > 2:
			keep(func(after game.Board) float64 { return meanOfBestReplies(after, worth) })
		case rung > 1:
			keep(worth)
		default:
			keep(func(after game.Board) float64 { return float64(after.CountEmpty()) })
			if rung > 0 && len(moves) > 1 && moves[0] == game.Right {
				return moves[1]
			}
		}
		return moves[0]
	}
}

func legalOn(board game.Board) game.Moves {
	return game.State{Rules: game.Classic.Rules(), Board: board}.LegalMoves()
}

// meanOfBestReplies takes every new tile to be a 2.
func meanOfBestReplies(after game.Board, worth func(game.Board) float64) (mean float64) {
	bestReply := func(b game.Board) float64 {
		most := -1e4
		for _, move := range legalOn(b) {
			most = max(most, worth(b.After(move))+2*float64(b.After(move).CountEmpty()))
		}
		return most
	}
	for _, cell := range after.CellsOf(game.Empty) {
		mean += bestReply(after.With(cell, game.Two)) / float64(after.CountEmpty())
	}
	return mean
}

func mostLiked(board game.Board, moves game.Moves, like func(after game.Board) float64) game.Moves {
	most := math.Inf(-1)
	for _, move := range moves {
		most = max(most, like(board.After(move)))
	}
	return slices.DeleteFunc(moves, func(move game.Direction) bool { return like(board.After(move)) < most })
}

func likesCorner(after game.Board) float64 {
	if after.At(game.Cell{}) == after.Top() {
		return 1
	}
	return 0
}

func avoidingDown(moves game.Moves) game.Moves {
	if len(moves) == 1 {
		return moves
	}
	return slices.DeleteFunc(moves, func(move game.Direction) bool { return move == game.Down })
}

// gameOf plays until the game is lost or 2048 is made.
func gameOf(style string, rung int, seed game.Seed) game.Timeline {
	choose := styles[style](rung, rand.New(rand.NewPCG(uint64(seed), 25)))
	timeline := game.Begin(game.Classic.Rules(), seed, game.Board{})
	for !timeline.Now().Over() && !timeline.Now().Won() {
		timeline.Play(choose(timeline.Now().Board))
	}
	return timeline
}

// lessonFigures are what learners on each rung are told.
type lessonFigures struct {
	// fromFive counts the lessons that they are given from five games.
	fromFive [5]map[LessonID]int
	// throwsTold is of the games of learners with a corner that one move threw away, movesNamed of the lost games
	// with a mistake, and sameBoard of the second tries.
	throwsTold, movesNamed, sameBoard share
}

func adviseLearners(games [5][]game.Timeline) (f lessonFigures) {
	for rung, timelines := range games {
		f.fromFive[rung] = map[LessonID]int{}
		var habits []Habits
		for _, timeline := range timelines {
			r := graded(timeline, byHand)
			habits = append(habits, r.Habits())
			f.addStory(r, rung > 0)
		}
		for five := range slices.Chunk(habits, RecentGames) {
			f.fromFive[rung][Together(five).NextLesson(nil)]++
		}
	}
	return f
}

func (f *lessonFigures) addStory(r Review, hasCorner bool) {
	if !r.Final.OutOfMoves() {
		return
	}
	v := r.Verdict()
	var lastFair Move
	for _, move := range r.Moves {
		if move.Highest() >= 0.3 {
			lastFair = move
		}
	}
	if hasCorner && lastFair.ChancePlayed() < lastFair.Highest()/2 {
		f.throwsTold.add(v.Example.Number == lastFair.Number)
	}
	if slices.ContainsFunc(r.Moves, func(m Move) bool { return m.Grade >= Mistake }) {
		f.movesNamed.add(v.Example.Number > 0)
	}
	if v.TryAgainAt > 0 {
		f.sameBoard.add(v.TryAgainAt == v.Example.Number)
	}
}

// percent is how often learners on some rungs are given one of some lessons.
func percent(given [5]map[LessonID]int, rungs []int, lessons ...LessonID) float64 {
	var s share
	for _, rung := range rungs {
		for lesson, times := range given[rung] {
			for range times {
				s.add(slices.Contains(lessons, lesson))
			}
		}
	}
	return s.percent()
}

func (f lessonFigures) all() map[string]float64 {
	return map[string]float64{
		"%five-corner": percent(f.fromFive, []int{0}, "corner"),
		"%five-chain":  percent(f.fromFive, []int{1, 2}, "chain", "ahead"),
		"%throws-told": f.throwsTold.percent(),
		"%moves-named": f.movesNamed.percent(),
		"%same-board":  f.sameBoard.percent(),
		"%five-later":  percent(f.fromFive, []int{3, 4}, "room", "recover", FinishLesson, BeyondLesson),
	}
}

func playedBy(style string, first game.Seed, count int) (games [5][]game.Timeline) {
	for rung := range games {
		for i := range count {
			games[rung] = append(games[rung], gameOf(style, rung, first+game.Seed(1000*rung+i)))
		}
	}
	return games
}

// recordedLearners has games of a learner that was written apart from ours, in any corner.
func recordedLearners() (games [5][]game.Timeline) {
	for _, row := range rowsOf("learners.tsv") {
		moves := must(game.ParseMoves(row[4]))
		record := game.Record{Rules: game.Classic.Rules(), Seed: game.Seed(must(strconv.Atoi(row[2]))), Moves: moves}
		games[slices.Index(rungs, row[1])] = append(games[slices.Index(rungs, row[1])], must(record.Replay()))
	}
	return games
}

func TestLearnersAreGivenTheLessonThatTheyLack(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	f := adviseLearners(playedBy("weights", 500, RecentGames))
	all := f.all()
	if all["%five-corner"] < 100 || all["%five-chain"] < 100 || all["%five-later"] < 50 || all["%throws-told"] < 100 {
		t.Errorf("%+v", f)
	}
}

func BenchmarkLessons(b *testing.B) {
	for name, games := range map[string]func() [5][]game.Timeline{
		"pupil":           func() [5][]game.Timeline { return playedBy("pupil", 400_001, 50) },
		"recorded":        recordedLearners,
		"tuning-weights":  func() [5][]game.Timeline { return playedBy("weights", 7_700_000, 25) },
		"tuning-stubborn": func() [5][]game.Timeline { return playedBy("stubborn", 7_700_000, 25) },
		"tuning-slopes":   func() [5][]game.Timeline { return playedBy("slopes", 7_700_000, 25) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				f := adviseLearners(games())
				for unit, figure := range f.all() {
					b.ReportMetric(figure, unit)
				}
				b.Log(f)
			}
		})
	}
}
