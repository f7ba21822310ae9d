package line

import (
	"context"
	"fmt"

	"game2048/internal/game"
)

// printf leaves a failed write for the next flush to report.
func (d *dialogue) printf(format string, args ...any) { fmt.Fprintf(d.out, format, args...) }

func (d *dialogue) printBoard() {
	const narrowest = 4
	state := d.Session.State()
	d.printf("Score: %d   Best: %d", state.Score, d.Session.Best())
	if d.Session.Assisted() {
		d.printf("   Counted: %d", d.Session.Counted())
	}
	width := max(narrowest, len(state.Board.Top().String())+1)
	for cell, tile := range state.Board.All {
		if cell.Col == 0 {
			d.printf("\n")
		}
		label := "."
		if tile != game.Empty {
			label = tile.String()
		}
		d.printf("%*s", width, label)
	}
	d.printf("\n")
}

func (d *dialogue) announce(won bool) {
	if won {
		d.printf("You win!\n")
	}
	if d.Session.State().OutOfMoves() {
		d.printf("Game over!\n")
	}
}

func (d *dialogue) printHint(ctx context.Context) {
	if advice, err := d.coach.Advise(ctx, d.Session.Rules(), d.Session.State().Board); err == nil {
		d.printf("Hint: %v\n", advice)
	}
}

func (d *dialogue) printHelp() {
	d.printf("Equal tiles merge when they meet. Reach %v to win.\n%s\n", d.Session.Rules().Goal, accepted)
	d.printf("Several moves may share a line. quit ends the game")
	if d.Interactive {
		d.printf("; q saves it and leaves")
	}
	d.printf(".\n")
}

func (d *dialogue) printNotices() {
	for _, notice := range d.Player.Notices() {
		if notice.Warning {
			fmt.Fprintln(d.Err, notice.Text)
		} else {
			d.printf("%s\n", notice.Text)
		}
	}
}
