package store

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"game2048/internal/disk"
	"game2048/internal/game"
)

// A game starts among the active ones and moves to the archive for good, so
// that starting up reads only the few that need attention.
const (
	activeDir  = "playing"
	archiveDir = "games"
	locksDir   = "locks"
	extension  = ".json"
)

// ErrNoGame means that no usable game has an ID.
var ErrNoGame = errors.New("no stored game has that ID")

// valid keeps an ID from naming another directory, or acting on a terminal.
func (id ID) valid() bool {
	return id != "" && strings.Trim(strings.ToLower(string(id)), "abcdefghijklmnopqrstuvwxyz0123456789-_") == ""
}

func (s *Store) path(dir string, id ID) string {
	return filepath.Join(s.dir, dir, string(id)+extension)
}

// Active lists the games that are in progress or owe a score, but no practice
// game, the last played first.
func (s *Store) Active() []Game {
	games := s.list(activeDir)
	slices.SortFunc(games, func(a, b Game) int { return b.Updated.Compare(a.Updated) })
	return games
}

// All lists every game, the last started first.
func (s *Store) All() []Game {
	// In this order a game that moves meanwhile is seen twice, never missed.
	active := s.list(activeDir)
	games := append(s.list(archiveDir), active...)
	slices.SortStableFunc(games, func(a, b Game) int {
		return cmp.Or(b.Started.Compare(a.Started), cmp.Compare(a.ID, b.ID))
	})
	return slices.CompactFunc(games, func(a, b Game) bool { return a.ID == b.ID })
}

func (s *Store) list(dir string) []Game {
	files, err := os.ReadDir(filepath.Join(s.dir, dir))
	s.reject(filepath.Join(s.dir, dir), err)
	games := make([]Game, len(files))
	var readers errgroup.Group
	readers.SetLimit(runtime.GOMAXPROCS(0))
	for i, file := range files {
		if name, ok := strings.CutSuffix(file.Name(), extension); ok && ID(name).valid() {
			readers.Go(func() error {
				var err error
				games[i], err = s.read(dir, ID(name))
				s.reject(s.path(dir, ID(name)), err)
				return nil
			})
		}
	}
	_ = readers.Wait() // a bad file is reported, and spoils no other
	return slices.DeleteFunc(games, func(g Game) bool { return g.ID == "" })
}

func (s *Store) read(dir string, id ID) (Game, error) {
	file, err := read[gameFile](s.path(dir, id))
	if err != nil {
		return Game{}, err
	}
	return file.game(id)
}

// Played is a stored game whose moves have been checked by replaying them.
type Played struct {
	Game
	Timeline game.Timeline
}

// Load reads and replays one game.
func (s *Store) Load(id ID) (Played, error) {
	played, _, err := s.find(id)
	return played, err
}

func (s *Store) find(id ID) (played Played, dir string, err error) {
	if !id.valid() {
		return Played{}, "", ErrNoGame
	}
	for _, dir := range []string{activeDir, archiveDir} {
		g, err := s.read(dir, id)
		if disk.Missing(err) {
			continue
		}
		if err == nil {
			played, err = replay(g)
		}
		if err != nil {
			s.reject(s.path(dir, id), err)
			return Played{}, "", fmt.Errorf("game %s can't be opened: %w", id, err)
		}
		return played, dir, nil
	}
	return Played{}, "", ErrNoGame
}

func replay(g Game) (Played, error) {
	timeline, err := g.Record.Replay()
	if err != nil {
		return Played{}, damaged(err)
	}
	g.Score, g.Top = timeline.Now().Score, timeline.Now().Board.Top()
	return Played{Game: g, Timeline: timeline}, nil
}
