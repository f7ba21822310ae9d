package store

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
)

const settingsVersion = 1

// Settings are the choices that a player need not make twice.
type Settings struct {
	// Name is the last name used, and EarlierNames are those before it, the latest first.
	Name         string   `json:"name,omitempty"`
	EarlierNames []string `json:"earlier_names,omitempty"`
	Theme        string   `json:"theme,omitempty"`
	Keys         string   `json:"keys,omitempty"`
	// Language is empty until the player has chosen one. It may be one that this release doesn't speak.
	Language string `json:"lang,omitempty"`
	// SecondTry is the one that was on screen when the player left, if any.
	SecondTry ID `json:"second_try,omitempty"`
}

var settingsKeys = []string{"version", "name", "earlier_names", "theme", "keys", "lang", "second_try"}

type settingsFile struct {
	header
	Settings
	// others are the keys that this release doesn't know, and keeps.
	others map[string]json.RawMessage
}

func (f *settingsFile) UnmarshalJSON(data []byte) error {
	type fields settingsFile
	if json.Unmarshal(data, &f.others) == nil {
		maps.DeleteFunc(f.others, func(key string, _ json.RawMessage) bool { return slices.Contains(settingsKeys, key) })
	}
	return json.Unmarshal(data, (*fields)(f))
}

func (f settingsFile) MarshalJSON() ([]byte, error) {
	type fields settingsFile
	own, err := json.Marshal(fields(f))
	if len(f.others) == 0 || err != nil {
		return own, err
	}
	others, err := json.Marshal(f.others)
	return slices.Concat(own[:len(own)-1], []byte(","), others[1:]), err
}

// isOurs is false for a file that has unknown keys and none of ours, as many programs have a settings.json.
func (f settingsFile) isOurs() bool {
	return len(f.others) == 0 || f.Name+f.Theme+f.Keys+f.Language != "" || f.SecondTry != ""
}

func (s *Store) settingsPath() string { return filepath.Join(s.dir, "settings.json") }

// Settings returns what is stored, or nothing.
func (s *Store) Settings() Settings {
	return load[settingsFile](s, s.settingsPath(), settingsVersion).Settings
}

// ChangeSetting queues a change to one setting, and keeps what other processes have set.
func (s *Store) ChangeSetting(name string, change func(*Settings)) {
	s.saves.Add("setting "+name, func() error {
		return update(s, s.settingsPath(), settingsVersion, func(file *settingsFile) { change(&file.Settings) })
	})
}
