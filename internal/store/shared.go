package store

import (
	"fmt"
	"path/filepath"

	"game2048/internal/disk"
)

// SharedPath is where the file of a code that is too long for a chat is kept.
func (s *Store) SharedPath(name string) string { return filepath.Join(s.dir, "shared", name) }

// SaveCode writes a code to its file, and returns the path.
func (s *Store) SaveCode(name, code string) (path string, err error) {
	path = s.SharedPath(name)
	lock, err := disk.WaitLock(path)
	if err == nil {
		defer lock.Release()
		err = disk.Replace(path, []byte(code+"\n"))
	}
	if err != nil {
		return "", fmt.Errorf("this game is too long for a chat, and its file can't be written: %w", err)
	}
	return path, nil
}
