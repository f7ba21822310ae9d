package review

import (
	"slices"
	"testing"

	"game2048/internal/game"
)

// The answers are those of play-outs: the pupil's up to 2048, and then the learned player's.
func TestBoardsThatWerePlayedOut(t *testing.T) {
	skipIfShort(t)
	for _, c := range []struct {
		board   string
		hints   string
		sound   []string
		lapses  map[string]Lapse
		mistake string
	}{
		{board: "1024,512,16,0/4,8,32,4/2,16,2,0/4,2,0,0", hints: "w", lapses: map[string]Lapse{"right": LeftCorner}},
		{board: "0,1024,512,16/4,8,32,4/2,2,16,2/0,0,4,2", hints: "a", lapses: map[string]Lapse{"right": MissedCorner}},
		{board: "256,64,64,16/2,16,8,4/0,2,4,0/0,0,0,0", hints: "a", lapses: map[string]Lapse{"right": LeftCorner}},
		{board: "0,0,0,0/0,0,0,4/4,2,2,8/256,64,64,4", hints: "a", lapses: map[string]Lapse{"right": LeftCorner}},
		{
			board: "256,2,4,0/128,64,0,4/64,32,4,0/32,8,0,0", hints: "was", sound: []string{"up", "down", "left"},
			lapses: map[string]Lapse{"right": LeftCorner},
		},
		{board: "512,2048,4096,16384/8,32,64,256/4,32,0,0/4,2,2,0", hints: "wad", sound: []string{"up"}, mistake: "down"},
		{board: "8192,512,256,2/2048,4096,128,8/2,128,0,0/8,4,2,2", hints: "a", sound: []string{"left", "up"}},
		{board: "0,1024,1024,16384/2,8,4,2/0,0,4,4/0,2,0,0", hints: "wsad", sound: []string{"up", "down", "left", "right"}},
	} {
		hint := best(game.State{Rules: game.Classic.Rules(), Board: must(game.ParseBoard(c.board))}).Best
		if !slices.Contains([]byte(c.hints), hint.Letter()) {
			t.Errorf("%s: the hint is %v", c.board, hint)
		}
		for _, move := range append(c.sound, hint.String()) {
			if got := judged(c.board, move); got.Grade.IsFault() {
				t.Errorf("%s: %s is %s", c.board, move, got.Grade)
			}
		}
		for move, want := range c.lapses {
			if got := judged(c.board, move).Lapse; got != want {
				t.Errorf("%s: %s has the lapse %q", c.board, move, got)
			}
		}
		if c.mistake != "" && judged(c.board, c.mistake).Grade < Mistake {
			t.Errorf("%s: %s is no mistake", c.board, c.mistake)
		}
	}
}

func TestAHintSaysWhatItDoes(t *testing.T) {
	skipIfShort(t)
	for text, want := range map[string]Effect{
		"0,1024,512,16/4,8,32,4/2,2,16,2/0,0,4,2":  {Kind: TakesCorner, Tile: 10},
		"1024,512,16,0/4,8,32,4/2,16,2,0/4,2,0,0":  {Kind: FillsEdge, Side: game.Up},
		"256,64,64,16/2,16,8,4/0,2,4,0/0,0,0,0":    {Kind: Merges, Tile: 6},
		"512,256,128,64/2,4,8,0/64,0,0,0/0,2,64,0": {Kind: LinesUp, Tile: 6},
	} {
		state := game.State{Rules: game.Classic.Rules(), Board: must(game.ParseBoard(text))}
		if got := Explain(state.Board, best(state)).Effect; got != want {
			t.Errorf("%s: %v does %v", text, best(state).Best, got)
		}
	}
}
