// Package puzzles is the screen that asks for the best move: in the puzzles that
// are due, or at the key moments of a game under review.
package puzzles

import (
	"context"
	"slices"
	"sort"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/puzzle"
	"game2048/internal/report"
	"game2048/internal/review"
	"game2048/internal/session"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

var (
	// Translators: a noun, on the key line: show the puzzle's answer.
	answerKey = ui.Bind("i", "i", words.Say("answer"), words.Say("Show the answer"))
	nextKey   = ui.Bind("enter space", "enter", words.Say("next"), words.Say("The next puzzle"))
)

// Help is the screen's part of the help.
var Help = screens.HelpSection{
	Title: words.Say("Puzzles"),
	Keys:  slices.Concat(boardpage.MoveKeys[:], []ui.Binding{answerKey, nextKey, screens.PlayFromKey, screens.LessonsKey}),
}

type screen struct {
	screens.Env
	rules game.Rules
	// home is the player's usual corner, which puzzles are turned to.
	home coach.Home
	// homes has the corner of each key moment, by its move's number. Those are shown as they were played.
	homes map[int]coach.Home
	// reviewed is the game whose key moments these are, or nil. Key moments keep no progress.
	reviewed *game.Record
	// queue is the rest of the round, with the puzzle on screen first.
	queue []puzzle.Puzzle
	// total is the size of the round, and atOnce how many were solved at the first try.
	total, atOnce int
	// due are the puzzles for further rounds, and early those that are not due yet, the soonest first.
	due, early []puzzle.Puzzle
	// missed has the boards that were missed in this round.
	missed map[game.Board]bool
	// try is nil while the coach thinks, and once the queue is empty.
	try     *try
	failure error
	// reading finds the puzzles, and then has the coach judge each.
	reading   ui.Job
	gamesRead ui.Fraction
}

// try is one go at a puzzle.
type try struct {
	puzzle.Posed
	// played is the last move tried, or nil.
	played *review.Move
	// lastWrong is the move to explain: the player's last wrong answer, or else the puzzle's tempting move.
	lastWrong                       review.Move
	hasTriedWrong, missed, revealed bool
}

// NewForSlips opens the screen on some slips of a game.
func NewForSlips(env screens.Env, open screens.OpenSlips) ui.Screen {
	record := &open.Game.Record
	s := &screen{Env: env, rules: record.Rules, reviewed: record, missed: map[game.Board]bool{}, total: len(open.Slips)}
	s.home = open.Home
	s.homes = map[int]coach.Home{}
	for _, move := range open.Slips {
		position := puzzle.Position{Board: open.Game.Timeline.At(move.Number - 1).Board, Wrong: move.Played}
		s.queue = append(s.queue, puzzle.Puzzle{Position: position, Number: move.Number})
		s.homes[move.Number] = move.Home
	}
	s.ask()
	return s
}

// New opens the screen on the puzzles that are due.
func New(env screens.Env, open screens.OpenPuzzles) ui.Screen {
	s := &screen{Env: env, rules: open.Rules}
	now := env.Now()
	s.Start(&s.reading, func(ctx context.Context) ui.Reply {
		set, err := s.Library.Puzzles(ctx, s.rules, now, s.gamesRead.Set)
		return func() {
			all := set.Puzzles
			due := sort.Search(len(all), func(i int) bool { return !all[i].IsDue(now) })
			s.due, s.early = all[:due], all[due:]
			s.home = set.Home
			s.failure = err
			s.startRound()
		}
	})
	return s
}

func (s *screen) startRound() {
	s.total = min(len(s.due), puzzle.Round)
	s.atOnce = 0
	s.missed = map[game.Board]bool{}
	s.queue, s.due = slices.Clone(s.due[:s.total]), s.due[s.total:]
	s.ask()
}

// more goes on with the puzzles that are due, and then with those that are not.
func (s *screen) more() ui.Action {
	return nextKey.Does(func() {
		if len(s.due) == 0 {
			s.due, s.early = s.early, nil
		}
		s.startRound()
	}).Saying(words.Say("more"))
}

func (s *screen) hasMore() bool { return len(s.due)+len(s.early) > 0 }

// ask has the coach judge the first puzzle. One whose move it doesn't find wrong is skipped, and recorded as solved.
func (s *screen) ask() {
	s.try = nil
	if len(s.queue) == 0 {
		return
	}
	first := s.queue[0]
	s.Start(&s.reading, func(ctx context.Context) ui.Reply {
		question, err := s.pose(ctx, first)
		return func() {
			switch {
			case err != nil:
				s.Remark(report.Error(err))
				s.skip()
			case !question.Fault().IsSlip(), s.reviewed == nil && !question.HasLesson():
				s.record(true)
				s.skip()
			default:
				s.try = &try{Posed: question, lastWrong: question.Fault()}
			}
		}
	})
}

// skip takes the first puzzle out of the round.
func (s *screen) skip() {
	s.queue = s.queue[1:]
	s.total--
	s.ask()
}

func (s *screen) pose(ctx context.Context, p puzzle.Puzzle) (puzzle.Posed, error) {
	if s.reviewed == nil {
		return puzzle.Pose(ctx, s.Coach, s.rules, p, s.home.Symmetry)
	}
	question, err := puzzle.Ask(ctx, s.Coach, s.rules, p.Position, s.homes[p.Number])
	return puzzle.Posed{Question: question}, err
}

func (s *screen) answer(direction game.Direction) {
	move, legal := s.try.Answer(direction)
	if !legal {
		s.Remark(report.CantMove(direction))
		return
	}
	s.try.played = &move
	if move.IsSlip() {
		s.try.lastWrong, s.try.hasTriedWrong = move, true
		s.miss()
		return
	}
	if !s.try.IsSolvedBy(move) { // it is no mistake either, and so no miss
		return
	}
	s.try.revealed = true
	s.try.lastWrong = s.try.lastWrong.Beside(s.try.Board, direction)
	if !s.try.missed {
		s.record(true)
	}
}

// miss counts once for a try, however many moves it takes.
func (s *screen) miss() {
	if !s.try.missed {
		s.try.missed = true
		s.missed[s.queue[0].Board] = true
		s.record(false)
	}
}

func (s *screen) reveal() {
	s.miss()
	s.try.played = nil
	s.try.revealed = true
}

func (s *screen) record(solved bool) {
	if s.reviewed != nil {
		return
	}
	s.queue[0] = s.queue[0].Tried(solved, s.Now())
	s.Library.SavePuzzle(s.rules, s.queue[0])
}

func (s *screen) next() {
	const puzzlesBetween = 3
	done := s.queue[0]
	s.queue = s.queue[1:]
	if s.try.missed && s.reviewed == nil {
		s.queue = slices.Insert(s.queue, min(puzzlesBetween, len(s.queue)), done)
	} else if !s.missed[done.Board] {
		s.atOnce++
	}
	s.ask()
	if s.reviewed != nil && len(s.queue) == 0 {
		s.Send(ui.Back{})
	}
}

// playFromHere leaves a game that is still played alone to its review, which asks before such help.
func (s *screen) playFromHere() ui.Action {
	start := session.Start{From: game.State{Rules: s.rules, Board: s.try.Board}, Origin: s.queue[0].Game}
	secondTry := screens.SecondTry{Start: start, Where: words.Say("From the puzzle, with new tiles")}
	play := func() { s.Send(s.PlayFrom(secondTry)) }
	if s.reviewed == nil {
		return screens.PlayFromKey.Does(play)
	}
	return screens.PlayFromKey.Does(func() {
		s.Await(func() ui.Reply {
			if _, isAlone := s.Profile.Unassisted(*s.reviewed); isAlone {
				return s.sendToReview
			}
			return play
		})
	})
}

func (s *screen) sendToReview() {
	// Translators: the places are keys.
	remark := words.Say("This game is in progress: press {back key}, and then {key} in its review")
	s.Remark(remark.With("back key", s.Key(screens.BackKey)).With("key", s.Key(screens.PlayFromKey)))
}

func (s *screen) lessons() ui.Action { return s.Lessons(screens.OpenCourse{Rules: s.rules}) }

func (s *screen) Actions() []ui.Action {
	lessons := s.lessons()
	if s.reviewed != nil {
		lessons.Do = nil
	}
	switch {
	case s.reading.Running():
		return s.Common(ui.Waiting(Help.Keys...)...)
	case len(s.queue) == 0 && s.hasMore():
		return s.Common(s.more(), lessons)
	case len(s.queue) == 0:
		return s.Common(lessons)
	case s.try.revealed:
		return s.Common(nextKey.Does(s.next), s.playFromHere(), lessons)
	}
	return s.Common(append(boardpage.MoveActions(s.answer), answerKey.Does(s.reveal), lessons)...)
}
