// Package play is the game screen, with its panels: the win, the end, name entry
// and the questions.
package play

import (
	"context"
	"slices"
	"time"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/highscores"
	"game2048/internal/library"
	"game2048/internal/report"
	"game2048/internal/review"
	"game2048/internal/session"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

var (
	newGameKey = ui.Bind("n", "n", words.Say("new game"), words.Say("New game"))
	// Translators: a word for the key line, then a line for the help. The key takes a move back.
	undoKey = ui.Bind("u", "u", words.Say("undo"), words.Say("Undo a move"))
	hintKey = ui.Bind("i", "i", words.Say("hint"), words.Say("Hint"))
	// Translators: a word for the key line, then a line for the help. In autoplay the coach plays by itself.
	autoplayKey = ui.Bind("p", "p", words.Say("stop"), words.Say("Autoplay on and off"))
	fasterKey   = ui.Bind("+ =", "+", words.Say("faster"), words.Say("Autoplay faster"))
	slowerKey   = ui.Bind("- _", "-", words.Say("slower"), words.Say("Autoplay slower"))
	reviewKey   = ui.Bind("r", "r", words.SayAs("verb", "review"), words.Say("Review the last game"))
	// Translators: a word for the key line, then a line for the help. The two modes are classic and 256.
	modeKey = ui.Bind("m", "m", words.Say("mode"), words.Say("The other mode"))
	// Translators: a word for the key line, then a line for the help. The key opens the high scores.
	scoresKey = ui.Bind("t", "t", words.Say("scores"), words.Say("Scores, games, statistics"))
	// Translators: a word for the key line, then a line for the help. The name is the one that a score goes under.
	ownerKey = ui.Bind("tab", "tab", words.SayAs("key line", "name"), words.Say("Pick another name"))
	// Translators: in the help; what Enter presses.
	enterKey = ui.Bind("enter", "enter", words.Text{}, words.Say("The highlighted button"))
)

// Help is the screen's part of the help.
var Help = screens.HelpSection{
	Title: words.Say("The game"),
	Keys: slices.Concat(boardpage.MoveKeys[:], []ui.Binding{
		newGameKey, undoKey, hintKey, screens.GuideKey, autoplayKey, fasterKey, slowerKey, modeKey, reviewKey,
		screens.PlayFromKey, screens.ShareKey, screens.YesKey, ownerKey, enterKey, scoresKey, screens.LearnKey,
	}),
}

type screen struct {
	screens.Env
	session *session.Session
	rules   game.Rules
	motion  boardpage.Motion
	// points are those of the last move that scored, and scoredAt its time.
	points   game.Score
	scoredAt time.Time
	// achievements are for the panels of a win and of the end. They are nil until achievementsJob has found them.
	achievements    []words.Text
	achievementsJob ui.Job
	// graded is nil until the game has ended and has been graded.
	graded *review.Review

	// panel is nil during play.
	panel panel
	// nameField is nil unless the panel has name entry open.
	nameField     *screens.NameField
	isNameSkipped bool
	coaching      coaching
	// usualHome is the corner of the player's lessons, and home that of this game. They are read when the coach is first asked.
	usualHome, home coach.Home

	// table is nil until it has been read, and if it can't be.
	table    *highscores.Table
	tableJob ui.Job
}

// New opens the screen.
func New(env screens.Env, open screens.OpenPlay) ui.Screen {
	s := &screen{Env: env, session: open.Session, rules: open.Session.Rules(), coaching: coaching{speed: defaultSpeed}}
	if s.session.Finished() {
		s.panel = newEndPanel(s, false)
	} else {
		s.startReadingTable()
		isEveryGameGuided := env.Guided
		if open.Guided || isEveryGameGuided || s.session.Guided() {
			s.startGuided(open.Remark)
			return s
		}
	}
	if !open.Remark.IsEmpty() {
		s.Remark(open.Remark)
	}
	return s
}

// Close saves and closes the game, unless the profile keeps it as the open game of its rules.
func (s *screen) Close() {
	s.coaching.stop()
	s.session.Leave()
}

// escape takes a warning or a hint away, or stops autoplay. With none of those, it goes back.
func (s *screen) escape() {
	if !s.coaching.isInterrupting() {
		s.back().Do()
		return
	}
	s.putCoachAway()
}

// back closes the screen. A second try with no screen under it leads to the real game instead.
func (s *screen) back() ui.Action {
	if s.IsFirst && s.session.IsSecondTry() {
		back := screens.BackKey.Does(func() { s.findAndPlay(s.Profile.FindAfterPractice, s.rules) })
		// Translators: on the key line; the key leads from practice back to the real game.
		return back.Saying(words.Say("your game"))
	}
	return s.Back()
}

// wayOut ends a key line: it is the way back from a second try, and else the way to quit.
func (s *screen) wayOut() ui.Action {
	if s.session.IsSecondTry() {
		return s.back()
	}
	return s.Quit()
}

// startReadingTable reads the high scores in the background. It first waits for the last game's score
// to reach them, but not for long, as another program may have locked the table.
func (s *screen) startReadingTable() {
	entered := s.Profile.WhenScoresEntered()
	s.Start(&s.tableJob, func(ctx context.Context) ui.Reply {
		select {
		case <-entered:
		case <-time.After(time.Second):
		case <-ctx.Done():
		}
		return s.readTable()
	})
}

// readTable reads the high scores from the disk, so it is for the background. Its reply gives them to the screen.
func (s *screen) readTable() ui.Reply {
	table, ok := s.Profile.TableOrWarning(s.rules)
	return func() {
		s.table = nil
		if ok {
			s.table = &table
		}
	}
}

// decideOnNameEntry reads the table again, as it may have been edited during the game, and then says whether to
// ask for a name: yes if the score is waiting for one, unless it is known to be outside the top ten.
func (s *screen) decideOnNameEntry(then func(askName bool)) {
	s.tableJob.Stop()
	s.Await(func() ui.Reply {
		takeTable := s.readTable()
		return func() {
			takeTable()
			place, known := s.place()
			then(s.session.NeedsName() && (!known || place.InTopTen()))
		}
	})
}

// place is where the score was entered in the table, or else where it would stand in the table as last read.
func (s *screen) place() (place highscores.Place, known bool) {
	place, known = s.session.Submission().Place()
	if known || s.table == nil {
		return place, known
	}
	score, hasPlace := s.session.RankedScore()
	return s.table.Place(int64(score)), hasPlace
}

func (s *screen) Actions() []ui.Action {
	if s.panel != nil {
		return s.panel.actions()
	}
	return s.withCommon(append(boardpage.MoveActions(s.move),
		undoKey.Does(s.undo),
		hintKey.Does(s.toggleHint),
		screens.GuideKey.Does(s.toggleGuide),
		autoplayKey.Does(s.toggleAutoplay),
		s.faster(),
		s.slower(),
		screens.BackKey.Does(s.escape),
		reviewKey.Does(s.reviewLastGame),
		screens.ShareKey.Does(func() { s.Remark(words.Say("A game can be shared at its end, or from its review")) }),
	)...)
}

// withCommon adds what can be done at any point of a game.
func (s *screen) withCommon(own ...ui.Action) []ui.Action {
	return s.Common(append(own, s.newGame(), s.otherMode(), s.openHelp(), s.openOptions(), s.scores(), s.learn(), s.back())...)
}

// move takes the player's move, which the guide may hold back.
func (s *screen) move(direction game.Direction) {
	if s.session.Guided() {
		s.moveGuided(direction)
		return
	}
	s.play(direction)
}

// play makes a move without asking the guide.
func (s *screen) play(direction game.Direction) {
	s.coaching.stop()
	s.showOutcome(direction, s.session.Move(direction))
	if s.session.Guided() {
		s.followCorner(words.Text{})
	}
	s.hintIfOn()
}

// showOutcome animates a move, and opens the panel of a win or of the end if the move calls for one.
func (s *screen) showOutcome(direction game.Direction, outcome session.Outcome) {
	if !outcome.Moved {
		s.Remark(report.CantMove(direction))
		return
	}
	s.coaching.hint = nil
	s.motion = boardpage.Animate(s.Host, outcome.Turn)
	if outcome.Turn.Points > 0 && s.Animates() {
		s.points = outcome.Turn.Points
		s.scoredAt = s.Now()
	}
	switch {
	case s.session.Finished():
		s.showPanel(newEndPanel(s, outcome.JustWon))
	case outcome.JustWon, outcome.MadeAim:
		s.findAchievements(s.Library)
		s.showPanel(winPanel{screen: s, isWin: outcome.JustWon})
	}
}

func (s *screen) showPanel(p panel) {
	s.coaching.stop()
	s.panel = p
}

func (s *screen) undo() {
	if !s.session.CanUndo() {
		s.Remark(words.Say("Nothing to undo"))
		return
	}
	s.withAssistance(func() {
		s.coaching.stop()
		s.session.Undo()
		s.retraceCorner()
		s.motion = boardpage.Motion{}
		s.points = 0
		s.hintIfOn()
	})
}

func (s *screen) leaveFor(other screens.Open) {
	s.putCoachAway()
	s.Send(other)
}

// leaveWithGame opens a screen that grades the game, unless that is too long for it.
func (s *screen) leaveWithGame(other screens.Open) {
	if err := library.CheckLength(s.session.Played().Record); err != nil {
		s.Remark(report.Error(err))
		return
	}
	s.leaveFor(other)
}

// review first enters the score of a finished game. A won game that goes on has none to enter yet.
func (s *screen) review() ui.Action {
	return reviewKey.Does(func() {
		s.enterScore()
		s.leaveWithGame(screens.OpenReview{Game: s.session.Played(), Review: s.graded})
	})
}

func (s *screen) share() ui.Action {
	return screens.ShareKey.Does(func() { s.leaveWithGame(screens.OpenShare{Game: s.session.Played()}) })
}

func (s *screen) openHelp() ui.Action {
	return screens.HelpKey.Does(func() { s.leaveFor(screens.OpenHelp{}) })
}

func (s *screen) openOptions() ui.Action {
	return screens.OptionsKey.Does(func() { s.leaveFor(screens.OpenOptions{}) })
}

func (s *screen) scores() ui.Action {
	return scoresKey.Does(func() { s.leaveFor(screens.OpenRecords{Rules: s.rules, IsAfterEnd: s.session.Finished()}) })
}

func (s *screen) learn() ui.Action {
	return screens.LearnKey.Does(func() { s.leaveFor(screens.OpenLesson{Rules: s.rules}) })
}

func (s *screen) reviewLastGame() {
	s.putCoachAway()
	s.Try(func() (ui.Reply, error) {
		played, err := s.Library.LastFinished(library.AnyRules)
		return s.Sends(screens.OpenReview{Game: played}), err
	})
}

func (s *screen) otherMode() ui.Action {
	rules := s.Profile.RulesOf(s.rules.Mode.Next())
	return modeKey.Does(func() { s.findAndPlay(s.Profile.Find, rules) }).Saying(report.Mode(rules.Mode))
}

// findAndPlay looks for a game in the background, as find reads the disk, and puts it on screen.
func (s *screen) findAndPlay(find func(game.Rules) *session.Session, rules game.Rules) {
	s.coaching.stop()
	s.Await(func() ui.Reply {
		found := find(rules)
		return func() { s.Play(found) }
	})
}

func (s *screen) newGame() ui.Action {
	return newGameKey.Does(func() {
		if s.session.HasStake() {
			s.showPanel(newStartOverQuestion(s))
			return
		}
		s.startOver()
	})
}

// startOver gives up the game and starts the next. A won game in the top ten is first offered name entry.
func (s *screen) startOver() {
	givesUpAWin := !s.session.Finished() && s.session.State().Won()
	s.session.GiveUp()
	guideEndsWithGame := s.session.Guided() && !s.Guided
	if guideEndsWithGame && !s.session.Practice() { // practice leads back to a game that may have the guide on
		s.Remark(words.Say("The guide is off again: {key} turns it on").With("key", s.Key(screens.GuideKey)))
	}
	switch {
	case s.session.Practice():
		s.findAndPlay(s.Profile.FindAfterPractice, s.rules)
	case givesUpAWin:
		s.decideOnNameEntry(func(askName bool) {
			if !askName {
				s.Play(s.Profile.Deal(s.rules))
				return
			}
			s.showPanel(givenUpWinPanel{s})
			s.openName()
		})
	default:
		s.Play(s.Profile.Deal(s.rules))
	}
}
