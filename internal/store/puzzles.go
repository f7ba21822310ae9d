package store

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"game2048/internal/game"
)

const puzzlesVersion = 1

// PuzzleRecord is how a player has done at one puzzle. It holds the puzzle too, so
// that it keeps coming back when its game is no longer recent.
type PuzzleRecord struct {
	// Rules is a Rules.Key, and Board is written as for game.ParseBoard.
	Rules string `json:"rules"`
	Board string `json:"board"`
	// Wrong is the letter of the tempting move.
	Wrong string `json:"wrong"`
	// Game and Number say where that move was played. A starter puzzle has neither.
	Game   ID  `json:"game,omitempty"`
	Number int `json:"number,omitempty"`
	// Settled is set if the top tile had been in the corner that it is in or beside.
	Settled bool `json:"settled,omitempty"`

	Tries int `json:"tries"`
	// Streak counts the times that it was solved since the last miss.
	Streak int       `json:"streak"`
	Due    time.Time `json:"due"`
}

// UnmarshalJSON keeps what it can, so that one impossible field costs no other puzzle its progress.
// A puzzle whose date is impossible is due.
func (r *PuzzleRecord) UnmarshalJSON(data []byte) error {
	type fields PuzzleRecord
	lenient := struct {
		*fields
		Due json.RawMessage `json:"due"`
	}{fields: (*fields)(r)}
	_ = json.Unmarshal(data, &lenient)
	_ = r.Due.UnmarshalJSON(lenient.Due)
	return nil
}

func (r PuzzleRecord) key() string { return r.Rules + " " + r.Board }

type puzzlesFile struct {
	header
	Puzzles map[string]PuzzleRecord `json:"puzzles"`
}

func (f puzzlesFile) isOurs() bool { return f.Puzzles != nil }

func (s *Store) puzzlesPath() string { return filepath.Join(s.dir, "puzzles.json") }

// Puzzles lists the puzzles of some rules that the player has tried.
func (s *Store) Puzzles(rules game.Rules) (records []PuzzleRecord) {
	s.mu.Lock()
	unsaved := maps.Clone(s.puzzles)
	s.mu.Unlock()
	file := load[puzzlesFile](s, s.puzzlesPath(), puzzlesVersion)
	file.add(unsaved)
	for _, key := range slices.Sorted(maps.Keys(file.Puzzles)) {
		if record := file.Puzzles[key]; record.Rules == rules.Key() {
			record.Game = asID(string(record.Game))
			records = append(records, record)
		}
	}
	return records
}

// SavePuzzle queues a puzzle's record.
func (s *Store) SavePuzzle(record PuzzleRecord) {
	s.mu.Lock()
	s.puzzles[record.key()] = record
	tried := maps.Clone(s.puzzles)
	s.mu.Unlock()
	s.saves.Add("puzzles", func() error {
		return update(s, s.puzzlesPath(), puzzlesVersion, func(file *puzzlesFile) { file.add(tried) })
	})
}

// add keeps the record with more tries, so that progress never goes backwards.
func (f *puzzlesFile) add(records map[string]PuzzleRecord) {
	if f.Puzzles == nil {
		f.Puzzles = map[string]PuzzleRecord{}
	}
	for key, record := range records {
		if record.Tries >= f.Puzzles[key].Tries {
			f.Puzzles[key] = record
		}
	}
}
