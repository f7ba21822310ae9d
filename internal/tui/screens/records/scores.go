package records

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"game2048/internal/game"
	"game2048/internal/highscores"
	"game2048/internal/plaintext"
	"game2048/internal/session"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
)

type scoresTab struct {
	screens.Env
	rules game.Rules
	// entry, unless nil, is the score whose row is marked.
	entry *session.Entry
	// table is nil until it has been read.
	table            *highscores.Table
	err              error
	marked           int
	list             ui.List
	reading, waiting ui.Job
}

func newScoresTab(env screens.Env, request screens.Request) *scoresTab {
	t := &scoresTab{Env: env, rules: request.Rules, marked: -1}
	t.read()
	if s := cmp.Or(request.Session, env.Player.Current()); s != nil && s.Entry() != nil {
		t.entry = s.Entry()
		t.Start(&t.waiting, func(ctx context.Context) ui.Reply {
			select {
			case <-ctx.Done():
			case <-t.entry.Done():
			}
			return t.read
		})
	}
	return t
}

func (t *scoresTab) read() {
	place, entered := t.entry.Place()
	t.Start(&t.reading, func(context.Context) ui.Reply {
		table, err := t.Player.Table(t.rules)
		return func() {
			if t.table, t.err = &table, err; entered {
				t.marked = place.Rank - 1
				t.list.Reveal(t.marked)
			}
		}
	})
}

func (t *scoresTab) keys() []ui.Action {
	if current := t.Player.Current(); current == nil || !current.Finished() {
		return nil
	}
	// After the end these go to its panel, so that the table is no dead end.
	onPanel := func(key ui.Binding) ui.Action {
		return key.Does(func() {
			t.Send(ui.Back{})
			t.Send(ui.Press(key.Keys()[0]))
		})
	}
	return []ui.Action{onPanel(newGameKey), onPanel(reviewKey)}
}

func (t *scoresTab) actions() []ui.Action { return append(t.list.Actions(), t.keys()...) }

func (t *scoresTab) draw(f *ui.Frame, area image.Rectangle) {
	path := plaintext.Clean(t.Player.TablePath(t.rules))
	footer := strings.Split(ansi.Wrap(path, area.Dx(), `/\`), "\n")
	if !f.Holds(0, 16) { // the end of a path says the most
		footer = []string{ansi.TruncateLeft(path, max(ansi.StringWidth(path)-area.Dx()+1, 0), "…")}
	}
	if t.waiting.Running() {
		footer = []string{"Your score is waiting for the table."}
	}
	area, below := ui.CutTop(area, area.Dy()-min(len(footer), 3))
	for i := range below.Dy() {
		f.Left(ui.Row(below, i), footer[i], f.Palette.Dim)
	}
	switch {
	case t.table == nil:
	case t.err != nil:
		f.Empty(area, "The table can't be read", plaintext.Sentence(t.err.Error()))
	case len(t.table.Entries) == 0:
		f.Empty(area, "No scores yet", fmt.Sprintf("Finish a game of %s, and its score will appear here.", t.rules.Title()))
	default:
		t.drawTable(f, area)
	}
}

func (t *scoresTab) drawTable(f *ui.Frame, area image.Rectangle) {
	const widest = 60
	entries := t.table.Entries
	if f.Roomy() {
		area.Min.Y++
		area.Max.Y--
	}
	table, bars := ui.CutLeft(area, min(widest, max(area.Dx()*3/5, 44)))
	if bars.Dx() < 12 {
		table, bars = area, image.Rectangle{}
	}
	ui.Table{
		Columns: []ui.Column{
			{Title: "Place", Width: max(len("Place"), len(fmt.Sprint(len(entries)))), Right: true},
			{Title: "Name"},
			{Title: "Score", Width: max(len("Score"), len(fmt.Sprint(entries[0].Score))), Right: true},
		},
		Count: len(entries), Marked: t.marked,
		Cells: func(row int) []string {
			return []string{fmt.Sprint(row + 1), entries[row].Name, fmt.Sprint(entries[row].Score)}
		},
	}.Draw(f, table, &t.list)
	from, to := t.list.Shown()
	for row := from; row < to && !bars.Empty(); row++ {
		color := f.Palette.Dim.Fg
		if row == t.marked || t.marked < 0 && row == 0 {
			color = f.Palette.Accent.Fg
		}
		_, bar := ui.CutLeft(ui.Row(bars, 1+row-from), 1)
		f.Bar(bar, float64(entries[row].Score)/float64(max(entries[0].Score, 1)), color)
	}
}
