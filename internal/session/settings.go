package session

import (
	"cmp"
	"os"
	"os/user"

	"game2048/internal/highscores"
	"game2048/internal/store"
)

const anonymous = "player"

func accountName() string {
	name := cmp.Or(highscores.ClipName(os.Getenv("USER")), highscores.ClipName(os.Getenv("USERNAME")))
	if name == "" {
		if current, err := user.Current(); err == nil {
			name = highscores.ClipName(current.Username)
		}
	}
	return cmp.Or(name, anonymous)
}

// DefaultName is the name for a score that is entered without one being typed.
func (p *Player) DefaultName() string {
	return cmp.Or(p.config.Name, highscores.ClipName(p.settings.Name), p.account)
}

// Settings are the player's remembered choices.
func (p *Player) Settings() store.Settings { return p.settings }

// RememberTheme keeps a theme for later runs.
func (p *Player) RememberTheme(name string) {
	p.changeSetting("theme", func(s *store.Settings) { s.Theme = name })
}

// RememberKeys keeps a keyboard layout for later runs.
func (p *Player) RememberKeys(name string) {
	p.changeSetting("keys", func(s *store.Settings) { s.Keys = name })
}

func (p *Player) changeSetting(name string, change func(*store.Settings)) {
	before := p.settings
	if change(&p.settings); p.settings != before {
		p.store.ChangeSetting(name, change)
	}
}
