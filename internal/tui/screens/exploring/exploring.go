// Package exploring is the screen for playing on from any position, with the coach's
// bars always showing. Nothing in it is stored.
package exploring

import (
	"context"
	"fmt"
	"slices"

	"game2048/internal/coach"
	"game2048/internal/explore"
	"game2048/internal/game"
	"game2048/internal/plaintext"
	"game2048/internal/report"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/boardview"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
)

var (
	stepBackKey = ui.Bind("u backspace", "u", "undo", "Step back")
	forwardKey  = ui.Bind("f", "f", "forward", "Step forward again")
	redealKey   = ui.Bind("o", "o", "other tile", "Deal another tile")
	bestKey     = ui.Bind("enter", "enter", "best move", "Play the best move")
	startKey    = ui.Bind("home", "home", "", "Back to the start")
)

// Guide is the screen's part of the help.
var Guide = screens.Guide{
	Title: "Exploring",
	Keys:  slices.Concat(boardpage.MoveKeys[:], []ui.Binding{stepBackKey, forwardKey, redealKey, bestKey, startKey}),
}

type screen struct {
	screens.Env
	cursor *explore.Cursor
	motion boardpage.Motion
	// advice is nil while the coach thinks, and if it can't help.
	advice   *coach.Advice
	text     string
	marked   []game.Cell
	thinking ui.Job
}

// New opens the screen.
func New(env screens.Env, open screens.OpenExplore) ui.Screen {
	s := &screen{Env: env, cursor: explore.From(open.Position)}
	s.arrive(game.Turn{})
	return s
}

// arrive shows the position under the cursor, and asks the coach about it.
func (s *screen) arrive(turn game.Turn) {
	state := s.cursor.State()
	s.motion, s.advice, s.text, s.marked = boardpage.Animate(s.Host, turn), nil, "", nil
	s.Start(&s.thinking, func(ctx context.Context) ui.Reply {
		advice, err := s.Coach.Advise(ctx, state.Rules, state.Board)
		return func() {
			switch {
			case state.OutOfMoves():
				s.text = "No move is left. Step back, or deal another tile."
			case state.Over():
				s.text = "That wins the game."
			case err != nil:
				s.text = plaintext.Sentence(err.Error()) + "."
			default:
				s.advice = &advice
				s.text, s.marked = report.WhyBest(state.Board, advice)
			}
		}
	})
}

func (s *screen) move(direction game.Direction) {
	if !s.cursor.Play(direction) {
		s.Remark("Can't move " + direction.String())
		return
	}
	s.arrive(s.cursor.Turn())
}

func (s *screen) step(key ui.Binding, step func() bool, refusal string) ui.Action {
	return key.Does(func() {
		if !step() {
			s.Remark(refusal)
			return
		}
		s.arrive(game.Turn{})
	})
}

func (s *screen) steps() []ui.Action {
	return []ui.Action{
		s.step(stepBackKey, s.cursor.Back, "This is where you started"),
		s.step(redealKey, s.cursor.Redeal, "Make a move first: its new tile can then be changed"),
		s.step(forwardKey, s.cursor.Forward, "No move has been tried from here"),
		bestKey.Does(s.playBest).Once(!s.thinking.Running()),
	}
}

func (s *screen) playBest() {
	if s.advice != nil {
		s.move(s.advice.Best)
	}
}

func (s *screen) Actions() []ui.Action {
	toStart := startKey.Does(func() {
		for range s.cursor.Line() {
			s.cursor.Back()
		}
		s.arrive(game.Turn{})
	})
	return s.Common(slices.Concat(boardpage.MoveActions(s.move), s.steps(), []ui.Action{toStart})...)
}

func (s *screen) Draw(f *ui.Frame) {
	state := s.cursor.State()
	lesson := boardpage.Lesson{
		Title: "Explore", Facts: fmt.Sprintf("%d points · nothing is stored", state.Score),
		Lead: s.line(), LeadStyle: f.Palette.Text,
		Scene: boardview.Scene{Board: state.Board, Marked: s.marked}, Motion: s.motion, TakesMoves: true,
		Text: s.text, Keys: append(s.steps(), s.Help(), s.Back()),
	}
	if !boardpage.IsWide(f) { // help has the rest, and takes clicks
		lesson.Keys = slices.Delete(lesson.Keys, 2, 4)
	}
	if s.advice != nil {
		lesson.Bars = &boardpage.Bars{Advice: *s.advice, Tried: s.cursor.Tried, Click: s.move}
	} else if s.thinking.Running() {
		lesson.Instead = []ui.Block{boardpage.Thinking(f, s.Coach, state.Rules)}
	}
	lesson.Draw(f)
}

// line is the last moves since the start.
func (s *screen) line() string {
	const shown = 12
	moves := s.cursor.Line()
	if len(moves) == 0 {
		return "Play any move, and see what it does to your chances."
	}
	if len(moves) > shown {
		return "Your line: … " + boardpage.Arrows(moves[len(moves)-shown:])
	}
	return "Your line: " + boardpage.Arrows(moves)
}
