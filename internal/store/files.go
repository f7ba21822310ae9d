package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"path/filepath"
	"regexp"
	"time"

	"game2048/internal/disk"
	"game2048/internal/plaintext"
)

// A game of the greatest length has 10 MB of moves, and may have as many steps.
const maxFileBytes = 64 << 20

const damagedDir = "damaged"

// A file that fails with one of these errors is never changed or set aside.
var (
	ErrNewer   = errors.New("it is from a newer version of 2048: upgrade to use it")
	ErrForeign = errors.New("it is not one of this game's files: move it, or use another --data-dir")
	ErrTooLong = errors.New("it is over the limit of 64 MB")
)

// DamagedError says what is wrong inside one of our files.
type DamagedError struct{ Detail error }

func (e DamagedError) Error() string { return "damaged: " + e.Detail.Error() }

func (e DamagedError) Unwrap() error { return e.Detail }

func damaged(detail error) error { return DamagedError{Detail: detail} }

func isDamaged(err error) bool {
	_, is := errors.AsType[DamagedError](err)
	return is
}

// UnusableFile is a file that could not be read.
type UnusableFile struct {
	Path  string
	Cause error
	// SetAside is where a damaged file was moved. Any other is left untouched.
	SetAside string
}

// header starts every stored file. Each kind of file counts its own versions.
type header struct {
	Version int `json:"version"`
}

func (h *header) version() *int { return &h.Version }

// document is a pointer to a kind of stored file.
type document[File any] interface {
	*File
	version() *int
	// isOurs tells the file from another program's that has the same name.
	isOurs() bool
}

var firstKey = regexp.MustCompile(`"([^"]*)"\s*:`)

func decode[File any, Doc document[File]](data []byte, newest int) (File, error) {
	var file, none File
	// Unmarshal goes on past a field of another type, so the version is known even if a newer
	// format has changed the rest.
	err := json.Unmarshal(data, &file)
	_, isBroken := errors.AsType[*json.SyntaxError](err)
	switch version := *Doc(&file).version(); {
	case version > newest:
		return none, ErrNewer
	case isBroken && !startsAsForeign(data):
		return none, damaged(errors.New("it is not whole JSON"))
	case version < 1 || !Doc(&file).isOurs():
		return none, ErrForeign
	case err != nil:
		return none, damaged(errors.New("a field has the wrong type"))
	}
	return file, nil
}

// startsAsForeign reports JSON whose first key is not the one that all of our files start with.
func startsAsForeign(data []byte) bool {
	match := firstKey.FindSubmatch(data)
	return match != nil && string(match[1]) != "version"
}

func readFile(path string) ([]byte, error) {
	data, err := disk.Read(path, maxFileBytes)
	if errors.Is(err, disk.ErrTooLarge) {
		err = ErrTooLong
	}
	if !bytes.HasPrefix(data, []byte("{")) { // an editor may have added a byte-order mark
		data = []byte(plaintext.Decode(string(data)))
	}
	return data, err
}

func read[File any, Doc document[File]](path string, newest int) (file File, err error) {
	data, err := readFile(path)
	if err != nil {
		return file, err
	}
	return decode[File, Doc](data, newest)
}

// load reads a file that the game can do without, and reports any trouble.
func load[File any, Doc document[File]](s *Store, path string, newest int) File {
	file, err := read[File, Doc](path, newest)
	s.report(path, err)
	return file
}

func write[File any](path string, file File) error {
	data, err := json.MarshalIndent(file, "", "  ")
	if err != nil {
		return err
	}
	return disk.Replace(path, append(data, '\n'))
}

// report tells of a file that could not be read, and sets it aside if it is ours and damaged.
// It says whether the path is now free to write to.
func (s *Store) report(path string, cause error) (free bool) {
	if cause == nil || disk.Missing(cause) {
		return true
	}
	if s.listener.Unusable == nil {
		return false
	}
	unusable := UnusableFile{Path: path, Cause: cause}
	aside := filepath.Join(s.dir, damagedDir, time.Now().Format("20060102-150405.000-")+filepath.Base(path))
	if isDamaged(cause) && disk.Move(path, aside) == nil {
		unusable.SetAside = aside
	}
	s.listener.Unusable(unusable)
	return unusable.SetAside != ""
}

// update changes a shared file under its lock, unless it must stay untouched.
func update[File any, Doc document[File]](s *Store, path string, newest int, change func(*File)) error {
	lock, err := disk.WaitLock(path)
	if err != nil {
		return err
	}
	defer lock.Release()
	file, err := read[File, Doc](path, newest)
	switch {
	case s.report(path, err):
	case errors.Is(err, ErrNewer), errors.Is(err, ErrForeign), errors.Is(err, ErrTooLong):
		return nil
	default: // the error may be temporary, so the queue tries again
		return err
	}
	*Doc(&file).version() = newest
	change(&file)
	return write(path, file)
}
