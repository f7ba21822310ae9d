package store

import (
	"fmt"
	"hash/crc64"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"game2048/internal/game"
)

const bestVersion = 1

// Summary is what a new game needs to know of all the others.
type Summary struct {
	// Best is the highest counted score for each Rules.Key.
	Best map[string]game.Score `json:"best"`
	// LastOrder is the highest Order of any game.
	LastOrder Order `json:"last_order,omitempty"`
}

// Raise takes in whatever is higher in another summary.
func (s *Summary) Raise(other Summary) {
	if s.Best == nil {
		s.Best = map[string]game.Score{}
	}
	for key, score := range other.Best {
		s.Best[key] = max(s.Best[key], score)
	}
	s.LastOrder = max(s.LastOrder, other.LastOrder)
}

// SummaryOf sums some games up.
func SummaryOf(games ...Game) Summary {
	s := Summary{Best: map[string]game.Score{}}
	for _, g := range games {
		s.LastOrder = max(s.LastOrder, g.StartedOrder, g.FinishedOrder)
		if !g.Practice {
			key := g.Record.Rules.Key()
			s.Best[key] = max(s.Best[key], g.CountedScore)
		}
	}
	return s
}

// bestFile lets the first frame show Best before the games have been read. It also keeps Best if
// the file of the game that set it is ever lost.
type bestFile struct {
	header
	Summary
}

func (f bestFile) isOurs() bool { return f.Best != nil }

func (s *Store) bestPath() string { return filepath.Join(s.dir, "best.json") }

// SavedSummary reads only best.json. That is quick, but may be out of date after a restored backup or a sync.
func (s *Store) SavedSummary() Summary { return load[bestFile](s, s.bestPath(), bestVersion).Summary }

// scan is a cached summary of some files of the archive. It lists the files that it covers, so that an
// old version of it, from a backup or a sync, can't hide a game.
type scan struct {
	Summary
	// Files has the stamp of each one, in order.
	Files []uint64 `json:"files"`
}

var stampTable = crc64.MakeTable(crc64.ISO)

// stampOf is a checksum of a file's name, size and time.
func stampOf(info os.FileInfo) uint64 {
	return crc64.Checksum(fmt.Append(nil, info.Name(), info.Size(), info.ModTime().UnixNano()), stampTable)
}

// FullSummary covers every copy of every game. It reads those that it has not read before.
func (s *Store) FullSummary() Summary {
	cache := filepath.Join(s.dir, "cache", "best.json")
	known, _ := readCache[scan](cache, "archive")
	var files []uint64
	var unread []string
	for _, path := range s.gameFiles(archiveDir, anyName) {
		info, err := os.Stat(path)
		if err != nil {
			continue
		}
		stamp := stampOf(info)
		files = append(files, stamp)
		if _, isKnown := slices.BinarySearch(known.Files, stamp); !isKnown {
			unread = append(unread, path)
		}
	}
	known.Raise(SummaryOf(gamesIn(s.readCopies(unread))...))
	const worthCaching = 50
	if len(unread) >= worthCaching {
		writeCache(cache, "archive", scan{Summary: known.Summary, Files: slices.Sorted(slices.Values(files))})
	}
	saved := s.SavedSummary()
	known.Raise(saved)
	known.Raise(SummaryOf(gamesIn(s.readDir(activeDir))...))
	if !maps.Equal(known.Best, saved.Best) {
		s.raiseBestLater(known.Summary)
	}
	return known.Summary
}

func (s *Store) raiseBestLater(summary Summary) {
	s.saves.Add(fmt.Sprint("best ", summary), func() error {
		_ = update(s, s.bestPath(), bestVersion, func(file *bestFile) { file.Raise(summary) }) // the games can rebuild it
		return nil
	})
}
