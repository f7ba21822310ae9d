package replay

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"game2048/internal/game"
)

// MaxVerseBytes is the limit on the size of a replay file.
const MaxVerseBytes = 4 << 20

var (
	verseHeader = regexp.MustCompile(`^(\d{1,4})x(\d{1,4})-[^_]{0,40}_`)
	olderHeader = regexp.MustCompile(`^replay[_:]?(3x3|4x4)?`)
)

// step is a move and the tile that followed it, or an opening tile.
type step struct {
	move game.Direction
	tile game.NewTile
}

// form is one way to write steps.
type form struct {
	size, digits int
	parse        func(digits []rune) (step, error)
}

// IsVerse reports whether a text starts as a replay does.
func IsVerse(text string) bool {
	text = strings.TrimSpace(text)
	return verseHeader.MatchString(text) || olderHeader.MatchString(strings.ToLower(text))
}

// ParseVerse reads a replay from 2048verse, in either form. Its moves have yet to be checked.
func ParseVerse(text string) (game.Record, error) {
	if !utf8.ValidString(text) {
		text, _ = charmap.Windows1252.NewDecoder().String(text) // every byte has a meaning
	}
	text = strings.NewReplacer("\r", "", "\n", "").Replace(strings.TrimLeftFunc(text, unicode.IsSpace))
	if header := olderHeader.FindString(text); header != "" {
		older := form{size: 4, digits: 1, parse: parseOlderStep}
		if strings.HasSuffix(header, "3x3") {
			older.size = 3
		}
		if header == "replay:" && !older.plays(text[len(header):]) && older.plays(text[len("replay"):]) {
			header = "replay" // the colon is the first opening tile, not part of the header
		}
		return older.read(text[len(header):])
	}
	header := verseHeader.FindStringSubmatch(text)
	switch {
	case header == nil && strings.HasPrefix(strings.ToLower(text), "replay"):
		const message = "it starts with %.9q, which is a form of replay that is not read: only 2048verse's two are"
		return game.Record{}, fmt.Errorf(message, text)
	case header == nil:
		return game.Record{}, errors.New(`it is not a 2048verse replay, which starts as in 4x4-1_ or with "replay"`)
	case header[1] != header[2]:
		const message = "its board is %sx%s, which is not square: only square boards are read"
		return game.Record{}, fmt.Errorf(message, header[1], header[2])
	}
	size, _ := strconv.Atoi(header[1])
	body := strings.Join(strings.Fields(text[len(header[0]):]), "")
	return form{size: size, digits: 3, parse: parseStep}.read(body)
}

func (f form) read(body string) (game.Record, error) {
	const openingTiles = 2
	rules, err := game.NewRules(game.Classic, f.size)
	if err != nil {
		const message = "its board is %dx%[1]d: only boards from %dx%[2]d to %dx%[3]d are read"
		return game.Record{}, fmt.Errorf(message, f.size, game.MinSize, game.MaxSize)
	}
	record := game.Record{Rules: rules, From: game.NewBoard(f.size), Dealt: []game.NewTile{}}
	read := 0
	for digits := range slices.Chunk([]rune(body), f.digits) {
		read++
		next, err := f.parse(digits)
		if err == nil && max(next.tile.Cell.Col, next.tile.Cell.Row) >= f.size {
			err = errors.New("is impossible: its new tile is off the board")
		}
		switch {
		case read > openingTiles && err != nil:
			return record, fmt.Errorf("move %d %w", read-openingTiles, err)
		case read > openingTiles:
			record.Moves = append(record.Moves, next.move)
			record.Dealt = append(record.Dealt, next.tile)
		case err != nil:
			return record, fmt.Errorf("opening tile %d %w", read, err)
		case record.From.At(next.tile.Cell) != game.Empty:
			return record, errors.New("the two opening tiles are in one cell")
		default:
			record.From = record.From.With(next.tile.Cell, next.tile.Tile)
		}
	}
	if read < openingTiles {
		return record, errors.New("it ends before its two opening tiles: save the replay again")
	}
	return record, nil
}

func (f form) plays(body string) bool {
	record, err := f.read(body)
	if err == nil {
		_, err = record.Replay()
	}
	return err == nil
}

func notADigit(digit rune) error {
	return fmt.Errorf("has %+q, which is not a digit of a replay: save it again", digit)
}

// parseStep reads three digits in base 128. It ignores the bits from 10 up, which hold the move's time.
func parseStep(digits []rune) (step, error) {
	if len(digits) < 3 {
		return step{}, errors.New("is cut short: save the replay again")
	}
	bits := 0
	for _, digit := range digits {
		value := verseDigit(digit)
		if value < 0 {
			return step{}, notADigit(digit)
		}
		bits = bits<<7 | value
	}
	tile := game.NewTile{Tile: game.Two + game.Tile(bits>>2&3), Cell: game.Cell{Col: bits >> 4 & 7, Row: bits >> 7 & 7}}
	if tile.Tile > game.Four {
		return step{}, errors.New("is impossible: its new tile is neither a 2 nor a 4")
	}
	return step{[]game.Direction{game.Up, game.Down, game.Left, game.Right}[bits&3], tile}, nil
}

// parseOlderStep reads one character, by its place among the printable ones of code page 850.
func parseOlderStep(digits []rune) (step, error) {
	const del, last = 127, 160
	code, known := charmap.CodePage850.EncodeRune(digits[0])
	if !known || code < ' ' || code == del || code > last {
		return step{}, notADigit(digits[0])
	}
	bits := int(code)
	if code > del {
		bits--
	}
	tile := game.NewTile{Tile: game.Two + game.Tile(bits>>4&1), Cell: game.Cell{Col: bits >> 2 & 3, Row: bits & 3}}
	return step{[]game.Direction{game.Up, game.Right, game.Down, game.Left}[bits/32-1], tile}, nil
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
