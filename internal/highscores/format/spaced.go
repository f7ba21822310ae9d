package format

import "slices"

// kind is what a column holds. Spaces also part the words of a name, and can't show an empty cell.
// So under a header with spaces, the number of cells is not enough to tell that a row has its columns.
type kind int

const (
	nameKind kind = iota
	scoreKind
	rankKind
	numberKind
	dateKind
	wordKind
)

func (h *header) kindOf(column int, c cell) kind {
	switch {
	case column == h.name:
		return nameKind
	case column == h.score:
		return scoreKind
	case column == 0 && h.rankLength(c.text+" ") > 0:
		return rankKind
	case c.isNumber():
		return numberKind
	case c.isDate():
		return dateKind
	}
	return wordKind
}

// rankLength is how much of a text is a rank in the header's first column.
func (h *header) rankLength(text string) int {
	if !h.isRankFirst {
		return 0
	}
	return ranking{isRanked: true, style: rankOf(text).style, highest: h.highestRank}.lengthIn(text)
}

func (h *header) findKinds(lines []line) (kinds []kind) {
	for _, current := range lines {
		cells := h.separator.cut(current.text)
		isFull := len(cells) == h.width && !slices.ContainsFunc(cells, cell.isEmpty)
		if !isFull || !cells[h.score].isNumber() || isGameForm(current.text) {
			continue
		}
		for column, c := range cells {
			kinds = append(kinds, h.kindOf(column, c))
		}
		return kinds
	}
	return nil
}

func (h *header) hasKindsOf(cells []cell) bool {
	for column, want := range h.kinds {
		if !cells[column].isEmpty() && h.kindOf(column, cells[column]) != want {
			return false
		}
	}
	return true
}

// readSpaced reads a row by the header's columns, or else as a name and a score, if no other column can be part of that name.
func (h *header) readSpaced(text string, cells []cell) (row, bool) {
	if len(cells) == h.width && (h.separator == gap || h.hasKindsOf(cells) && !slices.ContainsFunc(cells, cell.isSeparator)) {
		return rowOf(cells[h.name], cells[h.score])
	}
	start := h.rankLength(text)
	r, ok := h.shape().read(text[start:])
	filled := 0
	for _, c := range cells {
		if !c.isEmpty() {
			filled++
		}
	}
	setAside := len(cells) - filled
	if start > 0 {
		setAside++ // the rank has a column too
	}
	if filled == 2 || setAside == h.width-2 {
		return r.movedBy(start), ok
	}
	mayHoldWord := h.kinds == nil || slices.Contains(h.kinds, wordKind)
	mayHoldNumber := slices.Contains(h.kinds, numberKind) && !h.shape().hasClearName(r)
	return r.movedBy(start), ok && !mayHoldWord && !mayHoldNumber
}
