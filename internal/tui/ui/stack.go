package ui

import (
	"image"
	"slices"

	"game2048/internal/tui/canvas"
)

// Block is a part of a column.
type Block struct {
	Rows func(width int) int
	Draw func(area image.Rectangle)
	// dropOrder is 0 for a block that always stays.
	dropOrder        int
	stretches, isGap bool
}

// Fixed is a block of so many rows.
func Fixed(rows int, draw func(area image.Rectangle)) Block {
	return Block{Rows: func(int) int { return rows }, Draw: draw}
}

// Optional lets a block be dropped for want of room. The highest order goes first,
// and of equal ones the lowest on screen.
func (b Block) Optional(order int) Block {
	b.dropOrder = order
	return b
}

// Gap is an empty row.
func Gap(dropOrder int) Block {
	gap := Fixed(1, func(image.Rectangle) {}).Optional(dropOrder)
	gap.isGap = true
	return gap
}

// IsGap reports whether Gap made the block.
func (b Block) IsGap() bool { return b.isGap }

// Spring takes the rows that are left over.
func Spring() Block {
	spring := Fixed(0, func(image.Rectangle) {})
	spring.stretches = true
	return spring
}

// Words is a block of wrapped text.
func (f *Frame) Words(text string, style canvas.Style) Block {
	return Block{
		Rows: func(width int) int { return len(Wrap(text, width)) },
		Draw: func(area image.Rectangle) { f.Paragraph(area, text, style) },
	}
}

// Height is the rows that blocks need, if none is dropped.
func Height(width int, blocks ...Block) (rows int) {
	for _, block := range blocks {
		rows += block.Rows(width)
	}
	return rows
}

// Stack draws blocks from the top of an area down.
func Stack(area image.Rectangle, blocks ...Block) {
	rows, spare := make([]int, len(blocks)), area.Dy()
	for i, block := range blocks {
		rows[i] = block.Rows(area.Dx())
		spare -= rows[i]
	}
	for spare < 0 {
		dropped, order := -1, 1
		for i, block := range blocks {
			if rows[i] > 0 && block.dropOrder >= order {
				dropped, order = i, block.dropOrder
			}
		}
		if dropped < 0 {
			break
		}
		spare, rows[dropped] = spare+rows[dropped], 0
	}
	if i := slices.IndexFunc(blocks, func(b Block) bool { return b.stretches }); i >= 0 {
		rows[i] = max(spare, 0)
	}
	for i, block := range blocks {
		var part image.Rectangle
		if part, area = CutTop(area, rows[i]); !part.Empty() {
			block.Draw(part)
		}
	}
}
