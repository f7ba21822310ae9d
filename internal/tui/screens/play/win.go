package play

import (
	"context"
	"fmt"
	"slices"

	"game2048/internal/report"
	"game2048/internal/stats"
	"game2048/internal/store"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/boardview"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
)

// findAchievements looks for what this game has done that no earlier one did.
func (s *screen) findAchievements() {
	played := s.session.Played().Game
	s.achievements = nil
	s.Start(&s.comparing, func(context.Context) ui.Reply {
		others := slices.DeleteFunc(s.Profile.Store().All(), func(g store.Game) bool { return g.ID == played.ID })
		lines := report.Achievements(stats.AchievementsOf(played, others))
		if stats.IsWonWithHelp(played) {
			lines = append(lines, "Next, try it alone!")
		}
		return func() { s.achievements = lines }
	})
}

func (s *screen) achievementBlocks(f *ui.Frame) (blocks []ui.Block) {
	for _, line := range s.achievements {
		blocks = append(blocks, f.Words(line, f.Palette.Good).Optional(ui.DropLate))
	}
	return blocks
}

// winPanel announces a win that the player may play on from.
type winPanel struct{ *screen }

func (w winPanel) close() {
	w.panel, w.motion = nil, boardpage.Motion{}
	w.hintIfOn()
}

func (w winPanel) keepGoing() ui.Action { return enterKey.Does(w.close).Saying("keep going") }

func (w winPanel) actions() []ui.Action {
	if w.retry != nil {
		return w.withCommon(w.keepGoing(), w.review(), w.share())
	}
	return w.withCommon(w.keepGoing(), screens.BackKey.Does(w.close), w.review(), w.share())
}

func (w winPanel) content(f *ui.Frame) panelContent {
	length := f.Words(report.Length(w.session.Played().Game), f.Palette.Dim).Optional(ui.DropMidway)
	c := panelContent{
		mood: boardview.Won, title: "You win!", body: slices.Concat([]ui.Block{gapBeside(f)}, w.achievementBlocks(f), []ui.Block{length}),
		buttons: []ui.Button{w.keepGoing().Button("Keep going").AsMain(), w.review().Button("Review"), w.newGame().Button("New Game")},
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
