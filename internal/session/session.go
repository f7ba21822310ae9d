package session

import (
	"fmt"
	"slices"
	"time"

	"game2048/internal/game"
	"game2048/internal/highscores"
	"game2048/internal/store"
)

// Session is one game being played. Every change is saved in the background.
type Session struct {
	player   *Player
	slot     *store.Slot
	timeline game.Timeline
	facts    store.Facts
	// worthSaving stays false for a game that was only looked at.
	worthSaving bool
	// departure is set once the game has been left.
	departure *departure
	place     highscores.Place
	enteredAs string
}

func (p *Player) begin(timeline game.Timeline, facts store.Facts) *Session {
	facts.Started = time.Now()
	facts.Celebrated = timeline.Now().Won()
	return p.newSession(p.store.NewSlot(), timeline, facts)
}

func (p *Player) claim(id store.ID) (*Session, error) {
	slot, played, err := p.store.Claim(id)
	if err != nil {
		return nil, err
	}
	return p.newSession(slot, played.Timeline, played.Facts), nil
}

func (p *Player) newSession(slot *store.Slot, timeline game.Timeline, facts store.Facts) *Session {
	s := &Session{player: p, slot: slot, timeline: timeline, facts: facts, worthSaving: slot.Stored()}
	s.count()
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

// Counted is the score that counts: the whole, or what stood when help began.
func (s *Session) Counted() game.Score { return s.facts.Counted }

// Best is the player's highest counted score under these rules.
func (s *Session) Best() game.Score { return s.player.best[s.Rules()] }

// Finished reports whether the game has ended.
func (s *Session) Finished() bool { return s.facts.Finished }

// Practice reports whether the game counts for nothing.
func (s *Session) Practice() bool { return s.facts.Practice }

// Assisted reports whether the player has agreed to help in this game.
func (s *Session) Assisted() bool { return s.facts.Assisted }

// Played is the game so far, for review.
func (s *Session) Played() store.Played {
	return store.Played{Game: s.snapshot(), Timeline: s.timeline.Until(s.State().Played)}
}

// Outcome is the result of trying a move.
type Outcome struct {
	Moved bool
	Turn  game.Turn
	// JustWon is set on the one move of a game that announces the win.
	JustWon bool
}

// Move plays the player's move.
func (s *Session) Move(direction game.Direction) Outcome {
	outcome := s.play(direction)
	if outcome.Moved {
		s.changed()
	}
	return outcome
}

// Autoplay plays the coach's move, which a review will not grade.
func (s *Session) Autoplay(direction game.Direction) Outcome {
	s.Assist()
	outcome := s.play(direction)
	if outcome.Moved {
		played := s.State().Played
		spans := slices.Clone(s.facts.Autoplayed) // the saver may be reading the old one
		if last := len(spans) - 1; last >= 0 && spans[last].To == played-1 {
			spans[last].To = played
		} else {
			spans = append(spans, store.Span{From: played - 1, To: played})
		}
		s.facts.Autoplayed = spans
		s.changed()
	}
	return outcome
}

func (s *Session) play(direction game.Direction) Outcome {
	if s.Finished() {
		return Outcome{}
	}
	if s.State().Played >= game.MaxMoves {
		s.player.notices.warn("No more moves: " + game.ErrTooLong.Error())
		return Outcome{}
	}
	turn, moved := s.timeline.Play(direction)
	justWon := moved && !s.facts.Celebrated && s.State().Won()
	s.facts.Celebrated = s.facts.Celebrated || justWon
	return Outcome{Moved: moved, Turn: turn, JustWon: justWon}
}

func (s *Session) changed() {
	s.worthSaving = true
	s.count()
	if s.State().Over() {
		s.Finish()
		return
	}
	s.save()
}

// count brings the counted score and Best up to date.
func (s *Session) count() {
	if !s.facts.Assisted {
		s.facts.Counted = s.State().Score
	}
	if !s.facts.Practice {
		s.player.best[s.Rules()] = max(s.Best(), s.facts.Counted)
	}
}

// Assist makes the game assisted: the points so far stand, and no more count.
func (s *Session) Assist() {
	if !s.facts.Assisted && !s.Finished() {
		s.facts.Assisted = true
		s.save()
	}
}

// CanUndo reports whether there is a move to take back.
func (s *Session) CanUndo() bool { return s.State().Played > 0 }

// Undo takes back the last move, and returns the game to go on with. That is
// s, now assisted, unless s had finished: then its score is entered, and a
// practice game starts from before the move.
func (s *Session) Undo() *Session {
	if !s.CanUndo() {
		return s
	}
	played := s.State().Played - 1
	timeline, autoplayed := s.timeline.Until(played), spansBefore(s.facts.Autoplayed, played)
	if s.Finished() {
		facts := store.Facts{Practice: true, Assisted: true, Counted: min(s.Counted(), timeline.Now().Score), Autoplayed: autoplayed}
		s = s.player.adopt(s.player.begin(timeline, facts))
	} else {
		s.Assist()
		s.timeline, s.facts.Autoplayed = timeline, autoplayed
	}
	s.changed()
	return s
}

func spansBefore(spans []store.Span, end int) []store.Span {
	var kept []store.Span
	for _, span := range spans {
		if span.From < end {
			kept = append(kept, store.Span{From: span.From, To: min(span.To, end)})
		}
	}
	return kept
}

func (s *Session) snapshot() store.Game {
	state := s.State()
	return store.Game{ID: s.slot.ID(), Record: s.timeline.Record(), Score: state.Score, Top: state.Board.Top(), Facts: s.facts}
}

// AssistanceTerms says what agreeing to help would mean for this game. It is
// short enough for the smallest window.
func (s *Session) AssistanceTerms() string {
	if s.Practice() {
		return "It is practice, so no points count anyway."
	}
	return fmt.Sprintf("%d points stand; later ones count for neither Best nor table.", s.Counted())
}
