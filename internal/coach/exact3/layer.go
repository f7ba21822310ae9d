package exact3

// layer holds the boards with one sum of tiles, each with its chance of losing. It uses open
// addressing, as solving takes far longer with a Go map. The empty board marks a free slot.
type layer struct {
	// slots is nil until the cache has been read.
	slots []slot
	used  int
	// unsolved are the boards whose chance is yet to be worked out.
	unsolved []packed
}

type slot struct {
	board packed
	risk  float32
}

const unsolved float32 = -1

// find returns the slot that has a board, or else the free one that would take it.
func (l *layer) find(board packed) *slot {
	const fibonacci = 0x9E3779B1
	for i := int(uint64(board*fibonacci) * uint64(len(l.slots)) >> 32); ; i++ {
		if i == len(l.slots) {
			i = 0
		}
		if s := &l.slots[i]; s.board == board || s.board == 0 {
			return s
		}
	}
}

// reserve grows the table to hold count boards in total.
func (l *layer) reserve(count int) {
	old := l.slots
	if count*3 < len(old)*2 {
		return
	}
	l.slots = make([]slot, 2*count+16)
	for _, s := range old {
		if s.board != 0 {
			*l.find(s.board) = s
		}
	}
}

// want adds a board that is to be solved, unless it is there.
func (l *layer) want(board packed) {
	if s := l.find(board); s.board == 0 {
		*s = slot{board, unsolved}
		l.unsolved = append(l.unsolved, board)
		l.used++
		l.reserve(l.used)
	}
}
