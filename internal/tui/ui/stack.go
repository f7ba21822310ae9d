package ui

import (
	"image"
	"slices"

	"game2048/internal/tui/canvas"
	"game2048/internal/words"
)

// Block is a part of a column.
type Block struct {
	Rows      func(width int) int
	Draw      func(area image.Rectangle)
	drop      DropOrder
	stretches bool
	// leftOut, unless nil, is called in place of Draw if the block gets no row.
	leftOut func(isOptional bool)
}

// Fixed is a block of so many rows.
func Fixed(rows int, draw func(area image.Rectangle)) Block {
	return Block{Rows: func(int) int { return rows }, Draw: draw}
}

// DropOrder says how soon a block is dropped for want of room. Of equal blocks, the lowest
// on screen goes first.
type DropOrder int

// The orders. A block that is given none always stays.
const (
	DropLast DropOrder = iota + 1
	DropLate
	DropMidway
	DropEarly
	DropFirst
)

// Optional lets a block be dropped.
func (b Block) Optional(order DropOrder) Block {
	b.drop = order
	return b
}

// Gap is an empty row.
func Gap(order DropOrder) Block { return Fixed(1, func(image.Rectangle) {}).Optional(order) }

// Spring takes the rows that are left over.
func Spring() Block {
	spring := Fixed(0, func(image.Rectangle) {})
	spring.stretches = true
	return spring
}

// Words is a block of wrapped text.
func (f *Frame) Words(text words.Text, style canvas.Style) Block {
	return Block{
		Rows: func(width int) int { return len(Wrap(f.Say(text), width)) },
		Draw: func(area image.Rectangle) { f.Paragraph(area, text, style) },
		leftOut: func(isOptional bool) {
			if isOptional {
				f.Trace.drop(text)
			} else {
				f.Trace.cut(f.Say(text))
			}
		},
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
	rows := make([]int, len(blocks))
	spare := area.Dy()
	for i, block := range blocks {
		rows[i] = block.Rows(area.Dx())
		spare -= rows[i]
	}
	for spare < 0 {
		dropped, order := -1, DropLast
		for i, block := range blocks {
			if rows[i] > 0 && block.drop >= order {
				dropped, order = i, block.drop
			}
		}
		if dropped < 0 {
			break
		}
		spare += rows[dropped]
		rows[dropped] = 0
	}
	if i := slices.IndexFunc(blocks, func(b Block) bool { return b.stretches }); i >= 0 {
		rows[i] = max(spare, 0)
	}
	for i, block := range blocks {
		var part image.Rectangle
		part, area = CutTop(area, rows[i])
		switch {
		case !part.Empty():
			block.Draw(part)
		case block.leftOut != nil && block.Rows(area.Dx()) > 0:
			block.leftOut(block.drop > 0)
		}
	}
}
