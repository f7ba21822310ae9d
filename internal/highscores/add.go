package highscores

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"game2048/internal/disk"
	"game2048/internal/highscores/format"
)

// An editor takes no lock, so a table counts as saved once it has been left alone
// for a moment. An empty one is most likely about to be filled, and gets longer.
const (
	settleTime      = 100 * time.Millisecond
	emptySettleTime = time.Second
	pollInterval    = 10 * time.Millisecond
	// Together, well under the time that another copy waits for the lock.
	maxSettleWait = 3 * time.Second
	maxAttempts   = 5
)

var errKeepsChanging = errors.New("another program keeps changing it")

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

// ErrNotWanted means that an Addition's Wanted has said no.
var ErrNotWanted = errors.New("the entry is no longer wanted")

// Addition is an entry on its way into a table.
type Addition struct {
	Entry
	// ID is unique to the entry, and the same on a retry.
	ID string
	// Wanted is asked, with the table locked, whether the entry should take a place.
	Wanted func(Place) bool
	// Keep gets the receipt and the row, once, before it goes in, and may stop it by failing.
	Keep func(Receipt, Row) error
}

// Add adds an entry and returns its place. If the table changes meanwhile, Add
// starts over from what it has become.
func (f File) Add(a Addition) (Place, error) { return f.add(a, time.Sleep) }

func (f File) add(a Addition, sleep func(time.Duration)) (Place, error) {
	target := followLinks(f.Path)
	lock, err := disk.WaitLock(target)
	if err != nil {
		return Place{}, err
	}
	defer lock.Release()

	staged := filepath.Join(filepath.Dir(target), "."+filepath.Base(target)+"."+a.ID+".tmp")
	watch := watcher{path: target, sleep: sleep}
	for attempt := 0; attempt < maxAttempts && watch.settle(); attempt++ {
		content, err := f.content()
		if err != nil {
			return Place{}, err
		}
		sheet, err := format.Parse(content)
		if err != nil {
			return Place{}, f.refusal(err)
		}
		place := placeAmong(sheet.Entries, a.Score)
		if attempt == 0 && !a.Wanted(place) {
			return Place{}, ErrNotWanted
		}
		longer, row, err := sheet.Append(a.Entry)
		if err != nil {
			return Place{}, f.refusal(err)
		}
		err = stage(longer, staged, target)
		if err == nil && attempt == 0 {
			err = a.Keep(Receipt(filepath.Base(staged)), row)
		}
		if err != nil {
			return Place{}, err
		}
		// Times can be too coarse to show a change, so the content is compared too.
		if f.holds(content) && !watch.changed() {
			return place, disk.Move(staged, target)
		}
	}
	// The staged file stays, or its receipt would say that the entry went in.
	return Place{}, f.refusal(errKeepsChanging)
}

// stage writes a table beside its place.
func stage(content, staged, target string) error {
	if err := checkWritable(target); err != nil {
		return err
	}
	_, statErr := os.Lstat(staged)
	if err := disk.Stage(staged, target, []byte(content)); err != nil {
		if statErr != nil { // an earlier try's file must stay: its receipt may be kept
			_ = os.Remove(staged)
		}
		return err
	}
	// This table arrives whole, so it is dated as settled and the next copy of the
	// game needn't wait. Failing to date it costs only that wait.
	_ = os.Chtimes(staged, time.Time{}, time.Now().Add(-settleTime))
	disk.SyncDir(filepath.Dir(staged))
	return nil
}

// holds reports whether the table still has the given content.
func (f File) holds(content string) bool {
	data, err := disk.Read(f.Path, format.MaxBytes)
	if disk.Missing(err) {
		return content == f.Initial
	}
	return err == nil && string(data) == content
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

// watcher notices another program at work on a file.
type watcher struct {
	path  string
	sleep func(time.Duration)
	// seen is the file at the last look, or nil if it was missing.
	seen    fs.FileInfo
	existed bool
	waited  time.Duration
}

// changed looks at the file, and reports whether it differs from the last look.
func (w *watcher) changed() bool {
	before := w.seen
	w.seen, _ = os.Stat(w.path) // reading the file reports any error
	w.existed = w.existed || w.seen != nil
	if before == nil || w.seen == nil {
		return before != w.seen
	}
	return before.Size() != w.seen.Size() || !before.ModTime().Equal(w.seen.ModTime())
}

// settle waits until the file seems saved. It reports false if that takes too long.
func (w *watcher) settle() bool {
	w.changed()
	for left := w.timeToSettle(); left > 0; {
		if w.waited >= maxSettleWait {
			return false
		}
		w.sleep(pollInterval)
		w.waited, left = w.waited+pollInterval, left-pollInterval
		if w.changed() {
			left = w.timeToSettle()
		}
	}
	return true
}

// timeToSettle is how much longer the file must stay as it was last seen.
func (w *watcher) timeToSettle() time.Duration {
	switch {
	case w.seen == nil && w.existed: // some editors move the old file away first
		return emptySettleTime
	case w.seen == nil:
		return 0
	}
	age := max(time.Since(w.seen.ModTime()), 0) // another machine's clock may be ahead
	if w.seen.Size() == 0 {
		return emptySettleTime - age
	}
	return settleTime - age
}
