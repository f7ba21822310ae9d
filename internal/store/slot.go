package store

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"

	"game2048/internal/disk"
)

// Slot is one process's sole right to play a game. It is safe for concurrent use.
type Slot struct {
	store *Store
	id    ID

	// The store's lock guards these. revision counts the calls of Save.
	latest          Game
	revision, saved int
	closed          bool
	// isTidying is set if the player has had no part in the changes.
	isTidying bool

	// writing guards the rest.
	writing sync.Mutex
	lock    *disk.Lock
	journal *disk.Log
	// onDisk is the game as last written.
	onDisk Game
	// stored is set once some state of the game is on disk.
	stored bool
}

// NewSlot returns the slot of a new game. It touches no file.
func (s *Store) NewSlot() *Slot {
	const idLength = 10 // 50 random bits
	return &Slot{store: s, id: ID(strings.ToLower(rand.Text()[:idLength]))}
}

// ErrClaimed refuses a game that another process has open.
var ErrClaimed = fmt.Errorf("that game can't be opened: %w", disk.ErrLocked)

// Claim opens a listed game for playing, unless another process has it open. The
// game may have gone on since it was listed.
func (s *Store) Claim(listed Game) (*Slot, Played, error) {
	slot, copies := s.reopen(listed)
	slot.writing.Lock()
	err := slot.takeLock()
	slot.writing.Unlock()
	// Any other failure means a disk that can't be written: play on, unsaved.
	if errors.Is(err, disk.ErrLocked) {
		return nil, Played{}, ErrClaimed
	}
	latest, _ := reconcile(append(copies, gamesIn(s.copiesOf(listed))...))
	s.readNameNote(&latest)
	played, err := s.Replay(latest)
	if err != nil {
		slot.Close()
		return nil, Played{}, err
	}
	return slot, played, nil
}

// reopen reuses the slot of a game that this process has left but not yet written.
func (s *Store) reopen(listed Game) (*Slot, []Game) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if slot := s.slots[listed.ID]; slot != nil && (slot.revision == 0 || slot.latest.identity() == listed.identity()) {
		slot.closed = false
		if slot.revision > 0 {
			return slot, []Game{slot.latest, listed}
		}
		return slot, []Game{listed}
	}
	return &Slot{store: s, id: listed.ID, stored: true}, []Game{listed}
}

// openGames lists the games of this process as they stand, saved or not.
func (s *Store) openGames() []Game {
	return s.openGamesWhere(func(slot *Slot) bool { return slot.revision > 0 })
}

// Unsaved lists the games in which something that the player did is not on disk.
func (s *Store) Unsaved() []Game {
	return s.openGamesWhere(func(slot *Slot) bool { return slot.saved < slot.revision && !slot.isTidying })
}

func (s *Store) openGamesWhere(match func(*Slot) bool) (games []Game) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, slot := range s.slots {
		if match(slot) {
			games = append(games, slot.latest)
		}
	}
	return games
}

// ID names the slot's game.
func (s *Slot) ID() ID { return s.id }

// OnlyTidy says that a game was claimed only to do what an earlier process left undone. If that can't be
// written nothing is lost, as the next process does it again.
func (s *Slot) OnlyTidy() {
	s.store.mu.Lock()
	defer s.store.mu.Unlock()
	s.isTidying = s.isTidying || s.saved == s.revision
}

// Save queues a game for writing, and returns at once.
func (s *Slot) Save(g Game) {
	s.change(func() {
		s.latest = g
		s.revision++
	})
}

// Close lets other processes have the game, once it is written. It returns at once.
func (s *Slot) Close() { s.change(func() { s.closed = true }) }

func (s *Slot) change(change func()) {
	s.store.mu.Lock()
	change()
	s.store.slots[s.id] = s
	s.store.mu.Unlock()
	s.store.saves.Add("game "+string(s.id), s.write)
}

// SaveNow writes a game at once, and returns the copy of it that counts: another, if the game
// has gone on elsewhere. It doesn't fail for a game that has never reached the disk, as that
// can't come back in an older state.
func (s *Slot) SaveNow(g Game) (chosen Game, err error) {
	s.Save(g)
	s.writing.Lock()
	defer s.writing.Unlock()
	chosen, err = s.writeWhole(g, false)
	if !s.stored {
		return g, nil
	}
	return chosen, err
}

func (s *Slot) write() error {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.store.mu.Lock()
	g, revision, closed := s.latest, s.revision, s.closed
	changed := s.saved < revision
	s.store.mu.Unlock()

	isAppended := changed && !closed && s.appendChange(g)
	endsJournal := closed && s.journal != nil
	if changed && !isAppended || endsJournal {
		if _, err := s.writeWhole(g, !closed && !g.Finished); err != nil {
			return err
		}
	}
	if closed {
		s.release()
	}
	if closed && revision > 0 {
		s.store.raiseBestLater(SummaryOf(g))
	}
	s.store.mu.Lock()
	defer s.store.mu.Unlock()
	s.saved = revision
	if s.closed && closed && s.revision == revision {
		delete(s.store.slots, s.id)
	}
	return nil
}

// appendChange saves a change as one line of the journal. It reports false if the game must be written whole.
func (s *Slot) appendChange(g Game) bool {
	// Rewriting the journal only at this size keeps the mean cost of a move the same, however long the game.
	const slack = 256 << 10
	before := s.onDisk
	if s.journal == nil || s.journal.Size() > slack+8*int64(len(g.Steps)) {
		return false
	}
	if g.Status != before.Status || len(g.Timing.Splits) != len(before.Timing.Splits) || len(g.Steps) < len(before.Steps) {
		return false
	}
	line, err := json.Marshal(journalLine{Steps: string(g.Steps[len(before.Steps):]), totals: totalsOf(g)})
	if err != nil || s.journal.Append(append(line, '\n')) != nil {
		return false
	}
	s.onDisk = g
	return true
}

// writeWhole saves the game, and then starts its journal if it will be played on.
func (s *Slot) writeWhole(g Game, inPlay bool) (chosen Game, err error) {
	// Another process can only have the lock if the directory was replaced. Write anyway: the rule
	// in copies.go keeps the moves of both.
	err = s.takeLock()
	if err == nil || errors.Is(err, disk.ErrLocked) {
		chosen, err = s.store.writeCopies(g)
	}
	s.onDisk = g
	s.journal = nil
	s.stored = s.stored || err == nil
	s.store.noteName(g, err != nil)
	if err == nil && inPlay {
		s.journal, err = s.store.startJournal(g)
	}
	return chosen, err
}

func (s *Slot) takeLock() (err error) {
	if s.lock != nil && s.lock.Intact() {
		return nil
	}
	s.release()
	s.lock, err = disk.TryLock(s.store.path(locksDir, s.id, lockExtension))
	if err == nil && !s.lock.Guards() && s.store.listener.NoLocks != nil {
		s.store.listener.NoLocks(s.store.dir)
	}
	return err
}

func (s *Slot) release() {
	if s.lock != nil {
		s.lock.Release()
		s.lock = nil
	}
}
