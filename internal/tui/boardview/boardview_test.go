package boardview

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"game2048/internal/game"
	"game2048/internal/tui/canvas"
	"game2048/internal/tui/numerals"
	"game2048/internal/tui/theme"
)

func TestTheUsualWindowHasTheUsualTiles(t *testing.T) {
	grid, _ := Fit(4, image.Pt(54, 22), Medium{Numerals: true})
	wide, narrow := grid.face.Extent("8"), grid.face.Narrow().Extent("8")
	if grid.tile != image.Pt(12, 9) || wide != image.Pt(5, 5) || narrow != image.Pt(4, 5) {
		t.Errorf("%+v", grid)
	}
}

func TestEveryNumberFitsInsideEveryTile(t *testing.T) {
	for _, grid := range slices.Concat(paintedShapes, wholeRowShapes, borderedShapes) {
		for tile := game.Two; tile <= game.MaxTile+10; tile++ {
			if label := shorten(tile, grid.tile.X); grid.face == text && len(label) > grid.tile.X {
				t.Errorf("%s is too wide for %v", label, grid.tile)
			}
		}
		extent := grid.face.Narrow().Extent("2048")
		if extent.X > 2*grid.tile.X-2 || extent.Y > grid.tile.Y-2 || grid.face.Extent("128").X > 2*grid.tile.X-2 {
			t.Errorf("%v has numerals of %v", grid.tile, extent)
		}
	}
	got := []string{shorten(11, 4), shorten(14, 4), shorten(17, 4), shorten(30, 4)}
	if !slices.Equal(got, []string{"2048", "16k", "128k", "1G"}) {
		t.Error(got)
	}
}

func TestNoTwoGlyphsLookAlike(t *testing.T) {
	for _, face := range []numerals.Face{numerals.Five, numerals.Five.Narrow(), numerals.Seven, numerals.Twenty} {
		seen := map[string]rune{}
		for _, glyph := range "0123456789kMGT" {
			var c canvas.Canvas
			c.Reset(image.Pt(12, 10), canvas.Paper)
			face.Draw(&c, image.Point{}, string(glyph), canvas.Ink)
			if other, same := seen[c.String()]; same || strings.TrimSpace(ansi.Strip(c.String())) == "" {
				t.Errorf("%c looks like %c", glyph, other)
			}
			seen[c.String()] = glyph
		}
	}
}

func TestTheGlowGrowsWithTheTileAndFadesToItsCorners(t *testing.T) {
	palette := theme.Default(false).Palette(theme.TrueColor)
	grid, _ := Fit(4, image.Pt(54, 22), Medium{Numerals: true})
	place := grid.placeOf(game.Cell{Row: 1, Col: 1})
	redAbove := func(tile game.Tile, x int) uint32 {
		var c canvas.Canvas
		c.Reset(grid.Extent(), canvas.Paper)
		grid.Draw(&c, palette, Scene{Board: game.NewBoard(4).With(game.Cell{Row: 1, Col: 1}, tile)})
		red, _, _, _ := c.PaintAt(image.Pt(place.Min.X+x, place.Min.Y-1)).Std().RGBA()
		return red
	}
	got := []uint32{redAbove(6, 6), redAbove(7, 6), redAbove(11, 6)}
	if got[0] >= got[1] || got[1] >= got[2] || redAbove(11, 0) >= got[2] {
		t.Errorf("%v, and %d at the corner", got, redAbove(11, 0))
	}
}
