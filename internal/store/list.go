package store

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"game2048/internal/disk"
)

// A game that is in progress or has a score pending is in activeDir. The rest, and practice games,
// are in archiveDir, so that starting up reads only the few that need attention.
const (
	activeDir  = "playing"
	archiveDir = "games"
	locksDir   = "locks"

	saveExtension    = ".json"
	journalExtension = ".jsonl"
	lockExtension    = ".lock"
)

// fileCopy is a copy of a game, and the file that it is in.
type fileCopy struct {
	Game
	path string
	// unnamed is set if the file doesn't have its game's ID in it, as in version 1.
	unnamed bool
}

func (s *Store) path(dir string, id ID, extension string) string {
	return filepath.Join(s.dir, dir, string(id)+extension)
}

// asID keeps an ID from naming another directory, or acting on a terminal.
func asID(name string) ID {
	const longest = 100
	name = strings.ToLower(name)
	rest := strings.TrimLeft(name, "abcdefghijklmnopqrstuvwxyz0123456789-_")
	return ID(name[:min(len(name)-len(rest), longest)])
}

// readCopy gives a file that seems damaged a second chance, as a sync program or
// a restore may be half way through writing it.
func readCopy(path string) (fileCopy, error) {
	const writingTime = 100 * time.Millisecond
	c, err := readCopyOnce(path)
	if !isDamaged(err) {
		return c, err
	}
	if info, err := os.Stat(path); err == nil {
		time.Sleep(writingTime - time.Since(info.ModTime()).Abs())
	}
	return readCopyOnce(path)
}

func readCopyOnce(path string) (fileCopy, error) {
	data, err := readFile(path)
	if err != nil {
		return fileCopy{}, err
	}
	var file gameFile
	if filepath.Ext(path) == journalExtension {
		file, err = decodeJournal(data)
	} else {
		file, err = decode[gameFile](data, gameVersion)
	}
	if err != nil {
		return fileCopy{}, err
	}
	g, err := file.game()
	g.ID = cmp.Or(asID(string(file.ID)), asID(filepath.Base(path)), "game")
	return fileCopy{Game: g, path: path, unnamed: file.ID == ""}, err
}

// readCopies reports each file that it can't use, and leaves it out.
func (s *Store) readCopies(paths []string) []fileCopy {
	copies := make([]fileCopy, len(paths))
	var readers errgroup.Group
	workers := min(runtime.GOMAXPROCS(0), len(paths))
	for worker := range workers {
		readers.Go(func() error {
			for i := worker; i < len(paths); i += workers {
				if c, err := readCopy(paths[i]); err != nil {
					s.report(paths[i], err)
				} else {
					copies[i] = c
				}
			}
			return nil
		})
	}
	_ = readers.Wait()
	return slices.DeleteFunc(copies, func(c fileCopy) bool { return c.path == "" })
}

// gameFiles lists those of a directory's files of games whose names are wanted, in order.
func (s *Store) gameFiles(dir string, isWanted func(name string) bool) (paths []string) {
	dir = filepath.Join(s.dir, dir)
	names, err := disk.Names(dir, 0)
	s.report(dir, err)
	for _, name := range names {
		extension := filepath.Ext(name)
		isHidden := strings.HasPrefix(name, ".") // sync programs make such files for their own use
		if (extension == saveExtension || extension == journalExtension) && !isHidden && isWanted(name) {
			paths = append(paths, dir+string(filepath.Separator)+name)
		}
	}
	slices.Sort(paths)
	return paths
}

func anyName(string) bool { return true }

func (s *Store) readDir(dir string) []fileCopy { return s.readCopies(s.gameFiles(dir, anyName)) }

// withArchived adds the archive's copies of some games. They are found by the IDs that their
// names start with, so that no other game is read.
func (s *Store) withArchived(copies []fileCopy, ids ...ID) []fileCopy {
	ids = idsOf(copies, ids...)
	paths := s.gameFiles(archiveDir, func(name string) bool {
		return slices.ContainsFunc(ids, func(id ID) bool { return strings.HasPrefix(name, string(id)) })
	})
	return append(copies, s.readCopies(paths)...)
}

// withUsualArchived is withArchived without listing the archive. It misses a copy that a sync program has renamed.
func (s *Store) withUsualArchived(copies []fileCopy) []fileCopy {
	return append(copies, s.readUsualArchived(idsOf(copies))...)
}

func (s *Store) readUsualArchived(ids []ID) []fileCopy {
	paths := make([]string, len(ids))
	for i, id := range ids {
		paths[i] = s.path(archiveDir, asID(string(id)), saveExtension)
	}
	return s.readCopies(paths)
}

// idsOf has each ID once.
func idsOf(copies []fileCopy, more ...ID) []ID {
	ids := slices.Clone(more)
	for _, c := range copies {
		ids = append(ids, c.ID)
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// copiesOf reads the files that hold a game.
func (s *Store) copiesOf(g Game) []fileCopy {
	isOther := func(c fileCopy) bool { return c.identity() != g.identity() }
	active := slices.DeleteFunc(s.readDir(activeDir), isOther)
	if slices.ContainsFunc(active, func(c fileCopy) bool { return c.unnamed }) { // its ID may be wrong, so read them all
		return slices.DeleteFunc(append(active, s.readDir(archiveDir)...), isOther)
	}
	return slices.DeleteFunc(s.withArchived(active, g.ID), isOther)
}

func gamesIn(copies []fileCopy) []Game {
	games := make([]Game, len(copies))
	for i, c := range copies {
		games[i] = c.Game
	}
	return games
}

// Active lists the games that are in progress or have a score pending, but no
// practice game. The one with the highest counted score comes first. It doesn't list the archive,
// so it may include a game that Claim then finds to be over.
func (s *Store) Active() []Game {
	open := s.openGames()
	games := distinct(append(open, gamesIn(s.withUsualArchived(s.readDir(activeDir)))...))
	games = slices.DeleteFunc(games, func(g Game) bool { return !g.isActive() })
	slices.SortStableFunc(games, func(a, b Game) int {
		return cmp.Or(cmp.Compare(b.CountedScore, a.CountedScore), cmp.Compare(len(b.Steps), len(a.Steps)), newestFirst(a, b))
	})
	return games
}

// All lists every game, the last started first.
func (s *Store) All() []Game {
	// The active games are read first, so one that is archived meanwhile is seen twice, and not missed.
	games := distinct(slices.Concat(s.openGames(), gamesIn(s.readDir(activeDir)), gamesIn(s.readDir(archiveDir))))
	slices.SortStableFunc(games, newestFirst)
	return games
}

// newestFirst, like every order of games, is for the stable sort, as a second kind of sort would add 25 KB to the binary.
func newestFirst(a, b Game) int {
	return cmp.Or(cmp.Compare(b.StartedOrder, a.StartedOrder), cmp.Compare(a.ID, b.ID))
}
