package session

import (
	"maps"
	"slices"
	"time"

	"game2048/internal/game"
	"game2048/internal/store"
)

// Session is one game being played. Every change is saved in the background.
type Session struct {
	profile  *Profile
	slot     *store.Slot
	timeline game.Timeline
	// game lacks the record, the score and the top tile, which snapshot takes from the timeline.
	game store.Game
	// changed stays false for a game that was only looked at, which is not written.
	changed bool
	// left is set once the game has been closed, after which another process may have it.
	left bool
	// lastMove is zero until the clock starts.
	lastMove   time.Time
	submission *Submission
}

func (p *Profile) begin(timeline game.Timeline, g store.Game) *Session {
	slot := p.store.NewSlot()
	g.ID = slot.ID()
	g.Started = p.config.Clock().Round(0)
	g.StartedOrder = p.nextOrder()
	g.Celebrated = timeline.Now().Won()
	g.Timing.Timed = true
	return p.newSession(slot, timeline, g)
}

// claim opens a stored game, which locks other processes out of it.
func (p *Profile) claim(listed store.Game) (*Session, error) {
	slot, played, err := p.store.Claim(listed)
	if err != nil {
		return nil, err
	}
	// A game that was stored without a clock can still be timed in full if nothing has been played.
	played.Timing.Timed = played.Timing.Timed || len(played.Steps) == 0
	played.Steps = slices.Clip(played.Steps) // listings may share the array
	s := p.newSession(slot, played.Timeline, played.Game)
	s.lastMove = p.config.Clock()
	// These are written even if no move is made, as leaving them enters a score or ends the game.
	s.changed = s.changed || s.game.HasPendingScore() || s.game.IsPiped()
	return s, nil
}

func (p *Profile) newSession(slot *store.Slot, timeline game.Timeline, g store.Game) *Session {
	s := &Session{profile: p, slot: slot, timeline: timeline, game: g}
	s.countScore()
	if s.State().Over() {
		s.Finish()
	}
	return s
}

// ID names the game in the history.
func (s *Session) ID() store.ID { return s.slot.ID() }

// State is the game as it stands.
func (s *Session) State() game.State { return s.timeline.Now() }

// Rules are the game's rules.
func (s *Session) Rules() game.Rules { return s.State().Rules }

// CountedScore is the score that counts: the whole, or what stood when help began.
func (s *Session) CountedScore() game.Score { return s.game.CountedScore }

// HasUncountedPoints reports a game of which only some points count. In practice, none do.
func (s *Session) HasUncountedPoints() bool {
	return !s.Practice() && s.CountedScore() != s.State().Score
}

// RankedScore is the score whose place the player is told: the counted one, or in practice the whole.
// A second try has no place, as it began in the middle of a game.
func (s *Session) RankedScore() (score game.Score, hasPlace bool) {
	if s.Practice() {
		return s.State().Score, !s.IsSecondTry()
	}
	return s.CountedScore(), true
}

// Best is the player's highest counted score under these rules.
func (s *Session) Best() game.Score { return s.profile.Best(s.Rules()) }

// Finished reports whether the game has ended.
func (s *Session) Finished() bool { return s.game.Finished }

// Practice reports whether the game counts for nothing.
func (s *Session) Practice() bool { return s.game.Practice }

// Assisted reports whether the player has agreed to help in this game.
func (s *Session) Assisted() bool { return s.game.Assisted }

// Timing is the playing time so far.
func (s *Session) Timing() store.Timing { return s.game.Timing }

// Played is the game so far. Later moves don't change it.
func (s *Session) Played() store.Played {
	return store.Played{Game: s.snapshot(), Timeline: s.timeline.Until(s.State().Played)}
}

// Outcome is the result of trying a move.
type Outcome struct {
	Moved bool
	Turn  game.Turn
	// JustWon is set on the one move of a game that announces the win.
	JustWon bool
	// MadeAim is set on the one move of a second try that makes the tile that it aimed for.
	MadeAim bool
}

// Move plays the player's move.
func (s *Session) Move(direction game.Direction) Outcome { return s.play(direction, false) }

// Autoplay plays the coach's move, which a review will not grade.
func (s *Session) Autoplay(direction game.Direction) Outcome {
	s.Assist()
	return s.play(direction, true)
}

func (s *Session) play(direction game.Direction, autoplayed bool) Outcome {
	if s.Finished() {
		return Outcome{}
	}
	before := s.State()
	if before.Played >= game.MaxMoves {
		s.profile.notices.tellOnce("length", GameTooLong{})
		return Outcome{}
	}
	turn, moved := s.timeline.Play(direction)
	if !moved {
		return Outcome{}
	}
	justWon := !s.game.Celebrated && s.State().Won()
	s.game.Celebrated = s.game.Celebrated || justWon
	madeAim := s.Aim() != game.Empty && s.State().Board.Top() >= s.Aim()
	if madeAim {
		s.game.Aim = game.Empty
	}
	s.game.Steps = s.game.Steps.Move(direction, autoplayed)
	s.timeMove(before.Board.Top())
	s.afterChange()
	return Outcome{Moved: true, Turn: turn, JustWon: justWon, MadeAim: madeAim}
}

// timeMove adds the time since the last move, and notes a new top tile.
func (s *Session) timeMove(topBefore game.Tile) {
	const longestGap = time.Minute
	const firstSplit game.Tile = 7 // 128
	timing := &s.game.Timing
	now := s.profile.config.Clock()
	if !timing.Timed {
		return
	}
	if !s.lastMove.IsZero() {
		timing.Total += min(max(now.Sub(s.lastMove), 0), longestGap)
	}
	s.lastMove = now
	top := s.State().Board.Top()
	if _, made := timing.Splits[top]; !made && top > topBefore && top >= firstSplit {
		splits := map[game.Tile]time.Duration{top: timing.Total} // a new map, as the save queue may be reading the old one
		maps.Copy(splits, timing.Splits)
		timing.Splits = splits
	}
}

func (s *Session) afterChange() {
	s.changed = true
	s.game.Player = s.profile.DefaultName()
	s.countScore()
	if s.State().Over() {
		s.Finish()
		return
	}
	s.save()
}

// countScore brings the counted score and Best up to date.
func (s *Session) countScore() {
	if !s.Assisted() {
		s.game.CountedScore = s.State().Score
	}
	if !s.Practice() {
		s.profile.raiseBest(s.Rules(), s.CountedScore())
	}
}

// NeedsConsent reports whether help would cost the game something, so that the player must be asked first.
func (s *Session) NeedsConsent() bool { return !s.Assisted() && !s.Practice() }

// Assist makes the game assisted: the points so far stand, and no more count.
func (s *Session) Assist() {
	if s.Assisted() || s.Finished() {
		return
	}
	s.game.Assisted = true
	if s.State().Won() {
		s.game.TopAlone = s.State().Board.Top()
	}
	s.changed = s.changed || s.hasMoves()
	s.save()
}

// Guided reports whether the guide is on.
func (s *Session) Guided() bool { return s.game.Guided }

// SetGuided turns the guide on, which is help, or off.
func (s *Session) SetGuided(isOn bool) {
	if isOn {
		s.Assist()
	}
	s.game.Guided = isOn
	isStored := s.game.Player != "" // a game is given its player when it is first saved
	s.changed = s.changed || s.hasMoves() || isStored
	s.save()
}

// Keep stores a game that the next start would resume, even before its first move.
func (s *Session) Keep() {
	if s.Practice() || s.game.IsPiped() {
		return
	}
	s.changed = true
	s.game.Player = s.Owner()
	s.save()
}

// CanUndo reports whether there is a move to take back.
func (s *Session) CanUndo() bool { return s.hasMoves() }

func (s *Session) hasMoves() bool { return s.State().Played > 0 }

// Undo takes back the last move, and returns the game to go on with. That is s, now assisted,
// unless s had finished: then it is a practice game from before the move, for Play to take.
func (s *Session) Undo() *Session {
	if !s.CanUndo() {
		return s
	}
	timeline := s.timeline.Until(s.State().Played - 1)
	if s.Finished() {
		return s.practiceFrom(timeline)
	}
	s.Assist()
	s.timeline = timeline
	s.game.Steps = s.game.Steps.Undo()
	s.afterChange()
	return s
}

// practiceFrom goes on with a finished game from before its last move. A second try stays one.
func (s *Session) practiceFrom(timeline game.Timeline) *Session {
	status := store.Status{
		Practice: true, Assisted: true, Guided: s.Guided(),
		SecondTry: s.IsSecondTry(), Origin: s.game.Origin, Aim: s.Aim(),
	}
	practice := s.profile.begin(timeline, store.Game{
		Steps:        slices.Clip(s.game.Steps).Undo(),
		CountedScore: min(s.CountedScore(), timeline.Now().Score),
		Timing:       s.Timing(),
		Status:       status,
	})
	practice.afterChange()
	return practice
}

func (s *Session) snapshot() store.Game {
	g := s.game
	g.Record = s.timeline.Record()
	g.Score = s.State().Score
	g.Top = s.State().Board.Top()
	return g
}

func (s *Session) save() {
	if s.changed {
		s.slot.Save(s.snapshot())
	}
}
