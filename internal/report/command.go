package report

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"game2048/internal/game"
	"game2048/internal/plaintext"
	"game2048/internal/replay"
	"game2048/internal/store"
	"game2048/internal/words"
)

// longestMessage is the most characters that a chat message may have. Any shell takes a command that long.
const longestMessage = 2000

// Program is the word that starts the game in this system's shells. PowerShell
// takes a bare 2048 for a number.
func Program() string {
	if runtime.GOOS == "windows" {
		return "2048.exe"
	}
	return "2048"
}

// CodeCommand is a command that reviews a seeded game on any machine. It reports whether that is short enough to run.
func CodeCommand(played store.Played) (command string, fits bool) {
	command = Program() + " review --code " + codeOf(played)
	return command, len(command) <= longestMessage
}

func codeOf(played store.Played) string {
	return replay.Shared{Record: played.Record, Autoplayed: played.Steps.Autoplayed()}.Code()
}

// WayToReplay tells the player how to replay a game that could not be saved.
func WayToReplay(record game.Record, score game.Score) words.Text {
	const lineLength = 76
	arguments := append([]string{Program(), "review"}, record.Rules.Flags()...)
	if record.From.Size() > 0 {
		arguments = append(arguments, "--board", plaintext.ShellWord(record.From.String()))
	}
	arguments = append(arguments, "--seed", fmt.Sprint(record.Seed), "--moves", cmp.Or(record.Moves.String(), `""`))
	command := strings.Join(arguments, " ")
	if len(command) <= longestMessage {
		// Translators: a command follows, on the next line.
		advice := words.Count(int(score), "To replay your game of {count} point:", "To replay your game of {count} points:")
		return words.List("\n", advice, words.Verbatim(command))
	}
	// Translators: {command} ends in the word FILE, so keep FILE as it is.
	advice := words.Count(int(score),
		"To replay your game of {count} point, copy these lines into a FILE, and run {command}",
		"To replay your game of {count} points, copy these lines into a FILE, and run {command}").
		With("command", words.Verbatim(Program()+" review FILE"))
	var lines []string
	for line := range slices.Chunk([]byte(replay.Shared{Record: record}.Code()), lineLength) {
		lines = append(lines, string(line))
	}
	return words.List("\n", advice, words.Verbatim(strings.Join(lines, "\n")))
}
