package review

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"game2048/internal/coach"
	"game2048/internal/game"
)

func rowsOf(file string) (rows [][]string) {
	for line := range strings.Lines(string(must(os.ReadFile("testdata/" + file)))) {
		rows = append(rows, strings.Fields(line))
	}
	return rows[1:]
}

// share counts how often something holds.
type share struct{ yes, all float64 }

func (s *share) add(holds bool) {
	s.all++
	if holds {
		s.yes++
	}
}

func (s share) percent() float64 { return 100 * s.yes / s.all }

type positionFigures struct {
	badFlagged, fineFlagged, fineMistakes share
	meanError                             float64
}

// gradePositions compares the grades with outlook.tsv, which has the share of 400
// play-outs that made 2048 after each move, for two styles of simulated player.
func gradePositions() (figures positionFigures) {
	rows := rowsOf("outlook.tsv")
	chance := func(row []string, style int) float64 { return must(strconv.ParseFloat(row[2+style], 64)) }
	best := map[string][2]float64{}
	for _, row := range rows {
		best[row[0]] = [2]float64{max(best[row[0]][0], chance(row, 0)), max(best[row[0]][1], chance(row, 1))}
	}
	for _, row := range rows {
		bad, fine := true, true
		for style, top := range best[row[0]] {
			played := chance(row, style)
			bad, fine = bad && played < 0.7*top && top-played >= 0.10, fine && top-played <= 0.03
		}
		move := judged(row[0], row[1])
		figures.meanError += math.Abs(float64(move.ChancePlayed())-(chance(row, 0)+chance(row, 1))/2) / float64(len(rows))
		if bad {
			figures.badFlagged.add(move.Grade.IsFault())
		}
		if fine {
			figures.fineFlagged.add(move.Grade.IsFault())
			figures.fineMistakes.add(move.Grade >= Mistake)
		}
	}
	return figures
}

func TestGradesAgreeWithPlayedOutChances(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	f := gradePositions()
	if f.badFlagged.percent() < 95 || f.fineFlagged.percent() > 5 || f.fineMistakes.percent() > 1.5 || f.meanError > 0.07 {
		t.Errorf("%+v", f)
	}
}

func BenchmarkReferencePositions(b *testing.B) {
	var f positionFigures
	for b.Loop() {
		f = gradePositions()
	}
	b.ReportMetric(f.badFlagged.percent(), "%bad-flagged")
	b.ReportMetric(f.fineFlagged.percent(), "%fine-flagged")
	b.ReportMetric(f.fineMistakes.percent(), "%fine-mistakes")
	b.ReportMetric(f.meanError, "mean-error")
}

type gameFigures struct {
	// goodMistakes is by style.
	goodMistakes        map[string]*share
	goodAhead, reasoned share
}

// gradePlayers reviews one in so many of the simulated games of players.tsv.
func gradePlayers(oneIn int) gameFigures {
	figures := gameFigures{goodMistakes: map[string]*share{"order": {}, "snake": {}}}
	accuracies := map[string][]float64{}
	for i, row := range rowsOf("players.tsv") {
		if i/3%oneIn != 0 { // the three levels take turns
			continue
		}
		style, level, seed := row[0], row[1], game.Seed(must(strconv.Atoi(row[2])))
		record := game.Record{Rules: game.Classic.Rules(), Seed: seed, Moves: must(game.ParseMoves(row[4]))}
		r := graded(must(record.Replay()), byHand)
		accuracies[level] = append(accuracies[level], *cmp.Or(r.Decisions().Accuracy(), new(100.0)))
		for _, move := range r.Moves {
			if level == "good" {
				figures.goodMistakes[style].add(move.Grade >= Mistake)
			}
			if move.Grade >= Mistake {
				figures.reasoned.add(move.Reason.Flaw != NoFlaw)
			}
		}
	}
	for _, good := range accuracies["good"] {
		for _, weak := range accuracies["weak"] {
			figures.goodAhead.add(good > weak)
		}
	}
	return figures
}

func TestGoodPlayersGradeBetterAndFaultsHaveReasons(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	if f := gradePlayers(10); f.goodAhead.percent() < 90 || f.reasoned.percent() < 70 {
		t.Errorf("%+v", f)
	}
}

func BenchmarkReferencePlayers(b *testing.B) {
	var f gameFigures
	for b.Loop() {
		f = gradePlayers(1)
	}
	for style, mistakes := range f.goodMistakes {
		b.ReportMetric(10*mistakes.percent(), "mistakes/1000-good-"+style)
	}
	b.ReportMetric(f.goodAhead.percent(), "%good-above-weak")
	b.ReportMetric(f.reasoned.percent(), "%with-reason")
}

// meanAccuracies is of random play and of the coach's own, which stops at a tile.
func meanAccuracies(rules game.Rules, games int, until game.Tile) (atRandom, own float64) {
	accuracy := func(choose func(game.State) game.Direction) float64 {
		var all Decisions
		for seed := range game.Seed(games) {
			timeline := game.Begin(rules, seed+1, game.Board{})
			for !timeline.Now().Over() && timeline.Now().Board.Top() < until {
				timeline.Play(choose(timeline.Now()))
			}
			d := graded(timeline, byHand).Decisions()
			all.Made, all.Faults = all.Made+d.Made, all.Faults+d.Faults
		}
		return *all.Accuracy()
	}
	random := rand.New(rand.NewPCG(1, 0))
	return accuracy(func(game.State) game.Direction { return game.Direction(random.IntN(4)) }),
		accuracy(func(s game.State) game.Direction { return must(shared.Play(context.Background(), s.Rules, s.Board)) })
}

func TestAccuracySpansItsScale(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	for _, mode := range []game.Mode{game.Classic, game.Refreshing} {
		if atRandom, own := meanAccuracies(mode.Rules(), 5, 9); atRandom >= 75 || own <= 90 {
			t.Errorf("%s: %.0f at random, %.0f for the coach", mode, atRandom, own)
		}
	}
}

func BenchmarkReferenceAccuracy(b *testing.B) {
	for _, mode := range []game.Mode{game.Classic, game.Refreshing} {
		b.Run(string(mode), func(b *testing.B) {
			for b.Loop() {
				atRandom, own := meanAccuracies(mode.Rules(), 20, mode.Rules().Goal)
				b.ReportMetric(atRandom, "random")
				b.ReportMetric(own, "coach")
			}
		})
	}
}

func judged(boardText, direction string) Move {
	board := must(game.ParseBoard(boardText))
	state := game.State{Rules: must(game.NewRules(game.Classic, board.Size())), Board: board}
	for _, move := range game.Directions {
		if move.String() == direction {
			return Judge(shared, state, chancesOf(state), move)
		}
	}
	panic(direction)
}

func chancesOf(state game.State) coach.Chances {
	return must(shared.Chances(context.Background(), state.Rules, state.Board))
}
