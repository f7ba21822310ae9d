// Package store keeps games, best scores, settings and other small documents on
// disk, as versioned JSON that several processes can share. Writes go
// through a queue, which retries those that fail.
package store

import (
	"sync"
)

// Listener hears what a store has to tell, on any goroutine.
type Listener struct {
	// Unusable hears of each file that can't be read. If it is nil, no file is set aside, as nobody would be told.
	Unusable func(UnusableFile)
	// Changed is called when a write fails, or succeeds after failing.
	Changed func()
	// NoLocks hears of the directory whenever a game is opened on a file system without locks. It may be nil.
	NoLocks func(dir string)
}

// Store is a data directory. It is safe for concurrent use, and creates
// nothing until there is something to save.
type Store struct {
	dir      string
	listener Listener
	saves    *Queue

	mu sync.Mutex
	// slots are the games that this process has open.
	slots map[ID]*Slot
	// puzzles are those that were tried in this process.
	puzzles map[string]PuzzleRecord
	drills  map[string]bool
}

// New returns the store in dir.
func New(dir string, listener Listener) *Store {
	return &Store{
		dir: dir, listener: listener, saves: NewQueue(listener.Changed),
		slots: map[ID]*Slot{}, puzzles: map[string]PuzzleRecord{}, drills: map[string]bool{},
	}
}

// Flush returns once every write so far has succeeded, or has failed once more.
func (s *Store) Flush() { s.saves.Flush() }

// Failure is why something is unsaved, or nil.
func (s *Store) Failure() error { return s.saves.Failure() }
