package store

import (
	"maps"
	"os"
	"path/filepath"

	"game2048/internal/game"
)

const bestVersion = 1

// bestFile spares a start-up from reading the archive.
type bestFile struct {
	header
	// Best is keyed by Rules.Key.
	Best map[string]game.Score `json:"best"`
	// LastOrder is the highest Order of any game.
	LastOrder Order `json:"last_order,omitempty"`
	// Archive is the archive's modification time when the file last covered all of
	// it. If a backup or a sync changes either, they differ, and it is read again.
	Archive int64 `json:"archive,omitempty,string"`
}

// Summary is what a start-up needs to know of all games.
type Summary struct {
	// Best is the highest counted score for each Rules.Key.
	Best      map[string]game.Score
	LastOrder Order
}

func (s *Store) bestPath() string { return filepath.Join(s.dir, "best.json") }

func (s *Store) archiveStamp() int64 {
	info, err := os.Stat(filepath.Join(s.dir, archiveDir))
	if err != nil {
		return 0
	}
	return info.ModTime().UnixNano()
}

// Summary sums up the archive, and the active games that it is given.
func (s *Store) Summary(active []Game) Summary {
	file, err := read[bestFile](s.bestPath(), bestVersion)
	s.reject(s.bestPath(), err)
	if stamp := s.archiveStamp(); stamp != file.Archive {
		file.add(gamesIn(s.readDir(archiveDir))...)
		file.Archive = stamp
		caughtUp := file
		caughtUp.Best = maps.Clone(file.Best)
		s.saves.Add("best", func() error {
			_ = s.changeBest(func(f *bestFile) { f.merge(caughtUp) }) // it can be worked out again
			return nil
		})
	}
	file.add(active...)
	return Summary{Best: file.Best, LastOrder: file.LastOrder}
}

func (s *Store) changeBest(change func(*bestFile)) error {
	return update(s, s.bestPath(), bestVersion, func(file bestFile) bestFile {
		file.Version = bestVersion
		file.add()
		change(&file)
		return file
	})
}

// archive runs a write to the archive, and brings best.json up to date with it.
func (s *Store) archive(g Game, write func() error) error {
	before := s.archiveStamp()
	if err := write(); err != nil {
		return err
	}
	// After a failure here the stamps differ, and the next start reads the archive.
	_ = s.changeBest(func(f *bestFile) {
		if f.add(g); f.Archive == before {
			f.Archive = s.archiveStamp()
		}
	})
	return nil
}

func (s *Store) raiseBestLater(g Game) {
	s.saves.Add("best of "+string(g.ID), func() error {
		_ = s.changeBest(func(f *bestFile) { f.add(g) }) // the game's own file has the score
		return nil
	})
}

func (f *bestFile) add(games ...Game) {
	if f.Best == nil {
		f.Best = map[string]game.Score{}
	}
	for _, g := range games {
		f.LastOrder = max(f.LastOrder, g.StartedOrder, g.FinishedOrder)
		if key := g.Record.Rules.Key(); !g.Practice && g.Counted > f.Best[key] {
			f.Best[key] = g.Counted
		}
	}
}

func (f *bestFile) merge(other bestFile) {
	for key, score := range other.Best {
		f.Best[key] = max(f.Best[key], score)
	}
	f.LastOrder, f.Archive = max(f.LastOrder, other.LastOrder), other.Archive
}
