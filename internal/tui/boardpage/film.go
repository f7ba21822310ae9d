package boardpage

import (
	"time"

	"game2048/internal/game"
	"game2048/internal/tui/ui"
)

// Film plays some short playouts from one board, one after the other, and then begins again.
type Film struct {
	playouts []game.Timeline
	since    time.Time
	animated bool
}

// Shot is where one of a film's playouts stands.
type Shot struct {
	Board  game.Board
	Motion Motion
	// Moves are those made so far.
	Moves   game.Moves
	IsEnded bool
}

// NewFilm starts now.
func NewFilm(host ui.Host, playouts ...game.Timeline) Film {
	return Film{playouts: playouts, since: host.Now(), animated: host.Animates()}
}

// At gives a shot of each playout at a frame's time, and says which of them is being played.
func (film Film) At(f *ui.Frame) (shots []Shot, playing int) {
	// A playout rests for some beats at its start and at its end.
	const beat, restBefore, restAfter = 800 * time.Millisecond, 1, 3
	beats := 0
	for _, playout := range film.playouts {
		beats += restBefore + playout.Now().Played + restAfter
	}
	elapsed := f.Now.Sub(film.since)
	f.RedrawIn(beat - elapsed%beat)
	left := int(elapsed/beat) % beats
	for i, playout := range film.playouts {
		length := playout.Now().Played
		played := min(max(left-restBefore, 0), length)
		shot := Shot{Board: playout.At(played).Board, Moves: playout.Record().Moves[:played], IsEnded: played == length}
		if film.animated && played > 0 && played == left-restBefore {
			_, turn := playout.Next(playout.At(played - 1))
			shot.Motion = Motion{Turn: turn, Since: f.Now.Add(-elapsed % beat)}
		}
		if left >= 0 {
			playing = i
		}
		shots = append(shots, shot)
		left -= restBefore + length + restAfter
	}
	return shots, playing
}

// Ends gives the last shot of each playout.
func (film Film) Ends() (shots []Shot) {
	for _, playout := range film.playouts {
		shots = append(shots, Shot{Board: playout.Now().Board, Moves: playout.Record().Moves, IsEnded: true})
	}
	return shots
}

// Arrows writes some moves as their signs.
func Arrows(moves game.Moves) (text string) {
	for _, move := range moves {
		text += Arrow(move) + " "
	}
	return text
}
