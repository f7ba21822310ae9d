package review

import (
	"reflect"
	"slices"
	"testing"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// at is a move that kept so much of a chance, on a board with 256 in a corner and room.
func at(best, played coach.Chance) Move {
	options := []coach.Option{{Move: game.Left, Chance: best, IsCornered: true}, {Move: game.Right, Chance: played}}
	return Move{
		Played: game.Right, Best: game.Left, Cost: best - played, Grade: outlookGrade(played, best),
		Chances: coach.Chances{Measure: coach.Outlook, Options: options},
		TopTile: 8, Free: 4, WasCornered: true, IsCornered: true,
	}
}

func (m Move) where(change func(*Move)) Move {
	change(&m)
	return m
}

func lostAfter(moves ...Move) Review {
	for i := range moves {
		moves[i].Number = i + 1
	}
	stuck := must(game.ParseBoard("2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,256"))
	return Review{Measure: coach.Outlook, Moves: moves, Final: game.State{Rules: game.Classic.Rules(), Board: stuck}}
}

func TestTheStoryIsOfTheMoveThatTellsMost(t *testing.T) {
	fine, low := at(0.5, 0.5), at(0.1, 0.1)
	for name, c := range map[string]struct {
		Review
		event  Event
		number int
	}{
		"a throw, after a costlier mistake": {lostAfter(at(0.6, 0.1), fine, at(0.3, 0.14), low), ThrewAway, 3},
		"half kept is no throw":             {lostAfter(fine, at(0.3, 0.15), low), NeverRecovered, 2},
		"a fair chance came back":           {lostAfter(at(0.5, 0.1), at(0.3, 0.3), low), NeverRecovered, 1},
		"the costliest was made good": {
			lostAfter(at(0.5, 0.2), fine, at(0.45, 0.33), at(0.33, 0.33), low), NeverRecovered, 3,
		},
		"every mistake was made good": {lostAfter(at(0.5, 0.2), fine, at(0.45, 0.4), low), Costliest, 1},
		"no fault":                    {lostAfter(fine, low), NoEvent, 0},
	} {
		if v := c.Verdict(); v.Event != c.event || v.Example.Number != c.number {
			t.Errorf("%s: event %d at move %d", name, v.Event, v.Example.Number)
		}
	}
}

func TestTheCornerIsToldByItsLongestStayOut(t *testing.T) {
	in := at(0.5, 0.5)
	out := in.where(func(m *Move) { m.WasCornered, m.IsCornered = false, false })
	missed := out.where(func(m *Move) { m.Lapse = MissedCorner })
	left := in.where(func(m *Move) { m.IsCornered, m.Lapse, m.Charge.IsNeedlessExit = false, LeftCorner, true })
	long := slices.Repeat([]Move{out}, 20)

	v := lostAfter(slices.Concat([]Move{in, left, in, left}, long, []Move{in})...).Verdict()
	if v.Event != LostCorner || v.Example.Number != 4 || *v.NoCorner != (CornerCount{FromMove: 2, Out: 22}) {
		t.Errorf("%+v", v)
	}
	if v := lostAfter(slices.Concat(long, []Move{missed, missed})...).Verdict(); v.Event != LostCorner || v.Example.Number != 21 {
		t.Errorf("%+v", v)
	}
	v = lostAfter(slices.Concat(long, []Move{in, left, out})...).Verdict()
	if v.Event != WasOutOfCorner || v.Example.Number != 1 {
		t.Errorf("a short stay at the end was blamed: %+v", v)
	}
}

func TestASecondTryStartsAtTheStorysBoardUnlessThatIsTooFarGone(t *testing.T) {
	fine, gone := at(0.5, 0.5), at(0.3, 0.1)
	crowded := func(m *Move) { m.Free = 3 }
	mustLeave := func(m *Move) { m.Options[0].IsCornered = false }
	for name, c := range map[string]struct {
		Review
		want int
	}{
		"the story's, though crowded": {lostAfter(fine, at(0.5, 0.1).where(crowded)), 2},
		"never after the story's":     {lostAfter(at(0.5, 0.1), fine), 1},
		"the last with room":          {lostAfter(fine, fine, fine.where(crowded), gone), 2},
		"the last with a corner":      {lostAfter(fine, fine.where(func(m *Move) { m.WasCornered = false }), gone), 1},
		"the last that can keep it":   {lostAfter(fine, at(0.5, 0.5).where(mustLeave), gone), 1},
		"the last with a good chance": {lostAfter(fine, at(0.35, 0.35), gone), 1},
		"none before 128":             {lostAfter(fine.where(func(m *Move) { m.TopTile = 6 }), gone), 0},
		"from 128":                    {lostAfter(fine.where(func(m *Move) { m.TopTile = 7 }), gone), 1},
	} {
		if got := c.Verdict().TryAgainAt; got != c.want {
			t.Errorf("%s: move %d", name, got)
		}
	}
}

func (r Review) endingOn(board string) Review {
	r.Final.Board = must(game.ParseBoard(board))
	return r
}

func TestOnlyALostGameIsToldAsALoss(t *testing.T) {
	const unfinished, wonThenLost = "2,4,2,4/4,2,4,2/2,4,2,4/4,2,0,256", "2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2048"
	r := lostAfter(at(0.5, 0.1), at(0.1, 0.1))
	if v := r.endingOn(unfinished).Verdict(); v.Event != Costliest || v.TryAgainAt != 0 {
		t.Errorf("an unfinished game: event %d, and a second try at %d", v.Event, v.TryAgainAt)
	}
	if v := r.endingOn(wonThenLost).Verdict(); v.Event != NeverRecovered {
		t.Errorf("a game that was won: event %d", v.Event)
	}
}

func TestWhatIsNoThrow(t *testing.T) {
	low := at(0.1, 0.1)
	cleared := at(0.5, 0.1).where(func(m *Move) { m.Grade = OK })
	makesTarget := low.where(func(m *Move) { m.MakesTarget = true })
	for name, c := range map[string]struct {
		Review
		want Event
	}{
		"the chance was not quite fair":       {lostAfter(at(0.29, 0.05), low), NeverRecovered},
		"the move was cleared":                {lostAfter(cleared, low), NoEvent},
		"the tile was made despite a mistake": {lostAfter(at(0.29, 0.05), makesTarget), Costliest},
	} {
		if got := c.Verdict().Event; got != c.want {
			t.Errorf("%s: event %d", name, got)
		}
	}
}

// movesOut is a stay out of the corners, with a top tile.
func movesOut(count int, top game.Tile) []Move {
	out := at(0.5, 0.5).where(func(m *Move) { m.WasCornered, m.IsCornered = false, false })
	out.TopTile = top
	return slices.Repeat([]Move{out}, count)
}

func movesIn(count int) []Move { return slices.Repeat([]Move{at(0.5, 0.5)}, count) }

func TestTheCountOutOfTheCornerIsOfOwnMovesFrom64To1024(t *testing.T) {
	autoplayed := movesOut(1, tile64)
	autoplayed[0].Autoplayed = true
	for name, c := range map[string]struct {
		moves []Move
		want  *CornerCount
	}{
		"ten moves":          {movesOut(10, tile64), &CornerCount{FromMove: 1, Out: 10}},
		"nine moves":         {movesOut(9, tile64), nil},
		"just over a fifth":  {slices.Concat(movesOut(10, tile64), movesIn(39)), &CornerCount{FromMove: 1, Out: 10}},
		"just under a fifth": {slices.Concat(movesOut(10, tile64), movesIn(41)), nil},
		"among moves that don't count": {
			slices.Concat(movesOut(3, tile64-1), autoplayed, movesOut(10, tile1024), movesOut(3, tile2048)),
			&CornerCount{FromMove: 5, Out: 10},
		},
	} {
		if got := lostAfter(c.moves...).countOutOfCorner(); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestBeingForcedOutIsNotToldAsKeepingNoCorner(t *testing.T) {
	forced := at(0.5, 0.5).where(func(m *Move) { m.IsCornered = false })
	if v := lostAfter(slices.Concat([]Move{forced}, movesOut(20, tile512))...).Verdict(); v.NoCorner != nil {
		t.Errorf("%+v", v.NoCorner)
	}
}

func TestOfEqualStaysTheFirstIsToldAndNoneFrom2048On(t *testing.T) {
	stay := func(count int, top game.Tile) []Move {
		moves := movesOut(count, top)
		moves[0].Lapse = MissedCorner
		return append(moves, movesIn(1)...)
	}
	r := lostAfter(slices.Concat(stay(12, tile512), stay(12, tile512), stay(13, tile2048))...)
	if v := r.Verdict(); v.Event != LostCorner || v.Example.Number != 1 {
		t.Errorf("event %d at move %d", v.Event, v.Example.Number)
	}
	for number, want := range map[int]int{1: 12, 12: 1, 13: 0} {
		if got := r.MovesOut(r.Moves[number-1]); got != want {
			t.Errorf("%d moves out from move %d", got, number)
		}
	}
}

func TestTheLessonComesFromRecentGamesUnlessTheyCallForNone(t *testing.T) {
	for name, c := range map[string]struct {
		past                 Past
		lesson               LessonID
		isLacking            bool
		isDone, isAboutStory bool
	}{
		"no recent games": {lesson: "corner", isLacking: true, isAboutStory: true},
		"they lack room, though its lesson is done": {
			past:   Past{Recent: keeping(0, 0, 0.2), Done: Done{"room": true}},
			lesson: "room", isLacking: true, isDone: true,
		},
		"they lack the way back": {
			past:   Past{Recent: keeping(0, 0, 0).out(100, 400)},
			lesson: "recover", isLacking: true, isAboutStory: true,
		},
		"they lack nothing": {past: Past{Recent: keeping(0, 0, 0)}, lesson: FinishLesson},
	} {
		r := lostAfter(movesOut(20, tile512)...)
		r.Past = c.past
		v := r.Verdict()
		if v.Lesson != c.lesson || v.IsLessonLacking != c.isLacking {
			t.Errorf("%s: %q, for %+v", name, v.Lesson, v.IsLessonLacking)
		}
		if v.IsLessonDone != c.isDone || v.IsLessonAboutStory != c.isAboutStory {
			t.Errorf("%s: done is %t, and about the story is %t", name, v.IsLessonDone, v.IsLessonAboutStory)
		}
	}
}

func TestTheHabitsThatAStoryHasBroken(t *testing.T) {
	for name, c := range map[string]struct {
		flaw        Flaw
		charged     Habit
		wasCornered bool
		want        []Habit
	}{
		"no flaw":                       {NoFlaw, AheadHabit, true, nil},
		"leaving the corner":            {LeavesCorner, CornerHabit, true, []Habit{CornerHabit}},
		"missing the way back":          {MissesCorner, CornerHabit, false, []Habit{CornerHabit, RecoverHabit}},
		"crowding, whatever is charged": {Crowds, AheadHabit, false, []Habit{RoomHabit}},
	} {
		v := Verdict{Example: Move{Reason: Reason{Flaw: c.flaw}, Charge: Charge{Habit: c.charged}, WasCornered: c.wasCornered}}
		if got := slices.Compact(v.habitsBroken(4)); !slices.Equal(got, c.want) {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestWhatABoardNeedsForASecondTry(t *testing.T) {
	for name, c := range map[string]struct {
		measure coach.Measure
		chance  coach.Chance
		free    int
		want    int
	}{
		"an outlook that is just enough": {coach.Outlook, 0.4, 4, 1},
		"an outlook just short":          {coach.Outlook, 0.39, 4, 0},
		"an exact chance, and no corner": {coach.Win, 0.9, 3, 1},
		"an exact chance just short":     {coach.Win, 0.89, 3, 0},
		"an exact chance, but no room":   {coach.Win, 0.9, 2, 0},
	} {
		move := at(c.chance, c.chance)
		move.Free = c.free
		move.WasCornered = c.measure == coach.Outlook
		r := lostAfter(move)
		r.Measure = c.measure
		if got := r.Verdict().TryAgainAt; got != c.want {
			t.Errorf("%s: move %d", name, got)
		}
	}
}

func TestASecondTryNeeds128OrASixteenthOfALowerGoal(t *testing.T) {
	byGoal := map[game.Tile]int64{tile2048 + 1: 128, tile2048: 128, tile512: 32, tile16 + 1: 2, tile16: 0, tile8: 0}
	for goal, want := range byGoal {
		if got := FirstTileToTryAgain(game.Rules{Goal: goal}).Value(); got != want {
			t.Errorf("%d for a goal of %d", got, goal.Value())
		}
	}
}

func TestAMoveAfterWhichTheTileWasMadeThrewNothingAway(t *testing.T) {
	makes := at(0.1, 0.1).where(func(m *Move) { m.MakesTarget = true })
	if v := lostAfter(at(0.35, 0.1), makes, at(0.1, 0.1)).Verdict(); v.Event != Costliest {
		t.Errorf("%+v", v)
	}
}

func TestWithNoLapseToTellOfTheStoryOfAGameWithoutACornerTellsItsMistake(t *testing.T) {
	v := lostAfter(append(movesOut(20, tile512), at(0.5, 0.3), at(0.3, 0.3))...).Verdict()
	if v.NoCorner == nil || v.Event != NeverRecovered || v.Example.Number != 21 {
		t.Errorf("%+v", v)
	}
}
