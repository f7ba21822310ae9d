package report

import (
	"context"
	"flag"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/pupil"
	"game2048/internal/game"
)

var wordGames = flag.Int("games", 12, "how many games of each mode have their sentences read")

var (
	// A direction next to a word that it could be taken for, a wrong number, or a gap in a template.
	misread = regexp.MustCompile(`(?i)\b(left left|right right|up up|down down|not right|not left)\b|(?-i:Left the)|\b1 (more )?(moves|points|tiles|times)|your 0 |[{}#]|%!|\.\.| [,.]|\b(of|is) 100%.*(stuck|ends)`)
	aPair   = regexp.MustCompile(`two (\d+)s|passes up (\d+) \+`)
	varying = regexp.MustCompile(`<?\d+(\.\d+)?|\b(Up|Down|Left|Right)\b`)
)

// anyPlayer plays as people of some level do.
func anyPlayer(rules game.Rules, seed game.Seed) func(game.State) game.Direction {
	random := rand.New(rand.NewPCG(uint64(seed), 5))
	slips := []float64{1, 0.2, 0.05, 0.01}[seed%4]
	learner := pupil.New([]pupil.Habits{{}, {Corner: true}, {Corner: true, Chain: true}, pupil.AllHabits}[seed%4], random)
	return func(state game.State) game.Direction {
		if rules.Size == 4 {
			return learner.Move(bitboard.Pack(state.Board))
		}
		if legal := state.LegalMoves(); random.Float64() < slips {
			return legal[random.IntN(len(legal))]
		}
		return must(adviser.Play(context.Background(), rules, state.Board))
	}
}

// reader checks sentences, and keeps one of each shape.
type reader struct {
	*testing.T
	shapes map[string]string
}

func (r reader) read(board game.Board, sentences ...string) {
	for _, sentence := range sentences {
		r.shapes[varying.ReplaceAllString(sentence, "_")] = sentence
		if misread.MatchString(sentence) {
			r.Errorf("%v: %q", board, sentence)
		}
		pair := aPair.FindStringSubmatch(sentence)
		if pair != nil && board.Size() > 0 && !couldHavePair(board, must(strconv.ParseInt(pair[1]+pair[2], 10, 64))) {
			r.Errorf("%v has no such pair: %q", board, sentence)
		}
	}
}

// couldHavePair counts the smaller tiles too, as a pair may be made by the move.
func couldHavePair(board game.Board, value int64) bool {
	var sum int64
	for _, tile := range board.All {
		if tile.Value() <= value {
			sum += tile.Value()
		}
	}
	return sum >= 2*value
}

// readGame reads a game's review, what is said of each move, and some hints.
func (r reader) readGame(timeline game.Timeline) {
	review := graded(timeline)
	r.read(game.Board{}, Review(review)...)
	verdict := StoryOf(review, review.Verdict()).Sentences()[0].String()
	if review.Final.Won() != strings.HasSuffix(verdict, "well played!") {
		r.Errorf("won is %v: %s", review.Final.Won(), verdict)
	}
	for i, move := range review.Moves {
		board := timeline.At(i).Board
		if move.IsSlip() {
			r.read(board, Why(move).String(), WhyNot(move).String(), FaultLabel(move).String())
		} else {
			r.read(board, Comment(board, move).String())
		}
		if i%10 == 0 {
			r.read(board, Hint("Hint: ", board, must(adviser.Hint(r.Context(), review.Final.Rules, board)))[1:]...)
		}
	}
}

// With -v, this prints one sentence of each shape, to be read by a person.
func TestEverySentenceReadsWell(t *testing.T) {
	skipIfShort(t)
	r := reader{T: t, shapes: map[string]string{}}
	for _, rules := range []game.Rules{game.Classic.Rules(), game.Refreshing.Rules()} {
		for seed := range game.Seed(*wordGames) {
			most := []int{1400, 1400, 1000, int(seed)}[seed/4%4]
			r.readGame(play(game.Begin(rules, seed, game.Board{}), most, anyPlayer(rules, seed)))
		}
	}
	for _, shape := range slices.Sorted(maps.Keys(r.shapes)) {
		t.Log(r.shapes[shape])
	}
}
