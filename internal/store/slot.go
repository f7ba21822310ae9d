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

	// writing guards the rest.
	writing sync.Mutex
	lock    *disk.Lock
	journal *disk.Log
	// onDisk is the game as last written, and counting the copy that then counted.
	onDisk, counting Game
	// stored is set once some state of the game is on disk.
	stored bool
}

// NewSlot returns the slot of a new game. It touches no file.
func (s *Store) NewSlot() *Slot {
	const idLength = 10 // 50 random bits
	return &Slot{store: s, id: ID(strings.ToLower(rand.Text()[:idLength]))}
}

// Claim opens a listed game for playing, unless another process holds it. The
// game may have gone on since it was listed.
func (s *Store) Claim(listed Game) (*Slot, Played, error) {
	slot, copies := s.reopen(listed)
	slot.writing.Lock()
	err := slot.hold()
	slot.writing.Unlock()
	// Any other failure means a disk that can't be written: play on, unsaved.
	if errors.Is(err, disk.ErrLocked) {
		return nil, Played{}, fmt.Errorf("that game can't be opened: %w", err)
	}
	latest, _ := reconcile(append(copies, gamesIn(s.copiesOf(listed))...))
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

// held lists the games of this process as they stand, saved or not.
func (s *Store) held() []Game { return s.heldWhere(func(slot *Slot) bool { return slot.revision > 0 }) }

// Unsaved lists the games whose latest state is not on disk.
func (s *Store) Unsaved() []Game {
	return s.heldWhere(func(slot *Slot) bool { return slot.saved < slot.revision })
}

func (s *Store) heldWhere(match func(*Slot) bool) (games []Game) {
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

// Save queues a game for writing, and returns at once.
func (s *Slot) Save(g Game) { s.change(func() { s.latest, s.revision = g, s.revision+1 }) }

// Close lets other processes have the game, once it is written. It returns at once.
func (s *Slot) Close() { s.change(func() { s.closed = true }) }

func (s *Slot) change(change func()) {
	s.store.mu.Lock()
	change()
	s.store.slots[s.id] = s
	s.store.mu.Unlock()
	s.store.saves.Add("game "+string(s.id), func() error {
		_, _, err := s.write(false)
		return err
	})
}

// SaveNow writes a game at once. It returns the copy of it that counts, which is
// another if the game has gone on elsewhere, and whether any copy is on disk.
func (s *Slot) SaveNow(g Game) (counting Game, stored bool, err error) {
	s.Save(g)
	return s.write(true)
}

func (s *Slot) write(whole bool) (counting Game, stored bool, err error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.store.mu.Lock()
	g, revision, closed := s.latest, s.revision, s.closed
	changed := s.saved < revision
	s.store.mu.Unlock()

	switch {
	case changed && !whole && !closed && s.appendChange(g):
	case changed || whole || closed && s.journal != nil:
		err = s.writeWhole(g, closed)
	}
	if err != nil {
		return g, s.stored, err
	}
	if closed {
		s.release()
		if revision > 0 && g.isActive() { // in case its file is ever damaged
			s.store.raiseBestLater(g)
		}
	}

	s.store.mu.Lock()
	s.saved = revision
	if s.closed && closed && s.revision == revision {
		delete(s.store.slots, s.id)
	}
	s.store.mu.Unlock()
	return s.counting, s.stored, nil
}

// appendChange reports whether a line in the journal was enough.
func (s *Slot) appendChange(g Game) bool {
	// Starting again at this size costs the same for each move, however long the game.
	const slack = 256 << 10
	before := s.onDisk
	if s.journal == nil || s.journal.Size() > slack+8*int64(len(g.Steps)) ||
		g.Status != before.Status || len(g.Timing.Splits) != len(before.Timing.Splits) || len(g.Steps) < len(before.Steps) {
		return false
	}
	line, err := json.Marshal(journalLine{Steps: string(g.Steps[len(before.Steps):]), totals: totalsOf(g)})
	if err != nil || s.journal.Append(append(line, '\n')) != nil {
		return false
	}
	s.onDisk = g
	return true
}

func (s *Slot) writeWhole(g Game, closed bool) error {
	// Another process can only have the lock if the directory was replaced. The
	// rule for copies keeps what both of them play.
	if err := s.hold(); err != nil && !errors.Is(err, disk.ErrLocked) {
		return err
	}
	wanted := asJournal
	if closed {
		wanted = asSave
	}
	result, err := s.store.writeWhole(g, wanted)
	if err != nil {
		// A journal that may end in half a line must not be added to.
		s.onDisk = Game{}
		return err
	}
	s.onDisk, s.counting, s.journal, s.stored = g, result.counting, result.journal, true
	return nil
}

func (s *Slot) hold() (err error) {
	if s.lock != nil && s.lock.Intact() {
		return nil
	}
	s.release()
	s.lock, err = disk.TryLock(s.store.path(locksDir, s.id, lockExtension))
	return err
}

func (s *Slot) release() {
	if s.lock != nil {
		s.lock.Release()
		s.lock = nil
	}
}
