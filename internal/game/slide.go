package game

import "slices"

// Path is the way of one tile during a slide. A tile that stays has one too.
type Path struct {
	From, To Cell
	Tile     Tile
	// Merges is set on the tile that arrives second and doubles the first.
	Merges bool
}

// Slide returns the board after the tiles have moved and merged, before any
// new tile, with the points scored. A refused move returns b itself.
func (b Board) Slide(direction Direction) (Board, Score) { return b.slide(direction, nil) }

// Paths says where a slide takes each tile.
func (b Board) Paths(direction Direction) []Path {
	var paths []Path
	b.slide(direction, func(path Path) { paths = append(paths, path) })
	return paths
}

// After is Slide without the points.
func (b Board) After(direction Direction) Board {
	after, _ := b.slide(direction, nil)
	return after
}

// Slides yields each move that is not refused, and the board after it.
func (b Board) Slides(yield func(Direction, Board) bool) {
	for _, direction := range Directions {
		if after := b.After(direction); after != b && !yield(direction, after) {
			return
		}
	}
}

// Allows reports whether a move would change the board.
func (b Board) Allows(direction Direction) bool { return b.After(direction) != b }

// Stuck reports whether no move is left.
func (b Board) Stuck() bool { return !slices.ContainsFunc(Directions[:], b.Allows) }

// slide reports each tile's path to trace, unless that is nil.
func (b *Board) slide(direction Direction, trace func(Path)) (Board, Score) {
	after := Board{size: b.size}
	var points Score
	for lane := range b.Size() {
		wall, step := b.laneStart(direction, lane)
		free := wall
		mergeable := Empty
		for i := range b.Size() {
			from := wall + i*step
			tile := b.tiles[from]
			if tile == Empty {
				continue
			}
			merges := tile == mergeable
			if merges {
				after.tiles[free-step] = tile + 1
				points += Score((tile + 1).Value())
				mergeable = Empty
			} else {
				after.tiles[free] = tile
				free += step
				mergeable = tile
			}
			if trace != nil {
				trace(Path{From: b.cell(from), To: b.cell(free - step), Tile: tile, Merges: merges})
			}
		}
	}
	return after, points
}

// laneStart gives the index of a lane's cell at the side moved towards, and the step that
// leads away from that side. A lane is a row or a column that tiles slide along.
func (b *Board) laneStart(direction Direction, lane int) (wall, step int) {
	size := b.Size()
	switch direction {
	case Up:
		return lane, size
	case Down:
		return (size-1)*size + lane, -size
	case Left:
		return lane * size, 1
	default:
		return lane*size + size - 1, -1
	}
}
