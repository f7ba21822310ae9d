package session

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"game2048/internal/highscores"
	"game2048/internal/store"
)

// A game that is given up enters the table only at this place or better.
const topTen = 10

// Finish ends the game where it stands. Its score is then owed to the table
// until Enter is called or the game is left.
func (s *Session) Finish() { s.finish(func(highscores.Place) bool { return true }) }

// StartOver ends the game, owing its score only if it makes the top ten.
func (s *Session) StartOver() {
	s.finish(func(place highscores.Place) bool { return place.Rank <= topTen })
}

func (s *Session) finish(enters func(highscores.Place) bool) {
	if s.Finished() {
		return
	}
	s.facts.Finished = true
	// With a table that can't be read the place stays zero, and the score is kept.
	if table, ok := s.player.TableOrWarning(s.Rules()); ok {
		s.place = table.Place(int64(s.Counted()))
	}
	if !s.Practice() && s.Counted() > 0 && enters(s.place) {
		s.facts.Owed = store.Owed{Name: s.player.DefaultName(), Table: s.player.config.Tables[s.Rules()]}
	}
	s.save()
}

// Place is where a finished game stands in the table, or would stand. It is
// unknown if the table can't be read.
func (s *Session) Place() (place highscores.Place, known bool) { return s.place, s.place.Rank > 0 }

// Owes reports whether the game's score is waiting for a name.
func (s *Session) Owes() bool { return !s.left && s.facts.Owed != store.Owed{} }

// EnteredAs is the name under which Enter put the score in the table, or empty.
func (s *Session) EnteredAs() string { return s.enteredAs }

// Enter puts an owed score in the table, under the default name if name is
// empty. If that fails the score is kept for later, and a notice says so.
func (s *Session) Enter(name string) {
	if !s.Owes() {
		return
	}
	name = cmp.Or(name, s.facts.Owed.Name)
	s.facts.Owed.Name = name
	s.player.changeSetting("name", func(settings *store.Settings) { settings.Name = name })
	entry := s.leave()
	s.player.saver.flush()
	if entry.place.Rank > 0 {
		s.place, s.enteredAs = entry.place, name
	}
}

// leave gives the game up to the disk and to other copies.
func (s *Session) leave() *departure {
	if s.left {
		return nil
	}
	if s.facts.OneOff {
		s.Finish()
	}
	s.left = true
	d := &departure{player: s.player, slot: s.slot, game: s.snapshot()}
	if s.worthSaving {
		s.player.saver.queue(string(d.game.ID), d.run)
	}
	return d
}

// departure is the last work for a game. It runs on the saver's goroutine, and
// may run again after a failure, in this process or a later one.
type departure struct {
	player *Player
	slot   *store.Slot
	game   store.Game
	place  highscores.Place
}

func (d *departure) run() error {
	saveErr := d.player.write(d.slot, d.game)
	if d.game.Owes() {
		if err := d.enter(); err != nil {
			return cmp.Or(saveErr, fmt.Errorf("your score of %d is kept until the table can take it: %w", d.game.Counted, err))
		}
		d.game.Owed = store.Owed{}
		saveErr = d.player.write(d.slot, d.game)
	}
	if saveErr == nil {
		d.slot.Release()
	}
	return saveErr
}

func (d *departure) enter() error {
	owed := &d.game.Owed
	if highscores.Receipt(owed.Receipt).Landed() {
		return nil
	}
	table := d.player.tableAt(d.game.Record.Rules, owed.Table)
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
		d.place = place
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
