package disk

import (
	"errors"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestAPipeIsRefusedWithoutWaiting(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o644); err != nil {
		t.Fatal(err)
	}
	_, readErr := Read(pipe, 1)
	_, listErr := Names(pipe, 0)
	if readErr == nil || listErr == nil {
		t.Errorf("%v, and %v", readErr, listErr)
	}
}

// The files of /proc give their size as 0, like one that is written just after it was measured.
func TestAFileThatIsLongerThanItsSizeReadsWhole(t *testing.T) {
	const path = "/proc/self/status"
	data, err := Read(path, 1<<20)
	if err != nil || !strings.HasPrefix(string(data), "Name:") || !strings.HasSuffix(string(data), "\n") {
		t.Errorf("%q, %v", data, err)
	}
	if _, err := Read(path, 10); !errors.Is(err, ErrTooLarge) {
		t.Error(err)
	}
}
