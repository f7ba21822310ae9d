package session

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"

	"game2048/assets"
	"game2048/internal/game"
	"game2048/internal/highscores"
	"game2048/internal/store"
)

const tableName = "HighScores.txt"

// TablePath is the file that holds these rules' scores.
func (p *Profile) TablePath(rules game.Rules) string { return p.tableOf(rules).Path }

// HasChosenTable reports whether these rules' table is not their usual one.
func (p *Profile) HasChosenTable(rules game.Rules) bool { return p.chosenTable(rules) != "" }

func (p *Profile) chosenTable(rules game.Rules) store.Path { return store.Path(p.config.Tables[rules]) }

func (p *Profile) tableOf(rules game.Rules) highscores.File {
	return p.tableAt(rules, p.chosenTable(rules))
}

// Table is these rules' table as it is now, with a warning for any row that is missing from
// it. It reads the disk.
func (p *Profile) Table(rules game.Rules) (highscores.Table, error) {
	// Read the games before the table, so that a row that is added meanwhile doesn't seem to be missing.
	entered := p.store.LastEntered(p.machine)
	file := p.tableOf(rules)
	table, err := file.Read()
	if len(table.Unread) > 0 {
		p.notices.tellOnce(file.Path, UnreadLines{Path: file.Path, Lines: table.Unread})
	}
	for _, path := range file.Copies() {
		if !isAmong(path, entered.Tables) {
			p.notices.tellOnce(path, CopyOfTable{Path: path})
		}
	}
	if err == nil {
		p.tellOfLostRows(file.Path, table, p.enteredIn(rules, entered.Games))
	}
	return table, err
}

// isAmong reports whether a file is one of some tables, by whatever path.
func isAmong(path string, tables []store.Path) bool {
	return slices.ContainsFunc(tables, func(table store.Path) bool { return isSameFile(path, string(table)) })
}

func isSameFile(path, otherPath string) bool {
	file, err := os.Stat(path)
	other, otherErr := os.Stat(otherPath)
	return err == nil && otherErr == nil && os.SameFile(file, other)
}

func (p *Profile) lockTable(file highscores.File) (*highscores.Locked, error) {
	locked, err := file.Lock()
	if err == nil && !locked.IsGuarded() {
		p.notices.warnOfNoLocks(filepath.Dir(file.Path))
	}
	return locked, err
}

// countIn records how many rows of a table have a score, and when and on which machine they were counted.
func (p *Profile) countIn(table highscores.Table, chosen store.Path, score game.Score) store.TableCount {
	return store.TableCount{
		Score: score, Rows: len(table.With(int64(score))), Table: chosen,
		At: store.Order(p.config.Clock().UnixMilli()), Machine: p.machine.ID,
	}
}

// TableOrWarning is Table for a game that goes on even if the file is refused.
func (p *Profile) TableOrWarning(rules game.Rules) (table highscores.Table, ok bool) {
	table, err := p.Table(rules)
	if err != nil {
		p.notices.tellOnce(err.Error(), TableRefused{Cause: err})
	}
	return table, err == nil
}

// MentionUnusedTable tells of a HighScores.txt in the current directory, as people make
// one there and expect it to count. It reads the disk.
func (p *Profile) MentionUnusedTable(rules game.Rules) {
	_, err := os.Stat(tableName)
	if err == nil && !p.HasChosenTable(rules) && !isSameFile(tableName, p.TablePath(game.Classic.Rules())) {
		p.notices.tell(UnusedTable{})
	}
}

// tableAt is the table at a chosen path, or the rules' usual one if that is empty.
func (p *Profile) tableAt(rules game.Rules, chosen store.Path) highscores.File {
	if chosen == "" && rules == game.Classic.Rules() {
		return highscores.File{Path: filepath.Join(p.config.DataDir, tableName), Initial: assets.HighScores}
	}
	return highscores.File{Path: cmp.Or(string(chosen), filepath.Join(p.config.DataDir, "HighScores-"+rules.Key()+".txt"))}
}

// destination is the name and the table that a score gets by default.
func (p *Profile) destination(rules game.Rules) store.PendingScore {
	return store.PendingScore{Name: p.DefaultName(), Table: p.chosenTable(rules)}
}
