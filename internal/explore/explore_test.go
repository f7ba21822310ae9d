package explore

import (
	"testing"

	"game2048/internal/game"
)

func TestBranchesAreKeptAndTilesCanBeDealtAgain(t *testing.T) {
	start := game.Record{Rules: game.Classic.Rules(), Seed: 42}.Start()
	c := From(start)
	if c.Back() || c.Forward() || c.Redeal() {
		t.Error("there is nowhere to go yet")
	}
	c.Play(game.Up)
	if asPlayed, _, _ := start.Move(game.Up); c.State() != asPlayed {
		t.Error("the game's own move brought another tile")
	}
	first := c.State()
	if c.Redeal(); c.State().Board == first.Board || c.State().Played != 1 {
		t.Errorf("dealt %v", c.State().Board)
	}
	c.Play(game.Right)
	end := c.State()
	c.Back()
	c.Back()
	c.Play(game.Down)
	if c.Back(); !c.Tried(game.Up) || !c.Tried(game.Down) || c.Tried(game.Left) || c.State() != start {
		t.Error("the branches are not as they were made")
	}
	if c.Play(game.Up); !c.Forward() || c.State() != end || c.Line().String() != "wd" {
		t.Errorf("came back to %v by %v", c.State().Board, c.Line())
	}
}
