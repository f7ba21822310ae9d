package exact3

// riskTable maps boards to their chance of losing by open addressing. With a Go map,
// solving takes half as long again. The empty board marks a free slot.
type riskTable struct {
	slots []riskSlot
	used  int
}

type riskSlot struct {
	board packed
	risk  float32
}

const (
	firstRiskSlots = 64
	// hashFactor spreads boards over the slots (Fibonacci hashing).
	hashFactor = 0x9E3779B97F4A7C15
)

func (t *riskTable) slot(board packed) *riskSlot {
	mask := uint64(len(t.slots) - 1)
	for i := uint64(board) * hashFactor >> 32; ; i++ {
		if slot := &t.slots[i&mask]; slot.board == board || slot.board == 0 {
			return slot
		}
	}
}

func (t *riskTable) get(board packed) (float32, bool) {
	if t.used == 0 {
		return 0, false
	}
	slot := t.slot(board)
	return slot.risk, slot.board != 0
}

func (t *riskTable) put(board packed, risk float32) {
	if t.used*4 >= len(t.slots)*3 {
		old := t.slots
		t.slots = make([]riskSlot, max(2*len(old), firstRiskSlots))
		for _, slot := range old {
			if slot.board != 0 {
				*t.slot(slot.board) = slot
			}
		}
	}
	*t.slot(board) = riskSlot{board: board, risk: risk}
	t.used++
}
