package theme

// The basic colours differ between terminals. The tiles use only those that
// take a readable ink in both the xterm and the VGA set, and then repeat.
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
	brightBlue
	brightMagenta
	brightCyan
	white
)

var classic = Theme{
	Name: "classic",
	trueColor: swatch{
		page: 0xfaf8ef, text: 0x3a3028, dim: 0x776e65, accent: 0xb8480f, good: 0x2e7040, bad: 0xc0281c,
		panel: 0xeee4da, button: 0x806b58, board: 0xbbada0, empty: 0xcdc0b4, darkInk: 0x3a3028, lightInk: 0xffffff,
		tiles: [...]uint32{
			0xf6f0e8, 0xefd9a7, 0xf5b877, 0xf7935a, 0xd0432e, 0x9c2420, 0xf9e27d, 0xf2b81e, 0xaed062,
			0x55c4ae, 0xffd21f, 0x7b4fb8, 0x2273b8, 0xb5306e, 0x1e7560, 0x3c3a32, 0x38145e,
		},
		glow: []uint32{0xc9b99c, 0xd0be99, 0xd6c396, 0xddc893, 0xe5cf90, 0xebd58e},
	},
	c256: swatch{
		page: 231, text: 235, dim: 241, accent: 130, good: 22, bad: 160,
		panel: 254, button: 95, board: 246, empty: 249, darkInk: 234, lightInk: 231,
		tiles: [...]uint32{255, 223, 215, 209, 160, 88, 228, 214, 149, 79, 220, 97, 25, 125, 23, 236, 54},
		glow:  []uint32{144, 144, 187, 187, 230},
	},
	basic: swatch{
		page: white, text: black, dim: black, accent: red, good: blue, bad: red,
		panel: silver, button: blue, board: black, empty: grey, darkInk: black, lightInk: white,
		tiles: [...]uint32{
			white, silver, yellow, brightRed, red, magenta, brightYellow, brightGreen, brightCyan,
			brightMagenta, white, blue, brightRed, magenta, brightGreen, red, white,
		},
		glow: []uint32{yellow},
	},
}

var dark = Theme{
	Name: "dark",
	trueColor: swatch{
		page: 0x16171d, text: 0xf4f1ea, dim: 0x9a9cab, accent: 0xffb454, good: 0x7fd69a, bad: 0xff7b72,
		panel: 0x272933, button: 0x434759, board: 0x23252e, empty: 0x2f323e, darkInk: 0x16171d, lightInk: 0xf4f1ea,
		tiles: [...]uint32{
			0x565d75, 0x2f6f8f, 0x1f7563, 0x6b4fb0, 0xa83c7c, 0xbb3f30, 0xf2dc8a, 0xf5a83c, 0x9fd468,
			0x52d0c8, 0xffd21f, 0xc79bff, 0x6fb7ff, 0xff8fb8, 0x7de8b0, 0xf4f1ea, 0xff9466,
		},
	},
	c256: swatch{
		page: 233, text: 255, dim: 247, accent: 215, good: 114, bad: 210,
		panel: 235, button: 239, board: 235, empty: 237, darkInk: 233, lightInk: 231,
		tiles: [...]uint32{60, 24, 29, 55, 125, 160, 229, 214, 149, 80, 220, 183, 75, 211, 121, 231, 209},
		glow:  []uint32{238, 238, 239, 240, 241},
	},
	basic: swatch{
		page: black, text: white, dim: silver, accent: brightYellow, good: brightGreen, bad: brightRed,
		panel: black, button: blue, board: black, empty: grey, darkInk: black, lightInk: white,
		tiles: [...]uint32{
			silver, blue, brightCyan, magenta, brightRed, red, brightYellow, brightMagenta, brightGreen,
			brightCyan, white, blue, brightRed, magenta, brightGreen, red, white,
		},
		glow: []uint32{yellow},
	},
}

// Light and dark tiles alternate, so that no two neighbours differ by hue alone.
var contrast = Theme{
	Name: "contrast",
	trueColor: swatch{
		page: 0x000000, text: 0xffffff, dim: 0xc8c8c8, accent: 0xf0e442, good: 0x56b4e9, bad: 0xffa030,
		panel: 0x262626, button: 0x005a9c, board: 0x141414, empty: 0x303030, darkInk: 0x000000, lightInk: 0xffffff,
		tiles: [...]uint32{
			0xffffff, 0x0066a8, 0xf0e442, 0xa84600, 0x8fd0f5, 0x8a3a78, 0xffb733, 0x00694d, 0xf2b8dc,
			0x3b3bc4, 0xfff59a, 0x7a4a00, 0x7ff0d0, 0x9c1038, 0xd0d0d0, 0x5c5c5c, 0xc4b5ff,
		},
	},
	c256: swatch{
		page: 16, text: 231, dim: 251, accent: 227, good: 117, bad: 214,
		panel: 235, button: 25, board: 233, empty: 236, darkInk: 16, lightInk: 231,
		tiles: [...]uint32{231, 25, 227, 130, 153, 90, 214, 23, 218, 20, 229, 94, 122, 88, 252, 240, 183},
		glow:  []uint32{237, 238, 238, 239, 240},
	},
	basic: swatch{
		page: black, text: white, dim: white, accent: brightYellow, good: brightCyan, bad: brightYellow,
		panel: black, button: blue, board: black, empty: grey, darkInk: black, lightInk: white,
		tiles: [...]uint32{
			white, blue, brightYellow, red, brightCyan, magenta, brightGreen, blue, white,
			red, brightYellow, magenta, brightCyan, blue, brightGreen, red, white,
		},
		glow: []uint32{silver},
	},
}
