package review

import (
	"cmp"
	"slices"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// A verdict first says what happened in this game, which is a fact, and only then what to learn.

// Past is what is known of a game's player, beyond the game.
type Past struct {
	Done Done
	// Recent sums up their last games. It is empty for a game that is not their own.
	Recent Habits
	// Home is the corner of their lessons.
	Home coach.Home
}

// Event is what a verdict says of its example.
type Event int

// The events.
const (
	// NoEvent means that no move was at fault.
	NoEvent Event = iota
	// ThrewAway is a fault on the last board that had a fair chance, which lost over half of that.
	ThrewAway
	// NeverRecovered is the costliest mistake after which the chance was never as high again,
	// or else a fault that ended the game.
	NeverRecovered
	// Costliest is the costliest fault, in a game that no single move lost.
	Costliest
	// LostCorner is the first move that needlessly gave up the corner or passed it up, in the longest stay out of one.
	LostCorner
	// WasOutOfCorner is the first move that left the top tile out of the corners, in a game with no such lapse and no fault.
	WasOutOfCorner
)

// CornerCount says how long the top tile was out of the corners.
type CornerCount struct {
	// FromMove is the number of the first move that left it out.
	FromMove int
	// Out counts the player's moves that did so while a corner mattered.
	Out int
}

// Verdict is the story of a game.
type Verdict struct {
	// NoCorner is set only if the player failed to keep a corner in this game.
	NoCorner *CornerCount
	// Example is the move that the story is about. Its Number is 0 for NoEvent.
	Example Move
	Event   Event
	// Moments are the key moments.
	Moments []Move
	// TryAgainAt is the number of the move whose board a second try starts from. It is 0 unless the
	// game was lost, and also if it went wrong so early that a second try would only be a new game.
	TryAgainAt int
	// TryAgainWith is the advised move on that board.
	TryAgainWith game.Direction

	Lesson LessonID
	// IsLessonLacking is set if the lesson is that of a skill under the pass mark.
	IsLessonLacking bool
	// IsLessonAboutStory is set if the lesson teaches what the story has told of.
	IsLessonAboutStory bool
	IsLessonDone       bool
	// LessonShownAt is the number of the costliest key moment that broke the lesson's habit, or 0.
	LessonShownAt int
}

// Verdict tells the story of the game.
func (r Review) Verdict() Verdict {
	var v Verdict
	habits := r.Habits()
	if habits.wasOftenOut() {
		v.NoCorner = r.countOutOfCorner()
	}
	v.Example, v.Event = r.example(v.NoCorner)
	v.Moments = r.keyMoments(v.Example)
	if r.Final.OutOfMoves() {
		v.TryAgainAt = r.tryAgainAt(v)
	}
	if v.TryAgainAt > 0 {
		v.TryAgainWith = r.Moves[v.TryAgainAt-1].advised()
	}

	// Several games show more of a player than one does, so this game chooses the lesson only if they call for none.
	basis := r.Past.Recent
	if basis.NextLesson(r.Past.Done) == NoLesson {
		basis = habits
	}
	v.Lesson = basis.NextLesson(r.Past.Done)
	v.IsLessonDone = r.Past.Done[v.Lesson]
	v.IsLessonLacking = basis.Lacks(Habit(v.Lesson))
	v.IsLessonAboutStory = slices.Contains(v.habitsBroken(r.Final.Rules.Size), Habit(v.Lesson))
	showsLesson := func(move Move) bool { return slices.Contains(move.habitsBroken(r.Final.Rules.Size), Habit(v.Lesson)) }
	if i := slices.IndexFunc(v.Moments, showsLesson); i >= 0 {
		v.LessonShownAt = v.Moments[i].Number
	}
	return v
}

// habitsBroken are those that the story's moves have broken.
func (v Verdict) habitsBroken(size int) (habits []Habit) {
	if v.NoCorner != nil {
		habits = append(habits, CornerHabit, RecoverHabit)
	}
	return append(habits, v.Example.habitsBroken(size)...)
}

// habitsBroken are those that the move's reason tells of.
func (m Move) habitsBroken(size int) (habits []Habit) {
	flaw := m.Reason.Flaw
	if flaw != NoFlaw {
		habits = append(habits, HabitAgainst(size, flaw.Kind()))
	}
	if flaw.Kind() == Corner && !m.WasCornered {
		habits = append(habits, RecoverHabit)
	}
	return habits
}

// example chooses the one move that tells most of what happened.
func (r Review) example(noCorner *CornerCount) (Move, Event) {
	faults := costliestFirst(r.Faults())
	isLost := r.Final.OutOfMoves()
	if throw, found := r.throw(); isLost && found {
		if r.Final.Won() { // a game that was won can't have been thrown away
			return throw, NeverRecovered
		}
		return throw, ThrewAway
	}
	if noCorner != nil {
		move, event := r.cornerExample(noCorner.FromMove)
		if event == LostCorner || len(faults) == 0 {
			return move, event
		}
	}
	for _, fault := range faults {
		if isLost && fault.Grade >= Mistake && !r.recoversFrom(fault) {
			return fault, NeverRecovered
		}
	}
	if isLost && len(faults) > 0 && r.Moves[len(r.Moves)-1].Grade.IsFault() {
		return r.Moves[len(r.Moves)-1], NeverRecovered
	}
	if len(faults) > 0 {
		return faults[0], Costliest
	}
	return Move{}, NoEvent
}

// throw is the move on the last board with a fair chance, if that was a fault and lost over half of the chance.
func (r Review) throw() (move Move, found bool) {
	const fairChance = 0.3
	for _, move := range slices.Backward(r.Moves) {
		if move.Highest() >= fairChance {
			isThrow := move.Grade.IsFault() && move.ChancePlayed() < move.Highest()/2
			return move, isThrow && !r.makesTargetAfter(move)
		}
	}
	return Move{}, false
}

// recoversFrom reports whether any later board showed the chance that a fault gave up, or made the tile that it was a chance of.
func (r Review) recoversFrom(fault Move) bool {
	looksAsGood := func(later Move) bool { return later.Highest().Points() >= fault.ChanceBest().Points() }
	return slices.ContainsFunc(r.Moves[fault.Number:], looksAsGood) || r.makesTargetAfter(fault)
}

func (r Review) makesTargetAfter(move Move) bool {
	return slices.ContainsFunc(r.Moves[move.Number:], func(later Move) bool { return later.MakesTarget })
}

// wasOftenOut reports a game whose top tile was out of the corners by choice for over a quarter of the moves.
// That is worth telling, even if it is not yet under the pass mark.
func (h Habits) wasOftenOut() bool { return h.IsKnown() && 4*h.OutByChoice > h.Moves }

// showsCorner reports one of the player's own moves at a stage of the game where a corner matters.
func (m Move) showsCorner() bool {
	return !m.Autoplayed && m.TopTile >= tile64 && m.TopTile < tile2048
}

// countOutOfCorner is nil if the top tile was seldom out, or the moves are too few to tell.
func (r Review) countOutOfCorner() *CornerCount {
	const fewestOut = 10
	var count CornerCount
	movesSince := 0
	for _, move := range r.Moves {
		if !move.showsCorner() {
			continue
		}
		if !move.IsCornered {
			count.FromMove = cmp.Or(count.FromMove, move.Number)
			count.Out++
		}
		if count.FromMove > 0 {
			movesSince++
		}
	}
	allowedOut := float64(1-PassMark) * float64(movesSince)
	if count.Out < fewestOut || float64(count.Out) <= allowedOut {
		return nil
	}
	return &count
}

// cornerExample is the first lapse of the longest stay out of the corners, or else the first move that left the tile out.
func (r Review) cornerExample(firstOut int) (Move, Event) {
	for _, move := range r.longestStayOut(firstOut) {
		if move.Lapse == LeftCorner || move.Lapse == MissedCorner {
			return move, LostCorner
		}
	}
	return r.Moves[firstOut-1], WasOutOfCorner
}

// longestStayOut is the longest run of moves out of the corners, from a move's number on, that began while a corner mattered.
func (r Review) longestStayOut(firstOut int) (longest []Move) {
	for start := firstOut - 1; start < len(r.Moves); {
		stay := r.Moves[start : start+r.MovesOut(r.Moves[start])]
		if len(stay) > len(longest) && stay[0].showsCorner() {
			longest = stay
		}
		start += len(stay) + 1 // the move after a stay is in a corner
	}
	return longest
}

// MovesOut counts the moves, from one on, that leave the top tile out of the corners.
func (r Review) MovesOut(from Move) int {
	rest := r.Moves[from.Number-1:]
	if i := slices.IndexFunc(rest, func(move Move) bool { return move.IsCornered }); i >= 0 {
		return i
	}
	return len(rest)
}

// tryAgainAt is the story's own move if its board still had a good chance, and for someone who is told to keep a corner,
// one to keep. Otherwise it is the last earlier move whose board had a good chance, room, and on 4x4 a corner.
// It is 0 if that is at the very start of the game.
func (r Review) tryAgainAt(v Verdict) int {
	example := v.Example
	const goodOutlook, goodExactChance = 0.4, 0.9
	leastChance, leastFree := coach.Chance(goodOutlook), 4
	if r.Measure == coach.Win {
		leastChance, leastFree = goodExactChance, 3
	}
	candidates := r.Moves
	if example.Number > 0 {
		candidates = r.Moves[:example.Number]
	}
	for _, move := range slices.Backward(candidates) {
		if move.TopTile < FirstTileToTryAgain(r.Final.Rules) {
			return 0
		}
		isSound := move.Free >= leastFree && (r.Measure == coach.Win || move.WasCornered && move.canKeepCorner())
		isStorys := move.Number == example.Number && (v.NoCorner == nil || move.canKeepCorner())
		if move.Highest() >= leastChance && (isSound || isStorys) {
			return move.Number
		}
	}
	return 0
}

// advised is the move that the coach names on a move's board. For a lapse that is not Best, as its chance was as good.
func (m Move) advised() game.Direction {
	if m.Lapse != NoLapse {
		return m.Instead
	}
	return m.Best
}

// canKeepCorner reports whether the advised move leaves the top tile in a corner.
func (m Move) canKeepCorner() bool { return m.Of(m.advised()).IsCornered }

// FirstTileToTryAgain is the least top tile for a second try to be more than a new game: 128, or a sixteenth of a lower goal.
func FirstTileToTryAgain(rules game.Rules) game.Tile {
	const halvings = 4 // a tile is its exponent, so each one less halves it
	if rules.Goal <= halvings {
		return game.Empty
	}
	return min(coach.FirstLargeTile, rules.Goal-halvings)
}
