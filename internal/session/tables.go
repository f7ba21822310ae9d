package session

import (
	"cmp"
	"os"
	"path/filepath"

	"game2048/assets"
	"game2048/internal/game"
	"game2048/internal/highscores"
	"game2048/internal/store"
)

const tableName = "HighScores.txt"

// TablePath is the file that holds these rules' scores.
func (p *Player) TablePath(rules game.Rules) string {
	return p.tableAt(rules, p.config.Tables[rules]).Path
}

// HasChosenTable reports whether these rules' table is not their usual one.
func (p *Player) HasChosenTable(rules game.Rules) bool { return p.config.Tables[rules] != "" }

// Table is these rules' table as it is now, with a warning for any line in doubt.
// It reads the disk.
func (p *Player) Table(rules game.Rules) (highscores.Table, error) {
	file := p.tableAt(rules, p.config.Tables[rules])
	table, err := file.Read()
	if len(table.Unread)+len(table.Guessed) > 0 {
		p.notices.warn(file.Path, DoubtfulLines{Path: file.Path, Unread: table.Unread, Guessed: table.Guessed})
	}
	return table, err
}

// TableOrWarning is Table for a game that goes on even if the file is refused.
func (p *Player) TableOrWarning(rules game.Rules) (table highscores.Table, ok bool) {
	table, err := p.Table(rules)
	if err != nil {
		p.notices.warn(err.Error(), TableRefused{Cause: err})
	}
	return table, err == nil
}

// MentionUnusedTable tells of a HighScores.txt in the current directory, as people make
// one there and expect it to count. It reads the disk.
func (p *Player) MentionUnusedTable(rules game.Rules) {
	here, err := os.Stat(tableName)
	if err != nil || p.HasChosenTable(rules) {
		return
	}
	if used, err := os.Stat(p.TablePath(game.Classic.Rules())); err != nil || !os.SameFile(here, used) {
		p.notices.tell(UnusedTable{})
	}
}

// tableAt is the table at a chosen path, or the rules' usual one if that is empty.
func (p *Player) tableAt(rules game.Rules, chosen string) highscores.File {
	if chosen == "" && rules == game.Classic.Rules() {
		return highscores.File{Path: filepath.Join(p.config.DataDir, tableName), Initial: assets.HighScores}
	}
	return highscores.File{Path: cmp.Or(chosen, filepath.Join(p.config.DataDir, "HighScores-"+rules.Key()+".txt"))}
}

// destination is where a score goes if the player says no more.
func (p *Player) destination(rules game.Rules) store.PendingScore {
	return store.PendingScore{Name: p.DefaultName(), Table: p.config.Tables[rules]}
}
