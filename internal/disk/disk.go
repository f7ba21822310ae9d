// Package disk reads, replaces and locks files so that neither a crash nor a
// second process can leave one half written.
package disk

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

const (
	dirMode  fs.FileMode = 0o700 // as the XDG specification asks
	fileMode fs.FileMode = 0o644
)

// ErrTooLarge refuses a file that is over its limit.
var ErrTooLarge = errors.New("file too large")

// NotAFileError refuses to read a directory, a pipe or a device.
type NotAFileError struct{ Path string }

func (e NotAFileError) Error() string { return e.Path + " is not a regular file" }

// DanglingLinkError refuses a link that leads nowhere.
type DanglingLinkError struct{ Path string }

func (e DanglingLinkError) Error() string {
	return e.Path + " is a link to something that isn't there: mount or create that"
}

// Read returns a regular file's content, unless it is over limit bytes. It makes as few calls to the system
// as it can, which are half the cost of listing many games.
func Read(path string, limit int64) ([]byte, error) {
	file, err := open(path, os.O_RDONLY|syscall.O_NONBLOCK) // opening a pipe would otherwise wait for its writer
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, err
	case !isFile(info.Mode()):
		return nil, NotAFileError{Path: path}
	case info.Size() > limit:
		return nil, ErrTooLarge
	}
	data := make([]byte, info.Size()+1)
	size, err := file.Read(data)
	if err == nil && int64(size) == info.Size() {
		return data[:size], nil
	}
	// The file is empty or is changing, or the system gives it in parts.
	data, err = io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(data[:size]), file), limit+1))
	if int64(len(data)) > limit {
		return nil, ErrTooLarge
	}
	return data, err
}

// Names lists a directory, in no order. It stops at most names, unless that is 0.
func Names(path string, most int) ([]string, error) {
	// The dot makes this fail for a pipe, which would block.
	dir, err := os.Open(path + string(filepath.Separator) + ".")
	if err != nil {
		return nil, err
	}
	defer dir.Close()
	return dir.Readdirnames(most)
}

// IsRegular reports whether there is a file at a path that can be opened without waiting.
func IsRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && isFile(info.Mode())
}

// isFile is false for a pipe, which would block, and for a device, which may never end. Windows
// calls a file that a sync program keeps "irregular", and that is a file like any other.
func isFile(mode fs.FileMode) bool { return (mode &^ fs.ModeIrregular).IsRegular() }

// retry tries again while a reader or a virus scanner has a file open on Windows, for about a second at most.
func retry(path string, triesAfter func(path string, err error) int, try func() error) error {
	const pause = 5 * time.Millisecond
	for tries := 1; ; tries++ {
		err := try()
		if err == nil || tries >= triesAfter(path, err) {
			return err
		}
		time.Sleep(pause)
	}
}

func open(path string, flag int) (file *os.File, err error) {
	err = retry(path, triesToUse, func() error {
		file, err = os.OpenFile(path, flag, fileMode)
		return err
	})
	return file, err
}

// Remove removes a file, unless it has gone already.
func Remove(path string) error {
	if err := retry(path, triesToUse, func() error { return os.Remove(path) }); !Missing(err) {
		return err
	}
	return nil
}

// Missing reports whether err means that there is no such file.
func Missing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// Target is the file that a path stands for, behind any symbolic links. The file need not exist, but
// a dangling link is an error, as it may lead into a drive that isn't mounted.
func Target(path string) (string, error) {
	for existing := path; ; existing = filepath.Dir(existing) {
		if _, err := os.Lstat(existing); Missing(err) && existing != filepath.Dir(existing) {
			continue
		}
		if _, err := os.Stat(existing); Missing(err) {
			return "", DanglingLinkError{Path: existing}
		}
		// On Windows this fails behind a junction, or below a directory that can't be listed. The
		// system follows those by itself, so only a link to the file is left to follow.
		target, err := evalSymlinks(existing)
		if err != nil {
			target = existing
			if link, err := os.Readlink(path); err == nil && filepath.IsAbs(link) {
				target = link
			} else if err == nil {
				target = filepath.Join(filepath.Dir(path), link)
			}
		}
		rest, err := filepath.Rel(existing, path)
		return filepath.Join(target, rest), err
	}
}

// evalSymlinks is a variable so that tests can make it fail as it does on Windows.
var evalSymlinks = filepath.EvalSymlinks

// syncFile is a variable so that tests can check that it is called. Otherwise only a power cut would show it.
var syncFile = (*os.File).Sync

// flush makes what was written survive a power cut, on a file system that can.
func flush(file *os.File) error {
	if err := syncFile(file); !isUnsupported(err) {
		return err
	}
	return nil
}

// Append adds to the end of a file, in place, which keeps its links, owner and access lists.
// After a failure the file is as it was.
func Append(path string, data []byte) error {
	file, err := open(path, os.O_WRONLY|os.O_APPEND)
	if err != nil {
		return err
	}
	before, err := file.Stat()
	if err != nil {
		return errors.Join(err, file.Close())
	}
	_, err = file.Write(data)
	err = errors.Join(err, flush(file), file.Close())
	if err != nil {
		_ = os.Truncate(path, before.Size()) // a full disk may have taken a part
	}
	return err
}

// CheckWritable fails for a file that exists and may not be written.
func CheckWritable(path string) error {
	file, err := open(path, os.O_WRONLY)
	if err == nil {
		return file.Close()
	}
	if Missing(err) {
		return nil
	}
	return err
}

// Touch makes an empty file, which even a full disk has room for.
func Touch(path string) error { return os.WriteFile(path, nil, fileMode) }

// Move renames a file in one step, making the directory that it goes to.
func Move(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), dirMode); err != nil {
		return err
	}
	if err := retry(to, triesToReplace, func() error { return os.Rename(from, to) }); err != nil {
		return err
	}
	// This makes the new name survive a power cut, on systems that can.
	if dir, err := os.Open(filepath.Dir(to)); err == nil {
		_ = flush(dir)
		_ = dir.Close()
	}
	return nil
}
