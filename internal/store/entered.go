package store

import (
	"cmp"
	"path/filepath"
	"slices"

	"game2048/internal/disk"
)

// Showing a table takes the games that were last entered from this machine. A cached list names them, so that
// no other game is listed or read, however many there are.

const (
	mostEntered = 20
	mostTables  = 100
	// With up to this many games, making the list anew takes no time that a player would notice.
	fewGames = 1000
)

// Machine is a computer together with the path of its data directory. A sync program may bring another
// machine's game before the row that it entered, so only a machine's own rows can be missed.
type Machine struct {
	// ID outlasts a change of the host's name.
	ID MachineID
	// Host is the checksum by which a game that has no MachineID names this machine, under the host's present name.
	Host uint32
}

// MachineID is a hash that tells one machine from another.
type MachineID string

// Entered is what has lately gone into the tables.
type Entered struct {
	// Games are those that a machine entered last, the last finished first.
	Games []Game
	// Tables are those, other than the usual ones, that any game is known to have been entered in.
	Tables []Path
}

type enteredList struct {
	// Games and Tables have the latest first.
	Games  []ID   `json:"games"`
	Tables []Path `json:"tables"`
	// Complete is set once the games from before the list have been taken in.
	Complete bool `json:"complete"`
}

func (s *Store) enteredPath(m Machine) string {
	return filepath.Join(s.dir, "cache", "entered", string(m.ID)+saveExtension)
}

func (s *Store) enteredList(m Machine) enteredList {
	list, _ := readCache[enteredList](s.enteredPath(m), string(m.ID))
	return list
}

func (s *Store) changeEnteredList(m Machine, change func(*enteredList)) enteredList {
	return updateCache(s.enteredPath(m), string(m.ID), change)
}

// LastEntered reads only the games that the list names. If the list has yet to be made and the games are
// many, it leaves that to RecallEntered.
func (s *Store) LastEntered(m Machine) Entered {
	list := s.enteredList(m)
	if !list.Complete && s.hasFewGames() {
		list = s.completeEnteredList(m)
	}
	games := distinct(append(s.openGames(), gamesIn(s.readUsualArchived(list.Games))...))
	games = slices.DeleteFunc(games, func(g Game) bool {
		had := g.TableHad
		isOwn := had.Machine == m.ID || had.Machine == "" && slices.Contains(list.Games, g.ID)
		return !g.Entered || !isOwn
	})
	slices.SortStableFunc(games, lastFinishedFirst)
	return Entered{Games: games, Tables: list.Tables}
}

// RecallEntered makes the list from all the games, unless that has been done.
func (s *Store) RecallEntered(m Machine) {
	if !s.enteredList(m).Complete {
		s.completeEnteredList(m)
	}
}

// NoteEntered puts a game at the head of the list, at once.
func (s *Store) NoteEntered(m Machine, g Game) {
	s.changeEnteredList(m, func(list *enteredList) {
		list.Games = firstDistinct(mostEntered, []ID{g.ID}, list.Games)
		list.Tables = firstDistinct(mostTables, chosenTables([]Game{g}), list.Tables)
	})
}

// ForgetEntered takes games off the list, at once.
func (s *Store) ForgetEntered(m Machine, ids []ID) {
	s.changeEnteredList(m, func(list *enteredList) {
		list.Games = slices.DeleteFunc(list.Games, func(id ID) bool { return slices.Contains(ids, id) })
	})
}

func (s *Store) hasFewGames() bool {
	names, _ := disk.Names(filepath.Join(s.dir, archiveDir), fewGames+1)
	return len(names) <= fewGames
}

func (s *Store) completeEnteredList(m Machine) enteredList {
	finished := slices.DeleteFunc(s.All(), func(g Game) bool { return !g.Finished })
	if len(finished) == 0 { // looking at an empty directory must leave it empty
		return enteredList{}
	}
	slices.SortStableFunc(finished, lastFinishedFirst)
	return s.changeEnteredList(m, func(list *enteredList) {
		if list.Complete { // another process was quicker
			return
		}
		list.Games = firstDistinct(mostEntered, list.Games, m.lastEnteredOf(finished))
		list.Tables = firstDistinct(mostTables, list.Tables, chosenTables(finished))
		list.Complete = true
	})
}

// lastEnteredOf picks this machine's out of the last few finished games. Some games name their machine only by
// its host. If none of those has the present name, the host has been renamed, and they are all taken as its own.
func (m Machine) lastEnteredOf(finished []Game) []ID {
	wasRenamed := !slices.ContainsFunc(finished, func(g Game) bool { return g.TableHad.Host == m.Host })
	var ids []ID
	for _, g := range finished[:min(len(finished), mostEntered)] {
		had := g.TableHad
		isOwnByHost := had.Machine == "" && (had.Host == m.Host || wasRenamed)
		if g.Entered && (had.Machine == m.ID || isOwnByHost) {
			ids = append(ids, g.ID)
		}
	}
	return ids
}

func chosenTables(games []Game) []Path {
	var tables []Path
	for _, g := range games {
		if g.Entered && g.TableHad.Table != "" {
			tables = append(tables, g.TableHad.Table)
		}
	}
	return tables
}

// firstDistinct joins two lists, drops what repeats, and keeps at most so many items.
func firstDistinct[Item comparable](most int, first, second []Item) []Item {
	var kept []Item
	for _, item := range slices.Concat(first, second) {
		if len(kept) < most && !slices.Contains(kept, item) {
			kept = append(kept, item)
		}
	}
	return kept
}

func lastFinishedFirst(a, b Game) int { return cmp.Compare(b.FinishedOrder, a.FinishedOrder) }
