// Command playouts makes reference data for grades past 2048: for each legal move on some
// boards, the share of play-outs that go on to make the target. The learned player plays
// them, without search.
//
//	go run ./tools/data/playouts [-seed N] [-boards N] >internal/review/testdata/late.tsv
//	go run ./tools/data/playouts - <boards.txt
//
// The first form takes its boards from four styles of play and four targets in turn. The
// second reads one board a line. A board takes about two seconds.
package main

import (
	"bufio"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"

	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/outlook"
	"game2048/internal/coach/weights"
	"game2048/internal/game"
	"game2048/tools/data/internal/late"
)

const playOuts = 400

func main() {
	seed := flag.Uint64("seed", 1, "the seed of the boards and the tiles")
	count := flag.Int("boards", 640, "how many boards to make")
	flag.Parse()
	// The trainer's streams are numbered by its rounds, so it never sees these boards.
	const stream = 1 << 32
	random := rand.New(rand.NewPCG(*seed, stream))
	fmt.Println("board\tstyle\tmove\tshare")
	if flag.Arg(0) == "-" {
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			board, err := game.ParseBoard(lines.Text())
			if err != nil {
				log.Fatal(err)
			}
			printShares(bitboard.Pack(board), "given", random)
		}
		return
	}
	maker := late.NewMaker(random)
	const targets = int(outlook.LastTarget - outlook.FirstTarget)
	for made := 0; made < *count; {
		style := maker.Styles[made%len(maker.Styles)]
		target := outlook.FirstTarget + 1 + game.Tile(made/len(maker.Styles)%targets)
		if boards := maker.Boards(style, target); len(boards) > 0 {
			printShares(boards[random.IntN(len(boards))], style.Name, random)
			made++
		}
	}
}

func printShares(board bitboard.Board, style string, random *rand.Rand) {
	for move, after := range bitboard.SharedSlider().Slides(board) {
		if after != board {
			fmt.Printf("%v\t%s\t%v\t%.4f\n", board.Unpack(), style, game.Direction(move), share(after, board.Top()+1, random))
		}
	}
}

func share(start bitboard.Board, target game.Tile, random *rand.Rand) float64 {
	player := outlook.LearnedStyle(weights.Player())
	made := 0
	for range playOuts {
		for after := start; ; {
			if after.Holds(target) {
				made++
				break
			}
			board := after.WithNewTile(random.Uint64())
			after = player.Favourite(board)
			if after == board {
				break
			}
		}
	}
	return float64(made) / playOuts
}
