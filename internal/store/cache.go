package store

import (
	"fmt"
	"hash/crc32"
	"path/filepath"

	"game2048/internal/disk"
)

const cacheVersion = 1

// cacheFile may be deleted or damaged at any time, so no error about it is told.
type cacheFile[Value any] struct {
	header
	// Source names the game's state and the coach that the value came from.
	Source string `json:"source"`
	Value  Value  `json:"value"`
}

func (s *Store) cachePath(g Game) string {
	return s.path(filepath.Join("cache", "reviews"), g.ID, saveExtension)
}

func sourceOf(g Game, coach string) string {
	return fmt.Sprintf("%s %s %d %08x", coach, g.Record.Rules.Key(), g.Record.Seed, crc32.ChecksumIEEE(append([]byte(g.Record.From.String()), g.Steps...)))
}

// CachedReview returns what a version of the coach has made of a game, if it is there.
func CachedReview[Value any](s *Store, g Game, coach string) (Value, bool) {
	file, err := read[cacheFile[Value]](s.cachePath(g), cacheVersion)
	return file.Value, err == nil && file.Source == sourceOf(g, coach)
}

// CacheReview keeps what a version of the coach has made of a game, if it can.
func CacheReview[Value any](s *Store, g Game, coach string, value Value) {
	if lock, err := disk.TryLock(s.cachePath(g) + lockExtension); err == nil {
		defer lock.Release()
		_ = write(s.cachePath(g), cacheFile[Value]{header: header{cacheVersion}, Source: sourceOf(g, coach), Value: value})
	}
}
