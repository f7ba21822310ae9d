package store

import "path/filepath"

// Settings are the choices that a player need not make twice.
type Settings struct {
	Name  string `json:"name,omitempty"`
	Theme string `json:"theme,omitempty"`
}

type settingsFile struct {
	header
	Settings
}

func (s *Store) settingsPath() string { return filepath.Join(s.dir, "settings.json") }

// Settings returns what is stored, or nothing.
func (s *Store) Settings() Settings {
	file, err := read[settingsFile](s.settingsPath())
	s.reject(s.settingsPath(), err)
	return file.Settings
}

// ChangeSettings changes some settings, and keeps what other copies have set.
func (s *Store) ChangeSettings(change func(*Settings)) error {
	return update(s, s.settingsPath(), func(file settingsFile, _ error) settingsFile {
		file.header = currentHeader
		change(&file.Settings)
		return file
	})
}
