// Package records is the screen of the high scores, past games and statistics.
package records

import (
	"image"

	"game2048/internal/game"
	"game2048/internal/library"
	"game2048/internal/report"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

var (
	// Translators: in the help; a tab is a page of this screen.
	nextTabKey     = ui.Bind("right d l 6 tab", "→ tab", words.Text{}, words.Say("The next tab"))
	previousTabKey = ui.Bind("left a h 4 shift+tab", "←", words.Text{}, words.Say("The tab before"))
	openKey        = ui.Bind("enter", "enter", words.Text{}, words.Say("Review or resume a game"))
	// Translators: a word for the key line, then a line for the help. The key works only when a game has just ended.
	reviewKey = ui.Bind("r", "r", words.SayAs("verb", "review"), words.Say("Review, after the end"))
	// Translators: a word for the key line, then a line for the help. The key shows the other mode's scores.
	modeKey   = ui.Bind("m", "m", words.Say("mode"), words.Say("The other mode's"))
	renameKey = ui.Bind("e", "e", words.Say("Rename"), words.Say("Rename the marked row"))
	// Translators: a word for the key line, then a line for the help. The key shows only each player's highest score.
	bestOfEachKey = ui.Bind("b", "b", words.Say("Best of each"), words.Say("Each name's best, or all"))
	newGameKey    = ui.Bind("n", "n", words.Say("new game"), words.Say("New game, after the end"))
)

// Help is the screen's part of the help.
var Help = screens.HelpSection{
	Title: words.Say("Scores, past games and statistics"),
	Keys: []ui.Binding{
		nextTabKey, previousTabKey, ui.RowUp, ui.RowDown, ui.PageUp, ui.PageDown, ui.ToStart, ui.ToEnd,
		renameKey, bestOfEachKey, modeKey, openKey, screens.LearnKey, newGameKey, reviewKey,
	},
}

// Translators: three tabs, which share 34 cells. The first has the high scores.
var tabTitles = []words.Text{words.Say("Scores"), words.Say("Past games"), words.Say("Statistics")}

// A table that is narrower than this has its columns close together, to leave more room for names and results.
const tightWidth = 44

// tab is one of the three pages.
type tab interface {
	actions() []ui.Action
	// keys are those of its actions that go on the key line.
	keys() []ui.Action
	draw(*ui.Frame, image.Rectangle)
}

type screen struct {
	screens.Env
	chosen     int
	scores     *scoresTab
	games      *gamesTab
	statistics *statisticsTab
	isAfterEnd bool
	// snapshot is nil until the games have been asked for.
	snapshot *library.Library
}

// New opens the screen.
func New(env screens.Env, open screens.OpenRecords) ui.Screen {
	s := &screen{Env: env, games: &gamesTab{Env: env}, isAfterEnd: open.IsAfterEnd}
	s.show(open.Rules)
	return s
}

// show opens the tabs that are about one set of rules.
func (s *screen) show(rules game.Rules) {
	s.scores = newScoresTab(s.Env, rules)
	s.statistics = &statisticsTab{Env: s.Env, rules: rules}
	s.scores.otherMode = s.otherMode()
	s.scores.isAfterEnd = s.isAfterEnd
}

func (s *screen) otherMode() ui.Action {
	other := s.Profile.RulesOf(s.statistics.rules.Mode.Next())
	return modeKey.Does(func() {
		s.statistics.grading.Stop()
		s.show(other)
		if s.snapshot != nil {
			s.statistics.setGames(s.games.games)
			s.gradeIfShown()
		}
	}).Saying(report.Mode(other.Mode))
}

// Field is the name field, while a row is being named.
func (s *screen) Field() *screens.NameField { return s.scores.name }

func (s *screen) tab() tab { return []tab{s.scores, s.games, s.statistics}[s.chosen] }

func (s *screen) choose(index int) {
	s.chosen = (index + len(tabTitles)) % len(tabTitles)
	if s.snapshot != nil {
		s.gradeIfShown()
		return
	}
	s.listGames()
}

func (s *screen) listGames() {
	s.snapshot = s.Library.Snapshot()
	snapshot := s.snapshot
	s.Await(func() ui.Reply {
		games := snapshot.Games(library.AnyRules)
		return func() {
			s.games.setGames(games)
			s.statistics.setGames(games)
			s.gradeIfShown()
		}
	})
}

// gradeIfShown keeps the coach idle for a player who never opens the statistics.
func (s *screen) gradeIfShown() {
	if s.tab() == s.statistics {
		s.statistics.grade(s.snapshot)
	}
}

// Revisit reads the games again, as one may have been played meanwhile, or a lesson done.
func (s *screen) Revisit() {
	if s.snapshot != nil {
		s.listGames()
	}
}

func (s *screen) Actions() []ui.Action {
	if s.Field() != nil {
		return s.scores.namingActions()
	}
	return s.Common(append(s.tab().actions(),
		nextTabKey.Does(func() { s.choose(s.chosen + 1) }), previousTabKey.Does(func() { s.choose(s.chosen - 1) }),
		s.statistics.learn(), s.otherMode(),
	)...)
}

func (s *screen) Draw(f *ui.Frame) {
	// Translators: on the key line; the arrows go to another tab of this screen.
	tabs := ui.Bind("", "←→", words.Say("tabs"), words.Text{}).Does(func() { s.choose(s.chosen + 1) })
	keys := append(s.tab().keys(), tabs, s.Help(), s.Back())
	choose := s.choose
	if s.Field() != nil {
		keys = s.scores.namingActions()
		choose = func(int) {}
	}
	page := f.Page(image.Pt(108, 34), keys...)
	if s.tab() != s.games { // past games are of all rules
		drawRules(f, ui.Row(page, 0), s.statistics.rules)
	}
	s.tab().draw(f, f.Tabs(page, tabTitles, s.chosen, choose))
}

// drawRules names the rules at the right of the tabs, as fully as those leave room for.
func drawRules(f *ui.Frame, row image.Rectangle, rules game.Rules) {
	room := row.Dx() - f.TabsWidth(tabTitles) - 1
	switch {
	case f.Holds(50, 0) && f.WidthOf(report.Rules(rules)) <= room:
		f.Right(row, report.Rules(rules), f.Palette.Dim)
	case f.WidthOf(report.Size(rules)) <= room:
		f.Right(row, report.Size(rules), f.Palette.Dim)
	}
}
