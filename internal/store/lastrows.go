package store

import (
	"cmp"
	"path/filepath"

	"game2048/internal/game"
)

const lastRowsVersion = 1

// TableRow is a row as it was written into a table.
type TableRow struct {
	Name  string `json:"name"`
	Score int64  `json:"score"`
	Text  string `json:"text"`
	// Twins is the number of rows above it with the same name and score.
	Twins int `json:"twins,omitempty"`
}

type lastRowsFile struct {
	header
	// Rows is keyed by Rules.Key for a usual table, and by its path for any other.
	Rows map[string]TableRow `json:"rows"`
}

func (f lastRowsFile) isOurs() bool { return f.Rows != nil }

func (s *Store) lastRowsPath() string { return filepath.Join(s.dir, "last_rows.json") }

func tableKey(rules game.Rules, chosen Path) string {
	path, _ := chosen.MarshalText() // it can't fail
	return cmp.Or(string(path), rules.Key())
}

// LastRow is the row that was last entered in a chosen table, or else in the rules' usual one.
func (s *Store) LastRow(rules game.Rules, chosen Path) (TableRow, bool) {
	row, ok := load[lastRowsFile](s, s.lastRowsPath(), lastRowsVersion).Rows[tableKey(rules, chosen)]
	return row, ok
}

// SetLastRow writes at once.
func (s *Store) SetLastRow(rules game.Rules, chosen Path, row TableRow) error {
	return update(s, s.lastRowsPath(), lastRowsVersion, func(file *lastRowsFile) {
		if file.Rows == nil {
			file.Rows = map[string]TableRow{}
		}
		file.Rows[tableKey(rules, chosen)] = row
	})
}
