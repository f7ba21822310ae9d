package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Find reads the game with an ID, and no others but those in progress.
func (s *Store) Find(id ID) (g Game, found bool) {
	id = asID(string(id))
	if id == "" {
		return Game{}, false
	}
	copies := append(s.readDir(activeDir), s.readUsualArchived([]ID{id})...)
	for _, g := range distinct(append(s.openGames(), gamesIn(copies)...)) {
		if g.ID == id {
			return g, true
		}
	}
	return Game{}, false
}

// Lately lists every game if they are few. Otherwise it reads only those in progress, and those that any machine
// entered last. The last started comes first.
func (s *Store) Lately() []Game {
	if s.hasFewGames() {
		return s.All()
	}
	copies := s.readDir(activeDir)
	lists, _ := os.ReadDir(filepath.Dir(s.enteredPath(Machine{})))
	for _, list := range lists {
		machine := Machine{ID: MachineID(strings.TrimSuffix(list.Name(), saveExtension))}
		copies = append(copies, s.readUsualArchived(s.enteredList(machine).Games)...)
	}
	games := distinct(append(s.openGames(), gamesIn(copies)...))
	slices.SortStableFunc(games, newestFirst)
	return games
}
