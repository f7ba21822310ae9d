package store

import (
	"path/filepath"

	"game2048/internal/disk"
)

// SharedPath is where the file of a code that is too long for a chat is kept.
func (s *Store) SharedPath(name string) string { return filepath.Join(s.dir, "shared", name) }

// UnsavedCodeError says why a code's file can't be written.
type UnsavedCodeError struct{ Cause error }

func (e UnsavedCodeError) Error() string {
	return "this game is too long for a chat, and its file can't be written: " + e.Cause.Error()
}

func (e UnsavedCodeError) Unwrap() error { return e.Cause }

// SaveCode writes a code to its file, and returns the path.
func (s *Store) SaveCode(name, code string) (path string, err error) {
	path = s.SharedPath(name)
	lock, err := disk.WaitLock(path)
	if err == nil {
		defer lock.Release()
		err = disk.Replace(path, []byte(code+"\n"))
	}
	if err != nil {
		return "", UnsavedCodeError{Cause: err}
	}
	return path, nil
}
