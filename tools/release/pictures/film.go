//go:build unix

package main

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"maps"
	"slices"
	"time"
)

// Browsers slow down a GIF whose frames are shorter than this.
const frameTime = 20 * time.Millisecond

// film makes a GIF of frames taken every frameTime. Each stores only what changed.
func film(frames []*image.RGBA) *gif.GIF {
	const delay = int(frameTime / (10 * time.Millisecond))
	palette := commonColors(frames)
	movie := new(gif.GIF)
	for i, frame := range frames {
		area := frame.Bounds()
		if i > 0 {
			area = changed(frames[i-1], frame)
		}
		if area.Empty() {
			movie.Delay[len(movie.Delay)-1] += delay
			continue
		}
		part := image.NewPaletted(area, palette)
		draw.Draw(part, area, frame, area.Min, draw.Src)
		movie.Image, movie.Delay = append(movie.Image, part), append(movie.Delay, delay)
	}
	return movie
}

func changed(before, after *image.RGBA) image.Rectangle {
	var area image.Rectangle
	for y := range after.Rect.Dy() {
		for x := range after.Rect.Dx() {
			if before.RGBAAt(x, y) != after.RGBAAt(x, y) {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}

func commonColors(frames []*image.RGBA) color.Palette {
	const sampleEvery, paletteSize = 10, 256
	counts := map[color.RGBA]int{}
	for i := 0; i < len(frames); i += sampleEvery {
		for y := range frames[i].Rect.Dy() {
			for x := range frames[i].Rect.Dx() {
				counts[frames[i].RGBAAt(x, y)]++
			}
		}
	}
	colors := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int { return cmp.Compare(counts[b], counts[a]) })
	var palette color.Palette
	for _, c := range colors[:min(len(colors), paletteSize)] {
		palette = append(palette, c)
	}
	return palette
}
