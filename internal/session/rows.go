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

// enteredIn keeps the games that have a row in these rules' table.
func (p *Profile) enteredIn(rules game.Rules, games []store.Game) []store.Game {
	return slices.DeleteFunc(games, func(g store.Game) bool {
		return g.Row.Name == "" || g.Record.Rules != rules || g.TableHad.Table != p.chosenTable(rules)
	})
}

// indexOfRow is where an entered game's row is in a table, or -1. A row that has been renamed
// is known by its place among those with its score.
func indexOfRow(g store.Game, table highscores.Table) int {
	row := rowOf(g.Row)
	equals := table.With(row.Score)
	if index := row.IndexIn(table.Entries); index >= 0 {
		return index
	}
	if len(equals) <= g.TableHad.Rows {
		return -1
	}
	// A new score would go below its equals, and ranks count from 1.
	firstEqual := table.Place(row.Score).Rank - 1 - len(equals)
	return firstEqual + g.TableHad.Rows
}

// tellOfLostRows warns of entered rows that have gone from the table, as when an editor saves over them. They
// are then forgotten, so that the warning comes only once: a row may have been removed on purpose.
func (p *Profile) tellOfLostRows(path string, table highscores.Table, entered []store.Game) {
	var rows []highscores.Entry
	var ids []store.ID
	for _, g := range entered {
		if indexOfRow(g, table) < 0 {
			rows = append(rows, rowOf(g.Row).Entry)
			ids = append(ids, g.ID)
		}
	}
	if len(rows) > 0 {
		p.notices.tellOnce(fmt.Sprint(rows), RowsLost{Path: path, Rows: rows})
		p.store.ForgetEntered(p.machine, ids)
	}
}

// LastRow is the index in a table of the row that this machine entered last, or -1. It reads the disk.
func (p *Profile) LastRow(rules game.Rules, table highscores.Table) int {
	entered := p.enteredIn(rules, p.store.LastEntered(p.machine).Games)
	if len(entered) == 0 {
		return -1
	}
	return indexOfRow(entered[0], table)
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
	wasEnteredLast := p.LastRow(rules, before) == row.IndexIn(before.Entries)
	if wasEnteredLast {
		p.rememberName(name)
	}
	// A name that is left on no row was probably mistyped, and so is no longer offered.
	hasName := func(rules game.Rules) bool { return p.tableHasName(rules, row.Name) }
	if !slices.ContainsFunc(append(game.UsualRules(), rules), hasName) {
		p.forgetName(row.Name)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.lastSubmission != nil && p.lastSubmission.row == row {
		p.lastSubmission.row = renamed
	}
	return nil
}

func (p *Profile) tableHasName(rules game.Rules, name string) bool {
	table, _ := p.tableOf(rules).Read()
	return slices.ContainsFunc(table.Entries, func(e highscores.Entry) bool { return e.Name == name })
}
