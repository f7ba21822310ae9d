package session

import (
	"errors"

	"game2048/internal/highscores"
	"game2048/internal/store"
)

// Entry is a score on its way to the table. It is tried until it gets there, in
// this process or a later one.
type Entry struct {
	player *Player
	slot   *store.Slot
	game   store.Game

	done  chan struct{}
	place highscores.Place
	// row is guarded by the player's lock, as Rename changes it.
	row highscores.Row
}

// Done is closed once nothing more is to be done for the score.
func (e *Entry) Done() <-chan struct{} { return e.done }

// Place is the place that the score has taken. It is unknown until the entry is
// done, and if this process added no row. Any goroutine may call it, on nil too.
func (e *Entry) Place() (place highscores.Place, known bool) {
	if e == nil {
		return place, false
	}
	select {
	case <-e.done:
		return e.place, e.place.Rank > 0
	default:
		return place, false
	}
}

func (e *Entry) enter() error {
	pending := e.game.Pending
	table := e.player.tableAt(e.game.Record.Rules, pending.Table)
	name, err := highscores.Name(pending.Name)
	if err != nil || name == "" { // only in a save that was edited
		name = anonymous
	}
	var countsElsewhere bool
	place, err := table.Add(highscores.Addition{
		Entry: highscores.Entry{Name: name, Score: int64(e.game.Counted)}, ID: string(e.game.ID), Keep: e.keepReceipt,
		Wanted: func(place highscores.Place) bool {
			countsElsewhere = !e.isDue(table)
			return !countsElsewhere && (!pending.TopTenOnly || place.InTopTen() || pending.Receipt != "")
		},
	})
	switch {
	case err != nil && !errors.Is(err, highscores.ErrNotWanted):
		return ScoreWaits{Score: e.game.Counted, Cause: err}
	case err == nil:
		e.place, e.game.Entered = place, true
		if pending.TopTenOnly {
			e.player.notices.tell(ScoreEntered{Score: e.game.Counted, Name: name, Place: place})
		}
	}
	if !countsElsewhere || e.game.Entered {
		e.game.Pending = store.PendingScore{}
		e.slot.Save(e.game)
	}
	e.slot.Close()
	close(e.done)
	return nil
}

// isDue looks at the game's other copies, with the table locked, so that of all the
// processes that have finished one game only one adds its row.
func (e *Entry) isDue(table highscores.File) bool {
	counting, _, _ := e.slot.SaveNow(e.game) // keepReceipt deals with a failure
	switch {
	case counting.HasPendingScore() && table.Landed(highscores.Receipt(counting.Pending.Receipt)):
		counting.Entered = true
		e.game = counting
	case string(counting.Steps) != string(e.game.Steps):
		e.player.notices.tell(CountsElsewhere{Score: counting.Counted})
	default:
		return counting.HasPendingScore()
	}
	return false
}

func (e *Entry) keepReceipt(receipt highscores.Receipt, row highscores.Row) error {
	e.player.mu.Lock()
	e.row, e.player.lastEntry = row, e
	e.player.mu.Unlock()
	e.player.setLastRow(tableKey(e.game.Record.Rules, e.game.Pending.Table), row)
	e.game.Pending.Receipt = string(receipt)
	// A game that never reached the disk can't come back to be entered twice.
	if _, stored, err := e.slot.SaveNow(e.game); stored {
		return err
	}
	return nil
}
