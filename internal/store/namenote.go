package store

import (
	"encoding/hex"
	"os"
	"path/filepath"
	"strings"

	"game2048/internal/disk"
)

// A name that is typed while the disk is full can't be saved with its game. An empty file
// needs no room, so until the game has been written, the player's name goes in an empty file's name.

const noteMark = ".name-"

func (s *Store) nameNotes(id ID) (paths []string) {
	files, _ := os.ReadDir(filepath.Join(s.dir, activeDir))
	for _, file := range files {
		if strings.HasPrefix(file.Name(), string(id)+noteMark) {
			paths = append(paths, filepath.Join(s.dir, activeDir, file.Name()))
		}
	}
	return paths
}

// noteName clears a finished game's notes, and makes a new one if it is unsaved. If that fails, the last saved name stays.
func (s *Store) noteName(g Game, isUnsaved bool) {
	if !g.Finished {
		return
	}
	for _, path := range s.nameNotes(g.ID) {
		_ = disk.Remove(path)
	}
	if isUnsaved && g.HasPendingScore() {
		_ = disk.Touch(s.path(activeDir, g.ID, noteMark+hex.EncodeToString([]byte(g.Pending.Name))))
	}
}

func (s *Store) readNameNote(g *Game) {
	for _, path := range s.nameNotes(g.ID) {
		name, err := hex.DecodeString(path[strings.LastIndex(path, noteMark)+len(noteMark):])
		if err == nil && g.HasPendingScore() {
			g.Pending.Name = string(name)
		}
	}
}
