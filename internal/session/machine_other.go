//go:build !darwin && !windows

package session

import (
	"os"
	"strings"
)

func computerID() string {
	for _, path := range []string{"/etc/machine-id", "/var/lib/dbus/machine-id", "/etc/hostid"} {
		data, _ := os.ReadFile(path)
		if id := strings.TrimSpace(string(data)); id != "" {
			return id
		}
	}
	return ""
}
