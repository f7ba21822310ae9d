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
func WayToReplay(record game.Record, score game.Score) string {
	const lineLength = 76
	words := append([]string{Program(), "review"}, record.Rules.Flags()...)
	if record.From.Size() > 0 {
		words = append(words, "--board", plaintext.ShellWord(record.From.String()))
	}
	words = append(words, "--seed", fmt.Sprint(record.Seed), "--moves", cmp.Or(record.Moves.String(), `""`))
	command := strings.Join(words, " ")
	if len(command) <= longestMessage {
		return fmt.Sprintf("To replay your game of %s:\n%s", Points(score), command)
	}
	var text strings.Builder
	const advice = "To replay your game of %s, copy these lines into a FILE, and run %s review FILE"
	fmt.Fprintf(&text, advice, Points(score), Program())
	for line := range slices.Chunk([]byte(replay.Shared{Record: record}.Code()), lineLength) {
		fmt.Fprintf(&text, "\n%s", line)
	}
	return text.String()
}
