package line

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"strings"

	"game2048/internal/game"
)

const maxLineBytes = 1 << 20

var errLongLine = errors.New("a line of input is limited to 1 MB: put the moves on several lines")

// input reads lines on a goroutine of its own, since a read can't be
// interrupted, and only when asked, so that it takes no line meant for the shell.
type input struct {
	file    *os.File
	scanner *bufio.Scanner
}

func newInput(file *os.File) *input {
	scanner := bufio.NewScanner(file)
	scanner.Buffer(nil, maxLineBytes+len("\r\n"))
	return &input{file: file, scanner: scanner}
}

// dropTypedAhead forgets what has been typed so far, half a line too.
func (in *input) dropTypedAhead() {
	flushTerminal(in.file)
	*in = *newInput(in.file)
}

// next returns a line without the space around it. Its error is io.EOF at the
// end of input, and once ctx is done.
func (in *input) next(ctx context.Context) (string, error) {
	if ctx.Err() != nil {
		return "", io.EOF
	}
	scanned := make(chan bool, 1)
	go func() { scanned <- in.scanner.Scan() }()
	select {
	case <-ctx.Done():
		return "", io.EOF
	case ok := <-scanned:
		if errors.Is(in.scanner.Err(), bufio.ErrTooLong) || len(in.scanner.Bytes()) > maxLineBytes {
			return "", errLongLine
		}
		if !ok { // treat a read error as the end of input
			return "", io.EOF
		}
		return strings.TrimSpace(strings.TrimPrefix(in.scanner.Text(), "\uFEFF")), nil
	}
}

// parseMoves reads a line made only of direction words and move letters.
func parseMoves(text string) (game.Moves, bool) {
	var moves game.Moves
	for word := range strings.FieldsSeq(text) {
		more, err := game.ParseMoves(word)
		for _, direction := range game.Directions {
			if word == direction.String() {
				more, err = game.Moves{direction}, nil
			}
		}
		if err != nil {
			return nil, false
		}
		moves = append(moves, more...)
	}
	return moves, true
}
