package play

import (
	"context"
	"fmt"
	"slices"

	"game2048/internal/game"
	"game2048/internal/report"
	"game2048/internal/stats"
	"game2048/internal/store"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/boardview"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
)

// achievements are what a game has done for the first time.
type achievements struct {
	lines []string
	job   ui.Job
}

func (a *achievements) find(s *screen) {
	played := s.session.Played().Game
	s.Start(&a.job, func(context.Context) ui.Reply {
		others := s.Library.Games(func(rules game.Rules) bool { return rules == played.Record.Rules })
		others = slices.DeleteFunc(others, func(g store.Game) bool { return g.ID == played.ID })
		lines := report.Achievements(stats.AchievementsOf(played, others))
		if stats.IsWonWithHelp(played) {
			lines = append(lines, "Next, try it alone!")
		}
		return func() { a.lines = lines }
	})
}

func (a *achievements) blocks(f *ui.Frame) (blocks []ui.Block) {
	for _, line := range a.lines {
		blocks = append(blocks, f.Words(line, f.Palette.Good).Optional(ui.DropLate))
	}
	return blocks
}

// winPanel announces a win that the player may play on from.
type winPanel struct {
	*screen
	achievements achievements
}

func newWinPanel(s *screen) *winPanel {
	w := &winPanel{screen: s}
	w.achievements.find(s)
	return w
}

func (w *winPanel) close() {
	w.panel, w.motion = nil, boardpage.Motion{}
	w.hintIfOn()
}

func (w *winPanel) review() ui.Action {
	return reviewKey.Does(func() { w.leaveWithGame(screens.OpenReview{Game: w.session.Played()}) })
}

func (w *winPanel) keepGoing() ui.Action { return enterKey.Saying("keep going").Does(w.close) }

func (w *winPanel) share() ui.Action {
	return screens.ShareKey.Does(func() { w.leaveWithGame(screens.OpenShare{Game: w.session.Played()}) })
}

func (w *winPanel) actions() []ui.Action {
	if w.retry != nil {
		return w.withCommon(w.keepGoing(), w.review(), w.share())
	}
	return w.withCommon(w.keepGoing(), screens.BackKey.Does(w.close), w.review(), w.share())
}

func (w *winPanel) content(f *ui.Frame) panelContent {
	c := panelContent{
		mood: boardview.Won, title: "You win!",
		body:    slices.Concat([]ui.Block{gapBeside(f)}, w.achievements.blocks(f), []ui.Block{f.Words(report.Length(w.session.Played().Game), f.Palette.Dim).Optional(ui.DropMidway)}),
		buttons: []ui.Button{w.keepGoing().Button("Keep going"), w.review().Button("Review"), w.newGame().Button("New Game")},
		keys:    []ui.Action{w.keepGoing(), w.newGame(), w.scores(), w.share(), w.wayOut()},
	}
	if w.retry != nil && w.celebrated == w.retry.Missed && w.celebrated != w.rules.Goal {
		c.title = fmt.Sprintf("You made %v!", w.celebrated)
	}
	if !sideBySide(f) {
		c.result = fmt.Sprintf("Score %d", w.session.State().Score)
	}
	return c
}
