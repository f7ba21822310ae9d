package theme

import "game2048/internal/words"

// The tiles of every theme are one ramp: two neutrals, orange to red, deepening
// gold, a 2048 that outshines them all, and then cool colours.

// The basic colours differ between terminals. Eleven of them take a readable ink in
// both the xterm and the VGA set, which is just enough to reach 2048.
const (
	black = iota
	red
	green
	yellow
	blue
	magenta
	cyan
	silver
	grey
	brightRed
	brightGreen
	brightYellow
	_
	brightMagenta
	brightCyan
	white
)

var basicTiles = [tileColors]uint32{
	silver, white, yellow, brightRed, red, magenta, brightMagenta, blue, brightCyan,
	brightGreen, brightYellow, magenta, blue, brightCyan, brightGreen, red, white,
}

var dark = Theme{
	Name:  "dark",
	Label: words.SayAs("theme", "dark"),
	trueColor: swatch{
		page: 0x16161e, text: 0xe6e1d7, dim: 0x9597aa, accent: 0xf5c242, good: 0x7fc8a9, warning: 0xf59563, bad: 0xff6b6b,
		card: 0x23242f, button: 0x292a38, board: 0x1f202b, empty: 0x2b2c3b, darkInk: 0x17130c,
		tiles: [...]uint32{
			0x474a5e, 0x6d6178, 0xf5c18e, 0xf79c5c, 0xf8775a, 0xee4a38, 0xf7e9a6, 0xeccd5c, 0xe0a726,
			0xbf8210, 0xffee1f, 0xcfa0ff, 0x8796ff, 0x5fc7f0, 0x45d9bc, 0xa5f28c, 0xf0f2ff,
		},
	},
	c256: swatch{
		page: 233, text: 254, dim: 247, accent: 221, good: 115, warning: 209, bad: 203,
		card: 235, button: 236, board: 234, empty: 236, darkInk: 232,
		tiles: [...]uint32{239, 60, 223, 215, 209, 196, 229, 221, 178, 136, 226, 183, 105, 81, 43, 120, 231},
	},
	basic: swatch{
		page: black, text: white, dim: silver, accent: brightYellow, good: brightGreen, warning: brightYellow, bad: brightRed,
		card: black, button: blue, board: black, empty: grey, darkInk: black, tiles: basicTiles,
	},
}

var classic = Theme{
	Name: "classic",
	// Translators: the light colours of the original game.
	Label: words.SayAs("theme", "classic"),
	trueColor: swatch{
		page: 0xfaf8ef, text: 0x4a423a, dim: 0x6e655c, accent: 0xa9480b, good: 0x2c7050, warning: 0x9c5200, bad: 0xbf2a2a,
		card: 0xefe9dc, button: 0xe8e0cf, board: 0xbbada0, empty: 0xcdc0b4, darkInk: 0x241c12,
		tiles: [...]uint32{
			0xf7f1ea, 0xecd9b4, 0xf5b97f, 0xf79652, 0xf8745a, 0xee4a38, 0xf7e58c, 0xecc84b, 0xe0a321,
			0xbf8210, 0xffee1f, 0xcfa0ff, 0x8796ff, 0x5fc7f0, 0x45d9bc, 0xa5f28c, 0x3c3a4a,
		},
	},
	c256: swatch{
		page: 231, text: 237, dim: 241, accent: 124, good: 22, warning: 94, bad: 124,
		card: 255, button: 254, board: 248, empty: 251, darkInk: 232,
		tiles: [...]uint32{231, 223, 216, 208, 203, 160, 229, 221, 178, 136, 226, 183, 105, 81, 43, 120, 237},
	},
	basic: swatch{
		page: white, text: black, dim: black, accent: red, good: blue, warning: magenta, bad: red,
		card: white, button: silver, board: black, empty: grey, darkInk: black, tiles: basicTiles,
	},
}

// Here each step of the ramp is also a step in lightness, so that no two
// neighbours differ by hue alone.
var contrast = Theme{
	Name: "contrast",
	// Translators: colours of high contrast.
	Label: words.SayAs("theme", "contrast"),
	trueColor: swatch{
		page: 0x000000, text: 0xffffff, dim: 0xc8c8c8, accent: 0xf0e442, good: 0x56b4e9, warning: 0xf0e442, bad: 0xff9030,
		card: 0x1c1c1c, button: 0x333333, board: 0x101010, empty: 0x262626, darkInk: 0x000000,
		tiles: [...]uint32{
			0x505050, 0x9a9a9a, 0xffdcb0, 0xffa040, 0xe8640c, 0xa82000, 0xfff8c8, 0xf0cc44, 0xc49400,
			0x7a5800, 0xffff00, 0xb48cff, 0x3a48d8, 0x4db8ff, 0x00695c, 0xa8ffe8, 0x7a1c8c,
		},
	},
	c256: swatch{
		page: 16, text: 231, dim: 251, accent: 227, good: 117, warning: 227, bad: 208,
		card: 234, button: 237, board: 232, empty: 235, darkInk: 16,
		tiles: [...]uint32{239, 247, 223, 214, 166, 124, 230, 220, 136, 58, 226, 141, 20, 75, 23, 158, 90},
	},
	basic: swatch{
		page: black, text: white, dim: white, accent: brightYellow, good: brightCyan, warning: brightYellow, bad: brightRed,
		card: black, button: blue, board: black, empty: grey, darkInk: black,
		tiles: [...]uint32{
			blue, white, red, brightYellow, magenta, brightCyan, blue, brightGreen, red,
			white, magenta, brightYellow, blue, brightCyan, red, brightGreen, magenta,
		},
	},
}

// terminal keeps the terminal's own background and ink, and paints only the board, as the dark theme does.
// Its other colours are of middling lightness, to be read on a dark page and on a light one.
var terminal = Theme{
	Name: "terminal",
	// Translators: the terminal's own colours.
	Label:     words.SayAs("theme", "terminal"),
	trueColor: dark.trueColor.unpainted(0xb27100, 0x2a9069, 0xcd6421, 0xe2484e),
	c256:      dark.c256.unpainted(130, 29, 166, 167),
	basic:     dark.basic.unpainted(magenta, own, magenta, red),
}

func (s swatch) unpainted(accent, good, warning, bad uint32) swatch {
	s.page, s.text, s.card, s.button = own, own, own, own
	s.accent, s.good, s.warning, s.bad = accent, good, warning, bad
	return s
}

// console serves every theme on the Linux console, which has seven backgrounds
// besides black.
var console = swatch{
	page: black, text: white, dim: silver, accent: cyan, good: brightGreen, warning: brightYellow, bad: brightRed,
	card: black, button: blue, board: black, empty: black, darkInk: black,
	tiles: [...]uint32{
		silver, cyan, yellow, red, magenta, blue, green, cyan, red,
		magenta, yellow, blue, green, cyan, red, magenta, silver,
	},
}
