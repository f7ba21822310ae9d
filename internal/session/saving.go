package session

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"sync/atomic"
	"time"

	"game2048/internal/highscores"
	"game2048/internal/store"
)

// save queues the game as it stands, and returns at once.
func (s *Session) save() {
	s.facts.Updated = time.Now()
	if s.worthSaving {
		g := s.snapshot()
		s.player.saver.queue(string(g.ID), func() error { return s.player.write(s.slot, g) })
		s.player.clerk.nudge()
	}
}

// Unsaved reports whether the last try to write this game, or its score, failed.
func (s *Session) Unsaved() bool {
	return s.player.notices.failing(string(s.ID())) || s.player.notices.failing(scoreKey(s.ID()))
}

func scoreKey(id store.ID) string { return "score of " + string(id) }

// leave gives the game up to the disk and to other copies.
func (s *Session) leave() {
	if s.departure != nil {
		return
	}
	if s.facts.IsOneOff() {
		s.Finish()
	}
	s.departure = &departure{player: s.player, slot: s.slot, game: s.snapshot()}
	if s.worthSaving {
		s.player.saver.queue(string(s.ID()), s.departure.save)
	}
}

// flush returns once everything queued has been written, or has failed again.
func (p *Player) flush() {
	p.saver.flush()
	p.clerk.flush()
}

// departure is the last work for a game. It may run again after a failure, in
// this process or a later one.
type departure struct {
	player *Player
	slot   *store.Slot
	game   store.Game
	// place is set once the score is in the table.
	place atomic.Pointer[highscores.Place]
}

// save runs on the saver, and hands a game that owes its score to the clerk.
func (d *departure) save() error {
	if !d.game.Owes() {
		return d.release()
	}
	_ = d.player.write(d.slot, d.game) // the clerk writes it again, and reports
	d.player.clerk.queue(scoreKey(d.game.ID), d.settle)
	return nil
}

func (d *departure) settle() error {
	if d.game.Owes() {
		if err := d.enter(); err != nil {
			return cmp.Or(d.player.write(d.slot, d.game),
				fmt.Errorf("your score of %d is kept until the table can take it: %w", d.game.Counted, err))
		}
		d.game.Owed = store.Owed{}
	}
	return d.release()
}

// release keeps the lock after a failure, so that a retry is still safe.
func (d *departure) release() error {
	err := d.player.write(d.slot, d.game)
	if err == nil {
		d.slot.Release()
	}
	return err
}

func (d *departure) enter() error {
	owed := &d.game.Owed
	table := d.player.tableAt(d.game.Record.Rules, owed.Table)
	if table.Landed(highscores.Receipt(owed.Receipt)) {
		return nil
	}
	name, err := highscores.Name(owed.Name)
	if err != nil || name == "" { // only in a save that was edited
		name = anonymous
	}
	place, err := table.Add(highscores.Entry{Name: name, Score: int64(d.game.Counted)}, string(d.game.ID),
		func(receipt highscores.Receipt) error {
			owed.Receipt = string(receipt)
			// A game that never reached the disk can't come back to be entered twice.
			if err := d.slot.Save(d.game); err != nil && d.slot.Stored() {
				return err
			}
			return nil
		})
	if err == nil {
		d.place.Store(&place)
	}
	return err
}

// write saves a game and its Best. Best goes first, so that it is never lower
// than a stored game.
func (p *Player) write(slot *store.Slot, g store.Game) error {
	var bestErr error
	if !g.Practice && g.Counted > p.store.Best(g.Record.Rules) {
		bestErr = p.store.RaiseBest(g.Record.Rules, g.Counted)
	}
	return p.notSaving(cmp.Or(slot.Save(g), bestErr))
}

// notSaving words a failed write the same way whichever file it was.
func (p *Player) notSaving(err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	} else if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	return fmt.Errorf("not saving: %w in %s; mend that, or use --data-dir", err, p.config.DataDir)
}
