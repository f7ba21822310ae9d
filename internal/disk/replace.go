package disk

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// ErrChangesAccess refuses to replace a file with one that would belong to someone else, or be open to other people.
var ErrChangesAccess = errors.New("replacing the file would change its owner or who may use it")

// Replace gives a file new content in one step, and keeps its owner and permissions where it can. The
// caller holds the file's lock.
func Replace(path string, data []byte) error { return ReplaceWith(path, writes(data)) }

// ReplaceWith is Replace for content that is too large to hold twice.
func ReplaceWith(path string, write func(io.Writer) error) error { return stage(path, write, Move) }

// ReplaceShared is Replace for a file that others may use too. It fails with ErrChangesAccess, and leaves
// the file alone, where the new one can't have the old one's owner, permissions and access list.
func ReplaceShared(path string, data []byte) error {
	return stage(path, writes(data), func(staged, target string) error {
		if changesAccess(staged, target) {
			return ErrChangesAccess
		}
		return Move(staged, target)
	})
}

func writes(data []byte) func(io.Writer) error {
	return func(file io.Writer) error {
		_, err := file.Write(data)
		return err
	}
}

// stage writes new content beside a file, and then has it put in the file's place.
func stage(path string, write func(io.Writer) error, put func(staged, target string) error) error {
	target, err := Target(path)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(target), dirMode); err != nil {
		return err
	}
	file, err := createBeside(target)
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(file.Name()) }()
	copyAccess(file, target)
	if err := errors.Join(write(file), flush(file), file.Close()); err != nil {
		return err
	}
	return put(file.Name(), target)
}

// createBeside makes the file in which a target's new content is staged. It has the same name each time, so
// that what a kill has left goes at the next write. It has a name of its own where another process may be
// using that one for want of locks, and where what was left is another user's and can't be removed.
func createBeside(target string) (*os.File, error) {
	const ending = ".2048.tmp"
	stem := filepath.Join(filepath.Dir(target), "."+filepath.Base(target))
	staged := stem + ending
	if hasMissedLocks.Load() || Remove(staged) != nil {
		staged = fmt.Sprintf("%s.%08x%s", stem, rand.Uint32(), ending)
	}
	return open(staged, os.O_WRONLY|os.O_CREATE|os.O_EXCL)
}
