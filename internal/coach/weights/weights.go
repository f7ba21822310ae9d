// Package weights embeds the trained networks, which tools/data/train makes. They are
// read where they lie in the binary, so they cost nothing until they are used.
package weights

import (
	_ "embed" // for go:embed
	"hash/crc32"
	"sync"

	"game2048/internal/coach/ntuple"
)

var (
	//go:embed player.bin
	playerFile string
	//go:embed order.bin
	orderFile string
	//go:embed snake.bin
	snakeFile string
	//go:embed late.bin
	lateFile string
)

// Player estimates how many moves a game has left under strong play.
var Player = network(ntuple.PlayerLayout, playerFile)

// The outlook networks, each of one careful player.
var (
	Order = network(ntuple.OutlookLayout, orderFile)
	Snake = network(ntuple.OutlookLayout, snakeFile)
	Late  = network(ntuple.OutlookLayout, lateFile)
)

// Fingerprint differs between trainings. The start of each file is enough for that,
// as it has the levels that all the weights were rounded to.
func Fingerprint() uint32 {
	const sample = 4096
	return crc32.ChecksumIEEE([]byte(playerFile[:sample] + orderFile[:sample] + snakeFile[:sample] + lateFile[:sample]))
}

// network opens a file when it is first needed.
func network(layout func() *ntuple.Layout, file string) func() *ntuple.Network {
	return sync.OnceValue(func() *ntuple.Network {
		opened, err := ntuple.Open(layout(), file)
		if err != nil {
			panic(err) // the layout was changed without training again
		}
		return opened
	})
}
