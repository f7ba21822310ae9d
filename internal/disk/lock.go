package disk

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"
)

// ErrLocked means that another process holds a lock.
var ErrLocked = errors.New("another copy of the game is using it")

const (
	lockRetry = 2 * time.Millisecond
	// A holder needs milliseconds, unless it has been suspended.
	lockPatience = 10 * time.Second
)

// Lock is an operating-system lock, so it ends with its process. Its file
// exists only while it is held, or after a kill.
type Lock struct{ file *flock.Flock }

// TryLock takes the lock at path, or fails at once with ErrLocked.
func TryLock(path string) (*Lock, error) {
	if err := os.MkdirAll(filepath.Dir(path), dirMode); err != nil {
		return nil, err
	}
	for {
		file := flock.New(path, flock.SetPermissions(fileMode))
		locked, err := file.TryLock()
		if err != nil {
			return nil, err
		}
		if !locked {
			return nil, ErrLocked
		}
		held, err := file.Stat()
		if err != nil {
			return nil, errors.Join(err, file.Unlock())
		}
		if current, err := os.Stat(path); err == nil && os.SameFile(held, current) {
			return &Lock{file: file}, nil
		}
		// The last holder removed this file while we were opening it.
		_ = file.Unlock()
	}
}

// WaitLock takes the lock that guards a shared file, waiting for its turn.
func WaitLock(guarded string) (*Lock, error) {
	path := filepath.Join(filepath.Dir(guarded), "."+filepath.Base(guarded)+".lock")
	for deadline := time.Now().Add(lockPatience); ; time.Sleep(lockRetry) {
		lock, err := TryLock(path)
		if !errors.Is(err, ErrLocked) {
			return lock, err
		}
		if time.Now().After(deadline) {
			return nil, fmt.Errorf("%s: %w", guarded, err)
		}
	}
}

// Release gives the lock up.
func (l *Lock) Release() {
	// Windows can't remove an open file, and removing one there just as
	// another process opens it would fail that process.
	if runtime.GOOS != "windows" {
		_ = os.Remove(l.file.Path())
	}
	_ = l.file.Unlock()
}
