// Command manpage writes the manual pages, made from the commands themselves,
// into the directory that it is given.
package main

import (
	"log"
	"os"

	"github.com/spf13/cobra/doc"

	"game2048/internal/cli"
)

const manual = `

Equal tiles merge when they meet. Reach 2048 on a 4x4 board, or with --mode 256
reach 256 on a 3x3 board. Arrows, w a s d and h j k l move; n starts a new game,
u undoes a move, i gives a hint, r reviews the last game, z opens the lessons
and puzzles, g turns on the guide, and t shows the scores.
Every button takes a click. A game is saved as it is played, and resumed at the
next start.

Without a terminal, or with --plain, the game reads lines of w, a, s, d or quit.
A board is written row by row, as in 2,2,0/0,4,0/0,0,0.

Games and scores are kept in $XDG_DATA_HOME/2048, by default ~/.local/share/2048.
HighScores.txt there may be edited. The exit status is 0 when done, 1 after a
failure, and 2 after wrong usage.`

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: manpage DIRECTORY")
	}
	root := cli.Command()
	root.Long += manual
	root.DisableAutoGenTag = true
	if err := os.MkdirAll(os.Args[1], 0o755); err != nil {
		log.Fatal(err)
	}
	if err := doc.GenManTree(root, &doc.GenManHeader{Section: "6", Source: "2048", Manual: "Games"}, os.Args[1]); err != nil {
		log.Fatal(err)
	}
}
