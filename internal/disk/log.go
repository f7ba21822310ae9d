package disk

import (
	"errors"
	"io/fs"
	"os"
)

// ErrChanged means that a Log's file was replaced, edited or removed.
var ErrChanged = errors.New("another program has changed the file")

// Log is a file that grows at its end.
type Log struct {
	path string
	// left is the file as this process left it.
	left fs.FileInfo
}

// StartLog replaces a file, and returns it ready to be added to.
func StartLog(path string, data []byte) (*Log, error) {
	if err := Replace(path, data); err != nil {
		return nil, err
	}
	left, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	return &Log{path: path, left: left}, nil
}

// Size is the length of the file.
func (l *Log) Size() int64 { return l.left.Size() }

// Append adds to the file and syncs it. After a failure, start the log again.
func (l *Log) Append(data []byte) error {
	found, err := os.Stat(l.path)
	if err != nil || found.Size() != l.left.Size() || !found.ModTime().Equal(l.left.ModTime()) {
		return ErrChanged
	}
	if err := Append(l.path, data); err != nil {
		return err
	}
	left, err := os.Stat(l.path)
	if err == nil {
		l.left = left
	}
	return err
}
