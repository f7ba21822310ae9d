// Package store keeps games, best scores and settings on disk, as versioned
// JSON files that several copies of the game can share.
package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"game2048/internal/disk"
)

const (
	formatVersion = 1
	// A game of the greatest length is 10 MB of moves.
	maxFileBytes = 16 << 20

	damagedDir = "damaged"
)

var (
	errNewer   = errors.New("it is from a newer version of 2048: upgrade to use it")
	errDamaged = errors.New("damaged")
)

// Store is a data directory. It is safe for concurrent use, and creates
// nothing until there is something to save.
type Store struct {
	dir  string
	warn func(string)
}

// New returns the store in dir. Files that it can't use are reported to warn.
func New(dir string, warn func(string)) *Store { return &Store{dir: dir, warn: warn} }

// header starts every stored file.
type header struct {
	Version int `json:"version"`
}

func (h header) version() int { return h.Version }

type versioned interface{ version() int }

var currentHeader = header{Version: formatVersion}

func decode[File versioned](data []byte) (File, error) {
	var file, none File
	// Unmarshal goes on past a field of another type, so the version is known
	// even if a newer format has changed the rest.
	err := json.Unmarshal(data, &file)
	switch {
	case file.version() > formatVersion:
		return none, errNewer
	case err != nil:
		return none, damaged(errors.New("it is not the JSON expected"))
	case file.version() < 1:
		return none, damaged(errors.New("it has no version"))
	}
	return file, nil
}

func damaged(cause error) error { return fmt.Errorf("%w: %w", errDamaged, cause) }

func read[File versioned](path string) (File, error) {
	data, err := disk.Read(path, maxFileBytes)
	if errors.Is(err, disk.ErrTooLarge) {
		err = errors.New("it is over the limit of 16 MB, or 10 million moves")
	}
	if err != nil {
		var none File
		return none, err
	}
	return decode[File](data)
}

func encode(file versioned) ([]byte, error) {
	data, err := json.MarshalIndent(file, "", "  ")
	return append(data, '\n'), err
}

func write(path string, file versioned) error {
	data, err := encode(file)
	if err != nil {
		return err
	}
	return disk.Replace(path, data)
}

// reject deals with a file that could not be read, and reports whether its
// path is now free to write to.
func (s *Store) reject(path string, cause error) (free bool) {
	if cause == nil || disk.Missing(cause) {
		return true
	}
	if errors.Is(cause, errDamaged) {
		aside := filepath.Join(s.dir, damagedDir, time.Now().Format("20060102-150405.000-")+filepath.Base(path))
		if disk.Move(path, aside) == nil {
			s.warn(fmt.Sprintf("A damaged save was set aside as %s (%v)", aside, cause))
			return true
		}
	}
	s.warn(fmt.Sprintf("Left %s untouched: %v", path, cause))
	return false
}

// update changes a shared file under its lock, unless it must stay untouched.
func update[File versioned](s *Store, path string, change func(file File, readErr error) File) error {
	lock, err := disk.WaitLock(path)
	if err != nil {
		return err
	}
	defer lock.Release()
	file, err := read[File](path)
	if !s.reject(path, err) {
		return nil
	}
	return write(path, change(file, err))
}
