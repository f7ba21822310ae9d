package highscores

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"game2048/internal/disk"
)

var errTooLarge = errors.New("a table is limited to 16 MB: remove some rows, or move it away")

// File is a table on disk. It is read anew each time, so edits are seen.
type File struct {
	Path string
	// Initial is the content of a file that doesn't exist yet.
	Initial string
}

// Read returns the table as it is now.
func (f File) Read() (Table, error) {
	s, err := f.load()
	s.table.sort()
	return s.table, err
}

func (f File) load() (sheet, error) {
	data, err := disk.Read(f.Path, maxFileBytes)
	switch {
	case disk.Missing(err):
		data = []byte(f.Initial)
	case errors.Is(err, disk.ErrTooLarge):
		return sheet{}, f.refusal(errTooLarge)
	case err != nil:
		return sheet{}, err
	}
	s, err := parse(data)
	if err != nil {
		return sheet{}, f.refusal(err)
	}
	return s, nil
}

func (f File) refusal(err error) error { return fmt.Errorf("can't use the table %s: %w", f.Path, err) }

// Receipt lets a caller find out, even after a crash, whether an entry went in.
//
// It is the name of the new table, written beside the old one. The one rename
// that adds the entry also makes that name vanish, so no crash can come between
// the two.
type Receipt string

// Landed reports whether the entry of a kept receipt is in the table.
func (f File) Landed(receipt Receipt) bool {
	target := followLinks(f.Path)
	_, tableErr := os.Stat(target) // with the whole disk away, both are missing
	_, err := os.Lstat(filepath.Join(filepath.Dir(target), filepath.Base(string(receipt))))
	return receipt != "" && tableErr == nil && disk.Missing(err)
}

// Add adds an entry and returns its place. The id is unique to the entry, and
// the same on a retry. Just before the entry goes in, keep gets its receipt,
// and may stop it by failing.
func (f File) Add(entry Entry, id string, keep func(Receipt) error) (Place, error) {
	target := followLinks(f.Path)
	lock, err := disk.WaitLock(target)
	if err != nil {
		return Place{}, err
	}
	defer lock.Release()

	s, err := f.load()
	if err != nil {
		return Place{}, err
	}
	data, err := s.withEntry(entry)
	if err != nil {
		return Place{}, f.refusal(err)
	}
	if err := checkWritable(target); err != nil {
		return Place{}, err
	}
	staged := filepath.Join(filepath.Dir(target), "."+filepath.Base(target)+"."+id+".tmp")
	_, statErr := os.Lstat(staged)
	if err := disk.Stage(staged, target, data); err != nil {
		if statErr != nil { // an earlier try's file must stay: its receipt may be kept
			_ = os.Remove(staged)
		}
		return Place{}, err
	}
	disk.SyncDir(filepath.Dir(staged))
	if err := keep(Receipt(filepath.Base(staged))); err != nil {
		return Place{}, err
	}
	s.table.sort()
	return s.table.Place(entry.Score), disk.Move(staged, target)
}

// checkWritable honours a read-only table, which a rename alone would replace.
func checkWritable(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if disk.Missing(err) {
		return nil
	}
	if err != nil {
		return err
	}
	return file.Close()
}

// followLinks finds the file behind symbolic links, even if it doesn't exist yet.
func followLinks(path string) string {
	const maxLinks = 40
	for range maxLinks {
		if dir, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
			path = filepath.Join(dir, filepath.Base(path))
		}
		link, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(link) {
			link = filepath.Join(filepath.Dir(path), link)
		}
		path = link
	}
	return path
}
