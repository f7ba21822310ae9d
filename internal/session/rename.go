package session

import (
	"cmp"
	"slices"

	"game2048/internal/game"
	"game2048/internal/highscores"
	"game2048/internal/store"
)

// tableKey names a usual table by its rules, so that the data directory may move.
func tableKey(rules game.Rules, chosen string) string { return cmp.Or(chosen, rules.Key()) }

// LastRow is the row that was last entered in these rules' table. It reads the disk.
func (p *Player) LastRow(rules game.Rules) (highscores.Row, bool) {
	row, ok := p.store.LastRow(tableKey(rules, p.config.Tables[rules]))
	return highscores.Row{Entry: highscores.Entry{Name: row.Name, Score: row.Score}, Text: row.Text, Twins: row.Twins}, ok
}

// setLastRow may fail, as no score depends on it.
func (p *Player) setLastRow(key string, row highscores.Row) {
	_ = p.store.SetLastRow(key, store.TableRow{Name: row.Name, Score: row.Score, Text: row.Text, Twins: row.Twins})
}

// Rename gives the last row another name, which becomes the default. It reads the disk.
func (p *Player) Rename(rules game.Rules, last highscores.Row, name string) error {
	chosen := p.config.Tables[rules]
	renamed, err := p.tableAt(rules, chosen).Rename(last, name)
	if err != nil {
		return err
	}
	p.setLastRow(tableKey(rules, chosen), renamed)
	p.rememberName(name)
	if !p.hasRow(rules, last.Name) && !p.hasRow(rules.Mode.Next().Rules(), last.Name) { // it was a slip
		p.forgetName(last.Name)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.lastEntry != nil && p.lastEntry.row == last {
		p.lastEntry.row = renamed
	}
	return nil
}

func (p *Player) hasRow(rules game.Rules, name string) bool {
	table, _ := p.tableAt(rules, p.config.Tables[rules]).Read()
	return slices.ContainsFunc(table.Entries, func(e highscores.Entry) bool { return e.Name == name })
}
