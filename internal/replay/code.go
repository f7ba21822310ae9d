// Package replay is games as text: this program's share codes, and the replays
// of other sites.
package replay

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"game2048/internal/game"
)

// A code is a letter for its version, and then these bytes in base 62:
//
//	mode and size, goal, seed (8), the number of moves (a varint)
//	the starting board's tiles, if the mode's byte says so
//	the moves, four to a byte, from the high bits
//	each run of autoplayed moves, as varints of the moves before it and its length
//	a CRC-32 of all that (4)
//
// Codes that have been shared must open for ever: never change this, or codeModes.
const (
	codeVersion = 'G'
	boardFlag   = 0x80
	modeShift   = 4
	seedBytes   = 8
)

var codeModes = []game.Mode{game.Classic, game.Refreshing}

var (
	errDamaged = errors.New("the code is damaged or cut short: copy all of it again")
	errNewer   = errors.New("the code is not one that this version knows: copy all of it again, or upgrade")
)

// Shared is what a code holds.
type Shared struct {
	Record game.Record
	// Autoplayed says, for each move, whether the coach made it.
	Autoplayed []bool
}

// Code writes a seeded game in letters and digits: at most 40 characters, plus 0.4 for each move, plus
// the starting board. If the runs of autoplay don't fit in that, the shortest are left out, and
// read back as the player's moves.
func (s Shared) Code() string {
	r := s.Record
	data := []byte{byte(slices.Index(codeModes, r.Rules.Mode)<<modeShift | r.Rules.Size), byte(r.Rules.Goal)}
	data = binary.BigEndian.AppendUint64(data, uint64(r.Seed))
	data = binary.AppendUvarint(data, uint64(len(r.Moves)))
	if r.From.Size() > 0 {
		data[0] |= boardFlag
		for _, tile := range r.From.All {
			data = append(data, byte(tile))
		}
	}
	for four := range slices.Chunk(r.Moves, 4) {
		var packed byte
		for i, move := range four {
			packed |= byte(move) << (6 - 2*i)
		}
		data = append(data, packed)
	}
	room := 39 + len(r.Moves)*2/5 + 2*r.From.Size()*r.From.Size()
	for runs := runsOf(s.Autoplayed); ; runs = longerHalf(runs) {
		whole := appendRuns(slices.Clip(data), runs)
		whole = binary.BigEndian.AppendUint32(whole, crc32.ChecksumIEEE(whole))
		if digits := toBase62(whole); len(digits) <= room || len(runs) == 0 {
			return string(codeVersion) + digits
		}
	}
}

type run struct{ from, length int }

func runsOf(flags []bool) (runs []run) {
	for i, set := range flags {
		switch {
		case !set:
		case i > 0 && flags[i-1]:
			runs[len(runs)-1].length++
		default:
			runs = append(runs, run{from: i, length: 1})
		}
	}
	return runs
}

func longerHalf(runs []run) []run {
	slices.SortStableFunc(runs, func(a, b run) int { return cmp.Compare(b.length, a.length) })
	runs = runs[:len(runs)/2]
	slices.SortStableFunc(runs, func(a, b run) int { return cmp.Compare(a.from, b.from) })
	return runs
}

func appendRuns(data []byte, runs []run) []byte {
	end := 0
	for _, r := range runs {
		data = binary.AppendUvarint(data, uint64(r.from-end))
		data = binary.AppendUvarint(data, uint64(r.length))
		end = r.from + r.length
	}
	return data
}

func parseBytes(data []byte) (s Shared, err error) {
	s.Record.Rules, err = parseRules(data[0]&^boardFlag, data[1])
	if err != nil {
		return Shared{}, err
	}
	s.Record.Seed = game.Seed(binary.BigEndian.Uint64(data[2:]))
	in := reader{rest: data[2+seedBytes:]}
	count := in.number(1 << 30)
	if count > game.MaxMoves {
		return Shared{}, game.ErrTooLong
	}
	if data[0]&boardFlag != 0 {
		s.Record.From = in.board(s.Record.Rules.Size)
	}
	for _, packed := range in.bytes((count + 3) / 4) {
		for shift := 6; shift >= 0 && len(s.Record.Moves) < count; shift -= 2 {
			s.Record.Moves = append(s.Record.Moves, game.Direction(packed>>shift&3))
		}
	}
	s.Autoplayed = make([]bool, len(s.Record.Moves))
	for rest := s.Autoplayed; len(in.rest) > 0; {
		rest = rest[in.number(len(rest)):]
		for range in.number(len(rest)) {
			rest[0] = true
			rest = rest[1:]
		}
	}
	if in.failed {
		return Shared{}, errDamaged
	}
	return s, nil
}

func parseRules(modeAndSize, goal byte) (game.Rules, error) {
	if int(modeAndSize>>modeShift) >= len(codeModes) || game.Tile(goal) > game.MaxTile {
		return game.Rules{}, errNewer
	}
	rules, err := game.NewRules(codeModes[modeAndSize>>modeShift], int(modeAndSize%(1<<modeShift)))
	if err == nil {
		rules, err = rules.WithGoal(game.Tile(goal).Value())
	}
	if err != nil {
		return game.Rules{}, fmt.Errorf("the code's rules are not possible: %w", err)
	}
	return rules, nil
}

// reader gives zeros after a failure.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) fail() {
	r.rest = nil
	r.failed = true
}

func (r *reader) number(most int) int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n > uint64(most) {
		r.fail()
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

func (r *reader) bytes(count int) (taken []byte) {
	if count > len(r.rest) {
		r.fail()
		return nil
	}
	taken, r.rest = r.rest[:count], r.rest[count:]
	return taken
}

func (r *reader) board(size int) game.Board {
	board := game.NewBoard(size)
	for i, tile := range r.bytes(size * size) {
		if game.Tile(tile) > game.MaxTile {
			r.fail()
		}
		board = board.With(game.Cell{Row: i / size, Col: i % size}, game.Tile(tile))
	}
	return board
}
