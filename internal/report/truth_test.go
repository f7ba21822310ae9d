package report

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"game2048/internal/coach"
	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/pupil"
	"game2048/internal/game"
	"game2048/internal/review"
)

var adviser = coach.New()

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("it only computes, for a long time")
	}
	t.Parallel()
}

func graded(timeline game.Timeline) review.Review {
	return must(review.NewGrader(adviser, timeline, nil).Run(context.Background()))
}

func play(timeline game.Timeline, most int, choose func(game.State) game.Direction) game.Timeline {
	for !timeline.Now().Over() && timeline.Now().Played < most {
		timeline.Play(choose(timeline.Now()))
	}
	return timeline
}

func circle() func(game.State) game.Direction {
	turn := 0
	return func(game.State) game.Direction {
		turn++
		return []game.Direction{game.Up, game.Right, game.Down, game.Left}[turn%4]
	}
}

func slid(board game.Board, move game.Direction) game.Board {
	after, _ := board.Slide(move)
	return after
}

func cornered(board game.Board) bool {
	return slices.ContainsFunc([]game.Cell{{}, {Row: 3}, {Col: 3}, {Row: 3, Col: 3}}, func(c game.Cell) bool { return board.At(c) == board.Top() })
}

func inOrder(board game.Board) bool {
	for turn := range game.Symmetries {
		b := turn.Board(board)
		edge := []game.Tile{b.At(game.Cell{Col: 3}), b.At(game.Cell{Col: 2}), b.At(game.Cell{Col: 1}), b.At(game.Cell{})}
		if edge[3] == b.Top() && slices.IsSorted(edge) {
			return true
		}
	}
	return false
}

// story is what a game's boards show, worked out without the review's own code.
type story struct {
	review.Review
	// before, after and ordered are by move number.
	before, after, ordered []bool
	counted, exits         int
}

func storyOf(t *testing.T, timeline game.Timeline) story {
	s := story{Review: graded(timeline), before: []bool{false}, after: []bool{false}, ordered: []bool{false}}
	for _, move := range s.Moves {
		state := timeline.At(move.Number - 1)
		board, late := state.Board, state.Board.Top().Value() >= 128
		s.before, s.after = append(s.before, cornered(board)), append(s.after, late && cornered(slid(board, move.Played)))
		s.ordered = append(s.ordered, late && inOrder(slid(board, move.Played)))
		if late {
			s.counted++
		}
		asGood := slices.ContainsFunc(move.Options, func(o coach.Option) bool {
			return late && !s.after[move.Number] && cornered(slid(board, o.Move)) && o.Chance >= move.ChancePlayed()-0.03 &&
				!review.Judge(adviser, state, move.Chances, o.Move).Grade.IsFault()
		})
		want := map[bool]review.Lapse{true: review.LeftCorner, false: review.MissedCorner}[cornered(board)]
		switch move.Lapse {
		case review.NoLapse:
		case review.BrokeChain:
			if !late || !s.after[move.Number] || !coach.KeepsChain(board, slid(board, move.Instead)) && !move.Grade.IsFault() {
				t.Errorf("%v: %v broke no chain", board, move.Played)
			}
		default:
			if move.Lapse != want || !asGood {
				t.Errorf("%v: %v is not %s", board, move.Played, move.Lapse)
			}
		}
		if move.Lapse == review.LeftCorner {
			s.exits++
		}
	}
	return s
}

func (s story) percent(holds []bool) float64 {
	return 100 * float64(len(slices.DeleteFunc(slices.Clone(holds), func(h bool) bool { return !h }))) / float64(s.counted)
}

// staysOut counts the moves from one on that leave the top tile out of the corners.
func (s story) staysOut(number int) int {
	return slices.Index(append(slices.Clone(s.after[number:]), true), true)
}

var verdictClaims = map[string]func(s story, n int) bool{
	`out of the corner (\d+)% of`: func(s story, n int) bool { return math.Abs(100-s.percent(s.after)-float64(n)) < 1 },
	`was in a corner (\d+)% of`:   func(s story, n int) bool { return math.Abs(s.percent(s.after)-float64(n)) < 1 && n >= 85 },
	`falling order only (\d+)%`:   func(s story, n int) bool { return math.Abs(s.percent(s.ordered)-float64(n)) < 1 },
	`the last (\d+) moves out`: func(s story, n int) bool {
		first := len(s.Moves) - n + 1
		return s.staysOut(first) == n && s.after[first-1]
	},
	`left its corner (\d+) times`: func(s story, n int) bool { return n == s.exits },
	`It left at move (\d+)`:       func(s story, n int) bool { return s.before[n] && !s.after[n] && s.Moves[n-1].IsSlip() },
	`(\d+)\D+never`:               func(s story, n int) bool { return s.staysOut(n) == len(s.Moves)-n+1 },
	`Move (\d+) could have put`:   func(s story, n int) bool { return !s.before[n] && !s.after[n] && s.Moves[n-1].IsSlip() },
	`stayed out for (\d+)`:        func(s story, n int) bool { return s.staysOut(s.Verdict().Move.Number) == n },
	`move (\d+) still had a way`:  func(s story, n int) bool { return s.Moves[n-1].TopExact() > s.Moves[n-1].Of(s.Moves[n-1].Played).Exact },
	`(?i)move (?:was )?(\d+)`: func(s story, n int) bool {
		return slices.ContainsFunc(s.KeyMoments(), func(m review.Move) bool { return m.Number == n })
	},
}

func TestEveryLapseAndCountIsTrueOfItsGame(t *testing.T) {
	skipIfShort(t)
	seen, players := map[string]int{}, []pupil.Habits{{}, {Corner: true}, {Corner: true, Chain: true}, {Chain: true, Room: true}, {Corner: true, Room: true}, {Ahead: true}, {Corner: true, Ahead: true}, pupil.AllHabits}
	for seed := range 64 {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		player := pupil.New(players[seed%len(players)], random)
		s := storyOf(t, play(game.Begin(game.Classic.Rules(), game.Seed(seed), game.Board{}), 600, func(state game.State) game.Direction {
			if random.IntN(100) < seed/len(players)%4 {
				return game.Direction(random.IntN(4))
			}
			return player.Move(bitboard.Pack(state.Board))
		}))
		verdict := VerdictOf(s.Review)
		for pattern, holds := range verdictClaims {
			for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(verdict.Habit+"\n0\n"+verdict.Turn, -1) {
				if n := must(strconv.Atoi(match[1])); n > 0 || strings.Contains(pattern, "%") {
					if seen[pattern]++; !holds(s, n) {
						t.Errorf("seed %d: %q is untrue in: %v", seed, match[0], verdict)
					}
				}
			}
		}
		if s.Final.Over() && s.counted > 0 && s.percent(s.after) < 60 && !strings.Contains(verdict.Habit, "out of the corner") {
			t.Errorf("seed %d: %v", seed, verdict)
		}
		if regexp.MustCompile(`Up|Down|Left|Right|lapse|outlook`).MatchString(verdict.String()) {
			t.Errorf("seed %d gives too much away: %v", seed, verdict)
		}
	}
	if len(seen) < len(verdictClaims)-1 {
		t.Errorf("only these came up: %v", seen)
	}
}

func TestTappingInACircleIsNotLostAtTheEnd(t *testing.T) {
	skipIfShort(t)
	for seed := range game.Seed(12) {
		r := graded(play(game.Begin(game.Classic.Rules(), seed, game.Board{}), 10_000, circle()))
		if v := r.Verdict(); v.Lesson != review.CornerLesson || r.Habits() != nil && v.Move.Number > len(r.Moves)-5 {
			t.Errorf("seed %d, of %d moves: %v", seed, len(r.Moves), VerdictOf(r))
		}
	}
}

func TestHintsPlayTheGameThatWeTeach(t *testing.T) {
	skipIfShort(t)
	merge := regexp.MustCompile(`^\w+ (?:puts \d+ in a corner and )?(merges|lines up) two (\d+)s`)
	vague, hints := 0, 0
	r := graded(play(game.Begin(game.Classic.Rules(), 1, game.Board{}), 900, func(state game.State) game.Direction {
		advice := must(adviser.Advise(context.Background(), state.Rules, state.Board))
		why, _ := WhyBest(state.Board, advice)
		after := slid(state.Board, advice.Best)
		merges := func(board game.Board, move game.Direction, value string) bool {
			return slices.ContainsFunc(board.Paths(move), func(p game.Path) bool { return p.Merges && p.Tile.String() == value })
		}
		isTrue := advice.Of(advice.Best).Chance == advice.Top()
		if match := merge.FindStringSubmatch(why); match != nil && match[1] == "merges" {
			isTrue = isTrue && merges(state.Board, advice.Best, match[2])
		} else if match != nil {
			isTrue = isTrue && (merges(after, game.Up, match[2]) || merges(after, game.Left, match[2]))
		}
		if !isTrue || strings.Contains(why, fmt.Sprintf("puts %v in a corner", after.Top())) && (cornered(state.Board) || !cornered(after)) ||
			strings.Contains(why, fmt.Sprintf("keeps %v in the corner", after.Top())) && (!cornered(state.Board) || !cornered(after)) {
			t.Errorf("%v: %s %v", state.Board, why, advice.Options)
		}
		if hints++; strings.Contains(why, "about equal") {
			vague++
		}
		return advice.Best
	}))
	if habits := r.Habits(); habits.Corner < 0.9 || len(r.Lapses())+len(r.Faults()) > 0 || vague > hints/10 {
		t.Errorf("habits %v, lapses %v, %d faults, %d of %d hints are vague", *habits, r.Lapses(), len(r.Faults()), vague, hints)
	}
}

func TestWhatIsNotGradedIsSaid(t *testing.T) {
	skipIfShort(t)
	for board, want := range map[string]string{
		"128,128,0/0,0,0/0,0,2":                   `no mistakes in the first 1 move; the coach has not graded \d+ of`,
		"256,2,0/0,0,0/0,0,2":                     `^None of these moves is graded`,
		"32768,32768,0,0/0,0,0,0/0,0,0,0/0,0,0,2": `The last \d+ moves can't be graded`,
	} {
		from, next := must(game.ParseBoard(board)), circle()
		timeline := game.Begin(must(game.NewRules(game.Classic, from.Size())), 1, from)
		timeline.Play(game.Left)
		r := graded(play(timeline, 10_000, next))
		if text := VerdictOf(r).String(); !regexp.MustCompile(want).MatchString(text) || strings.Contains(text, "Luck") || Accuracy(r) != "" {
			t.Errorf("%s: %s %s", board, text, Accuracy(r))
		}
	}
}
