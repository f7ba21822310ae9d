package store

import (
	"crypto/rand"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"game2048/internal/disk"
)

// Slot is one process's sole right to write a game. It is for one goroutine.
type Slot struct {
	store *Store
	id    ID
	lock  *disk.Lock
	// dir is where the game's file is, or empty before the first save.
	dir string
}

// NewSlot returns the slot of a new game. It touches no file yet.
func (s *Store) NewSlot() *Slot {
	const idLength = 10 // 50 random bits
	return &Slot{store: s, id: ID(strings.ToLower(rand.Text()[:idLength]))}
}

// Claim opens a stored game for playing, unless another copy holds it.
func (s *Store) Claim(id ID) (*Slot, Played, error) {
	slot := &Slot{store: s, id: id}
	// Any other failure means a disk that can't be written: play on, unsaved.
	if err := slot.hold(); errors.Is(err, disk.ErrLocked) {
		return nil, Played{}, fmt.Errorf("that game can't be opened: %w", err)
	}
	played, dir, err := s.find(id)
	if err != nil {
		slot.Release()
		return nil, Played{}, err
	}
	slot.dir = dir
	return slot, played, nil
}

// ID names the slot's game.
func (s *Slot) ID() ID { return s.id }

// Stored reports whether some state of the game is on disk.
func (s *Slot) Stored() bool { return s.dir != "" }

func (s *Slot) hold() (err error) {
	if s.lock == nil {
		s.lock, err = disk.TryLock(filepath.Join(s.store.dir, locksDir, string(s.id)+".lock"))
	}
	return err
}

// Save writes the game, and archives it once it needs no more attention.
func (s *Slot) Save(g Game) error {
	if err := s.hold(); err != nil {
		return err
	}
	home := activeDir
	if g.Practice || g.Finished && !g.Owes() {
		home = archiveDir
	}
	dir := home
	if s.Stored() {
		dir = s.dir
	}
	// Written in place and then moved, so that there is never a stale second file.
	if err := write(s.store.path(dir, s.id), fileOf(g)); err != nil {
		return err
	}
	s.dir = dir
	if dir != home {
		if err := disk.Move(s.store.path(dir, s.id), s.store.path(home, s.id)); err != nil {
			return err
		}
		s.dir = home
	}
	return nil
}

// Release lets other copies have the game.
func (s *Slot) Release() {
	if s.lock != nil {
		s.lock.Release()
		s.lock = nil
	}
}
