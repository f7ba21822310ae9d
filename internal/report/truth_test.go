package report

import (
	"context"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"game2048/internal/coach"
	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/pupil"
	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/replay"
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

func cornered(board game.Board) bool {
	return slices.ContainsFunc([]game.Cell{{}, {Row: 3}, {Col: 3}, {Row: 3, Col: 3}}, func(c game.Cell) bool { return board.At(c) == board.Top() })
}

// story is what a game's boards show, worked out without the review's own code.
type story struct {
	review.Review
	// before and after say, by move number, whether the top tile was in a corner.
	before, after []bool
	// counted are the moves from 128 on, and out those of them that end out of a corner.
	counted, out int
}

func storyOf(t *testing.T, timeline game.Timeline) story {
	s := story{Review: graded(timeline), before: []bool{false}, after: []bool{false}}
	for _, move := range s.Moves {
		state := timeline.At(move.Number - 1)
		board, late := state.Board, state.Board.Top().Value() >= 128 && state.Rules.Size == 4
		s.before, s.after = append(s.before, late && cornered(board)), append(s.after, late && cornered(board.After(move.Played)))
		if late {
			if s.counted++; !s.after[move.Number] {
				s.out++
			}
		}
		if slices.ContainsFunc(move.Options, func(o coach.Option) bool { return o.Chance > o.Exact+1e-9 }) {
			t.Errorf("%v: an estimate is above its exact bound: %+v", board, move.Options)
		}
		asGood := slices.ContainsFunc(move.Options, func(o coach.Option) bool {
			return late && !s.after[move.Number] && cornered(board.After(o.Move)) && o.Chance >= move.ChancePlayed()-0.03 &&
				!review.Judge(adviser, state, move.Chances, o.Move).Grade.IsFault()
		})
		want := map[bool]review.Lapse{true: review.LeftCorner, false: review.MissedCorner}[s.before[move.Number]]
		switch move.Lapse {
		case review.NoLapse:
		case review.BrokeChain:
			if !late || !s.after[move.Number] || !coach.KeepsChain(board, board.After(move.Instead)) && !move.Grade.IsFault() {
				t.Errorf("%v: %v broke no chain", board, move.Played)
			}
		default:
			if move.Lapse != want || !asGood {
				t.Errorf("%v: %v is not %s", board, move.Played, move.Lapse)
			}
		}
	}
	return s
}

// staysOut counts the moves from one on that leave the top tile out of the corners.
func (s story) staysOut(number int) int {
	return slices.Index(append(slices.Clone(s.after[number:]), true), true)
}

// slipsOf are the slips whose reason is of some kinds.
func (s story) slipsOf(kinds ...review.Kind) []review.Move {
	if kinds[0] == review.Order && s.Final.Rules.Size == 3 {
		kinds = append(kinds, review.Corner)
	}
	return slices.DeleteFunc(slices.Clone(s.Moves), func(m review.Move) bool { return !m.IsSlip() || !slices.Contains(kinds, m.Reason.Flaw.Kind()) })
}

var verdictClaims = map[string]func(s story, n int) bool{
	`out of the corner for (\d+) of`: func(s story, n int) bool { return n == s.out },
	`corner for \d+ of (\d+) moves`:  func(s story, n int) bool { return n == s.counted && n >= 20 },
	`(\d+) moves? put your big`:      func(s story, n int) bool { return n == len(s.slipsOf(review.Order, review.Buried)) },
	`(\d+) moves? missed a merge`:    func(s story, n int) bool { return n == len(s.slipsOf(review.Merge)) },
	`(\d+) moves? left too little`:   func(s story, n int) bool { return n == len(s.slipsOf(review.Space)) },
	`moved it out at move (\d+)`:     func(s story, n int) bool { return s.before[n] && !s.after[n] && s.Moves[n-1].IsSlip() },
	`(\d+)\D+never`:                  func(s story, n int) bool { return s.staysOut(n) == len(s.Moves)-n+1 },
	`Move (\d+) could have put`:      func(s story, n int) bool { return !s.before[n] && !s.after[n] && s.Moves[n-1].IsSlip() },
	`stayed out for (\d+)`:           func(s story, n int) bool { return s.staysOut(s.Verdict().Example.Number) == n },
	`costliest (?:move )?was move (\d+)`: func(s story, n int) bool {
		return !slices.ContainsFunc(s.Faults(), func(m review.Move) bool { return m.Cost > s.Moves[n-1].Cost })
	},
	`(?i)move (\d+)`: func(s story, n int) bool {
		return n == s.Verdict().Example.Number && slices.ContainsFunc(s.Verdict().Moments, func(m review.Move) bool { return m.Number == n })
	},
}

// aboutHabit finds the habit that a verdict's sentence is about.
var aboutHabit = map[review.Habit]*regexp.Regexp{
	review.CornerHabit: regexp.MustCompile(`was out of the corner (for|too)`), review.RecoverHabit: regexp.MustCompile(`stayed out too long`),
	review.ChainHabit: regexp.MustCompile(`out of order|tidy chain`), review.AheadHabit: regexp.MustCompile(`missed a merge|looking ahead`),
	review.RoomHabit: regexp.MustCompile(`moves? left too little room|got crowded`),
}

// checkAgreement holds a verdict against the bars, the grades and the lesson beside it.
func checkAgreement(t *testing.T, s story) {
	sentences, v, habits := Verdict(s.Review), s.Verdict(), s.Habits()
	text, lesson := strings.Join(sentences, " "), course.Lesson{}
	for _, l := range course.For(s.Final.Rules).Lessons {
		if strings.HasSuffix(text, "Next: "+l.Next+".") {
			lesson = l
		}
	}
	for habit, words := range aboutHabit {
		if isTold := words.MatchString(text); isTold != (habit == v.Habit) || isTold && (lesson.ID != habit.Lesson() || !habits.Lacks(habit)) {
			t.Errorf("%q is not about %s as the lesson %q and the habits %+v are", text, habit, lesson.ID, habits)
		}
	}
	switch {
	case len(sentences) > 3, lesson.ID != v.Lesson, regexp.MustCompile(`Up|Down|Left|Right|lapse|outlook`).MatchString(text):
		t.Errorf("%q is long, has another lesson than %q, or gives a move away", text, v.Lesson)
	case strings.Contains(text, "no mistakes") && (len(s.Faults()) > 0 || v.Habit != review.NoHabit):
		t.Errorf("%q, with %s", text, Tally(s.Review))
	case v.Habit == review.NoHabit && slices.ContainsFunc(habits.Measured(), habits.Lacks):
		t.Errorf("%q passes over a habit of %+v", text, habits)
	case s.Final.Over() && s.counted > 50 && s.out > s.counted*3/4 && !s.Final.Won() && v.Habit == review.NoHabit:
		t.Errorf("%q passes over the corner", text)
	}
}

func TestNothingThatIsSaidOfAGameContradictsAnythingElse(t *testing.T) {
	skipIfShort(t)
	seen, players := map[string]int{}, []pupil.Habits{{}, {Corner: true}, {Corner: true, Chain: true}, {Chain: true, Room: true}, {Corner: true, Room: true}, {Ahead: true}, {Corner: true, Ahead: true}, pupil.AllHabits}
	for seed := range 96 {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		player := pupil.New(players[seed%len(players)], random)
		rules, choose := game.Classic.Rules(), func(state game.State) game.Direction {
			if random.IntN(100) < seed/len(players)%4 {
				return game.Direction(random.IntN(4))
			}
			return player.Move(bitboard.Pack(state.Board))
		}
		if seed >= 64 {
			rules, choose = game.Refreshing.Rules(), anyPlayer(game.Refreshing.Rules(), game.Seed(seed))
		}
		s := storyOf(t, play(game.Begin(rules, game.Seed(seed), game.Board{}), 600, choose))
		s.Past.Done = review.Done{"chain": seed%3 > 0}
		checkAgreement(t, s)
		for _, sentence := range Verdict(s.Review) {
			for pattern, holds := range verdictClaims {
				if match := regexp.MustCompile(pattern).FindStringSubmatch(strings.Replace(sentence, "One move", "1 move", 1)); match != nil {
					if seen[pattern]++; !holds(s, must(strconv.Atoi(match[1]))) {
						t.Errorf("seed %d: %q is untrue in: %s", seed, match[0], sentence)
					}
				}
			}
		}
	}
	if len(seen) < len(verdictClaims) {
		t.Errorf("only these came up: %v", seen)
	}
}

func TestVerdictsOfGamesThatWereOnceToldWrongly(t *testing.T) {
	skipIfShort(t)
	for code, never := range map[string]string{
		"G0lxnc38UP6se97uYmKUNo8d7sHToETvwO4e35HQ5EoqN7ZLBNbJKuok8jFdU2yWhpB2iz7MoAivVj19o54M64uq": `costliest.* move 180|way out`,
		"G0lxoef2wx0V1MZZeOcgedd8lNiAzCGBBsg4dARJyPJJj09DJyAxoq":                                   `100%|5 of 5`,
		"G1DjzUxnxV7b9covbGsuJns3Y4yEpEmvCz0e4uDDDsYy":                                             `(?i)accuracy [0-7]?\d%`,
	} {
		r := graded(must(must(replay.ParseCode(code)).Record.Replay()))
		if text := strings.Join(Review(r), "\n"); regexp.MustCompile(never).MatchString(text) {
			t.Error(text)
		}
	}
}

func TestAutoplayIsNotToldToKeepTheCorner(t *testing.T) {
	skipIfShort(t)
	r := graded(play(game.Begin(game.Classic.Rules(), 7, game.Board{}), 1100, func(state game.State) game.Direction {
		return must(adviser.Play(t.Context(), state.Rules, state.Board))
	}))
	text := strings.Join(Review(r), "\n")
	if r.Verdict().Lesson != review.BeyondLesson || len(r.Lapses())+len(r.Faults()) > 0 || !strings.Contains(text, "after it are an expert's of making 4096") {
		t.Error(text)
	}
}

func TestAVerdictSaysWhenOtherGamesChoseItsLesson(t *testing.T) {
	skipIfShort(t)
	r := graded(play(game.Begin(game.Classic.Rules(), 1, game.Board{}), 10_000, circle()))
	for lesson, want := range map[review.LessonID]string{"corner": "Next: ", "room": "Next, going by your recent games: "} {
		r.Past.Lesson = lesson
		next, _ := course.For(r.Final.Rules).Lesson(lesson)
		if got := Verdict(r); got[len(got)-1] != want+next.Next+"." {
			t.Error(got)
		}
	}
}

func TestTappingInACircleIsNotLostAtTheEnd(t *testing.T) {
	skipIfShort(t)
	for seed := range game.Seed(12) {
		r := graded(play(game.Begin(game.Classic.Rules(), seed, game.Board{}), 10_000, circle()))
		if v := r.Verdict(); v.Lesson != "corner" || v.Habit != review.NoHabit && v.Example.Number > len(r.Moves)-5 {
			t.Errorf("seed %d, of %d moves: %v", seed, len(r.Moves), Verdict(r))
		}
	}
}

func TestHintsPlayTheGameThatWeTeach(t *testing.T) {
	skipIfShort(t)
	checker := newChecker(t)
	vague, hints := 0, 0
	r := graded(play(game.Begin(game.Classic.Rules(), 1, game.Board{}), 900, func(state game.State) game.Direction {
		advice := must(adviser.Hint(context.Background(), state.Rules, state.Board))
		why, _ := WhyBest(state.Board, advice)
		checker.check(state, advice, why)
		hints++
		if strings.Contains(why, "about equal") {
			vague++
		}
		return advice.Best
	}))
	if habits := r.Habits(); habits.Kept(review.CornerHabit) < 0.9 || len(r.Lapses())+len(r.Faults()) > 0 || vague > hints/10 {
		t.Errorf("habits %v, lapses %v, %d faults, %d of %d hints are vague", habits, r.Lapses(), len(r.Faults()), vague, hints)
	}
}

func TestWhatIsNotGradedIsSaid(t *testing.T) {
	skipIfShort(t)
	for board, want := range map[string]string{
		"128,128,0/0,0,0/0,0,2":                   `and found no mistakes|The last \d+ moves can't be graded: on 3x3`,
		"256,2,0/0,0,0/0,0,2":                     `^None of these moves is graded`,
		"32768,32768,0,0/0,0,0,0/0,0,0,0/0,0,0,2": `The last \d+ moves can't be graded`,
	} {
		from, next := must(game.ParseBoard(board)), circle()
		timeline := game.Begin(must(game.NewRules(game.Classic, from.Size())), 1, from)
		timeline.Play(game.Left)
		r := graded(play(timeline, 10_000, next))
		if text := strings.Join(Review(r), " "); !regexp.MustCompile(want).MatchString(text) || Accuracy(r) != "" {
			t.Errorf("%s: %s %s", board, text, Accuracy(r))
		}
	}
}
