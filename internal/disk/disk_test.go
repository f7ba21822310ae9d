package disk

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestAFileThatIsBeingReplacedReadsWhole(t *testing.T) {
	dir := t.TempDir()
	path, versions := filepath.Join(dir, "file"), []string{"short", strings.Repeat("long", 100)}
	if err := Replace(path, []byte(versions[0])); err != nil {
		t.Fatal(err)
	}
	replaced := make(chan struct{})
	go func() {
		defer close(replaced)
		for i := range 3000 { // without Replace's syncs, to give the race many chances
			staged := filepath.Join(dir, "staged")
			// Windows refuses while the reader has the file open, which Move would wait out.
			err := errors.Join(os.WriteFile(staged, []byte(versions[i%2]), fileMode), os.Rename(staged, path))
			if err != nil && triesToReplace(path, err) == 1 {
				t.Error(err)
			}
		}
	}()
	for {
		select {
		case <-replaced:
			return
		default:
			if data, err := Read(path, 1000); err != nil || string(data) != versions[0] && string(data) != versions[1] {
				t.Errorf("read %q, %v", data, err)
				<-replaced
			}
		}
	}
}

func TestALockHasOneHolderWhileItsFileComesAndGoes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "tally")
	const writers, rounds = 8, 25
	var running sync.WaitGroup
	for range writers {
		running.Go(func() {
			for range rounds {
				lock, err := WaitLock(path)
				if err != nil {
					t.Error(err)
					return
				}
				data, _ := os.ReadFile(path)
				if err := os.WriteFile(path, append(data, '|'), fileMode); err != nil {
					t.Error(err)
				}
				lock.Release()
			}
		})
	}
	running.Wait()
	if data, _ := os.ReadFile(path); len(data) != writers*rounds {
		t.Errorf("%d marks", len(data))
	}
}

func TestEveryWriteIsSyncedBeforeItCounts(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	var synced []string
	syncFile = func(file *os.File) error {
		data, _ := os.ReadFile(path)
		synced = append(synced, filepath.Ext(file.Name())+":"+string(data))
		return nil
	}
	defer func() { syncFile = (*os.File).Sync }()
	err := errors.Join(Replace(path, []byte("a")), Append(path, []byte("b")))
	if err != nil || strings.Join(synced, " ") != ".tmp: :a :ab" {
		t.Errorf("synced %q, %v", synced, err)
	}
	syncFile = func(*os.File) error { return errors.New("full") }
	appendErr, replaceErr := Append(path, []byte("c")), Replace(path, []byte("d"))
	if data, _ := os.ReadFile(path); appendErr == nil || replaceErr == nil || string(data) != "ab" {
		t.Errorf("failed writes left %q", data)
	}
}

func TestALogNoticesAnotherWriter(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	for name, change := range map[string]func() error{
		"longer":  func() error { return Append(path, []byte("b")) },
		"touched": func() error { return os.Chtimes(path, time.Time{}, time.Now().Add(-time.Hour)) },
		"removed": func() error { return os.Remove(path) },
		"shorter, at the same time": func() error {
			info, _ := os.Stat(path)
			return errors.Join(os.Truncate(path, 0), os.Chtimes(path, time.Time{}, info.ModTime()))
		},
	} {
		log, err := StartLog(path, []byte("a"))
		err = errors.Join(err, log.Append([]byte("a")), change())
		if err != nil || !errors.Is(log.Append([]byte("c")), ErrChanged) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAFileSystemThatCannotSyncIsWrittenAllTheSame(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	syncFile = func(*os.File) error { return errors.ErrUnsupported }
	defer func() { syncFile = (*os.File).Sync }()
	err := errors.Join(Replace(path, []byte("a")), Append(path, []byte("b")))
	if data, _ := os.ReadFile(path); err != nil || string(data) != "ab" {
		t.Errorf("%q, %v", data, err)
	}
}

func TestAFailedReplacementLeavesASharedFileAsItWas(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "table.txt")
	if err := errors.Join(os.WriteFile(path, []byte("first"), fileMode), ReplaceShared(path, []byte("second"))); err != nil {
		t.Fatal(err)
	}
	syncFile = func(*os.File) error { return errors.New("full") }
	defer func() { syncFile = (*os.File).Sync }()
	err := ReplaceShared(path, []byte("third"))
	files, _ := os.ReadDir(dir)
	if data, _ := os.ReadFile(path); err == nil || string(data) != "second" || len(files) != 1 {
		t.Errorf("%q among %v, and %v", data, files, err)
	}
}

func TestWhatAKillLeftStagedGoesAtTheNextWrite(t *testing.T) {
	dir := t.TempDir()
	err := errors.Join(Touch(filepath.Join(dir, ".file.2048.tmp")), Replace(filepath.Join(dir, "file"), []byte("a")))
	if files, _ := os.ReadDir(dir); err != nil || len(files) != 1 {
		t.Errorf("%v, %v", files, err)
	}
}

func TestWithoutLocksOneWriterNeverPutsAnothersHalfInPlace(t *testing.T) {
	hasMissedLocks.Store(true)
	defer hasMissedLocks.Store(false)
	path := filepath.Join(t.TempDir(), "file")
	err := ReplaceWith(path, func(file io.Writer) error {
		_, err := io.WriteString(file, "slow")
		return errors.Join(err, Replace(path, []byte("the quick one")))
	})
	if data, _ := os.ReadFile(path); err != nil || string(data) != "slow" {
		t.Errorf("%q, %v", data, err)
	}
}

// On Windows a file that is open can't be replaced.
func TestReplacingWaitsForAReader(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "file")
		reader, err := os.Create(path)
		if err != nil {
			t.Fatal(err)
		}
		defer reader.Close()
		defer time.AfterFunc(500*time.Millisecond, func() { _ = reader.Close() }).Stop()
		if err := Replace(path, []byte("a")); err != nil {
			t.Error(err)
		}
	})
}

func TestReadGivesAFileWholeUpToItsLimit(t *testing.T) {
	const limit = 3
	path := filepath.Join(t.TempDir(), "file")
	for text, want := range map[string]error{"": nil, "abc": nil, "abcd": ErrTooLarge} {
		if err := os.WriteFile(path, []byte(text), fileMode); err != nil {
			t.Fatal(err)
		}
		if data, err := Read(path, limit); !errors.Is(err, want) || err == nil && string(data) != text {
			t.Errorf("%q gave %q, %v", text, data, err)
		}
	}
}
