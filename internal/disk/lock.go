package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"
)

// ErrLocked means that another process holds a lock.
var ErrLocked = errors.New("another copy of the game is using it")

const (
	lockRetry    = 2 * time.Millisecond
	maxLockTries = 100
	// A lock is held only for milliseconds, unless its holder has been suspended.
	lockPatience = 5 * time.Second
)

// Lock is an operating-system lock, so it ends with its process. Its file
// exists only while it is held, or after a kill.
type Lock struct{ file *flock.Flock }

// TryLock takes the lock at path, or fails at once with ErrLocked.
func TryLock(path string) (*Lock, error) {
	if err := os.MkdirAll(filepath.Dir(path), dirMode); err != nil {
		return nil, err
	}
	var err error
	for range maxLockTries {
		// NFS gives an exclusive lock only on a file that is open for writing. Elsewhere
		// reading is enough, which is all that another user's file may allow.
		var lock *Lock
		lock, err = lockFile(path, os.O_CREATE|os.O_RDWR)
		if errors.Is(err, fs.ErrPermission) {
			var readErr error
			lock, readErr = lockFile(path, os.O_RDONLY)
			if Missing(readErr) {
				continue // either its holder has just removed it, or we may not write to the directory
			}
			err = readErr
		}
		if err != nil || lock.Intact() {
			return lock, err
		}
		// The last holder removed this file while we were opening it.
		_, err = lock.file.Unlock(), ErrLocked
	}
	return nil, err
}

func lockFile(path string, flag int) (*Lock, error) {
	file := flock.New(path, flock.SetPermissions(fileMode), flock.SetFlag(flag))
	err := retry(func() error {
		locked, err := file.TryLock()
		if err == nil && !locked {
			return ErrLocked
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	_ = os.Chmod(path, fileMode) // other users must be able to open the lock too, whatever the umask
	return &Lock{file: file}, nil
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

// Intact reports whether the lock's file is still in its place. It isn't once its
// directory has been replaced.
func (l *Lock) Intact() bool {
	held, heldErr := l.file.Stat()
	current, err := os.Stat(l.file.Path())
	return heldErr == nil && err == nil && os.SameFile(held, current)
}

// Release gives the lock up, and removes its file.
func (l *Lock) Release() {
	if runtime.GOOS == "windows" { // an open file can't be removed there, so unlock first; the next holder's file is safe
		_ = l.file.Unlock()
		_ = os.Remove(l.file.Path())
		return
	}
	if l.Intact() {
		_ = os.Remove(l.file.Path())
	}
	_ = l.file.Unlock()
}
