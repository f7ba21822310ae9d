package highscores

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"game2048/internal/disk"
	"game2048/internal/highscores/format"
)

// File is a table on disk. It is read anew each time, so edits are seen.
type File struct {
	Path string
	// Initial is the content of a file that doesn't exist yet.
	Initial string
}

// Read returns the table as it is now.
func (f File) Read() (Table, error) {
	content, err := f.content()
	if err != nil {
		return Table{}, err
	}
	sheet, err := format.Parse(content)
	if err != nil {
		return Table{}, f.refusal(err)
	}
	return Table{Entries: highestFirst(sheet.Entries), Unread: sheet.Unread, Guessed: sheet.Guessed}, nil
}

func (f File) content() (string, error) {
	data, err := disk.Read(f.Path, format.MaxBytes)
	switch {
	case disk.Missing(err):
		return f.Initial, nil
	case errors.Is(err, disk.ErrTooLarge):
		return "", f.refusal(format.ErrTooLarge)
	}
	return string(data), err
}

func (f File) refusal(err error) error { return fmt.Errorf("can't use the table %s: %w", f.Path, err) }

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
