// Package weights embeds the trained networks, which tools/train makes. They are
// read where they lie in the binary, so they cost nothing until they are used.
package weights

import (
	_ "embed" // for go:embed
	"hash/crc32"
	"sync"

	"game2048/internal/coach/ntuple"
	"game2048/internal/game"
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

// The targets that have an outlook: 2048 to 32768.
const (
	FirstTarget game.Tile = 11
	LastTarget  game.Tile = 15
)

// Player estimates how many moves a game has left under strong play.
var Player = sync.OnceValue(func() *ntuple.Network { return open(ntuple.PlayerLayout(), playerFile) })

var (
	firstOutlook = outlookOf(orderFile, snakeFile)
	lateOutlook  = outlookOf(lateFile)
)

// Outlook returns a network for each steady player of a target. Each gives the
// logit of its player's chance of making that target.
func Outlook(target game.Tile) []*ntuple.Network {
	if target == FirstTarget {
		return firstOutlook()
	}
	return lateOutlook()
}

// Fingerprint differs between trainings. The start of each file is enough for that,
// as it has the levels that all the weights were rounded to.
func Fingerprint() uint32 {
	const sample = 4096
	return crc32.ChecksumIEEE([]byte(playerFile[:sample] + orderFile[:sample] + snakeFile[:sample] + lateFile[:sample]))
}

func outlookOf(files ...string) func() []*ntuple.Network {
	return sync.OnceValue(func() (networks []*ntuple.Network) {
		for _, file := range files {
			networks = append(networks, open(ntuple.OutlookLayout(), file))
		}
		return networks
	})
}

func open(layout *ntuple.Layout, file string) *ntuple.Network {
	network, err := ntuple.Open(layout, file)
	if err != nil {
		panic(err) // the layout was changed without training again
	}
	return network
}
