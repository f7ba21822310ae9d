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
	// least, if set, gives the fewest rows that the block can make do with.
	least func(width int) int
	// text and buttons are what the block shows, for the frame's trace.
	text    words.Text
	buttons []Button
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

// Shrinking lets a block make do with fewer rows. It gives them up after the gaps have gone, and before words do.
func (b Block) Shrinking(least int) Block {
	b.least = func(int) int { return least }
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
		text: text,
	}
}

// WordsOrMore is a block of wrapped text, which gives way to a fuller text if there is one, and room for it.
func (f *Frame) WordsOrMore(text, fuller words.Text, style canvas.Style) Block {
	short, long := f.Words(text, style), f.Words(fuller, style)
	if fuller.IsEmpty() {
		return short
	}
	draw := func(area image.Rectangle) {
		if area.Dy() < long.Rows(area.Dx()) {
			short.Draw(area)
			return
		}
		long.Draw(area)
	}
	return Block{Rows: long.Rows, Draw: draw, least: short.Rows, text: text}
}

// Label is a block of one row, with the first of some texts that fits it. If none does, the block has no row.
func (f *Frame) Label(texts []words.Text, style canvas.Style) Block {
	choose := func(width int) int {
		return slices.IndexFunc(texts, func(text words.Text) bool { return f.WidthOf(text) <= width })
	}
	return Block{
		Rows: func(width int) int { return min(choose(width)+1, 1) },
		Draw: func(row image.Rectangle) { f.Left(row, texts[choose(row.Dx())], style) },
		text: texts[len(texts)-1],
	}
}

// Height is the rows that blocks need, if none is dropped.
func Height(width int, blocks ...Block) (rows int) {
	for _, block := range blocks {
		rows += block.Rows(width)
	}
	return rows
}

// LeastHeight is the rows that blocks need, if all that are optional are dropped.
func LeastHeight(width int, blocks ...Block) (rows int) {
	for _, block := range blocks {
		if block.drop == 0 {
			rows += block.Rows(width)
		}
	}
	return rows
}

// Stack draws blocks from the top of an area down.
func (f *Frame) Stack(area image.Rectangle, blocks ...Block) {
	for i, rows := range shareRows(area.Size(), blocks) {
		var part image.Rectangle
		part, area = CutTop(area, rows)
		f.Trace.place(blocks[i], rows, part.Dy())
		if !part.Empty() {
			blocks[i].Draw(part)
		}
	}
}

// shareRows gives each block its rows. They come to more than the room if the blocks that must stay need more.
func shareRows(room image.Point, blocks []Block) []int {
	rows := make([]int, len(blocks))
	spare := room.Y
	for i, block := range blocks {
		rows[i] = block.Rows(room.X)
		spare -= rows[i]
	}
	spare = dropBlocks(blocks, rows, spare, DropMidway)
	for i, block := range blocks {
		if spare < 0 && block.least != nil && rows[i] > block.least(room.X) {
			given := min(-spare, rows[i]-block.least(room.X))
			rows[i] -= given
			spare += given
		}
	}
	spare = dropBlocks(blocks, rows, spare, DropLast)
	if i := slices.IndexFunc(blocks, func(b Block) bool { return b.stretches }); i >= 0 {
		rows[i] = max(spare, 0)
	}
	return rows
}

// dropBlocks takes the rows of optional blocks, down to those of an order, until none are lacking. It returns the rows to spare.
func dropBlocks(blocks []Block, rows []int, spare int, latest DropOrder) int {
	for order := DropFirst; order >= latest; order-- {
		for i, block := range slices.Backward(blocks) {
			if spare < 0 && block.drop == order {
				spare += rows[i]
				rows[i] = 0
			}
		}
	}
	return spare
}
