package review

import (
	"game2048/internal/coach"
	"game2048/internal/game"
)

// Ending is how a game ended.
type Ending int

// The endings.
const (
	// Stopped is for a game that had moves left and had not been won.
	Stopped Ending = iota
	Won
	// Lost includes a game that went on after its win, until no move was left.
	Lost
)

// Habit is what a verdict says first: the habit that cost most.
type Habit int

// The habits, in the order in which they are looked for.
const (
	// NoHabit is for a game that shows none.
	NoHabit Habit = iota
	// SeldomCornered: the top tile was out of the corners for much of the game.
	SeldomCornered
	// CornerLost: it mostly had one, but the game was lost in a spell without.
	CornerLost
	// OftenLeavesCorner: it left again and again, with no need.
	OftenLeavesCorner
	// SometimesOut: it was out for long spells, though seldom needlessly.
	SometimesOut
	// EdgeOutOfOrder: it had a corner, but seldom an edge in order.
	EdgeOutOfOrder
	// GoodHabits: none of those.
	GoodHabits
)

// Verdict is the short story of a game: the habit, the turning point, the next step.
type Verdict struct {
	Ending Ending
	Habit  Habit
	// Habits is set unless Habit is NoHabit.
	Habits *Habits
	// LastSpell is the length of the spell out of the corner, for CornerLost.
	LastSpell int
	Turn
	// WayOut is a mistake on a board that was already ruined. Its Number is 0 if there was none.
	WayOut Move
	// Moments are the key moments, which include Move and WayOut.
	Moments []Move
	// Tactic is the kind of fault that cost most among the key moments, or empty.
	Tactic Kind
	Lesson Lesson
}

// Verdict tells the story of the game.
func (r Review) Verdict() Verdict {
	v := Verdict{Ending: r.ending(), Habits: r.Habits()}
	var spell Spell
	if v.Ending == Lost {
		spell = r.worstSpell(len(r.Moves) - len(r.lastStage()))
	}
	// A few moves show no habit, unless they were enough to lose by.
	if v.Ending == Lost && len(r.Moves) > lastMoves || len(r.Moves) >= fewestMoves {
		v.Habit, v.LastSpell = r.worstHabit(v.Habits, spell), spell.Length
	}
	v.Turn = r.turn(v, spell)
	if v.Ending == Lost && v.Cause != NotGraded {
		v.WayOut = r.wayOut(v)
	}
	v.Moments = r.keyMoments(v.Move, v.WayOut)
	v.Tactic = costliestKind(v.Moments)
	v.Lesson = r.lesson(v)
	return v
}

func (r Review) ending() Ending {
	switch final := r.Final; {
	case !final.Over() && !final.Won():
		return Stopped
	case final.Won() && (r.Measure == coach.Win || !final.OutOfMoves()):
		return Won
	}
	return Lost
}

func (r Review) worstHabit(habits *Habits, spell Spell) Habit {
	// People who make 2048 have both shares near 0.9, and those who end at 1024 near 0.5.
	const seldom, mostly, oftenLeft = 0.60, 0.85, 3
	switch {
	case habits == nil:
		return NoHabit
	case habits.Corner < seldom:
		return SeldomCornered
	case spell.IsLast:
		return CornerLost
	case habits.Corner < mostly && len(r.Lapses()[LeftCorner]) >= oftenLeft:
		return OftenLeavesCorner
	case habits.Corner < mostly:
		return SometimesOut
	case habits.Chain < seldom:
		return EdgeOutOfOrder
	}
	return GoodHabits
}

func (r Review) turn(v Verdict, spell Spell) Turn {
	switch faults := costliestFirst(r.Faults()); {
	case v.Ending != Lost && len(faults) > 0:
		return Turn{Cause: OneFault, Move: faults[0]}
	case v.Ending != Lost || len(r.Moves) == 0:
		return Turn{}
	case r.Moves[len(r.Moves)-1].isBeyondCoach():
		return Turn{Cause: NotGraded}
	}
	turn := blame(r.lastStage(), func(m Move) bool { return !r.isRuined(v, m) })
	// Without a corner, luck has an easy job.
	if v.Habit.ruinsTheBoard() && (spell.Slip.Number > 0 || turn.Move.Number == 0) {
		return Turn{Cause: LostCorner, Move: spell.Slip, Spell: spell}
	}
	return turn
}

func (h Habit) ruinsTheBoard() bool { return h == SeldomCornered || h == CornerLost }

// lastMoves are those of a lost game that may only have finished it off.
const lastMoves = 5

func (r Review) isLastGasp(move Move) bool { return move.Number > len(r.Moves)-lastMoves }

// isRuined reports one of the last moves of a game that was lost before it: by a habit, or
// as its chance shows.
func (r Review) isRuined(v Verdict, move Move) bool {
	const slim = 0.25
	return r.isLastGasp(move) && (v.Habit.ruinsTheBoard() || move.ChanceBest() < slim)
}

func (r Review) wayOut(v Verdict) Move {
	for _, move := range costliestFirst(r.Faults()) {
		if r.isRuined(v, move) && move.Grade.AtLeast(Mistake) && move.Reason.Fact.Kind() == Space && (v.Move.Number == 0 || !r.isSameSlip(move, v.Move)) {
			return move
		}
	}
	return Move{}
}

func costliestKind(moves []Move) (costliest Kind) {
	costs := map[Kind]coach.Chance{}
	for _, move := range moves {
		if kind := move.Reason.Fact.Kind(); kind != Other {
			costs[kind] += move.Cost
			if costs[kind] > costs[costliest] {
				costliest = kind
			}
		}
	}
	return costliest
}

// Lesson is the id of what to learn next.
type Lesson string

// The lessons, in the order of teaching.
const (
	NoLesson      Lesson = ""
	CornerLesson  Lesson = "corner"
	ChainLesson   Lesson = "chain"
	AheadLesson   Lesson = "ahead"
	RoomLesson    Lesson = "room"
	RecoverLesson Lesson = "recover"
	FinishLesson  Lesson = "finish"
	BeyondLesson  Lesson = "beyond"
)

// LessonAgainst is the lesson for a kind of fault. On 3x3 the corner has none of its own.
func LessonAgainst(rules game.Rules, kind Kind) Lesson {
	if kind == Corner && rules.Size == 3 {
		return ChainLesson
	}
	return map[Kind]Lesson{Corner: CornerLesson, Order: ChainLesson, Buried: ChainLesson, Merge: AheadLesson, Space: RoomLesson}[kind]
}

func (r Review) lesson(v Verdict) Lesson {
	isClassic := r.Measure == coach.Outlook
	switch {
	case v.Habit == SometimesOut, v.Habit == CornerLost && (v.Move.Number != v.Spell.First || v.Cause != LostCorner): // it was forced out
		return RecoverLesson
	case v.Habit.ruinsTheBoard(), v.Habit == OftenLeavesCorner:
		return CornerLesson
	case v.Habit == EdgeOutOfOrder:
		return ChainLesson
	case isClassic && v.Ending == Lost && r.Final.Board.Top() < firstHabitTile:
		return CornerLesson
	case v.Ending == Lost && v.Cause == OneFault && v.Move.Reason.Fact != NoFact:
		return LessonAgainst(r.Final.Rules, v.Move.Reason.Fact.Kind())
	case v.Habit == GoodHabits && v.Ending == Won:
		return BeyondLesson
	case v.Tactic != "":
		return LessonAgainst(r.Final.Rules, v.Tactic)
	case v.Habit == GoodHabits && r.Final.Board.Top() >= firstLateTile:
		return BeyondLesson
	case v.Habit == GoodHabits:
		return FinishLesson
	}
	return NoLesson
}
