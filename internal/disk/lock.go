package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
)

// ErrLocked means that another process holds a lock.
var ErrLocked = errors.New("another copy of the game is using it")

// StillLockedError is ErrLocked for a file that has been waited for.
type StillLockedError struct{ Path string }

func (e StillLockedError) Error() string { return e.Path + ": " + ErrLocked.Error() }

func (StillLockedError) Unwrap() error { return ErrLocked }

const (
	lockRetry    = 2 * time.Millisecond
	maxLockTries = 100
	// A lock lasts only for milliseconds, unless its process has been suspended.
	lockPatience = 5 * time.Second
)

// hasMissedLocks is set once this process has met a file system without locks.
var hasMissedLocks atomic.Bool

// Lock is an operating-system lock, so it ends with its process. Its file
// exists only while it is locked, or after a kill.
type Lock struct {
	// file is nil on a file system without locks.
	file *flock.Flock
}

// TryLock takes the lock at path, or fails at once with ErrLocked. On a file system without locks
// it gives one that guards nothing, as saving unguarded is better than not saving.
func TryLock(path string) (*Lock, error) {
	if err := os.MkdirAll(filepath.Dir(path), dirMode); err != nil {
		return nil, err
	}
	for range maxLockTries {
		lock, err := lockExistingFile(path)
		if Missing(err) {
			// Making the file is a step of its own, as a refusal then means that the directory can't be written.
			lock, err = lockFile(path, os.O_CREATE|os.O_EXCL|os.O_RDWR)
		}
		if errors.Is(err, fs.ErrExist) {
			continue // another process has just made it
		}
		if err != nil || lock.Intact() {
			return lock, err
		}
		_ = lock.file.Unlock() // its holder removed it while we were opening it
	}
	return nil, ErrLocked
}

// lockExistingFile opens the file for writing if it may, as NFS locks no other. Elsewhere reading is enough,
// which is all that another user's file may allow.
func lockExistingFile(path string) (*Lock, error) {
	lock, err := lockFile(path, os.O_RDWR)
	if errors.Is(err, fs.ErrPermission) {
		return lockFile(path, os.O_RDONLY)
	}
	return lock, err
}

func lockFile(path string, flag int) (*Lock, error) {
	file := flock.New(path, flock.SetPermissions(fileMode), flock.SetFlag(flag))
	err := retry(path, triesToUse, func() error {
		locked, err := file.TryLock()
		if err == nil && !locked {
			return ErrLocked
		}
		return err
	})
	_, failedToOpen := errors.AsType[*fs.PathError](err)
	if isUnsupported(err) && !failedToOpen {
		hasMissedLocks.Store(true)
		_ = os.Remove(path)
		return &Lock{}, nil
	}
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
			return nil, StillLockedError{Path: guarded}
		}
	}
}

// Guards is false on a file system without locks, where no other process is kept out.
func (l *Lock) Guards() bool { return l.file != nil }

// Intact reports whether the lock's file is still in its place. It isn't once its
// directory has been replaced.
func (l *Lock) Intact() bool {
	if !l.Guards() {
		return true
	}
	locked, lockedErr := l.file.Stat()
	current, err := os.Stat(l.file.Path())
	return lockedErr == nil && err == nil && os.SameFile(locked, current)
}

// Release gives the lock up, and removes its file.
func (l *Lock) Release() {
	if !l.Guards() {
		return
	}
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
