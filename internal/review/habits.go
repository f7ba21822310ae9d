package review

import (
	"maps"
	"math"
	"slices"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// This file counts what a player's moves show of their habits. scale.go turns the counts into levels.

// Habit is a way of playing that the course teaches, by the id of its lesson.
type Habit string

// The habits, in the order of teaching. 3x3 has only the chain, looking ahead and room.
const (
	NoHabit      Habit = ""
	CornerHabit  Habit = "corner"
	ChainHabit   Habit = "chain"
	AheadHabit   Habit = "ahead"
	RoomHabit    Habit = "room"
	RecoverHabit Habit = "recover"
)

// HabitAgainst is the habit that prevents a kind of fault.
func HabitAgainst(size int, kind Kind) Habit {
	if kind == Corner && size == 3 {
		return ChainHabit
	}
	return map[Kind]Habit{
		Corner: CornerHabit,
		Order:  ChainHabit, Buried: ChainHabit,
		Merge: AheadHabit, Other: AheadHabit,
		Space: RoomHabit,
	}[kind]
}

// Charge is what one move cost by breaking a habit.
type Charge struct {
	Habit Habit
	// Cost is a share of the chance that the player had.
	Cost float64
	// IsNeedlessExit is set if the top tile left its corner, and a move as safe would have kept it there.
	IsNeedlessExit bool
	// IsAlsoAhead is set for lost room that looking ahead would have saved. Both habits then pay.
	IsAlsoAhead bool
}

// chargeOf compares a move with the one that the course's habits would choose, and charges the chance that it lost.
// So a style that is as good costs nothing, and neither does a loss that the habits would not have prevented.
func chargeOf(c *coach.Coach, before game.State, move Move) (charge Charge) {
	const leastChance = 0.2 // this keeps a small loss in a nearly lost game from counting as a large one
	const noticeable = 0.01
	if move.Grade == None {
		return charge
	}
	board := before.Board
	taught := move.Best
	if board.Size() == 4 {
		charge.IsNeedlessExit = isNeedlessExit(c, before, move)
		if move.TopTile < tile64 || move.Best == move.Played {
			return charge
		}
		if move.Grade != Blunder { // a blunder counts even if the pupil would make it too, as the review has made much of it
			taught = c.Taught(board)
		}
	}
	cost := move.Of(taught).Chance - move.ChancePlayed()
	if cost < noticeable {
		return charge
	}
	// The coach's own move is no bad habit.
	if board.Size() == 4 && !move.IsSlip() && c.WouldPlay(before.Rules, board, move.Played) {
		return charge
	}
	reason := move.Reason
	if !move.IsSlip() {
		reason = reasonFor(board, move.Chances, move.Played, taught)
	}
	charge.Habit = HabitAgainst(board.Size(), reason.Flaw.Kind())
	// A board also fills up for want of looking ahead, which is taught first.
	if charge.Habit == RoomHabit && board.Size() == 4 {
		savedByEarlierLessons := move.Of(c.TaughtBeforeRoom(board)).Chance - move.ChancePlayed()
		charge.IsAlsoAhead = savedByEarlierLessons > cost/2
	}
	charge.Cost = float64(cost / max(move.Highest(), leastChance))
	if move.TopTile >= tile512 { // the same slip costs about twice as much from 512 on
		charge.Cost /= 2
	}
	return charge
}

func isNeedlessExit(c *coach.Coach, before game.State, move Move) bool {
	staysAsSafely := func(option coach.Option) bool {
		return coach.Cornered(before.Board.After(option.Move)) && option.Exact >= coach.AsSafe*move.Of(move.Played).Exact
	}
	if !move.WasCornered || move.IsCornered || !slices.ContainsFunc(move.Options, staysAsSafely) {
		return false
	}
	return move.TopTile < coach.FirstLargeTile || !c.WouldPlay(before.Rules, before.Board, move.Played)
}

// Habits sums up the player's own moves, in one game or in several.
type Habits struct {
	// Size is that of the board, and Top the highest tile that the player made or played with.
	Size int       `json:"size"`
	Top  game.Tile `json:"top"`
	// Moves counts those that show habits.
	Moves int `json:"moves"`
	// EarlyLosses counts the games that were lost before 1024.
	EarlyLosses int `json:"early_losses"`
	// Costs adds up the charges to each habit.
	Costs map[Habit]float64 `json:"costs"`
	// OutByChoice counts the moves spent out of a corner after a needless exit or a missed way back, in a game
	// where that was a habit. OutByForce counts the rest that were spent out, unless that game made 2048 all the same.
	OutByChoice int `json:"out_by_choice"`
	OutByForce  int `json:"out_by_force"`
	// Marked has the habits that a fault or a lapse broke, however little that cost.
	Marked map[Habit]bool `json:"marked"`
}

// Habits measures the game.
func (r Review) Habits() Habits {
	h := Habits{Size: r.Final.Rules.Size, Costs: map[Habit]float64{}, Marked: map[Habit]bool{}}
	if r.Final.OutOfMoves() && r.Final.Board.Top() < tile1024 {
		h.EarlyLosses = 1
	}
	leavesByHabit := r.leavesCornerByHabit()
	isByChoice := true // moves before the tile first reaches a corner count as out by choice
	for _, move := range r.Moves {
		if move.WasCornered && !move.IsCornered {
			isByChoice = move.Charge.IsNeedlessExit
		}
		isByChoice = isByChoice || move.Lapse == MissedCorner
		if !move.Autoplayed {
			h.add(move, isByChoice && leavesByHabit)
		}
	}
	if h.Top >= tile2048 {
		h.OutByForce = 0
	}
	return h
}

// leavesCornerByHabit is false for someone who stays long in a corner between needless exits. They mean to keep it,
// and what they have to learn is how to get it back.
func (r Review) leavesCornerByHabit() bool {
	const longStay = 70
	var movesIn, exits int
	for _, move := range r.Moves {
		if move.showsCorner() && move.IsCornered {
			movesIn++
		}
		if move.showsCorner() && move.Charge.IsNeedlessExit {
			exits++
		}
	}
	return movesIn < longStay*max(exits, 1)
}

// add counts one of the player's own moves. isByChoice says why the top tile is out of the corners, if it is.
func (h *Habits) add(move Move, isByChoice bool) {
	h.Top = max(h.Top, move.TopTile)
	if move.MakesTarget {
		h.Top = move.Target
	}
	if move.IsSlip() {
		h.Marked[HabitAgainst(h.Size, move.Reason.Flaw.Kind())] = true
	}
	if move.isBeyondCoach() || h.Size == 4 && move.TopTile < tile64 {
		return
	}
	h.Moves++
	h.Costs[move.Charge.Habit] += move.Charge.Cost
	if move.Charge.IsAlsoAhead {
		h.Costs[AheadHabit] += move.Charge.Cost
	}
	if move.TopTile >= tile2048 { // past 2048 a good player often does without a corner
		return
	}
	switch {
	case h.Size != 4 || move.IsCornered:
	case isByChoice:
		h.OutByChoice++
	default:
		h.OutByForce++
	}
}

// WithHelp is a game's habits if the player had help in it. Such a game is long, and partly the coach's,
// so it is given the weight of a short one. Else one guided win would hide what four losses show.
func (h Habits) WithHelp() Habits {
	const mostMoves = 60
	if h.Moves <= mostMoves {
		return h
	}
	share := mostMoves / float64(h.Moves)
	costs := map[Habit]float64{}
	for habit, cost := range h.Costs {
		costs[habit] = share * cost
	}
	h.Moves = mostMoves
	h.Costs = costs
	h.OutByChoice = int(math.Round(share * float64(h.OutByChoice)))
	h.OutByForce = int(math.Round(share * float64(h.OutByForce)))
	return h
}

// Together is the habits of several games, as if they were one.
func Together(games []Habits) Habits {
	sum := Habits{Costs: map[Habit]float64{}, Marked: map[Habit]bool{}}
	for _, h := range games {
		sum.Size = max(sum.Size, h.Size)
		sum.Top = max(sum.Top, h.Top)
		sum.EarlyLosses += h.EarlyLosses
		sum.Moves += h.Moves
		sum.OutByChoice += h.OutByChoice
		sum.OutByForce += h.OutByForce
		maps.Copy(sum.Marked, h.Marked)
		for habit, cost := range h.Costs {
			sum.Costs[habit] += cost
		}
	}
	return sum
}
