package report

import (
	"cmp"
	"fmt"
	"runtime"
	"strings"

	"game2048/internal/game"
	"game2048/internal/plaintext"
	"game2048/internal/replay"
	"game2048/internal/review"
	"game2048/internal/store"
)

// Program is the word that starts the game in this system's shells. PowerShell
// takes a bare 2048 for a number.
func Program() string {
	if runtime.GOOS == "windows" {
		return "2048.exe"
	}
	return "2048"
}

// ReviewCommand is the command line that reviews a seeded game, written out.
func ReviewCommand(record game.Record) string {
	words := append([]string{Program(), "review"}, record.Rules.Flags()...)
	if record.From.Size() > 0 {
		words = append(words, "--board", ShellWord(record.From.String()))
	}
	return strings.Join(append(words, "--seed", fmt.Sprint(record.Seed), "--moves", cmp.Or(record.Moves.String(), `""`)), " ")
}

// ShellWord quotes a word for this system's shells, if it needs that.
func ShellWord(word string) string {
	if runtime.GOOS == "windows" {
		if strings.ContainsAny(word, " \t'$&|;<>(){}#`,@") {
			return `"` + word + `"`
		}
		return word
	}
	if word != "" && word[0] != '~' && !strings.ContainsAny(word, " \t\n'\"$&|;<>()*?[]{}#!`\\") {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// Card is a game's result, to paste into a chat.
type Card struct {
	Title, Figures string
	Board          game.Board
	// Command opens the same review anywhere.
	Command string
}

// CardOf makes the card of a seeded game.
func CardOf(played store.Played, graded review.Review) Card {
	end := played.Timeline.Now()
	title := fmt.Sprintf("%s · %s", end.Rules.Title(), plaintext.Count(int(end.Score), "point", "points"))
	figures := []string{fmt.Sprintf("Top tile %v", end.Board.Top()), Length(played.Game)}
	if accuracy := Accuracy(graded); accuracy != "" {
		figures = append(figures, accuracy)
	}
	if played.Practice {
		title += " · practice"
	} else if played.Assisted {
		title += " · assisted"
	}
	code := replay.Shared{Record: played.Record, Autoplayed: played.Steps.Autoplayed()}.Code()
	return Card{Title: title, Figures: strings.Join(figures, " · "), Board: end.Board, Command: Program() + " review --code " + code}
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

// square follows the tiles' own colours, as far as emoji go.
func square(tile game.Tile) rune {
	squares := []rune("⬛⬜⬜🟧🟧🟥🟥🟨🟨🟫🟫🟩🟪🟦")
	return squares[min(int(tile), len(squares)-1)]
}
