package session

import (
	"cmp"

	"game2048/internal/highscores"
)

// Finish ends the game where it stands. Its score is then pending until Enter is
// called or the game is left.
func (s *Session) Finish() { s.finish(false) }

// HasStake reports whether starting over would give anything up.
func (s *Session) HasStake() bool {
	return !s.Finished() && (s.State().Score > 0 || s.CountedScore() > 0)
}

// GiveUp ends a game for the sake of a new one. Its score enters the table only if
// it makes the top ten.
func (s *Session) GiveUp() { s.finish(true) }

func (s *Session) finish(topTenOnly bool) {
	if s.Finished() {
		return
	}
	s.game.Finished = true
	s.game.FinishedOrder = s.profile.nextOrder()
	if !s.Practice() && s.CountedScore() > 0 {
		s.game.Pending = cmp.Or(s.game.Piped, s.profile.destination(s.Rules()))
		s.game.Pending.Name = s.Owner()
		s.game.Pending.TopTenOnly = topTenOnly
	}
	s.profile.mu.Lock()
	s.profile.isNew = false
	s.profile.mu.Unlock()
	s.changed = s.changed || len(s.game.Steps) > 0 || s.game.HasPendingScore()
	s.save()
}

// NeedsName reports whether the game's score is waiting for a name.
func (s *Session) NeedsName() bool { return !s.left && s.game.HasPendingScore() }

// Owner is the name that the score goes under unless another is typed. It is the default name as of
// the last move, so that someone else who ends the game doesn't get its score.
func (s *Session) Owner() string {
	stored := cmp.Or(s.game.Piped.Name, s.game.Player)
	return cmp.Or(highscores.ClipName(stored), s.profile.DefaultName())
}

// SetOwner says whose game this is, until its next move.
func (s *Session) SetOwner(name string) {
	s.game.Player = name
	s.changed = true
	s.save()
}

// Name is the name that the game's score goes under, or empty if it goes nowhere.
func (s *Session) Name() string {
	s.profile.mu.Lock()
	defer s.profile.mu.Unlock()
	if s.submission != nil && s.submission.row.Name != "" {
		return s.submission.row.Name
	}
	return highscores.ClipName(s.game.Pending.Name)
}

// SetName gives a pending score a name, or its owner's for an empty one. It is saved at
// once, so that no way of leaving can lose it.
func (s *Session) SetName(name string) {
	if s.NeedsName() {
		s.game.Pending.Name = cmp.Or(name, s.Owner())
		s.save()
	}
}

// Enter closes a game whose score is pending, which sends the score to the table.
func (s *Session) Enter() {
	if s.NeedsName() {
		s.close()
	}
}

// Submission is the game's score once it is on its way to the table, or nil.
func (s *Session) Submission() *Submission { return s.submission }

// Leave saves and closes a game, unless it is the one that is open for its rules.
func (s *Session) Leave() {
	p := s.profile
	p.mu.Lock()
	isOpen := p.open[s.Rules()] == s
	p.mu.Unlock()
	if !isOpen {
		s.close()
	}
	if s.IsSecondTry() {
		p.dropSecondTry(s)
		p.rememberSecondTry()
	}
}

// close saves the game and lets other processes have it. A pending score is queued for the table.
func (s *Session) close() {
	if s.left {
		return
	}
	if s.game.IsPiped() {
		s.Finish()
	}
	s.left = true
	s.save()
	if !s.game.HasPendingScore() {
		s.slot.Close()
		return
	}
	// Ending someone else's game doesn't make their name the last one used.
	name := s.Name()
	isSomeoneElses := name == s.Owner() && name != s.profile.DefaultName()
	if !isSomeoneElses {
		s.profile.rememberName(name)
	}
	s.submission = &Submission{profile: s.profile, slot: s.slot, game: s.snapshot()}
	s.profile.submit(s.submission)
}
