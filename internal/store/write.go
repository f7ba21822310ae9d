package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"path/filepath"
	"slices"

	"game2048/internal/disk"
)

// writeCopies saves a game together with its other copies, as reconcile has decided: the one
// that counts in its usual file, each diverged one beside it, and no outdated one.
func (s *Store) writeCopies(g Game) (chosen Game, err error) {
	lock, err := disk.WaitLock(filepath.Join(s.dir, locksDir, string(g.ID)))
	if err != nil {
		return g, err
	}
	defer lock.Release()
	found := s.copiesOf(g)
	chosen, diverged := reconcile(append([]Game{g}, gamesIn(found)...))
	dir := archiveDir
	if chosen.isActive() {
		dir = activeDir
	}
	var written []string
	// Write the diverged copies first, as one of them may be in the file that the chosen copy overwrites.
	for i, other := range append(diverged, chosen) {
		name := chosen.ID
		if i < len(diverged) {
			name += suffix(other.Steps)
		}
		path := s.freePath(dir, name, saveExtension, g)
		if err := write(path, fileOf(other)); err != nil {
			return g, err
		}
		written = append(written, path)
	}
	for _, c := range found {
		if !slices.Contains(written, c.path) {
			err = errors.Join(err, disk.Remove(c.path))
		}
	}
	return chosen, err
}

// startJournal begins the form for a game in play: its JSON on one line, and then a line for
// each later change, so that saving a move doesn't cost more as the game grows.
func (s *Store) startJournal(g Game) (*disk.Log, error) {
	first, err := json.Marshal(fileOf(g))
	if err != nil {
		return nil, err
	}
	return disk.StartLog(s.freePath(activeDir, g.ID, journalExtension, g), append(first, '\n'))
}

// freePath is the usual file of a game, unless something else is in it.
func (s *Store) freePath(dir string, name ID, extension string, g Game) string {
	path := s.path(dir, name, extension)
	other, err := readCopy(path)
	hasOtherGame := err == nil && other.identity() != g.identity()
	if hasOtherGame || !s.report(path, err) {
		return s.path(dir, name+suffix(fmt.Append(nil, g.identity())), extension)
	}
	return path
}

func suffix(data []byte) ID { return ID(fmt.Sprintf(".%08x", crc32.ChecksumIEEE(data))) }
