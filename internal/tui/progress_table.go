package tui

import (
	"cmp"
	"fmt"
	"image"

	"charm.land/bubbles/v2/table"
	"github.com/charmbracelet/x/ansi"

	"game2048/internal/highscores"
	"game2048/internal/plaintext"
)

// tableTab is the high-score table, as its file is now.
type tableTab struct {
	table  highscores.Table
	err    error
	path   string
	scroll scroller
	// newRow is the index of the score just entered, or negative.
	newRow   int
	revealed bool
	// waiting tells of a score that is not in the table yet.
	waiting string
}

func newTableTab(a *app) *tableTab {
	s := a.session
	t := &tableTab{path: plaintext.Clean(a.player.TablePath(s.Rules())), newRow: -1}
	t.table, t.err = a.player.Table(s.Rules())
	if s.Owes() {
		t.waiting = fmt.Sprintf("Your %d is waiting for a name.", s.Counted())
	}
	for i, entry := range t.table.Entries {
		if s.EnteredAs() != "" && entry == (highscores.Entry{Name: s.EnteredAs(), Score: int64(s.Counted())}) {
			t.newRow = i
		}
	}
	return t
}

func (t *tableTab) name() string { return "Table" }

func (t *tableTab) act(asked action) { t.scroll.act(asked) }

func (t *tableTab) draw(f *frame, area image.Rectangle) (string, []button) {
	buttons := []button{newGame.button()}
	if t.err != nil {
		f.paragraph(area, plaintext.Sentence(t.err.Error()), f.palette.Bad)
		return "", buttons
	}
	// The end of a path tells more than its start.
	area = f.footnote(area, ansi.TruncateLeft(t.path, ansi.StringWidth(t.path)-footnoteLines*area.Dx()*3/4, "…"), f.palette.Dim)
	if doubts := t.table.Doubts(); doubts != "" {
		area = f.footnote(area, plaintext.Sentence(doubts), f.palette.Bad)
	}
	if len(t.table.Entries) == 0 {
		f.paragraph(area, cmp.Or(t.waiting, "No scores yet. Finish a game, and its score will appear here."), f.palette.Text)
		return "", buttons
	}
	if t.waiting != "" {
		area = f.footnote(area, t.waiting, f.palette.Accent)
	}
	if !t.revealed {
		t.scroll.top, t.revealed = t.newRow-area.Dy()/2+1, true
	}
	f.listing(area, &t.scroll, t.listing(area.Dx()))
	return t.scroll.position(), buttons
}

func (t *tableTab) listing(width int) listing {
	const widestName = 40
	entries := t.table.Entries
	placeWidth := max(len(fmt.Sprint(len(entries))), 2)
	scoreWidth := max(len(fmt.Sprint(entries[0].Score)), len("Score")) + 1
	return listing{
		columns: []table.Column{
			{Title: fmt.Sprintf("  %*s", placeWidth, "#"), Width: placeWidth + 4},
			{Title: "Name", Width: min(width-placeWidth-4-scoreWidth-1, widestName)},
			{Title: fmt.Sprintf("%*s", scoreWidth, "Score"), Width: scoreWidth + 1},
		},
		count: len(entries), marked: t.newRow,
		row: func(i int) table.Row {
			return table.Row{
				fmt.Sprintf("%s %*d", pointer(i == t.newRow), placeWidth, i+1),
				entries[i].Name,
				fmt.Sprintf("%*d", scoreWidth, entries[i].Score),
			}
		},
	}
}

// pointer marks a row for those who see no colours.
func pointer(marked bool) string {
	if marked {
		return "►"
	}
	return " "
}
