package session

import (
	"cmp"
	"os"
	"os/user"
	"reflect"
	"slices"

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

// DefaultName is the name of whoever is playing now, as far as is known.
func (p *Profile) DefaultName() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return cmp.Or(p.config.Name, p.settings.Name, p.account)
}

// KnownNames are those that a score may well go under, the likeliest first.
func (p *Profile) KnownNames() (names []string) {
	settings := p.Settings()
	for _, name := range append([]string{p.DefaultName(), settings.Name}, settings.EarlierNames...) {
		name = highscores.ClipName(name)
		if name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// Settings are the player's remembered choices.
func (p *Profile) Settings() store.Settings {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.settings
}

// RememberTheme keeps a theme for later runs.
func (p *Profile) RememberTheme(name string) {
	p.changeSetting("theme", func(s *store.Settings) { s.Theme = name })
}

// RememberLanguage keeps a language for later runs.
func (p *Profile) RememberLanguage(code string) {
	p.changeSetting("language", func(s *store.Settings) { s.Language = code })
}

// RememberKeys keeps a keyboard layout for later runs.
func (p *Profile) RememberKeys(name string) {
	p.changeSetting("keys", func(s *store.Settings) { s.Keys = name })
}

func (p *Profile) rememberName(name string) {
	const mostEarlier = 7
	p.changeSetting("name", func(s *store.Settings) {
		if s.Name == name {
			return
		}
		earlier := append([]string{s.Name}, s.EarlierNames...)
		earlier = slices.DeleteFunc(earlier, func(n string) bool { return n == name || n == "" })
		s.Name = name
		s.EarlierNames = earlier[:min(len(earlier), mostEarlier)]
	})
}

func (p *Profile) forgetName(name string) {
	p.changeSetting("earlier names", func(s *store.Settings) {
		s.EarlierNames = slices.DeleteFunc(slices.Clone(s.EarlierNames), func(n string) bool { return n == name })
	})
}

func (p *Profile) changeSetting(name string, change func(*store.Settings)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	before := p.settings
	change(&p.settings)
	if !reflect.DeepEqual(p.settings, before) {
		p.store.ChangeSetting(name, change)
	}
}
