package review

import (
	"game2048/internal/coach"
	"game2048/internal/game"
)

// Habits count on 4x4 from the tile 128, and the late game starts with 2048.
const (
	firstHabitTile game.Tile = 7
	firstLateTile  game.Tile = 11
)

// Structure is what the habits look at on a board.
type Structure struct {
	Top game.Tile
	// Cornered is set if a top tile is in a corner, and InOrder if also an edge never rises from it.
	Cornered, InOrder bool
}

func structureOf(board game.Board) Structure {
	return Structure{Top: board.Top(), Cornered: coach.Cornered(board), InOrder: coach.InOrder(board)}
}

// Habits are shares of the player's own moves. One lapse is no mistake, but the habit of it
// loses games, so they are counted apart from the grades.
type Habits struct {
	// Corner is the share that leave the top tile cornered, and Chain that also leave its edge in order.
	Corner float64 `json:"corner"`
	Chain  float64 `json:"chain"`
}

// Habits is nil for a game that is not on 4x4, or has not reached 128.
func (r Review) Habits() *Habits {
	var habits Habits
	var moves float64
	for _, move := range r.Moves {
		if !r.showsHabits(move) {
			continue
		}
		moves++
		if move.After.Cornered {
			habits.Corner++
		}
		if move.After.InOrder {
			habits.Chain++
		}
	}
	if moves == 0 {
		return nil
	}
	return &Habits{Corner: habits.Corner / moves, Chain: habits.Chain / moves}
}

func (r Review) showsHabits(move Move) bool {
	return r.Final.Rules.Size == 4 && move.Before.Top >= firstHabitTile && !move.Autoplayed
}

// Lapse is a way to give up structure for nothing, by the name that it has in JSON.
type Lapse string

// The lapses.
const (
	NoLapse      Lapse = ""
	LeftCorner   Lapse = "left_corner"
	MissedCorner Lapse = "missed_corner"
	// BrokeChain keeps a corner, but takes a large tile out of the chain that falls from it.
	BrokeChain Lapse = "broke_chain"
)

// Lapses has the numbers of the moves with each lapse. A spell out of the corner is one
// story, so only its first lapse is told.
func (r Review) Lapses() map[Lapse][]int {
	lapses, told := map[Lapse][]int{}, false
	for _, move := range r.Moves {
		if move.Lapse != NoLapse && (move.Lapse != MissedCorner || !told) {
			lapses[move.Lapse] = append(lapses[move.Lapse], move.Number)
		}
		told = !move.After.Cornered && (told || move.Lapse != NoLapse)
	}
	return lapses
}

// lapseOf looks for a move that kept what the one played gave up, was no fault, and had
// about as good an outlook.
func lapseOf(board game.Board, chances coach.Chances, played, best game.Direction) (lapse Lapse, instead game.Direction) {
	after, _ := board.Slide(played)
	keeps := coach.Cornered
	switch {
	case board.Top() < firstHabitTile || played == best:
		return NoLapse, 0
	case !coach.Cornered(after) && coach.Cornered(board):
		lapse = LeftCorner
	case !coach.Cornered(after):
		lapse = MissedCorner
	case !coach.KeepsChain(board, after):
		lapse, keeps = BrokeChain, func(other game.Board) bool { return coach.KeepsChain(board, other) }
	default:
		return NoLapse, 0
	}
	highest := coach.Chance(-1)
	for _, option := range chances.Options {
		other, _ := board.Slide(option.Move)
		asGood := option.Chance >= chances.Of(played).Chance-coach.LapseMargin && !gradeOf(chances.Measure, option, chances.Of(best)).IsFault()
		if asGood && keeps(other) && option.Chance > highest {
			highest, instead = option.Chance, option.Move
		}
	}
	if highest < 0 {
		return NoLapse, 0
	}
	return lapse, instead
}

func (l Lapse) reason(board game.Board, played, instead game.Direction) Reason {
	c := compare(board, played, instead)
	if l == BrokeChain {
		return c.breaksChain()
	}
	return c.losesCorner()
}
