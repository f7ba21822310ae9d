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

// Submission is a score on its way to the table.
type Submission struct {
	profile *Profile
	// slot is nil until a game that an earlier process left has been claimed.
	slot *store.Slot
	game store.Game

	// The profile's lock guards these, which are zero unless the score has been entered.
	place highscores.Place
	row   highscores.Row
}

// enter puts the score in the table. It may stop at any line, by a failure or a crash, and be run again from the top.
func (sub *Submission) enter() error {
	file := sub.profile.tableAt(sub.game.Record.Rules, sub.game.Pending.Table)
	locked, err := sub.profile.lockTable(file)
	if err != nil {
		return err
	}
	defer locked.Unlock()
	table := locked.Table()

	// With the table locked, only one of the processes that have finished a game gets past this.
	g, isDue, err := sub.claim()
	if err != nil || !isDue {
		return err
	}
	entry := highscores.Entry{Name: pendingName(g), Score: int64(g.CountedScore)}
	place := table.Place(entry.Score)

	if g.Pending.StagedFile != "" {
		sub.convertStaged(&g, file)
	}
	if index, isIn := sub.findRow(g, table); isIn {
		g.TableHad = sub.profile.countIn(table, g.Pending.Table, g.CountedScore)
		firstEqual := place.Rank - 1 - g.TableHad.Rows
		g.TableHad.Rows = index // only the equal rows above ours were there when it was added
		g.Row = storedRow(table.Row(firstEqual + index))
		g.Entered = true
		sub.close(g)
		return nil
	}
	hasEarlierRow := g.Row != store.TableRow{} // from an earlier ending of the same game
	if g.Pending.TopTenOnly && !place.InTopTen() && !hasEarlierRow {
		sub.close(g)
		return nil
	}

	g.TableHad = sub.profile.countIn(table, g.Pending.Table, g.CountedScore)
	g.Pending.Adding = true
	sub.game = g
	if _, err := sub.slot.SaveNow(g); err != nil {
		return err
	}
	row, err := writeRow(locked, g.Row, entry)
	if err != nil {
		return err
	}
	g.Row = storedRow(row)
	g.Entered = true
	sub.announce(g, place, row)
	sub.close(g)
	return nil
}

// writeRow puts an entry in place of the game's earlier row. If there is none, or it can't be replaced, it adds a row.
func writeRow(locked *highscores.Locked, earlier store.TableRow, entry highscores.Entry) (highscores.Row, error) {
	if earlier == (store.TableRow{}) {
		return locked.Add(entry)
	}
	row, err := locked.Replace(rowOf(earlier), entry)
	if errors.Is(err, highscores.ErrEdited) || errors.Is(err, highscores.ErrChangesAccess) {
		return locked.Add(entry)
	}
	return row, err
}

// claim locks the game, and returns it if it still counts and its score is still pending.
func (sub *Submission) claim() (g store.Game, isDue bool, err error) {
	wasPlayedHere := sub.slot != nil
	if !wasPlayedHere {
		slot, played, err := sub.profile.store.Claim(sub.game)
		if err != nil {
			return g, false, nil //nolint:nilerr // another process has it, or the store has reported it
		}
		slot.OnlyTidy()
		sub.slot, sub.game = slot, played.Game
	}
	g, err = sub.slot.SaveNow(sub.game)
	if err != nil {
		return g, false, err
	}
	isOurs := slices.Equal(g.Steps, sub.game.Steps)
	if !isOurs {
		sub.profile.notices.tell(CountsElsewhere{Score: g.CountedScore})
	} else if wasPlayedHere && g.Entered && g.Row.Name != pendingName(sub.game) {
		sub.profile.notices.tell(NamedElsewhere{Score: g.CountedScore, Name: g.Row.Name})
	}
	if !isOurs || !g.HasPendingScore() {
		sub.slot.Close()
		return g, false, nil
	}
	return g, true, nil
}

// convertStaged recovers from a crash of an earlier release, which staged the new table beside the old one
// and then renamed it. So if the staged file has gone, the row may have been added.
func (sub *Submission) convertStaged(g *store.Game, file highscores.File) {
	target, _ := disk.Target(file.Path)
	if os.Remove(filepath.Join(filepath.Dir(target), filepath.Base(g.Pending.StagedFile))) != nil {
		g.TableHad = store.TableCount{Score: g.CountedScore, Table: g.Pending.Table}
		g.Pending.Adding = true
	}
	g.Pending.StagedFile = ""
}

// findRow gives the index of the game's row among those with its score, if a crash came just
// after it was added.
func (sub *Submission) findRow(g store.Game, table highscores.Table) (index int, isIn bool) {
	if !g.Pending.Adding || g.TableHad.Score != g.CountedScore {
		return 0, false
	}
	games := sync.OnceValue(sub.profile.store.All)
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

// announce keeps the place and the row for the screens. A game that was given up has no end screen, so it gets a notice.
func (sub *Submission) announce(g store.Game, place highscores.Place, row highscores.Row) {
	p := sub.profile
	p.mu.Lock()
	sub.place, sub.row = place, row
	p.lastSubmission = sub
	p.mu.Unlock()
	if g.Pending.TopTenOnly {
		p.notices.tell(ScoreEntered{Score: g.CountedScore, Name: row.Name, Place: place})
	}
}

// close saves the game with nothing pending.
func (sub *Submission) close(g store.Game) {
	if g.Entered {
		sub.profile.store.NoteEntered(sub.profile.machine, g)
	}
	g.Pending = store.PendingScore{}
	sub.slot.Save(g)
	sub.slot.Close()
}

func pendingName(g store.Game) string { return cmp.Or(highscores.ClipName(g.Pending.Name), anonymous) }

// Place is the place that the score has taken, once this process has added its row. Any
// goroutine may call it, on nil too.
func (sub *Submission) Place() (place highscores.Place, known bool) {
	if sub == nil {
		return place, false
	}
	sub.profile.mu.Lock()
	defer sub.profile.mu.Unlock()
	return sub.place, sub.place.Rank > 0
}

// submit queues a score behind the others for its table. The first failure ends a
// round of tries, as the rest would fail too.
func (p *Profile) submit(sub *Submission) {
	path := p.tableAt(sub.game.Record.Rules, sub.game.Pending.Table).Path
	p.mu.Lock()
	p.waiting[path] = append(p.waiting[path], sub)
	p.mu.Unlock()
	p.scores.Add(path, func() error {
		for next := p.firstWaiting(path); next != nil; next = p.firstWaiting(path) {
			if err := next.enter(); err != nil {
				return ScoreWaits{Score: next.game.CountedScore, Cause: err}
			}
			p.dropFirstWaiting(path)
		}
		return nil
	})
}

// firstWaiting is the next score for the table at a path, or nil.
func (p *Profile) firstWaiting(path string) *Submission {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.waiting[path]) == 0 {
		return nil
	}
	return p.waiting[path][0]
}

func (p *Profile) dropFirstWaiting(path string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.waiting[path] = p.waiting[path][1:]
}
