package line

import (
	"context"
	"fmt"
	"strings"

	"game2048/internal/game"
	"game2048/internal/report"
	"game2048/internal/session"
)

// printf leaves a failed write for the next flush to report.
func (d *dialogue) printf(format string, args ...any) { fmt.Fprintf(d.out, format, args...) }

func (d *dialogue) printBoard() {
	const narrowest = 4
	state := d.session.State()
	d.printf("Score: %d   Best: %d", state.Score, d.session.Best())
	if d.session.Assisted() && !d.session.Practice() {
		d.printf("   Counted: %d", d.session.CountedScore())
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
	if d.session.State().OutOfMoves() {
		d.printf("Game over!\n")
	}
}

func (d *dialogue) printHint(ctx context.Context) {
	board := d.session.State().Board
	if hint, err := d.Coach.Hint(ctx, d.session.Rules(), board); err == nil {
		d.printf("%s\n", strings.Join(report.Hint("Hint: ", board, hint), "\n"))
	}
}

func (d *dialogue) printHelp() {
	d.printf("Equal tiles merge when they meet. Reach %v to win.\n%s\n", d.session.Rules().Goal, accepted)
	d.printf("Several moves may share a line. quit ends the game")
	if d.Interactive {
		d.printf("; q saves it and leaves")
	}
	d.printf(".\n")
}

func (d *dialogue) printNotices() {
	for _, notice := range d.Profile.Notices() {
		if notice.Tone() != session.News {
			fmt.Fprintln(d.Err, report.Notice(notice))
		} else {
			d.printf("%s\n", report.Notice(notice))
		}
	}
	failure := d.Profile.Failure()
	if failure != nil && !d.failing && d.Interactive {
		fmt.Fprintln(d.Err, report.Notice(failure))
	}
	d.failing = failure != nil
}
