// Package session is one player's games: playing, undoing, resuming and
// finishing them. It alone decides which score counts, and that it counts once.
package session

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"os"
	"os/user"

	"game2048/internal/disk"
	"game2048/internal/game"
	"game2048/internal/highscores"
	"game2048/internal/store"
)

// Config says where a player's things are kept.
type Config struct {
	DataDir string
	// Name is the default name, if one was given.
	Name string
	// Tables has the paths of tables that replace the usual ones.
	Tables map[game.Rules]string
}

// Player holds at most one open game for each set of rules. Its methods, and
// those of its sessions, are for one goroutine unless they say otherwise.
type Player struct {
	config Config
	store  *store.Store
	// The saver writes games and settings. The clerk enters scores, which may
	// mean waiting for another copy to be done with the table.
	saver, clerk *worker
	notices      *notices
	settings     store.Settings
	open         map[game.Rules]*Session
	best         map[game.Rules]game.Score
}

// Open reads the player's settings, and enters any score that an earlier
// process did not live to enter. It never fails: trouble becomes notices.
func Open(config Config) *Player {
	p := &Player{config: config, notices: newNotices(), open: map[game.Rules]*Session{}, best: map[game.Rules]game.Score{}}
	p.store = store.New(config.DataDir, p.notices.warn)
	p.saver, p.clerk = startWorker(p.notices.setTrouble), startWorker(p.notices.setTrouble)
	p.settings = p.store.Settings()
	for _, g := range p.store.Active() {
		if g.Finished || g.IsOneOff() {
			if s, err := p.claim(g.ID); err == nil {
				s.leave()
			}
		}
	}
	p.flush()
	return p
}

// Close leaves every open game, and returns once all is on disk.
func (p *Player) Close() {
	for _, s := range p.open {
		s.leave()
	}
	p.flush()
}

// Resume returns the game in progress for these rules: the one open here, else
// the latest that no other copy holds, else a new one.
func (p *Player) Resume(rules game.Rules) *Session {
	if s, ok := p.open[rules]; ok {
		return s
	}
	held := false
	for _, g := range p.store.Active() {
		if g.Record.Rules != rules || g.Finished || g.IsOneOff() {
			continue
		}
		switch s, err := p.claim(g.ID); {
		case err != nil:
			held = held || errors.Is(err, disk.ErrLocked)
		case s.Finished():
			s.leave()
		default:
			return p.adopt(s)
		}
	}
	if held {
		p.notices.tell("Another window has your game; this is a new one.")
	}
	return p.deal(rules, store.Facts{})
}

// Reopen returns an unfinished stored game.
func (p *Player) Reopen(id store.ID) (*Session, error) {
	for _, s := range p.open {
		if s.ID() == id {
			return s, nil
		}
	}
	p.flush() // this process may only just have left it
	s, err := p.claim(id)
	if err != nil {
		return nil, err
	}
	if s.Finished() {
		s.leave()
		return nil, errors.New("that game has been finished meanwhile")
	}
	return p.adopt(s), nil
}

// OneOff starts a game that ends with the process, leaving the game in progress
// alone.
func (p *Player) OneOff(rules game.Rules) *Session {
	return p.deal(rules, store.Facts{OneOff: p.destination(rules)})
}

// destination is where a score goes if the player says no more.
func (p *Player) destination(rules game.Rules) store.Owed {
	return store.Owed{Name: p.DefaultName(), Table: p.config.Tables[rules]}
}

// Practise starts a game that counts for nothing, from the end of a timeline.
func (p *Player) Practise(timeline game.Timeline) *Session {
	return p.adopt(p.begin(timeline, store.Facts{Practice: true}))
}

// Retry starts a practice game from an earlier position of another.
func (p *Player) Retry(from store.Played, played int) *Session {
	facts := store.Facts{Practice: true, Autoplayed: spansBefore(from.Autoplayed, played)}
	return p.adopt(p.begin(from.Timeline.Until(played), facts))
}

// NewGame gives a game up, unless it has ended, and returns the next. After
// practice that is the real game in progress, if there is one.
func (p *Player) NewGame(old *Session) *Session {
	old.GiveUp(false)
	if !old.Practice() {
		return p.deal(old.Rules(), store.Facts{})
	}
	p.close(old.Rules())
	p.flush() // the real game may only just have been left
	s := p.Resume(old.Rules())
	if s.State().Played > 0 {
		p.notices.tell("Practice is over. This is your game in progress.")
	}
	return s
}

// SetAside turns from a game to other rules. It stays open unless it is finished.
func (p *Player) SetAside(s *Session) {
	if s.Finished() {
		p.close(s.Rules())
	}
}

// RandomSeed returns the seed for a game that nobody has chosen.
func RandomSeed() game.Seed { return game.Seed(rand.Uint64()) }

func (p *Player) deal(rules game.Rules, facts store.Facts) *Session {
	return p.adopt(p.begin(game.Begin(rules, RandomSeed(), game.Board{}), facts))
}

// adopt makes s the open game of its rules.
func (p *Player) adopt(s *Session) *Session {
	rules := s.Rules()
	p.close(rules)
	p.open[rules] = s
	p.best[rules] = max(p.best[rules], p.store.Best(rules))
	return s
}

func (p *Player) close(rules game.Rules) {
	if s, ok := p.open[rules]; ok {
		s.leave()
		delete(p.open, rules)
	}
}

const anonymous = "player"

// DefaultName is the name for a score that is entered without one being typed.
func (p *Player) DefaultName() string {
	for _, name := range []string{p.config.Name, p.settings.Name, os.Getenv("USER"), os.Getenv("USERNAME")} {
		if name = highscores.ClipName(name); name != "" {
			return name
		}
	}
	var account string
	if current, err := user.Current(); err == nil {
		account = highscores.ClipName(current.Username)
	}
	return cmp.Or(account, anonymous)
}

// Theme is the name of the theme last chosen, or empty.
func (p *Player) Theme() string { return p.settings.Theme }

// RememberTheme keeps a theme for later runs.
func (p *Player) RememberTheme(name string) {
	p.changeSetting("theme", func(s *store.Settings) { s.Theme = name })
}

func (p *Player) changeSetting(key string, change func(*store.Settings)) {
	before := p.settings
	if change(&p.settings); p.settings != before {
		p.saver.queue(key, func() error { return p.notSaving(p.store.ChangeSettings(change)) })
	}
}
