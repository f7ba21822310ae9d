package session

import (
	"fmt"
	"slices"

	"game2048/internal/game"
	"game2048/internal/highscores"
	"game2048/internal/store"
)

func rowOf(row store.TableRow) highscores.Row {
	return highscores.Row{Entry: highscores.Entry{Name: row.Name, Score: row.Score}, Twins: row.Twins}
}

func storedRow(row highscores.Row) store.TableRow {
	return store.TableRow{Name: row.Name, Score: row.Score, Twins: row.Twins}
}

// lastEntered lists the games that this machine has lately entered in these rules' table, the last first.
func (p *Profile) lastEntered(rules game.Rules) []store.Game {
	const lately = 20 // games of any rules
	return slices.DeleteFunc(p.store.LastWritten(lately), func(g store.Game) bool {
		return !g.Entered || g.Row.Name == "" || g.Record.Rules != rules || g.TableHad.Table != p.chosenTable(rules) || g.TableHad.Machine != p.machine
	})
}

// indexOfRow is where an entered game's row is in a table, or -1. A row that has been renamed
// is known by its place among those with its score.
func indexOfRow(g store.Game, table highscores.Table) int {
	row := rowOf(g.Row)
	equals := table.With(row.Score)
	if index := row.IndexIn(table.Entries); index >= 0 || len(equals) <= g.TableHad.Rows {
		return index
	}
	return table.Place(row.Score).Rank - 1 - len(equals) + g.TableHad.Rows
}

// tellOfLostRows warns of entered rows that have gone from the table, as when an editor saves over them. Each
// game then forgets its row, so that the warning comes only once: the row may have been removed on purpose.
func (p *Profile) tellOfLostRows(path string, table highscores.Table, entered []store.Game) {
	var lost []highscores.Entry
	for _, g := range entered {
		if indexOfRow(g, table) >= 0 {
			continue
		}
		if slot, played, err := p.store.Claim(g); err == nil {
			lost, played.Row = append(lost, rowOf(g.Row).Entry), store.TableRow{}
			slot.Save(played.Game)
			slot.Close()
		}
	}
	if lost != nil {
		p.notices.warn(fmt.Sprint(lost), RowsLost{Path: path, Rows: lost})
	}
}

// LastRow is the index in a table of the row that was last entered, or -1. It reads the disk.
func (p *Profile) LastRow(rules game.Rules, table highscores.Table) int {
	if entered := p.lastEntered(rules); len(entered) > 0 {
		return indexOfRow(entered[0], table)
	}
	return -1
}

// Rename gives a row another name. If it is the row last entered, that name becomes the default.
// It reads the disk.
func (p *Profile) Rename(rules game.Rules, row highscores.Row, name string) error {
	locked, err := p.lockTable(p.tableOf(rules))
	if err != nil {
		return err
	}
	defer locked.Unlock()
	before := locked.Table()
	renamed, err := locked.Replace(row, highscores.Entry{Name: name, Score: row.Score})
	if err != nil {
		return err
	}
	if p.LastRow(rules, before) == row.IndexIn(before.Entries) {
		p.rememberName(name)
	}
	if !p.hasRow(rules, row.Name) && !p.hasRow(rules.Mode.Next().Rules(), row.Name) { // forget a mistyped name
		p.forgetName(row.Name)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.lastEntry != nil && p.lastEntry.row == row {
		p.lastEntry.row = renamed
	}
	return nil
}

func (p *Profile) hasRow(rules game.Rules, name string) bool {
	table, _ := p.tableOf(rules).Read()
	return slices.ContainsFunc(table.Entries, func(e highscores.Entry) bool { return e.Name == name })
}
