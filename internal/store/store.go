// Package store keeps games, best scores, settings and other small documents on
// disk, as versioned JSON that several copies of the game can share. Writes go
// through a queue, which retries those that fail.
package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"sync"
	"time"

	"game2048/internal/disk"
)

// A game of the greatest length has 10 MB of moves, and may have as many steps.
const maxFileBytes = 64 << 20

const damagedDir = "damaged"

var (
	errNewer   = errors.New("it is from a newer version of 2048: upgrade to use it")
	errDamaged = errors.New("damaged")
	errTooLong = errors.New("it is over the limit of 64 MB")
)

// UnusableFile is a file that could not be read.
type UnusableFile struct {
	Path  string
	Cause error
	// SetAside is where a damaged file was moved. Any other is left untouched.
	SetAside string
}

// Listener hears what a store has to tell, on any goroutine.
type Listener struct {
	Unusable func(UnusableFile)
	// Changed is called when a write fails, or succeeds after failing.
	Changed func()
}

// Store is a data directory. It is safe for concurrent use, and creates
// nothing until there is something to save.
type Store struct {
	dir      string
	listener Listener
	saves    *Queue

	mu sync.Mutex
	// slots are the games that this process holds.
	slots map[ID]*Slot
	// puzzles are those that were tried in this process.
	puzzles map[string]PuzzleRecord
}

// New returns the store in dir.
func New(dir string, listener Listener) *Store {
	return &Store{
		dir: dir, listener: listener, saves: NewQueue(listener.Changed),
		slots: map[ID]*Slot{}, puzzles: map[string]PuzzleRecord{},
	}
}

// Flush returns once every write so far has succeeded, or has failed once more.
func (s *Store) Flush() { s.saves.Flush() }

// Failure is why something is unsaved, or nil.
func (s *Store) Failure() error { return s.saves.Failure() }

// header starts every stored file. Each kind of file counts its own versions.
type header struct {
	Version int `json:"version"`
}

func (h header) version() int { return h.Version }

type versioned interface{ version() int }

func decode[File versioned](data []byte, newest int) (File, error) {
	var file, none File
	// Unmarshal goes on past a field of another type, so the version is known
	// even if a newer format has changed the rest.
	err := json.Unmarshal(data, &file)
	switch {
	case file.version() > newest:
		return none, errNewer
	case err != nil:
		return none, damaged(errors.New("it is not the JSON expected"))
	case file.version() < 1:
		return none, damaged(errors.New("it has no version"))
	}
	return file, nil
}

func damaged(cause error) error { return fmt.Errorf("%w: %w", errDamaged, cause) }

func readFile(path string) ([]byte, error) {
	data, err := disk.Read(path, maxFileBytes)
	if errors.Is(err, disk.ErrTooLarge) {
		err = errTooLong
	}
	return data, err
}

func read[File versioned](path string, newest int) (File, error) {
	data, err := readFile(path)
	if err != nil {
		var none File
		return none, err
	}
	return decode[File](data, newest)
}

func write(path string, file versioned) error {
	data, err := json.MarshalIndent(file, "", "  ")
	if err != nil {
		return err
	}
	return disk.Replace(path, append(data, '\n'))
}

// reject deals with a file that could not be read, and reports whether its
// path is now free to write to.
func (s *Store) reject(path string, cause error) (free bool) {
	if cause == nil || disk.Missing(cause) {
		return true
	}
	unusable := UnusableFile{Path: path, Cause: cause}
	if errors.Is(cause, errDamaged) {
		aside := filepath.Join(s.dir, damagedDir, time.Now().Format("20060102-150405.000-")+filepath.Base(path))
		if disk.Move(path, aside) == nil {
			unusable.SetAside = aside
		}
	}
	s.listener.Unusable(unusable)
	return unusable.SetAside != ""
}

// update changes a shared file under its lock, unless it must stay untouched.
func update[File versioned](s *Store, path string, newest int, change func(File) File) error {
	lock, err := disk.WaitLock(path)
	if err != nil {
		return err
	}
	defer lock.Release()
	file, err := read[File](path, newest)
	if !s.reject(path, err) {
		return nil
	}
	return write(path, change(file))
}
