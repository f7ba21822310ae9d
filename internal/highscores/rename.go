package highscores

import (
	"path/filepath"
	"time"

	"game2048/internal/disk"
	"game2048/internal/highscores/format"
)

// Row is an entry as it was written, by which it can be found again.
type Row = format.Row

// ErrEdited means that a row is no longer in the table as it was written.
var ErrEdited = format.ErrEdited

// Rename changes the name in a row, and no other byte. The file is replaced in one step.
func (f File) Rename(row Row, name string) (Row, error) {
	target := followLinks(f.Path)
	lock, err := disk.WaitLock(target)
	if err != nil {
		return Row{}, err
	}
	defer lock.Release()
	if watch := (watcher{path: target, sleep: time.Sleep}); !watch.settle() {
		return Row{}, f.refusal(errKeepsChanging)
	}
	content, err := f.content()
	if err != nil {
		return Row{}, err
	}
	sheet, err := format.Parse(content)
	if err != nil {
		return Row{}, f.refusal(err)
	}
	renamed, row, err := sheet.Rename(row, name)
	if err != nil {
		return Row{}, err
	}
	staged := filepath.Join(filepath.Dir(target), "."+filepath.Base(target)+".tmp")
	defer disk.Remove(staged) //nolint:errcheck // the next Rename writes over it
	if err := stage(renamed, staged, target); err != nil {
		return Row{}, err
	}
	if !f.holds(content) {
		return Row{}, f.refusal(errKeepsChanging)
	}
	return row, disk.Move(staged, target)
}
