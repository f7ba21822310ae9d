package store

import (
	"errors"
	"os"
	"path/filepath"

	"game2048/internal/disk"
	"game2048/internal/game"
)

type bestFile struct {
	header
	// Best is keyed by Rules.Key.
	Best map[string]game.Score `json:"best"`
}

func (s *Store) bestPath() string { return filepath.Join(s.dir, "best.json") }

// Best is the highest score stored for these rules.
func (s *Store) Best(rules game.Rules) game.Score {
	file, err := read[bestFile](s.bestPath())
	lost := errors.Is(err, errDamaged) || disk.Missing(err) && s.hasArchive()
	if lost && s.RaiseBest(rules, 0) == nil {
		file, err = read[bestFile](s.bestPath())
	}
	s.reject(s.bestPath(), err)
	return file.Best[rules.Key()]
}

func (s *Store) hasArchive() bool {
	_, err := os.Stat(filepath.Join(s.dir, archiveDir))
	return err == nil
}

// RaiseBest stores a score, unless a higher one is there. A lost or damaged
// file is made again from the games.
func (s *Store) RaiseBest(rules game.Rules, score game.Score) error {
	return update(s, s.bestPath(), func(file bestFile, readErr error) bestFile {
		if readErr != nil || file.Best == nil {
			file = s.bestOfGames()
		}
		file.raise(rules, score)
		return file
	})
}

func (s *Store) bestOfGames() bestFile {
	file := bestFile{header: currentHeader, Best: map[string]game.Score{}}
	for _, g := range s.All() {
		if !g.Practice {
			file.raise(g.Record.Rules, g.Counted)
		}
	}
	return file
}

func (f bestFile) raise(rules game.Rules, score game.Score) {
	f.Best[rules.Key()] = max(f.Best[rules.Key()], score)
}
