package records

import (
	"context"
	"image"
	"slices"

	"game2048/internal/game"
	"game2048/internal/library"
	"game2048/internal/report"
	"game2048/internal/store"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/boardview"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

type gamesTab struct {
	screens.Env
	// games is nil until they have been listed.
	games []store.Game
	// lost is nil until they have been replayed.
	lost map[store.ID]bool
	list ui.List
	// shown is the game whose last board is beside the list.
	shown                  store.Played
	replaying, findingLost ui.Job
}

func (t *gamesTab) setGames(games []store.Game) {
	chosen := -1
	if len(t.games) > 0 {
		id := t.games[t.list.Chosen].ID
		chosen = slices.IndexFunc(games, func(g store.Game) bool { return g.ID == id })
	}
	t.games = append([]store.Game{}, games...)
	t.Start(&t.findingLost, func(ctx context.Context) ui.Reply {
		lost := library.Lost(ctx, games)
		return func() { t.lost = lost }
	})
	t.list.Chosen = max(chosen, 0)
	t.list.HasCursor = true
	t.list.OnChoose = t.replayChosen
	t.replayChosen()
}

func (t *gamesTab) replayChosen() {
	if len(t.games) == 0 {
		return
	}
	g := t.games[t.list.Chosen]
	t.Start(&t.replaying, func(context.Context) ui.Reply {
		played, _ := t.Library.Replay(g) // the store reports a damaged game
		return func() { t.shown = played }
	})
}

func (t *gamesTab) open() {
	g := t.games[t.list.Chosen]
	t.Try(func() (ui.Reply, error) {
		if g.Finished {
			played, err := t.Library.Replay(g)
			return t.Sends(screens.OpenReview{Game: played}), err
		}
		found, err := t.Profile.FindStored(g)
		return func() { t.Play(found) }, err
	})
}

// verbs say what opening the chosen game does, for the key line and for a button.
func (t *gamesTab) verbs() (brief, label words.Text) {
	if t.games[t.list.Chosen].Finished {
		return words.SayAs("verb", "review"), words.SayAs("verb", "Review")
	}
	// Translators: go on playing an unfinished game; on the key line, and on a button.
	return words.Say("resume"), words.Say("Resume")
}

func (t *gamesTab) keys() []ui.Action {
	if len(t.games) == 0 {
		return nil
	}
	brief, _ := t.verbs()
	return []ui.Action{openKey.Does(t.open).Saying(brief)}
}

func (t *gamesTab) actions() []ui.Action { return append(t.ListActions(), t.keys()...) }

func (t *gamesTab) draw(f *ui.Frame, area image.Rectangle) {
	switch {
	case t.games == nil:
		return
	case len(t.games) == 0:
		f.Empty(area, words.Say("No games yet"), words.Say("Each game that you play will appear here, to review or to resume."))
		return
	}
	if f.Roomy() {
		area.Min.Y++
	}
	if boardpage.IsWide(f) {
		var side image.Rectangle
		area, side = ui.CutLeft(area, area.Dx()-max(area.Dx()*3/8, 26))
		side.Min.X++
		t.drawChosen(f, side)
	}
	table := t.table(f, area.Dx())
	chosen := t.resultOf(t.games[t.list.Chosen])
	if !boardpage.IsWide(f) && f.WidthOf(chosen) > table.LastWidth(f, area.Dx()) {
		var under image.Rectangle
		whole := f.Words(chosen, f.Palette.Text)
		area, under = ui.CutTop(area, area.Dy()-whole.Rows(area.Dx()))
		f.Stack(under, whole)
	}
	table.Draw(f, area, &t.list)
}

func (t *gamesTab) table(f *ui.Frame, width int) ui.Table {
	// Translators: a narrow column of the dates of games.
	started := ui.Column{Title: words.Say("Day"), Width: widestDay(f)}
	date := day
	if width >= 60 {
		// Translators: a column of the dates and times when games began.
		started = ui.Column{Title: words.Say("Started"), Width: started.Width + len(" 15:04")}
		date = dayAndTime
	}
	columns := []ui.Column{
		started,
		{Title: words.Say("Score"), Width: 6, Right: true},
		// Translators: a narrow column of each game's largest tile.
		{Title: words.Say("Tile"), Width: 5, Right: true},
		// Translators: a column that says whether a game was won or lost.
		{Title: words.Say("Result")},
	}
	return ui.Table{
		Columns: columns, Count: len(t.games), Marked: t.list.Chosen, IsTight: width < tightWidth,
		Cells: func(row int) []words.Text {
			g := t.games[row]
			return []words.Text{date(g.Started.Local()), words.Number(g.Score), words.Of(g.Top), t.resultOf(g)}
		},
		Click: func(row int) {
			if row == t.list.Chosen {
				t.open()
			}
			t.list.Choose(row)
		},
	}
}

func (t *gamesTab) status(g store.Game) words.Text {
	if t.lost == nil && g.Finished && !g.Won() {
		return words.Text{}
	}
	return report.Status(g, t.lost[g.ID])
}

func (t *gamesTab) resultOf(g store.Game) words.Text {
	if rules := g.Record.Rules; rules != game.Classic.Rules() {
		return words.List(" ", report.Size(rules), t.status(g))
	}
	return t.status(g)
}

func (t *gamesTab) drawChosen(f *ui.Frame, area image.Rectangle) {
	g := t.games[t.list.Chosen]
	const textRows = 3
	room := area.Size().Sub(image.Pt(0, textRows+f.ButtonRows()))
	grid, fits := boardview.Fit(g.Record.Rules.Size, room, boardpage.MediumOf(f))
	var blocks []ui.Block
	if fits {
		area = ui.Centred(area, image.Pt(max(grid.Extent().X, 25), area.Dy()))
		blocks = append(blocks, ui.Fixed(grid.Extent().Y, func(place image.Rectangle) {
			grid.Origin = place.Min
			if t.shown.ID == g.ID {
				grid.Draw(&f.Canvas, f.Palette, boardview.Scene{Board: t.shown.Timeline.Now().Board})
			}
		}))
	}
	_, label := t.verbs()
	f.Stack(area, append(blocks, ui.Gap(ui.DropLast),
		f.Words(words.List(ui.Between, report.Rules(g.Record.Rules), t.status(g)), f.Palette.Text),
		f.Words(report.Length(g), f.Palette.Dim),
		f.ButtonRow(ui.Button{Label: label, Do: t.open, Main: true}),
	)...)
}
