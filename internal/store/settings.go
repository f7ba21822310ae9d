package store

import (
	"bytes"
	"encoding/json"
	"path/filepath"
)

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
	hasOtherKeys bool
}

// UnmarshalJSON notes the keys of another program, as many have a settings.json.
func (f *settingsFile) UnmarshalJSON(data []byte) error {
	type fields settingsFile
	strict := json.NewDecoder(bytes.NewReader(data))
	strict.DisallowUnknownFields()
	f.hasOtherKeys = strict.Decode((*fields)(f)) != nil
	return nil
}

func (f settingsFile) isOurs() bool { return !f.hasOtherKeys }

func (s *Store) settingsPath() string { return filepath.Join(s.dir, "settings.json") }

// Settings returns what is stored, or nothing.
func (s *Store) Settings() Settings {
	return load[settingsFile](s, s.settingsPath(), settingsVersion).Settings
}

// ChangeSetting queues a change to one setting, and keeps what other copies have set.
func (s *Store) ChangeSetting(name string, change func(*Settings)) {
	s.saves.Add("setting "+name, func() error {
		return update(s, s.settingsPath(), settingsVersion, func(file *settingsFile) { change(&file.Settings) })
	})
}
