package play

import (
	"context"
	"slices"

	"game2048/internal/game"
	"game2048/internal/library"
	"game2048/internal/report"
	"game2048/internal/stats"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/boardview"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

// findAchievements looks for what this game has done that no earlier one did.
func (s *screen) findAchievements(history *library.Library) {
	played := s.session.Played().Game
	s.achievements = nil
	s.Start(&s.achievementsJob, func(context.Context) ui.Reply {
		found := report.Achievements(stats.AchievementsOf(played, history.Games(library.AnyRules)))
		return func() { s.achievements = found }
	})
}

func (s *screen) achievementBlocks(f *ui.Frame) (blocks []ui.Block) {
	for _, achievement := range s.achievements {
		blocks = append(blocks, f.Words(achievement, f.Palette.Good).Optional(ui.DropLate))
	}
	return blocks
}

// isReadyToPlayAlone reports whether to urge a game without help: after a win that the guide or a second try
// has led to, unless every game is to be guided.
func (s *screen) isReadyToPlayAlone() bool {
	g := s.session.Played()
	beganWon := g.Record.From.Top() >= s.rules.Goal
	wonBeforeHelp := g.TopAlone != game.Empty
	wasLed := g.SecondTry || (g.Guided && !g.Practice && !wonBeforeHelp)
	return g.Won() && !beganWon && wasLed && !s.Guided
}

// startAlone gives up the game for one without help. After practice that is the real game, as with startOver,
// unless the real game has had help: then it waits in Past games, and a new one starts.
func (s *screen) startAlone() {
	if !s.session.Practice() {
		s.startOver()
		return
	}
	s.session.GiveUp()
	s.findAndPlay(s.Profile.FindUnassisted, s.rules)
}

// Translators: after a win with help; alone is without help.
var tryAlone = words.Say("Next, try it alone!")

// winPanel announces a win, or the tile that a second try aimed for. The player may play on.
type winPanel struct {
	*screen
	isWin bool
}

func (w winPanel) close() {
	w.panel = nil
	w.motion = boardpage.Motion{}
	w.hintIfOn()
}

// leadsToNewGame reports whether the panel's advice, and so its main button, is a new game.
func (w winPanel) leadsToNewGame() bool { return w.isWin && w.isReadyToPlayAlone() }

func (w winPanel) keepGoing() ui.Action {
	if w.leadsToNewGame() {
		return screens.BackKey.Does(w.close).Saying(words.Say("keep going"))
	}
	return enterKey.Does(w.close).Saying(words.Say("keep going"))
}

func (w winPanel) playAlone() ui.Action {
	return enterKey.Does(w.startAlone).Saying(words.Say("new game"))
}

func (w winPanel) actions() []ui.Action {
	actions := []ui.Action{w.keepGoing(), w.review(), w.share()}
	switch {
	case w.leadsToNewGame():
		actions = append(actions, w.playAlone(), newGameKey.Does(w.startAlone))
	case !w.session.IsSecondTry(): // in a second try Esc leaves the screen, and withCommon gives that
		actions = append(actions, screens.BackKey.Does(w.close))
	}
	return w.withCommon(actions...)
}

func (w winPanel) content(f *ui.Frame) panelContent {
	c := panelContent{mood: boardview.Won, title: words.Say("You win!")}
	if !w.isWin {
		// Translators: {tile} is a tile, such as 512.
		c.title = words.Say("You made {tile}!").With("tile", words.Of(w.session.State().Board.Top()))
	}
	if !sideBySide(f) {
		c.result = w.scoreText()
	}
	length := f.Words(report.Length(w.session.Played().Game), f.Palette.Dim).Optional(ui.DropMidway)
	c.body = slices.Concat([]ui.Block{gapBeside(f)}, w.achievementBlocks(f), []ui.Block{length})
	// Translators: a button, for playing on after a win.
	keepGoing := w.keepGoing().Button(words.Say("Keep going"))
	review := w.review().Button(words.SayAs("verb", "Review"))
	if w.leadsToNewGame() {
		c.body = append(c.body, f.Words(tryAlone, f.Palette.Good))
		c.buttons = []ui.Button{w.playAlone().Button(words.Say("New Game")).AsMain(), keepGoing, review}
		c.keys = []ui.Action{w.playAlone(), w.keepGoing(), w.scores(), w.share(), w.Quit()}
		return c
	}
	c.buttons = []ui.Button{keepGoing.AsMain(), review, w.newGame().Button(words.Say("New Game"))}
	c.keys = []ui.Action{w.keepGoing(), w.newGame(), w.scores(), w.share(), w.wayOut()}
	return c
}
