package game

import (
	"math/bits"
	"strconv"
)

// Tile is a tile's exponent: 1 is the 2 tile and 11 is the 2048 tile.
type Tile uint8

// Tiles with a meaning of their own.
const (
	Empty Tile = 0
	Two   Tile = 1
	Four  Tile = 2
	// MaxTile is the highest tile that a given board or a goal may name.
	MaxTile Tile = 30
)

// Score is a number of points.
type Score int64

// TileOf returns the tile that shows value, if there is one.
func TileOf(value int64) (Tile, bool) {
	if value < 2 || value&(value-1) != 0 {
		return Empty, false
	}
	return Tile(bits.TrailingZeros64(uint64(value))), true
}

// Value is the number on the tile, or 0 for Empty.
func (t Tile) Value() int64 {
	if t == Empty {
		return 0
	}
	return 1 << t
}

func (t Tile) String() string { return strconv.FormatInt(t.Value(), 10) }

// MarshalJSON writes the tile's value.
func (t Tile) MarshalJSON() ([]byte, error) { return []byte(t.String()), nil }

// MarshalText writes it as a key of a JSON object.
func (t Tile) MarshalText() ([]byte, error) { return t.MarshalJSON() }

func (t Tile) asLimit() string {
	if t == MaxTile {
		return t.String() + " (the limit, 2^30)"
	}
	return t.String()
}
