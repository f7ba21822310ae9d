package store

import (
	"bytes"
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"

	"game2048/internal/game"
)

// This file is the one rule for stored games: a game never goes backwards, and
// counts once. Backups, sync folders and second windows make copies of a game,
// and every reader and writer of games settles them here.

// identity is what all copies of a game share, whatever their files are called.
type identity struct {
	rules    game.Rules
	seed     game.Seed
	from     game.Board
	started  int64
	practice bool
	fork     string
}

func (g Game) identity() identity {
	return identity{g.Record.Rules, g.Record.Seed, g.Record.From, g.Started.UnixMicro(), g.Practice, g.Fork}
}

// stage is how far a game has come on its way to the table.
type stage int

const (
	inProgress stage = iota
	scorePending
	// passedOver is for a game without points, or given up outside the top ten.
	passedOver
	scoreStaged
	scoreEntered
)

func (g Game) stage() stage {
	switch {
	case !g.Finished:
		return inProgress
	case g.Entered:
		return scoreEntered
	case g.Pending.Receipt != "":
		return scoreStaged
	case g.HasPendingScore():
		return scorePending
	}
	return passedOver
}

// includes reports whether g is the same as another copy, or came after it.
func (g Game) includes(other Game) bool {
	if other.Finished && len(g.Steps) != len(other.Steps) {
		return false
	}
	return g.Steps.startWith(other.Steps) && g.stage() >= other.stage() && (g.Assisted || !other.Assisted || g.Finished)
}

// byClaim puts first the copy that has the best claim to count.
func byClaim(a, b Game) int {
	// Until a row is on its way, one finished copy has no better claim than another.
	claim := func(g Game) stage {
		if g.stage() == passedOver {
			return scorePending
		}
		return g.stage()
	}
	return cmp.Or(cmp.Compare(claim(b), claim(a)), cmp.Compare(b.Counted, a.Counted),
		cmp.Compare(len(b.Steps), len(a.Steps)), bytes.Compare(a.Steps, b.Steps))
}

// reconcile takes the copies of one game. It returns the one that counts, and
// those that have diverged from it. The rest are earlier states of these.
func reconcile(copies []Game) (counting Game, diverged []Game) {
	if len(copies) == 1 {
		return copies[0], nil
	}
	// A sync conflict adds to a file's name, so the shortest is the original.
	id := slices.MinFunc(copies, func(a, b Game) int {
		return cmp.Or(cmp.Compare(b.stage(), a.stage()), cmp.Compare(len(a.ID), len(b.ID)), cmp.Compare(a.ID, b.ID))
	}).ID
	var kept []Game
	for _, g := range slices.SortedStableFunc(slices.Values(copies), byClaim) {
		if !slices.ContainsFunc(kept, func(other Game) bool { return other.includes(g) }) {
			g.ID = id
			kept = append(slices.DeleteFunc(kept, g.includes), g)
		}
	}
	return kept[0], kept[1:]
}

// forkFrom turns a diverged copy into a practice game of its own. It is named for
// the point where it diverged, so that it keeps that name as it is played on.
func (g Game) forkFrom(counting Game) Game {
	shared := 0
	for shared < min(len(g.Steps), len(counting.Steps)) && g.Steps[shared] == counting.Steps[shared] {
		shared++
	}
	label := fmt.Sprintf("-%04x", uint16(crc32.ChecksumIEEE(g.Steps[:min(shared+1, len(g.Steps))])))
	g.ID, g.Fork = g.ID+ID(label), g.Fork+label
	g.Practice, g.Entered, g.Pending, g.OneOff = true, false, PendingScore{}, PendingScore{}
	return g
}

// distinct returns each game of some copies once, and each diverged copy as a fork.
func distinct(copies []Game) []Game {
	groups := make(map[identity][]Game, len(copies))
	for _, g := range copies {
		id := g.identity()
		groups[id] = append(groups[id], g)
	}
	games := make([]Game, 0, len(groups))
	for _, group := range groups {
		counting, diverged := reconcile(group)
		games = append(games, counting)
		for _, g := range diverged {
			games = append(games, g.forkFrom(counting))
		}
	}
	if len(games) > len(groups) { // a fork may have been stored already
		return distinct(games)
	}
	return games
}
