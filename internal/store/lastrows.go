package store

import "path/filepath"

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

func (s *Store) lastRowsPath() string { return filepath.Join(s.dir, "last_rows.json") }

// LastRow is the row that was last entered in a table, if any was.
func (s *Store) LastRow(table string) (TableRow, bool) {
	file, err := read[lastRowsFile](s.lastRowsPath(), lastRowsVersion)
	s.reject(s.lastRowsPath(), err)
	row, ok := file.Rows[table]
	return row, ok
}

// SetLastRow writes at once.
func (s *Store) SetLastRow(table string, row TableRow) error {
	return update(s, s.lastRowsPath(), lastRowsVersion, func(file lastRowsFile) lastRowsFile {
		if file.Version = lastRowsVersion; file.Rows == nil {
			file.Rows = map[string]TableRow{}
		}
		file.Rows[table] = row
		return file
	})
}
