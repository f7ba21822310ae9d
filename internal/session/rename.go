package session

import (
	"slices"

	"game2048/internal/game"
	"game2048/internal/highscores"
	"game2048/internal/store"
)

func rowOf(row store.TableRow) highscores.Row {
	return highscores.Row{Entry: highscores.Entry{Name: row.Name, Score: row.Score}, Text: row.Text, Twins: row.Twins}
}

func storedRow(row highscores.Row) store.TableRow {
	return store.TableRow{Name: row.Name, Score: row.Score, Text: row.Text, Twins: row.Twins}
}

// LastRow is the row that was last entered in these rules' table. It reads the disk.
func (p *Player) LastRow(rules game.Rules) (highscores.Row, bool) {
	row, ok := p.store.LastRow(rules, p.chosenTable(rules))
	return rowOf(row), ok
}

// Rename gives the last row another name, which becomes the default. It reads the disk.
func (p *Player) Rename(rules game.Rules, last highscores.Row, name string) error {
	table, err := p.tableOf(rules).Lock()
	if err != nil {
		return err
	}
	defer table.Unlock()
	renamed, err := table.Replace(last, highscores.Entry{Name: name, Score: last.Score})
	if err != nil {
		return err
	}
	_ = p.store.SetLastRow(rules, p.chosenTable(rules), storedRow(renamed)) // only another Rename depends on it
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
	table, _ := p.tableOf(rules).Read()
	return slices.ContainsFunc(table.Entries, func(e highscores.Entry) bool { return e.Name == name })
}
