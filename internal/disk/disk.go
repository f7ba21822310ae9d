// Package disk reads, replaces and locks files so that neither a crash nor a
// second copy of the game can leave one half written.
package disk

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

const (
	dirMode  fs.FileMode = 0o755
	fileMode fs.FileMode = 0o644
)

// ErrTooLarge refuses a file that is over its limit.
var ErrTooLarge = errors.New("file too large")

// Read returns a regular file's content, unless it is over limit bytes.
func Read(path string, limit int64) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular(): // a pipe would block, and a device may never end
		return nil, fmt.Errorf("%s is not a regular file", path)
	case info.Size() > limit:
		return nil, ErrTooLarge
	}
	file, err := open(path, os.O_RDONLY)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	// The size is only a hint: another copy may have replaced the file since.
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	size, err := data.ReadFrom(io.LimitReader(file, limit+1))
	if size > limit {
		return nil, ErrTooLarge
	}
	return data.Bytes(), err
}

// retry outwaits a reader or a virus scanner that has a file open on Windows.
func retry(try func() error) error {
	const patience, pause = time.Second, 5 * time.Millisecond
	err := try()
	for deadline := time.Now().Add(patience); busy(err) && time.Now().Before(deadline); err = try() {
		time.Sleep(pause)
	}
	return err
}

func open(path string, flag int) (file *os.File, err error) {
	err = retry(func() error {
		file, err = os.OpenFile(path, flag, fileMode)
		return err
	})
	return file, err
}

// Remove removes a file, unless it has gone already.
func Remove(path string) error {
	if err := retry(func() error { return os.Remove(path) }); !Missing(err) {
		return err
	}
	return nil
}

// Missing reports whether err means that there is no such file.
func Missing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// Stage writes data, whole and synced, to a file that will later replace
// target, and gives it target's owner and permissions. The staged file may be
// left behind on failure.
func Stage(staged, target string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(staged), dirMode); err != nil {
		return err
	}
	file, err := open(staged, os.O_WRONLY|os.O_CREATE|os.O_TRUNC)
	if err != nil {
		return err
	}
	if info, statErr := os.Stat(target); statErr == nil {
		copyOwner(file, info)
		_ = file.Chmod(info.Mode().Perm()) // some file systems have no permissions
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Sync(), file.Close())
}

// Move renames a file in one step, making the directory that it goes to.
func Move(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), dirMode); err != nil {
		return err
	}
	if err := retry(func() error { return os.Rename(from, to) }); err != nil {
		return err
	}
	SyncDir(filepath.Dir(to))
	return nil
}

// SyncDir makes a directory's entries survive a power cut, on systems that can.
func SyncDir(path string) {
	if dir, err := os.Open(path); err == nil {
		_ = dir.Sync()
		_ = dir.Close()
	}
}

// Replace gives a file new content in one step. The caller holds its lock.
func Replace(path string, data []byte) error {
	staged := path + ".tmp"
	err := Stage(staged, path, data)
	if err == nil {
		err = Move(staged, path)
	}
	if err != nil {
		_ = os.Remove(staged)
	}
	return err
}
