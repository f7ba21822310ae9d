package store

import (
	"bytes"
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"

	"game2048/internal/game"
)

// This file decides which copy of a game counts, and nothing else does. Backups, sync folders
// and second windows make copies. The rule is that a game never goes backwards, and counts once:
//
//  1. A copy is outdated if another includes it: has all its steps and more, or the same
//     steps and has come as far towards the table.
//  2. Of the rest, which have diverged, one counts: the one furthest towards the table, and
//     else the one with most points.
//  3. The others are kept as they are, and are listed as practice games.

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
	// passedOver follows scorePending for a game that was given up outside the top ten.
	passedOver
	scoreAdding
	scoreEntered
)

func (g Game) stage() stage {
	switch {
	case !g.Finished:
		return inProgress
	case g.Entered:
		return scoreEntered
	case g.Pending.Adding || g.Pending.StagedFile != "":
		return scoreAdding
	case g.HasPendingScore():
		return scorePending
	}
	return passedOver
}

// includes reports whether g is the same as another copy, or came after it. A game that was
// given up on one machine is included in the one that was played on elsewhere.
func (g Game) includes(other Game) bool {
	if len(g.Steps) != len(other.Steps) {
		return bytes.HasPrefix(g.Steps, other.Steps)
	}
	// A hint adds no step, so of two copies in progress the assisted one is the later.
	return bytes.Equal(g.Steps, other.Steps) && g.stage() >= other.stage() && (g.Assisted || !other.Assisted || g.Finished)
}

// byPrecedence puts first the copy that counts.
func byPrecedence(a, b Game) int {
	// Until a row is being added, all finished copies rank the same.
	rank := func(g Game) stage {
		if g.stage() == passedOver {
			return scorePending
		}
		return g.stage()
	}
	return cmp.Or(cmp.Compare(rank(b), rank(a)), cmp.Compare(b.CountedScore, a.CountedScore),
		cmp.Compare(len(b.Steps), len(a.Steps)), bytes.Compare(a.Steps, b.Steps))
}

// reconcile takes the copies of one game. It returns the one that counts, and those that have
// diverged from it. Of equal copies the first stands.
func reconcile(copies []Game) (chosen Game, diverged []Game) {
	// Version 1 took IDs from file names, which a sync conflict makes longer. So of the copies that
	// have come furthest, the one with the shortest ID is the original.
	id := slices.MinFunc(copies, func(a, b Game) int {
		return cmp.Or(cmp.Compare(b.stage(), a.stage()), cmp.Compare(len(a.ID), len(b.ID)), cmp.Compare(a.ID, b.ID))
	}).ID
	var kept []Game
	for _, g := range copies {
		if !slices.ContainsFunc(kept, func(other Game) bool { return other.includes(g) }) {
			g.ID = id
			kept = append(slices.DeleteFunc(kept, g.includes), g)
		}
	}
	slices.SortStableFunc(kept, byPrecedence)
	chosen = kept[0]
	// If an earlier ending of this game has a row in the table, the chosen copy's score will replace that row.
	for _, g := range copies {
		if !chosen.Entered && g.Row.Score > chosen.Row.Score {
			chosen.Row = g.Row
		}
	}
	return chosen, kept[1:]
}

// forkFrom lists a diverged copy as a practice game of its own. It is named for the point where
// it diverged, so that it keeps that name as it is played on.
func (g Game) forkFrom(chosen Game) Game {
	shared := 0
	for shared < min(len(g.Steps), len(chosen.Steps)) && g.Steps[shared] == chosen.Steps[shared] {
		shared++
	}
	label := fmt.Sprintf("-%04x", uint16(crc32.ChecksumIEEE(g.Steps[:min(shared+1, len(g.Steps))])))
	g.ID += ID(label)
	g.Fork += label
	g.Practice = true
	g.Entered = false
	g.Pending = PendingScore{}
	g.Piped = PendingScore{}
	g.Row = TableRow{}
	return g
}

// distinct returns each game of some copies once, and each diverged copy as a fork.
func distinct(copies []Game) []Game {
	groups := make(map[identity][]Game, len(copies))
	for _, g := range copies {
		groups[g.identity()] = append(groups[g.identity()], g)
	}
	games := make([]Game, 0, len(groups))
	for _, group := range groups {
		chosen, diverged := reconcile(group)
		games = append(games, chosen)
		for _, g := range diverged {
			games = append(games, g.forkFrom(chosen))
		}
	}
	if len(games) > len(groups) { // a new fork may be a copy of another fork, so reconcile again
		return distinct(games)
	}
	return games
}
