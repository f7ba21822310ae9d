package highscores

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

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
	_, sheet, err := f.read()
	return tableOf(sheet), err
}

func (f File) read() (content string, sheet format.Sheet, err error) {
	var data []byte
	_, err = disk.Target(f.Path)
	if err == nil {
		data, err = disk.Read(f.Path, format.MaxBytes)
	}
	switch {
	case disk.Missing(err):
		data, err = []byte(f.Initial), nil
	case errors.Is(err, disk.ErrTooLarge):
		err = format.ErrTooLarge
	}
	content = string(data)
	if err == nil {
		sheet, err = format.Parse(content)
	}
	return content, sheet, f.refusal(err)
}

// RefusalError says why a table can't be read or written.
type RefusalError struct {
	Path  string
	Cause error
}

func (e RefusalError) Error() string {
	return fmt.Sprintf("can't use the table %s: %v", e.Path, e.Cause)
}

func (e RefusalError) Unwrap() error { return e.Cause }

func (f File) refusal(err error) error {
	if err == nil {
		return nil
	}
	return RefusalError{Path: f.Path, Cause: err}
}

// ofOtherRules matches what a table of other rules has after the name that it shares with this one:
// "-classic-5x5-2048" as the game names them, or such as "-256" and " 5x5" as people do.
var ofOtherRules = regexp.MustCompile(`(?i)^(-\w+-\dx\d-\d|[-_. ]*(classic|256|2048|\dx\d)([-_. ]|$))`)

// Copies lists the files beside the table that are named after it, as sync programs leave them.
func (f File) Copies() (paths []string) {
	dir, name := filepath.Split(f.Path)
	files, _ := os.ReadDir(cmp.Or(dir, "."))
	for _, file := range files {
		if !file.IsDir() && isNamedAsCopy(file.Name(), name) {
			paths = append(paths, filepath.Join(dir, file.Name()))
		}
	}
	return paths
}

func isNamedAsCopy(name, tableName string) bool {
	extension := filepath.Ext(tableName)
	stem := strings.TrimSuffix(tableName, extension)
	rest, hasStem := strings.CutPrefix(name, stem)
	if !hasStem || name == tableName {
		return false
	}
	next, _ := utf8.DecodeRuneInString(rest)
	last, _ := utf8.DecodeLastRuneInString(stem)
	isLongerWord := unicode.IsLetter(next) || unicode.IsDigit(next) && unicode.IsDigit(last)
	isTable := filepath.Ext(rest) == extension || strings.Contains(strings.ToLower(rest), "conflict")
	return isTable && !isLongerWord && !ofOtherRules.MatchString(rest)
}

// Locked is a table that no other process changes until Unlock. Make only one change, as it isn't read again.
type Locked struct {
	file    File
	lock    *disk.Lock
	content string
	sheet   format.Sheet
}

// Lock waits for its turn at the table, and reads it. It fails for one that can't be written.
func (f File) Lock() (*Locked, error) {
	target, err := disk.Target(f.Path)
	if err == nil {
		err = disk.CheckWritable(target)
	}
	if err != nil {
		return nil, f.refusal(err)
	}
	awaitEditor(target)
	l := &Locked{file: f}
	l.lock, err = disk.WaitLock(target)
	if err != nil {
		return nil, err
	}
	l.content, l.sheet, err = f.read()
	if err != nil {
		l.Unlock()
		return nil, err
	}
	return l, nil
}

// awaitEditor gives an editor, which takes no lock, a moment to finish a save: a file that has
// just been left empty, or in the middle of a line, is most likely about to be filled.
func awaitEditor(path string) {
	const savingTime, poll = time.Second, 10 * time.Millisecond
	for began := time.Now(); time.Since(began) < savingTime; time.Sleep(poll) {
		info, err := os.Stat(path)
		if err != nil || time.Since(info.ModTime()) > savingTime {
			return
		}
		data, _ := disk.Read(path, format.MaxBytes) // the real read, later, reports any error
		if text := strings.TrimRight(string(data), "\x00"); strings.HasSuffix(text, "\n") || strings.HasSuffix(text, "\r") {
			return
		}
	}
}

// Unlock lets the next process have the table.
func (l *Locked) Unlock() { l.lock.Release() }

// IsGuarded is false on a file system without locks.
func (l *Locked) IsGuarded() bool { return l.lock.Guards() }

// Table is the table as it was locked.
func (l *Locked) Table() Table { return tableOf(l.sheet) }

// Add adds a row at the end, and changes no byte that was there.
func (l *Locked) Add(entry Entry) (Row, error) {
	longer, err := l.sheet.Append(entry)
	if err != nil {
		return Row{}, l.file.refusal(err)
	}
	err = disk.Append(l.file.Path, []byte(longer[len(l.content):]))
	if disk.Missing(err) {
		err = disk.Replace(l.file.Path, []byte(longer))
	}
	entries := append(slices.Clip(l.sheet.Entries), entry)
	return rowAt(entries, len(entries)-1), err
}

// ErrChangesAccess refuses to change a row, as the new file would have another owner or access list.
var ErrChangesAccess = disk.ErrChangesAccess

// Replace puts another entry in a row, in one step, and changes nothing else. It fails with ErrEdited if
// the row is not there, and may fail with ErrChangesAccess.
func (l *Locked) Replace(old Row, entry Entry) (Row, error) {
	index := old.IndexIn(l.sheet.Entries)
	if index < 0 {
		return Row{}, l.file.refusal(ErrEdited)
	}
	content, err := l.sheet.Replace(index, entry)
	if err != nil {
		return Row{}, l.file.refusal(err)
	}
	if err := disk.ReplaceShared(l.file.Path, []byte(content)); err != nil {
		return Row{}, err
	}
	return rowAt(append(slices.Clone(l.sheet.Entries[:index]), entry), index), nil
}
