package store

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"game2048/internal/disk"
)

// Tidy queues the clearing of what kills and restored backups have left behind.
// Nothing depends on it, so its failures are not reported.
func (s *Store) Tidy() {
	s.saves.Add("tidy", func() error {
		s.archiveInactive()
		s.removeOldLocks()
		return nil
	})
}

func (s *Store) archiveInactive() {
	active := s.readDir(activeDir)
	for _, g := range distinct(gamesIn(s.withUsualArchived(active))) {
		isInActiveDir := slices.ContainsFunc(active, func(c fileCopy) bool { return c.identity() == g.identity() })
		if g.isActive() || g.Fork != "" || !isInActiveDir {
			continue
		}
		if lock, err := disk.TryLock(s.path(locksDir, g.ID, lockExtension)); err == nil {
			_, _ = s.writeCopies(g)
			lock.Release()
		}
	}
}

var ownLock = regexp.MustCompile(`^\.?[a-z2-7]{10}(-[0-9a-f]{4})*\.lock$`)

// removeOldLocks leaves fresh locks alone: testing one could make it seem taken to a process
// that is just taking it.
func (s *Store) removeOldLocks() {
	dir := filepath.Join(s.dir, locksDir)
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		info, err := file.Info()
		if err != nil || !ownLock.MatchString(file.Name()) || time.Since(info.ModTime()) <= time.Minute {
			continue
		}
		if lock, err := disk.TryLock(filepath.Join(dir, file.Name())); err == nil {
			lock.Release()
		}
	}
}
