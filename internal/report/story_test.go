package report

import (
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

// told is a game with its story. Its methods ask the engine and the coach, and not the verdict.
type told struct {
	review.Review
	timeline game.Timeline
	verdict  review.Verdict
	text     string
}

func tell(timeline game.Timeline, past review.Past) told {
	g := told{Review: graded(timeline), timeline: timeline}
	g.Past = past
	g.verdict = g.Verdict()
	g.text = StoryOf(g.Review, g.verdict).String()
	return g
}

func (g told) before(number int) game.Board { return g.timeline.At(number - 1).Board }

func (g told) after(number int) game.Board { return g.before(number).After(g.Moves[number-1].Played) }

// backAt is the first move from one on that ends in a corner, or 0.
func (g told) backAt(number int) int {
	for ; number <= len(g.Moves); number++ {
		if cornered(g.after(number)) {
			return number
		}
	}
	return 0
}

// movesOut are the numbers of the moves, on a board with 64 or more, that end out of the corners.
func (g told) movesOut() (numbers []int) {
	for number := 1; number <= len(g.Moves); number++ {
		if g.before(number).Top().Value() >= 64 && !cornered(g.after(number)) {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// hadCornerMove reports whether another move, which was no fault, ended in a corner.
func (g told) hadCornerMove(number int) bool {
	state, move := g.timeline.At(number-1), g.Moves[number-1]
	return slices.ContainsFunc(state.LegalMoves(), func(other game.Direction) bool {
		return cornered(state.Board.After(other)) && !review.Judge(adviser, state, move.Chances, other).Grade.IsFault()
	})
}

// lastFairBoard is the number of the last move that had a chance of 30%, or 0.
func (g told) lastFairBoard() int {
	for number := len(g.Moves); number > 0; number-- {
		if g.Moves[number-1].Highest() >= 0.3 {
			return number
		}
	}
	return 0
}

func (g told) wasThrownAt(number int) bool {
	move := g.Moves[number-1]
	return g.Final.OutOfMoves() && number == g.lastFairBoard() && move.Grade.IsFault() && 2*move.ChancePlayed() < move.Highest()
}

func (g told) isRounded(percent int, chance coach.Chance) bool {
	return float64(percent) > 100*float64(chance)-1.01 && float64(percent) < 100*float64(chance)+1.01
}

// storyClaims are given the numbers in their pattern.
var storyClaims = map[string]func(g told, n []int) bool{
	`After reaching 64, your biggest tile was in no corner for (\d+) moves`: func(g told, n []int) bool {
		out := g.movesOut()
		return n[0] == len(out) && 5*len(out) > len(g.Moves)-out[0]+1
	},
	`That began at move (\d+)`:       func(g told, n []int) bool { return g.movesOut()[0] == n[0] },
	`Move (\d+) threw the game away`: func(g told, n []int) bool { return g.wasThrownAt(n[0]) },
	`Move (\d+) let the next tile`:   func(g told, n []int) bool { return g.Final.OutOfMoves() && n[0] == g.Final.Played },
	`(?i)move (\d+)[a-z :]+(?:fell|chance) from (\d+)\S* to <?(\d+)`: func(g told, n []int) bool {
		move := g.Moves[n[0]-1]
		return move.Grade.IsFault() && g.isRounded(n[1], move.ChanceBest()) && g.isRounded(n[2], move.ChancePlayed())
	},
	`At move (\d+) your chance.*never as good again`: func(g told, n []int) bool {
		before := g.Moves[n[0]-1].ChanceBest()
		isAsGood := func(later review.Move) bool {
			return later.Highest() >= before || Percent(later.Highest()) == Percent(before)
		}
		return n[0] < len(g.Moves) && !slices.ContainsFunc(g.Moves[n[0]:], isAsGood)
	},
	`costliest (?:move )?was move (\d+)`: func(g told, n []int) bool {
		return !slices.ContainsFunc(g.Faults(), func(m review.Move) bool { return m.Cost > g.Moves[n[0]-1].Cost })
	},
	`No single move lost`: func(g told, _ []int) bool {
		return g.Final.OutOfMoves() && !g.wasThrownAt(max(g.lastFairBoard(), 1)) && !g.Moves[len(g.Moves)-1].Grade.IsFault()
	},
	`At move (\d+) it left the corner with no need`: func(g told, n []int) bool {
		return cornered(g.before(n[0])) && !cornered(g.after(n[0])) && g.hadCornerMove(n[0])
	},
	`It could have gone to a corner at move (\d+)`: func(g told, n []int) bool {
		return !cornered(g.before(n[0])) && !cornered(g.after(n[0])) && g.hadCornerMove(n[0])
	},
	`(?i)move (\d+)[a-z ,]+(?:never came back|stayed out to the end)`: func(g told, n []int) bool { return g.backAt(n[0]) == 0 },

	`(?i)move (\d+)[a-z ,]+ (?:only at|until) move (\d+)`: func(g told, n []int) bool { return g.backAt(n[0]) == n[1] },
	`from others, such as move (\d+)`: func(g told, n []int) bool {
		move, lesson := g.Moves[n[0]-1], review.Habit(g.verdict.Lesson)
		habit := review.HabitAgainst(g.Final.Rules.Size, move.Reason.Flaw.Kind())
		isShown := habit == lesson || habit == review.CornerHabit && lesson == review.RecoverHabit
		return move.IsSlip() && isShown && n[0] != g.verdict.Example.Number
	},
	`from your recent play as a whole`: func(g told, _ []int) bool {
		skill, _ := g.Habits().SkillOf(review.Habit(g.verdict.Lesson))
		return skill.Level < 0.8
	},
}

func (g told) checkClaims(t *testing.T, seen map[string]int) {
	for pattern, holds := range storyClaims {
		match := regexp.MustCompile(pattern).FindStringSubmatch(g.text)
		if match == nil {
			continue
		}
		seen[pattern]++
		var numbers []int
		for _, number := range match[1:] {
			numbers = append(numbers, must(strconv.Atoi(number)))
		}
		if !holds(g, numbers) {
			t.Errorf("%q is untrue in: %s", match[0], g.text)
		}
	}
}

// checkLapses holds the facts that a story is made from against the boards.
func (g told) checkLapses(t *testing.T) {
	for _, move := range g.Moves {
		board, wasIn, isIn := g.before(move.Number), false, false
		if g.Final.Rules.Size == 4 {
			wasIn, isIn = cornered(board), cornered(g.after(move.Number))
		}
		if slices.ContainsFunc(move.Options, func(o coach.Option) bool { return o.Chance > o.Exact+1e-9 }) {
			t.Errorf("%v: an estimate is above its exact bound: %+v", board, move.Options)
		}
		isTrue := true
		switch move.Lapse {
		case review.NoLapse:
		case review.BrokeChain:
			isTrue = isIn && (move.Grade.IsFault() || coach.KeepsChain(board, board.After(move.Instead)))
		default:
			isTrue = !isIn && wasIn == (move.Lapse == review.LeftCorner) && g.hadCornerMove(move.Number)
		}
		if !isTrue {
			t.Errorf("%v: %v is not %s", board, move.Played, move.Lapse)
		}
	}
}

// checkAgreement holds a story against its board, its second try, the bars and the lesson.
func (g told) checkAgreement(t *testing.T) {
	v := g.verdict
	names := func(number int) bool {
		return regexp.MustCompile(`(?i)move ` + strconv.Itoa(number) + `\b`).MatchString(g.text)
	}
	g.checkLesson(t)
	g.checkSecondTry(t)
	switch fair := max(g.lastFairBoard(), 1); {
	case len(g.Faults()) > 0 && !names(v.Example.Number):
		t.Errorf("%q doesn't name its board, which is that of move %d", g.text, v.Example.Number)
	case g.wasThrownAt(fair) && v.Example.Number != fair:
		t.Errorf("%q passes over move %d", g.text, fair)
	case strings.Contains(g.text, "no mistakes") && len(g.Faults()) > 0:
		t.Errorf("%q, with %s", g.text, Tally(g.Review))
	case v.Example.IsSlip() && regexp.MustCompile(`\b`+v.Example.Instead.Title()+`\b`).MatchString(g.text):
		t.Errorf("%q gives the better move away", g.text)
	}
}

func (g told) checkLesson(t *testing.T) {
	v := g.verdict
	lesson, hasLesson := course.For(g.Final.Rules).Lesson(v.Lesson)
	lacking := slices.DeleteFunc(g.Habits().Skills(), review.Skill.IsKept)
	switch {
	case hasLesson && !strings.Contains(g.text, lesson.Title.String()):
		t.Errorf("%q doesn't name %q", g.text, lesson.Title)
	case g.Habits().IsKnown() && len(lacking) > 0 && !slices.Contains(lacking[0].Habits, review.Habit(v.Lesson)):
		t.Errorf("the lesson is %q, and the first bar under the mark %v", v.Lesson, lacking[0])
	case strings.Contains(g.text, "habits are good") && len(lacking) > 0:
		t.Errorf("%q, with %v", g.text, lacking)
	}
}

func (g told) checkSecondTry(t *testing.T) {
	switch v := g.verdict; {
	case v.Event == review.LostCorner && g.Final.OutOfMoves() && v.Example.Highest() >= 0.4 && v.TryAgainAt != v.Example.Number:
		t.Errorf("%q has a good board and a corner to take, but is tried again from move %d", g.text, v.TryAgainAt)
	case v.TryAgainAt > 0 && (!g.Final.OutOfMoves() || v.Example.Number > 0 && v.TryAgainAt > v.Example.Number):
		t.Errorf("%q is tried again from move %d", g.text, v.TryAgainAt)
	case v.TryAgainAt > 0 && g.Final.Rules.Size == 4 && g.before(v.TryAgainAt).Top().Value() < 128:
		t.Errorf("a second try starts from %v", g.before(v.TryAgainAt))
	case v.TryAgainAt > 0 && v.NoCorner != nil && !cornered(g.before(v.TryAgainAt).After(v.TryAgainWith)):
		t.Errorf("%q is tried again with no corner to keep, from %v", g.text, g.before(v.TryAgainAt))
	}
}

func TestEveryStoryIsTrueOfItsGame(t *testing.T) {
	skipIfShort(t)
	players := []pupil.Habits{
		{}, {Corner: true}, {Corner: true, Chain: true}, {Chain: true, Room: true},
		{Corner: true, Room: true}, {Ahead: true}, {Corner: true, Ahead: true}, pupil.AllHabits,
	}
	seen := map[string]int{}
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
		past := review.Past{Done: review.Done{"chain": seed%3 > 0}}
		timeline := play(game.Begin(rules, game.Seed(seed), game.Board{}), 600, choose)
		// A game that is given up early may have no fault to tell of.
		for _, played := range []int{min(85, timeline.Now().Played-1), timeline.Now().Played} {
			g := tell(timeline.Until(played), past)
			g.checkLapses(t)
			g.checkClaims(t, seen)
			g.checkAgreement(t)
		}
	}
	if len(seen) < len(storyClaims) {
		t.Errorf("only these came up: %v", seen)
	}
}

func TestTheStoryTellsTheMoveThatLostTheGame(t *testing.T) {
	skipIfShort(t)
	const code = "G0lwvTl0w9O9bg8lj3E5HzXcUlMdFULfYacVDHuzWidJfeU0kJtE6F1Il9BhBpQ8Mez8SNCw8CcSs007tR2"
	g := tell(must(must(replay.ParseCode(code)).Record.Replay()), review.Past{})
	if !strings.HasPrefix(g.text, "Move 169 threw the game away: your chance fell from 38% to 4%.") {
		t.Error(g.text)
	}
}

func TestSomeoneWithoutACornerIsToldThatFirst(t *testing.T) {
	skipIfShort(t)
	for seed := range game.Seed(12) {
		g := tell(play(game.Begin(game.Classic.Rules(), seed, game.Board{}), 10_000, circle()), review.Past{})
		if g.verdict.Lesson != "corner" || g.Final.Board.Top().Value() > 128 && !strings.HasPrefix(g.text, "After reaching 64") {
			t.Errorf("seed %d: %s", seed, g.text)
		}
	}
}

func TestAStorySaysWhenItsLessonIsAboutSomethingElse(t *testing.T) {
	skipIfShort(t)
	timeline := play(game.Begin(game.Classic.Rules(), 3, game.Board{}), 10_000, circle())
	chainLessons := review.Done{"chain": true, "ahead": true}
	forcedOut := review.Habits{Size: 4, Top: 9, Moves: 100, Costs: map[review.Habit]float64{review.ChainHabit: 1}}
	for want, past := range map[string]review.Past{
		`Your next lesson is "Keep one corner".`:                          {},
		`You have done the lesson "Keep one corner". Keep using it until`: {Done: review.Done{"corner": true}},
		`and not that move, still calls for`:                              {Done: chainLessons, Recent: forcedOut},
		`Your habits are good, so your next lesson is`:                    {Recent: review.Habits{Size: 4, Top: 9, Moves: 100}},
		`as a whole, and not from that move`:                              {Recent: forcedOut},
	} {
		if text := tell(timeline, past).text; !strings.Contains(text, want) {
			t.Errorf("%q lacks %q", text, want)
		}
	}
}

func TestEachHabitHasItsWordsItsLessonAndItsBar(t *testing.T) {
	for _, rules := range []game.Rules{game.Classic.Rules(), game.Refreshing.Rules()} {
		var measured []review.LessonID
		for _, skill := range (review.Habits{Size: rules.Size}).Skills() {
			for _, habit := range skill.Habits {
				measured = append(measured, habit.Lesson())
				if HabitName(habit).IsEmpty() || SkillName(skill).IsEmpty() {
					t.Errorf("%s has no name", habit)
				}
			}
		}
		var taught []review.LessonID
		for _, lesson := range course.For(rules).Lessons {
			if lesson.ID != review.FinishLesson && lesson.ID != review.BeyondLesson {
				taught = append(taught, lesson.ID)
			}
		}
		if !slices.Equal(measured, taught) {
			t.Errorf("%v: the bars are %v, and the lessons %v", rules, measured, taught)
		}
	}
}
