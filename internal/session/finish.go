package session

import (
	"cmp"

	"game2048/internal/store"
)

// Finish ends the game where it stands. Its score is then pending until Enter is
// called or the game is left.
func (s *Session) Finish() { s.finish(false) }

// HasStake reports whether starting over would give anything up.
func (s *Session) HasStake() bool { return !s.Finished() && (s.State().Score > 0 || s.Counted() > 0) }

// GiveUp ends a game for the sake of a new one. Its score enters the table only if
// it makes the top ten.
func (s *Session) GiveUp() { s.finish(true) }

func (s *Session) finish(topTenOnly bool) {
	if s.Finished() {
		return
	}
	s.game.Finished, s.game.FinishedOrder = true, s.player.nextOrder()
	if !s.Practice() && s.Counted() > 0 {
		s.game.Pending = cmp.Or(s.game.OneOff, s.player.destination(s.Rules()))
		s.game.Pending.TopTenOnly = topTenOnly
	}
	s.changed = s.changed || len(s.game.Steps) > 0 || s.game.HasPendingScore()
	s.save()
}

// NeedsName reports whether the game's score is waiting for a name.
func (s *Session) NeedsName() bool { return !s.left && s.game.HasPendingScore() }

// Name is the name that the game's score goes under, or empty if it goes nowhere.
func (s *Session) Name() string { return s.game.Pending.Name }

// Enter sends a pending score to the table, under the default name if name is empty.
func (s *Session) Enter(name string) {
	if !s.NeedsName() {
		return
	}
	name = cmp.Or(name, s.Name())
	s.game.Pending.Name = name
	s.player.changeSetting("name", func(settings *store.Settings) { settings.Name = name })
	s.leave()
}

// Entry is the game's score once it is on its way to the table, or nil.
func (s *Session) Entry() *Entry { return s.entry }

// leave gives the game up to the disk and to other processes.
func (s *Session) leave() {
	if s.left {
		return
	}
	if s.game.IsOneOff() {
		s.Finish()
	}
	s.left = true
	s.save()
	if !s.game.HasPendingScore() {
		s.slot.Close()
		return
	}
	s.entry = &Entry{player: s.player, slot: s.slot, game: s.snapshot(), done: make(chan struct{})}
	s.player.scores.Add(string(s.ID()), s.entry.enter)
}
