// Package narrow hides RUNEWIDTH_EASTASIAN from the libraries that measure text. With it they take
// every block and arrow for two columns, whatever the terminal does, and the board is torn. The game
// asks the terminal instead. Go initialises this package before them, as its path sorts first.
package narrow

import "os"

func init() { _ = os.Unsetenv("RUNEWIDTH_EASTASIAN") }
