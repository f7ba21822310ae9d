package store

import (
	"maps"
	"path/filepath"
)

const courseVersion = 1

type courseFile struct {
	header
	// Passed has a key for each drill that has been passed.
	Passed map[string]bool `json:"passed"`
}

func (f courseFile) isOurs() bool { return f.Passed != nil }

func (s *Store) coursePath() string { return filepath.Join(s.dir, "course.json") }

// PassedDrills has the keys of the drills that the player has passed.
func (s *Store) PassedDrills() map[string]bool {
	s.mu.Lock()
	passed := maps.Clone(s.drills)
	s.mu.Unlock()
	maps.Copy(passed, load[courseFile](s, s.coursePath(), courseVersion).Passed)
	return passed
}

// PassDrill records that a drill has been passed, and queues the write.
func (s *Store) PassDrill(key string) {
	s.mu.Lock()
	s.drills[key] = true
	s.mu.Unlock()
	s.saves.Add("drill "+key, func() error {
		return update(s, s.coursePath(), courseVersion, func(file *courseFile) {
			if file.Passed == nil {
				file.Passed = map[string]bool{}
			}
			file.Passed[key] = true
		})
	})
}
