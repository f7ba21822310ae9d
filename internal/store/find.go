package store

// Find reads the game with an ID, and no others but those in progress.
func (s *Store) Find(id ID) (g Game, found bool) {
	id = asID(string(id))
	if id == "" {
		return Game{}, false
	}
	for _, g := range distinct(append(s.held(), gamesIn(s.withArchived(s.readDir(activeDir), id))...)) {
		if g.ID == id {
			return g, true
		}
	}
	return Game{}, false
}
