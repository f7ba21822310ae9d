package session

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"game2048/internal/disk"
	"game2048/internal/highscores"
	"game2048/internal/store"
)

// This file is how a score reaches the table, exactly once.
//
// A finished game is saved with its score pending. The process that finished it enters the
// score when the game is named or left. If that process dies first, or the table can't take the
// score, the next process to start finds the pending game, and goes through the same steps.
//
// Just before its row is added, a game is saved with Adding set, and with the number of rows that have its
// score (TableHad). After a crash, a row beyond that count that has the right name, and that no other game
// owns, is this game's. Without Adding, an equal row may be someone else's, so ours is added.

// Entry is a score on its way to the table.
type Entry struct {
	profile *Profile
	// slot is nil until a game that an earlier process left has been claimed.
	slot *store.Slot
	game store.Game

	// The profile's lock guards these, which are zero unless the score has been entered.
	place highscores.Place
	row   highscores.Row
}

// enter puts the score in the table. It may stop at any line, by a failure or a crash, and be run again from the top.
func (e *Entry) enter() error {
	file := e.profile.tableAt(e.game.Record.Rules, e.game.Pending.Table)
	locked, err := e.profile.lockTable(file)
	if err != nil {
		return err
	}
	defer locked.Unlock()
	table := locked.Table()

	// With the table locked, only one of the processes that have finished a game gets past this.
	g, isDue, err := e.claim()
	if err != nil || !isDue {
		return err
	}
	entry := highscores.Entry{Name: pendingName(g), Score: int64(g.CountedScore)}
	place := table.Place(entry.Score)

	if g.Pending.StagedFile != "" {
		e.convertStaged(&g, file)
	}
	if index, isIn := e.findRow(g, table); isIn {
		g.TableHad = e.profile.countIn(table, g.Pending.Table, g.CountedScore)
		g.TableHad.Rows, g.Row, g.Entered = index, storedRow(table.Row(place.Rank-1-g.TableHad.Rows+index)), true
		e.close(g)
		return nil
	}
	hasEarlierRow := g.Row != store.TableRow{} // from an earlier ending of the same game
	if g.Pending.TopTenOnly && !place.InTopTen() && !hasEarlierRow {
		e.close(g)
		return nil
	}

	g.TableHad, g.Pending.Adding = e.profile.countIn(table, g.Pending.Table, g.CountedScore), true
	e.game = g
	if _, err := e.slot.SaveNow(g); err != nil {
		return err
	}
	var row highscores.Row
	if hasEarlierRow {
		row, err = locked.Replace(rowOf(g.Row), entry)
	}
	if !hasEarlierRow || errors.Is(err, highscores.ErrEdited) || errors.Is(err, highscores.ErrChangesAccess) {
		row, err = locked.Add(entry)
	}
	if err != nil {
		return err
	}
	g.Row, g.Entered = storedRow(row), true
	e.announce(g, place, row)
	e.close(g)
	return nil
}

// claim takes hold of the game, and returns it if it still counts and its score is still pending.
func (e *Entry) claim() (g store.Game, isDue bool, err error) {
	wasPlayedHere := e.slot != nil
	if !wasPlayedHere {
		slot, played, err := e.profile.store.Claim(e.game)
		if err != nil {
			return g, false, nil //nolint:nilerr // another process has it, or the store has reported it
		}
		slot.OnlyTidy()
		e.slot, e.game = slot, played.Game
	}
	if g, err = e.slot.SaveNow(e.game); err != nil {
		return g, false, err
	}
	isOurs := slices.Equal(g.Steps, e.game.Steps)
	if !isOurs {
		e.profile.notices.tell(CountsElsewhere{Score: g.CountedScore})
	} else if wasPlayedHere && g.Entered && g.Row.Name != pendingName(e.game) {
		e.profile.notices.tell(NamedElsewhere{Score: g.CountedScore, Name: g.Row.Name})
	}
	if !isOurs || !g.HasPendingScore() {
		e.slot.Close()
		return g, false, nil
	}
	return g, true, nil
}

// convertStaged recovers from a crash of an earlier release, which staged the new table beside the old one
// and then renamed it. So if the staged file has gone, the row may have been added.
func (e *Entry) convertStaged(g *store.Game, file highscores.File) {
	target, _ := disk.Target(file.Path)
	if os.Remove(filepath.Join(filepath.Dir(target), filepath.Base(g.Pending.StagedFile))) != nil {
		g.TableHad, g.Pending.Adding = store.TableCount{Score: g.CountedScore, Table: g.Pending.Table}, true
	}
	g.Pending.StagedFile = ""
}

// findRow gives the index of the game's row among those with its score, if a crash came just
// after it was added.
func (e *Entry) findRow(g store.Game, table highscores.Table) (index int, isIn bool) {
	if !g.Pending.Adding || g.TableHad.Score != g.CountedScore {
		return 0, false
	}
	games := sync.OnceValue(e.profile.store.All)
	for index, row := range table.With(int64(g.CountedScore)) {
		if index >= g.TableHad.Rows && row.Name == pendingName(g) && !isTaken(index, g, games()) {
			return index, true
		}
	}
	return 0, false
}

// isTaken reports whether another game has added the row at an index since g counted the table's rows.
func isTaken(index int, g store.Game, games []store.Game) bool {
	return slices.ContainsFunc(games, func(other store.Game) bool {
		had := other.TableHad
		return other.Entered && other.ID != g.ID && other.Record.Rules == g.Record.Rules &&
			had.Table == g.Pending.Table && had.Score == g.CountedScore && had.Rows == index && had.At >= g.TableHad.At
	})
}

func (e *Entry) announce(g store.Game, place highscores.Place, row highscores.Row) {
	p := e.profile
	p.mu.Lock()
	e.place, e.row, p.lastEntry = place, row, e
	p.mu.Unlock()
	if g.Pending.TopTenOnly {
		p.notices.tell(ScoreEntered{Score: g.CountedScore, Name: row.Name, Place: place})
	}
}

// close saves the game with nothing pending.
func (e *Entry) close(g store.Game) {
	if g.Entered {
		e.profile.store.NoteEntered(e.profile.machine, g)
	}
	g.Pending = store.PendingScore{}
	e.slot.Save(g)
	e.slot.Close()
}

func pendingName(g store.Game) string { return cmp.Or(highscores.ClipName(g.Pending.Name), anonymous) }

// Place is the place that the score has taken, once this process has added its row. Any
// goroutine may call it, on nil too.
func (e *Entry) Place() (place highscores.Place, known bool) {
	if e == nil {
		return place, false
	}
	e.profile.mu.Lock()
	defer e.profile.mu.Unlock()
	return e.place, e.place.Rank > 0
}

// queueEntry lines a score up behind the others for its table. The first failure ends a
// round of tries, as the rest would fail too.
func (p *Profile) queueEntry(e *Entry) {
	path := p.tableAt(e.game.Record.Rules, e.game.Pending.Table).Path
	first := func(drop int) *Entry {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.waiting[path] = p.waiting[path][drop:]
		return cmp.Or(p.waiting[path]...)
	}
	p.mu.Lock()
	p.waiting[path] = append(p.waiting[path], e)
	p.mu.Unlock()
	p.scores.Add(path, func() error {
		for next := first(0); next != nil; next = first(1) {
			if err := next.enter(); err != nil {
				return ScoreWaits{Score: next.game.CountedScore, Cause: err}
			}
		}
		return nil
	})
}
