package store

import "path/filepath"

const settingsVersion = 1

// Settings are the choices that a player need not make twice.
type Settings struct {
	// Name is the last name used, and EarlierNames are those before it, the latest first.
	Name         string   `json:"name,omitempty"`
	EarlierNames []string `json:"earlier_names,omitempty"`
	Theme        string   `json:"theme,omitempty"`
	Keys         string   `json:"keys,omitempty"`
}

type settingsFile struct {
	header
	Settings
}

func (s *Store) settingsPath() string { return filepath.Join(s.dir, "settings.json") }

// Settings returns what is stored, or nothing.
func (s *Store) Settings() Settings {
	file, err := read[settingsFile](s.settingsPath(), settingsVersion)
	s.reject(s.settingsPath(), err)
	return file.Settings
}

// ChangeSetting queues a change to one setting, and keeps what other copies have set.
func (s *Store) ChangeSetting(name string, change func(*Settings)) {
	s.saves.Add("setting "+name, func() error {
		return update(s, s.settingsPath(), settingsVersion, func(file settingsFile) settingsFile {
			file.Version = settingsVersion
			change(&file.Settings)
			return file
		})
	})
}
