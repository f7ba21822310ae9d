package store

import (
	"fmt"
	"hash/crc32"
	"path/filepath"

	"game2048/internal/disk"
)

const cacheVersion = 1

// cacheFile may be deleted or damaged at any time, so no error about it is reported.
type cacheFile[Value any] struct {
	header
	// Source names what the value was made from.
	Source string `json:"source"`
	Value  Value  `json:"value"`
}

func (f cacheFile[Value]) isOurs() bool { return f.Source != "" }

func (s *Store) cachePath(g Game) string {
	return s.path(filepath.Join("cache", "reviews"), g.ID, saveExtension)
}

func sourceOf(g Game, coach string) string {
	checksum := crc32.ChecksumIEEE(append([]byte(g.Record.From.String()), g.Steps...))
	return fmt.Sprintf("%s %s %d %08x", coach, g.Record.Rules.Key(), g.Record.Seed, checksum)
}

func readCache[Value any](path, source string) (value Value, ok bool) {
	if file, err := read[cacheFile[Value]](path, cacheVersion); err == nil && file.Source == source {
		return file.Value, true
	}
	return value, false
}

func writeCache[Value any](path, source string, value Value) {
	if lock, err := disk.TryLock(path + lockExtension); err == nil {
		defer lock.Release()
		_ = write(path, cacheFile[Value]{header: header{cacheVersion}, Source: source, Value: value})
	}
}

// updateCache changes a value that several processes keep up, and returns it even if it can't be written.
func updateCache[Value any](path, source string, change func(*Value)) Value {
	lock, err := disk.WaitLock(path)
	value, _ := readCache[Value](path, source)
	change(&value)
	if err == nil {
		_ = write(path, cacheFile[Value]{header: header{cacheVersion}, Source: source, Value: value})
		lock.Release()
	}
	return value
}

// CachedReview returns a game's cached review, if this version of the coach has made one.
func CachedReview[Value any](s *Store, g Game, coach string) (Value, bool) {
	return readCache[Value](s.cachePath(g), sourceOf(g, coach))
}

// CacheReview caches a game's review for this version of the coach. It ignores failures.
func CacheReview[Value any](s *Store, g Game, coach string, value Value) {
	writeCache(s.cachePath(g), sourceOf(g, coach), value)
}
