package report

import (
	"fmt"
	"strings"
	"unicode/utf16"

	"game2048/internal/game"
	"game2048/internal/replay"
	"game2048/internal/stats"
	"game2048/internal/store"
	"game2048/internal/words"
)

// Card is a game's result, to paste into a chat.
type Card struct {
	Title, Figures string
	Board          game.Board
	// Command opens the same review on any system.
	Command string
	// File is the name of the file that must hold Code, if that is too long for the card.
	File, Code string
}

// CardOf makes the card of a seeded game.
func CardOf(played store.Played, grading stats.Grading) Card {
	end := played.Timeline.Now()
	title := end.Rules.Title() + " · " + Points(end.Score).String()
	figures := []string{fmt.Sprintf("Top tile %v", end.Board.Top()), Length(played.Game).String()}
	if accuracy := accuracyText(grading, end.Played); !accuracy.IsEmpty() {
		figures = append(figures, accuracy.String())
	}
	if played.Practice {
		title += " · practice"
	} else if played.Assisted {
		title += " · assisted"
	}
	const command = "2048 review --code "
	code := codeOf(played)
	card := Card{Title: title, Figures: strings.Join(figures, " · "), Board: end.Board, Command: command + code, Code: code}
	// Chats count an emoji as two characters.
	if len(utf16.Encode([]rune(card.String()))) > longestMessage {
		card.File = replay.CodeFile(code)
		card.Command = command + card.File
	}
	return card
}

// SendTheFile says what to do with a card whose code is in a file.
func SendTheFile(path string) words.Text {
	return words.Say("This game is too long for a chat. Send this file with the card: {path}").With("path", Inert(path))
}

func (c Card) String() string {
	var squares strings.Builder
	for cell, tile := range c.Board.All {
		if cell.Col == 0 {
			squares.WriteByte('\n')
		}
		squares.WriteRune(square(tile))
	}
	return c.Title + "\n" + c.Figures + squares.String() + "\n" + c.Command
}

// square is the emoji square nearest to a tile's colour.
func square(tile game.Tile) rune {
	squares := []rune("⬛⬜⬜🟧🟧🟥🟥🟨🟨🟫🟫🟩🟪🟦")
	return squares[min(int(tile), len(squares)-1)]
}
