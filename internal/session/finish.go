package session

import (
	"cmp"
	"fmt"

	"game2048/internal/highscores"
	"game2048/internal/store"
)

// A game that is given up enters the table only at this place or better.
const topTen = 10

// Finish ends the game where it stands. Its score is then owed to the table
// until Enter is called or the game is left.
func (s *Session) Finish() { s.finish(func(highscores.Place) bool { return true }) }

// GiveUpTerms says what starting over would mean for this game. It is empty if
// there is nothing to lose.
func (s *Session) GiveUpTerms() string {
	switch {
	case s.Finished() || s.State().Score == 0 && s.Counted() == 0:
		return ""
	case s.Practice():
		return "This practice game ends here."
	}
	return "This game ends; its score is entered only if it makes the top ten."
}

// GiveUp ends a game for the sake of a new one, owing its score only if it makes
// the top ten. It reports whether to ask for a name: that is for a won game, if
// the caller can ask. Otherwise a notice tells where the score goes.
func (s *Session) GiveUp(canAsk bool) (ask bool) {
	if s.Finished() {
		return false
	}
	s.finish(func(place highscores.Place) bool { return place.Rank <= topTen })
	ask = canAsk && s.Owes() && s.State().Won()
	if place, known := s.Place(); known && s.Owes() && !ask {
		s.player.notices.tell(fmt.Sprintf("Your %d is entered as %s: place %v.", s.Counted(), s.facts.Owed.Name, place))
	}
	return ask
}

func (s *Session) finish(enters func(highscores.Place) bool) {
	if s.Finished() {
		return
	}
	s.facts.Finished = true
	// With a table that can't be read the place stays zero, and the score is kept.
	if table, ok := s.player.TableOrWarning(s.Rules()); ok {
		s.place = table.Place(int64(s.Counted()))
	}
	if !s.Practice() && s.Counted() > 0 && enters(s.place) {
		s.facts.Owed = cmp.Or(s.facts.OneOff, s.player.destination(s.Rules()))
	}
	s.save()
}

// Place is where a finished game stands in the table, or would stand. It is
// unknown if the table can't be read.
func (s *Session) Place() (place highscores.Place, known bool) { return s.place, s.place.Rank > 0 }

// Owes reports whether the game's score is waiting for a name.
func (s *Session) Owes() bool { return s.departure == nil && s.facts.Owes() }

// EnteredAs is the name under which Enter put the score in the table, or empty.
func (s *Session) EnteredAs() string { return s.enteredAs }

// Enter puts an owed score in the table, under the default name if name is
// empty. If that fails the score is kept for later, and a notice says so.
func (s *Session) Enter(name string) {
	if !s.Owes() {
		return
	}
	name = cmp.Or(name, s.facts.Owed.Name)
	s.facts.Owed.Name = name
	s.player.changeSetting("name", func(settings *store.Settings) { settings.Name = name })
	s.leave()
	s.player.flush()
	if place := s.departure.place.Load(); place != nil {
		s.place, s.enteredAs = *place, name
	}
}
