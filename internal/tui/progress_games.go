package tui

import (
	"fmt"
	"image"

	"charm.land/bubbles/v2/table"

	"game2048/internal/session"
	"game2048/internal/store"
)

// gamesTab lists past games of all rules.
type gamesTab struct {
	screen *progressScreen
	scroll scroller
}

func (g *gamesTab) name() string { return "Past games" }

func (g *gamesTab) act(asked action) {
	if asked != openRow {
		g.scroll.act(asked)
		return
	}
	if len(g.screen.history) == 0 {
		return
	}
	a, chosen := g.screen.app, g.screen.history[g.scroll.cursor]
	if chosen.Finished {
		a.openStored(&g.screen.opening, func() (store.ID, error) { return chosen.ID, nil })
		return
	}
	s, err := a.player.Reopen(chosen.ID)
	if err != nil {
		a.remark(err.Error())
		return
	}
	a.show(s)
}

func (g *gamesTab) draw(f *frame, area image.Rectangle) (string, []button) {
	history := g.screen.history
	if len(history) == 0 {
		f.paragraph(area, "No games yet. Each game that you play will appear here, to review or to resume.", f.palette.Text)
		return "", nil
	}
	f.listing(area, &g.scroll, g.listing(area.Dx()))
	area.Min.Y++
	f.onClick(area, func(a *app, at image.Point) {
		if index := g.scroll.top + at.Y; index == g.scroll.cursor {
			a.perform(openRow)
		} else if index < len(history) {
			g.scroll.cursor = index
		}
	})
	label := "Resume (Enter)"
	if history[g.scroll.cursor].Finished {
		label = "Review (Enter)"
	}
	return g.scroll.position(), []button{openRow.button().labelled(label).marked(true)}
}

func (g *gamesTab) listing(width int) listing {
	// A column without width is left out.
	when, widths := "2006-01-02 15:04", []int{20, 20, 9, 8, width - 57}
	if width < 70 {
		when, widths = "01-02", []int{8, 8, 9, 0, width - 25}
	}
	columns := []table.Column{{Title: "  Date"}, {Title: "Rules"}, {Title: "  Score"}, {Title: "  Tile"}, {Title: "Result"}}
	for i := range columns {
		columns[i].Width = widths[i]
	}
	return listing{
		columns: columns, count: len(g.screen.history), marked: g.scroll.cursor,
		row: func(i int) table.Row {
			past := g.screen.history[i]
			status := session.Status(past)
			if past.ID == g.screen.app.session.ID() && !past.Finished {
				status = "on screen"
			}
			return table.Row{
				pointer(i == g.scroll.cursor) + " " + past.Started.Local().Format(when),
				past.Record.Rules.String(), fmt.Sprintf("%7d", past.Score), fmt.Sprintf("%6v", past.Top), status,
			}
		},
	}
}
