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

// A game is on disk in one of two forms.
type form int

const (
	// asSave is one JSON value, for a game at rest.
	asSave form = iota
	// asJournal is for a game in play: its JSON on one line, and then a line for
	// each later change, so that saving a move doesn't cost more as the game grows.
	asJournal
)

// written is the result of writing a game whole.
type written struct {
	// counting is the copy that counts, which need not be the one that was given.
	counting Game
	// journal is set if the given game can now be added to.
	journal *disk.Log
}

// writeWhole stores a game, by the rule of copies.go, and removes its outdated copies.
func (s *Store) writeWhole(g Game, wanted form) (written, error) {
	lock, err := disk.WaitLock(filepath.Join(s.dir, locksDir, string(g.ID)))
	if err != nil {
		return written{}, err
	}
	defer lock.Release()
	found := s.copiesOf(g)
	counting, diverged := reconcile(append([]Game{g}, gamesIn(found)...))
	w := writer{store: s, found: found}

	// These go first: one of them may be in the file that the counting copy takes.
	for _, other := range diverged {
		if err := w.keepDiverged(other, counting); err != nil {
			return written{}, err
		}
	}
	result := written{counting: counting}
	// A game's first write, and its first in this version, is always a save.
	if wanted == asJournal && !g.Finished && g.includes(counting) && len(found) > 0 && !slices.ContainsFunc(found, isUnnamed) {
		result.journal, err = w.startJournal(g)
		return result, err
	}
	if err := w.save(counting); err != nil {
		return written{}, err
	}
	return result, w.removeOutdated()
}

// writer writes the copies of one game.
type writer struct {
	store *Store
	found []fileCopy
	// current are the files that have been written.
	current []string
}

func homeOf(g Game) string {
	if g.isActive() {
		return activeDir
	}
	return archiveDir
}

// keepDiverged makes a fork only once the game is decided. Until then, either
// copy may still become the one that counts.
func (w *writer) keepDiverged(g, counting Game) error {
	fork := g.forkFrom(counting)
	if counting.Finished || counting.Practice {
		_, err := w.store.writeWhole(fork, asSave)
		return err
	}
	return write(w.claimPath(activeDir, fork.ID, saveExtension, g), fileOf(g))
}

func (w *writer) save(g Game) error {
	path := w.claimPath(homeOf(g), g.ID, saveExtension, g)
	if g.isActive() {
		return write(path, fileOf(g))
	}
	return w.store.archive(g, func() error { return write(path, fileOf(g)) })
}

func (w *writer) startJournal(g Game) (*disk.Log, error) {
	first, err := json.Marshal(fileOf(g))
	if err != nil {
		return nil, err
	}
	return disk.StartLog(w.claimPath(activeDir, g.ID, journalExtension, g), append(first, '\n'))
}

// claimPath is the usual file of a game, unless something else is in it.
func (w *writer) claimPath(dir string, id ID, extension string, g Game) string {
	path := w.store.path(dir, id, extension)
	if !slices.ContainsFunc(w.found, func(c fileCopy) bool { return c.path == path }) {
		if other, err := readCopy(path); err == nil && other.identity() != g.identity() || !w.store.reject(path, err) {
			path = w.store.path(dir, id+ID(fmt.Sprintf(".%08x", crc32.ChecksumIEEE(fmt.Append(nil, g.identity())))), extension)
		}
	}
	w.current = append(w.current, path)
	return path
}

func (w *writer) removeOutdated() error {
	var err error
	for _, c := range w.found {
		if !slices.Contains(w.current, c.path) {
			err = errors.Join(err, disk.Remove(c.path))
		}
	}
	return err
}
