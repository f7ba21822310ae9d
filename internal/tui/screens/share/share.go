// Package share is the screen that makes a game's card, and copies it.
package share

import (
	"context"
	"image"
	"os"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"game2048/internal/report"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

type screen struct {
	screens.Env
	// card is nil until it has been made.
	card    *report.Card
	size    int
	outcome words.Text
	// file is what to say of the card's file, if it has one.
	file words.Text
}

// New opens the screen.
func New(env screens.Env, open screens.OpenShare) ui.Screen {
	s := &screen{Env: env, size: open.Game.Record.Rules.Size}
	s.Go(func(ctx context.Context) ui.Reply {
		summary, _ := s.Library.ReviewSummary(ctx, open.Game.Game) // only cancelling fails, and that drops the reply
		card := report.CardOf(open.Game, summary.Grading)
		if card.File == "" {
			return func() { s.copyCard(card) }
		}
		path, err := s.Profile.Store().SaveCode(card.File, card.Code)
		return func() {
			if err != nil {
				s.Send(ui.Back{})
				s.Remark(report.Error(err))
				return
			}
			s.file = report.SendTheFile(path)
			s.copyCard(card)
		}
	})
	return s
}

// copyCard sends the card to the terminal's clipboard and to the system's. It says "Copied" only
// for the system's, as a terminal never says whether it took the text.
func (s *screen) copyCard(card report.Card) {
	text := card.String()
	s.card = &card
	// Translators: "some" is some terminals. The card is the result of a game, as text. To leave is to quit the program.
	s.outcome = words.Say("Sent to the terminal's clipboard, which some ignore. The card is also printed when you leave.")
	s.Send(ui.PrintOnLeaving(words.List("\n", s.file, words.Verbatim(text))))
	s.Write(terminalCopy(text))
	s.Go(func(context.Context) ui.Reply {
		copied := !isRemote() && copyToSystem(text)
		return func() {
			if copied {
				s.outcome = words.Say("Copied. Paste it into any chat. The card is also printed when you leave.")
			}
		}
	})
}

// Actions makes Back and Quit wait until the card is made, as it is printed on leaving.
func (s *screen) Actions() []ui.Action {
	return s.Common(s.Back().WhenReady(s.card != nil), s.Quit().WhenReady(s.card != nil))
}

func (s *screen) Draw(f *ui.Frame) {
	const width = 64
	height := 15 + s.size + len(ui.Wrap(f.Say(s.file), width))
	heading, body := ui.CutTop(f.Page(image.Pt(width, height), s.Quit(), s.Back()), 1)
	// Translators: a title, and a few words after it. The card is the result of a game, as text to paste.
	f.Heading(heading, words.SayAs("title", "Share"), words.Say("a card for a chat"))
	if s.card == nil {
		// Translators: the coach is judging each move.
		f.Centre(ui.Row(body, body.Dy()/2), words.Say("Grading the game"), f.Palette.Dim)
		return
	}
	outcome := words.Sentences(s.outcome, s.file)
	card, below := ui.CutTop(body, body.Dy()-len(ui.Wrap(f.Say(outcome), body.Dx())))
	if f.Roomy() {
		card.Min.Y, card.Max.Y = card.Min.Y+1, card.Max.Y-1
	}
	s.drawCard(f, card)
	f.Paragraph(below, outcome, f.Palette.Good)
}

func (s *screen) drawCard(f *ui.Frame, area image.Rectangle) {
	p := f.Palette
	f.Fill(area, p.Card)
	if f.Roomy() {
		area = image.Rect(area.Min.X+2, area.Min.Y+1, area.Max.X-2, area.Max.Y-1)
	}
	squares := ui.Fixed(s.card.Board.Size(), func(place image.Rectangle) {
		for cell, tile := range s.card.Board.All {
			style := p.Text.On(p.Empty)
			text := "··"
			if tile > 0 {
				style = p.Tile(tile)
				text = "[]"
			}
			if !f.NoColor() {
				text = "  "
			}
			f.Text(place.Min.Add(image.Pt(2*cell.Col, cell.Row)), text, style)
		}
	})
	// The code has no spaces to break at, and is too long to read anyway.
	command := ui.Fixed(1, func(row image.Rectangle) {
		f.Left(row, words.Verbatim(s.card.Command[:min(len(s.card.Command), row.Dx()+1)]), p.Dim.On(p.Card))
	})
	f.Stack(area,
		f.Words(words.Verbatim(s.card.Title), p.Bright.On(p.Card)),
		f.Words(words.Verbatim(s.card.Figures), p.Text.On(p.Card)),
		ui.Gap(ui.DropLate),
		squares.Optional(ui.DropLast),
		ui.Gap(ui.DropLate),
		command,
	)
}

// isRemote reports a login over ssh, where the system's clipboard is not the player's.
func isRemote() bool {
	return os.Getenv("SSH_CONNECTION")+os.Getenv("SSH_CLIENT")+os.Getenv("SSH_TTY") != ""
}

// terminalCopy asks the terminal to take a text into its clipboard.
func terminalCopy(text string) string {
	// GNU screen prints whatever of a sequence is past its limit, which may be as low as 256 bytes.
	const piece = 200
	sequence := ansi.SetSystemClipboard(text)
	switch {
	case os.Getenv("STY") != "":
		return ansi.ScreenPassthrough(sequence, piece)
	case strings.HasPrefix(os.Getenv("TERM"), "screen") && os.Getenv("TMUX") == "":
		// Over ssh this may be GNU screen or tmux, and each takes only its own form.
		return ansi.ScreenPassthrough(sequence, piece) + sequence
	}
	return sequence
}
