// Package testwait says how long a test waits for a condition before it fails. The tests
// and tools use it; the game does not.
package testwait

import (
	"runtime/debug"
	"slices"
	"time"
)

// Patience is the longest that a test waits. It is generous, as only a failing test waits that long.
func Patience() time.Duration {
	if HasRaceDetector() {
		return 2 * time.Minute
	}
	return 20 * time.Second
}

// HasRaceDetector reports whether this program was built with -race, which slows the
// coach many times over.
func HasRaceDetector() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}
