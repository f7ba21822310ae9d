package replay

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"game2048/internal/game"
	"game2048/internal/plaintext"
)

// MaxVerseBytes is the limit on the size of a replay file.
const MaxVerseBytes = 4 << 20

// ErrTooLarge refuses a replay of more than MaxVerseBytes.
var ErrTooLarge = errors.New("a replay is limited to 4 MB")

var verseHeader = regexp.MustCompile(`^(\d{1,4})x(\d{1,4})-[^_]{0,40}_`)

// ParseVerse reads a replay from 2048verse: a header such as "4x4-1_", and then
// three digits in base 128 for each opening tile and each move.
func ParseVerse(data []byte) (game.Timeline, error) {
	if len(data) > MaxVerseBytes {
		return game.Timeline{}, ErrTooLarge
	}
	data = []byte(plaintext.Decode(string(data)))
	if !utf8.Valid(data) {
		data, _ = charmap.ISO8859_1.NewDecoder().Bytes(data) // every byte has a meaning
	}
	text := strings.TrimSpace(string(data))
	rules, body, err := parseVerseHeader(text)
	if err != nil {
		return game.Timeline{}, err
	}
	record := game.Record{Rules: rules, From: game.NewBoard(rules.Size), Dealt: []game.NewTile{}}
	const openingTiles = 2
	read := 0
	for digits := range slices.Chunk([]rune(body), 3) {
		read++
		move, tile, err := parseVerseRecord(digits, rules.Size)
		switch {
		case read > openingTiles && err != nil:
			return game.Timeline{}, fmt.Errorf("move %d %w", read-openingTiles, err)
		case read > openingTiles:
			record.Moves, record.Dealt = append(record.Moves, move), append(record.Dealt, tile)
		case err != nil:
			return game.Timeline{}, fmt.Errorf("opening tile %d %w", read, err)
		case record.From.At(tile.Cell) != game.Empty:
			return game.Timeline{}, errors.New("the two opening tiles are in one cell")
		default:
			record.From = record.From.With(tile.Cell, tile.Tile)
		}
	}
	if read < openingTiles {
		return game.Timeline{}, errors.New("it ends before its two opening tiles: save the replay again")
	}
	return record.Replay()
}

func parseVerseHeader(text string) (rules game.Rules, body string, err error) {
	header := verseHeader.FindStringSubmatch(text)
	switch {
	case strings.HasPrefix(text, "replay"):
		return rules, "", errors.New(`it is in 2048verse's older form, which starts with "replay": only the newer form, which starts as in 4x4-1_, is read`)
	case header == nil:
		return rules, "", errors.New("it is not a 2048verse replay, which starts as in 4x4-1_")
	case header[1] != header[2]:
		return rules, "", fmt.Errorf("its board is %sx%s, which is not square: only square boards are read", header[1], header[2])
	}
	size, _ := strconv.Atoi(header[1])
	if rules, err = game.NewRules(game.Classic, size); err != nil {
		return rules, "", fmt.Errorf("its board is %dx%[1]d: only boards from %dx%[2]d to %dx%[3]d are read", size, game.MinSize, game.MaxSize)
	}
	return rules, text[len(header[0]):], nil
}

// parseVerseRecord ignores the bits from 10 up, which hold the move's time.
func parseVerseRecord(digits []rune, size int) (game.Direction, game.NewTile, error) {
	if len(digits) < 3 {
		return 0, game.NewTile{}, errors.New("is cut short: save the replay again")
	}
	bits := 0
	for _, digit := range digits {
		value := verseDigit(digit)
		if value < 0 {
			return 0, game.NewTile{}, fmt.Errorf("has %+q, which is not a digit of a replay: save it again", digit)
		}
		bits = bits<<7 | value
	}
	move := []game.Direction{game.Up, game.Down, game.Left, game.Right}[bits&3]
	tile := game.NewTile{Tile: game.Two + game.Tile(bits>>2&3), Cell: game.Cell{Col: bits >> 4 & 7, Row: bits >> 7 & 7}}
	switch {
	case tile.Tile > game.Four:
		return 0, tile, errors.New("is impossible: its new tile is neither a 2 nor a 4")
	case max(tile.Cell.Col, tile.Cell.Row) >= size:
		return 0, tile, errors.New("is impossible: its new tile is off the board")
	}
	return move, tile, nil
}

func verseDigit(digit rune) int {
	const ascii = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	switch {
	case digit >= 0xC0 && digit <= 0xFF:
		return len(ascii) + int(digit-0xC0)
	case digit == '¤':
		return 126
	case digit == '¾':
		return 127
	}
	return strings.IndexRune(ascii, digit)
}
