package session

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"game2048/internal/disk"
	"game2048/internal/highscores"
	"game2048/internal/store"
)

// This file is how a score reaches the table, exactly once.
//
// A finished game is saved with its score pending. The process that finished it enters the
// score when the game is named or left. If that process dies first, or the table can't take the
// score, the next process to start finds the pending game, and goes through the same steps.

// Entry is a score on its way to the table.
type Entry struct {
	player *Player
	// slot is nil until a game that an earlier process left has been claimed.
	slot *store.Slot
	game store.Game
	// mayBeIn is unset only if this process knows that nobody has added the row.
	mayBeIn bool

	// The player's lock guards these, which are zero unless the score has been entered.
	place highscores.Place
	row   highscores.Row
}

// enter may stop at any line, by a failure or a crash, and be run again from the top.
func (e *Entry) enter() error {
	file := e.player.tableAt(e.game.Record.Rules, e.game.Pending.Table)
	locked, err := file.Lock()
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

	switch {
	case e.mayBeIn && e.findRow(&g, file, table):
	case g.Pending.TopTenOnly && !place.InTopTen() && g.Row == store.TableRow{}:
		g.Pending = store.PendingScore{}
		e.close(g)
		return nil
	default:
		// First the game notes what the table had, by which findRow will know its row.
		g.Count, g.Pending.Adding, g.Pending.StagedFile = e.player.countIn(table, g.CountedScore), true, ""
		e.game, e.mayBeIn = g, true
		if _, err := e.slot.SaveNow(g); err != nil {
			return err
		}
		row, err := locked.Replace(rowOf(g.Row), entry) // that of an earlier ending, if there was one
		if errors.Is(err, highscores.ErrEdited) {
			row, err = locked.Add(entry)
		}
		if err != nil {
			return err
		}
		g.Row = storedRow(row)
		e.announce(g, place, row)
	}
	g.Entered, g.Pending = true, store.PendingScore{}
	e.close(g)
	return nil
}

// claim takes hold of the game, and returns it if it still counts and its score is still pending.
func (e *Entry) claim() (g store.Game, isDue bool, err error) {
	if e.slot == nil {
		slot, played, err := e.player.store.Claim(e.game)
		if err != nil {
			return g, false, nil //nolint:nilerr // another process has it, or the store has reported it
		}
		e.slot, e.game = slot, played.Game
	}
	if g, err = e.slot.SaveNow(e.game); err != nil {
		return g, false, err
	}
	isOurs := slices.Equal(g.Steps, e.game.Steps)
	if !isOurs {
		e.player.notices.tell(CountsElsewhere{Score: g.CountedScore})
	}
	if !isOurs || !g.HasPendingScore() {
		e.slot.Close()
		return g, false, nil
	}
	e.mayBeIn = e.mayBeIn || g.Pending.Adding
	return g, true, nil
}

// findRow looks for the game's row among those with its score that the table has gained since
// the game counted them. A crash may have come just after it was added, or a sync may have
// brought the table before the game's own file.
func (e *Entry) findRow(g *store.Game, file highscores.File, table highscores.Table) bool {
	if staged := g.Pending.StagedFile; staged != "" { // it vanished in the step that added the row
		target, _ := disk.Target(file.Path)
		if os.Remove(filepath.Join(filepath.Dir(target), filepath.Base(staged))) == nil {
			return false
		}
		g.Count = e.player.countIn(highscores.Table{}, g.CountedScore)
	}
	for index, row := range table.With(int64(g.CountedScore)) {
		// On another machine, the player may have typed another name since.
		isNamedRight := row.Name == pendingName(*g) || g.Count.Place != e.player.place && !g.Pending.Adding
		if g.Count.Score == g.CountedScore && index >= g.Count.Rows && isNamedRight && !e.isTaken(index) {
			g.Count.Rows, g.Row = index, store.TableRow{}
			return true
		}
	}
	return false
}

// isTaken reports whether a row, by its index among those with this score, is another game's.
func (e *Entry) isTaken(index int) bool {
	return slices.ContainsFunc(e.player.store.All(), func(other store.Game) bool {
		return other.Entered && other.Record.Rules == e.game.Record.Rules && other.Count.Score == e.game.CountedScore && other.Count.Rows == index
	})
}

func (e *Entry) announce(g store.Game, place highscores.Place, row highscores.Row) {
	p := e.player
	_ = p.store.SetLastRow(g.Record.Rules, g.Pending.Table, g.Row) // only Rename depends on it
	p.mu.Lock()
	e.place, e.row, p.lastEntry = place, row, e
	p.mu.Unlock()
	if g.Pending.TopTenOnly {
		p.notices.tell(ScoreEntered{Score: g.CountedScore, Name: row.Name, Place: place})
	}
}

func (e *Entry) close(g store.Game) {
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
	e.player.mu.Lock()
	defer e.player.mu.Unlock()
	return e.place, e.place.Rank > 0
}

// queueEntry lines a score up behind the others for its table. The first failure ends a
// round of tries, as the rest would fail too.
func (p *Player) queueEntry(e *Entry) {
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
