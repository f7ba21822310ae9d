package disk

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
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
			if err := errors.Join(os.WriteFile(staged, []byte(versions[i%2]), fileMode), os.Rename(staged, path)); err != nil && !busy(err) {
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
	if err := errors.Join(Replace(path, []byte("a")), Append(path, []byte("b"))); err != nil || strings.Join(synced, " ") != ".tmp: :a :ab" {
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
		if err = errors.Join(err, log.Append([]byte("a")), change()); err != nil || !errors.Is(log.Append([]byte("c")), ErrChanged) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAFailedOverwriteKeepsItsWholeCopy(t *testing.T) {
	dir := t.TempDir()
	staged, whole := filepath.Join(dir, "staged"), filepath.Join(dir, "table.whole.txt")
	syncFile = func(*os.File) error { return errors.New("full") }
	defer func() { syncFile = (*os.File).Sync }()
	err := errors.Join(os.WriteFile(staged, []byte("new"), fileMode), overwrite(filepath.Join(dir, "table.txt"), staged, []byte("new")))
	if data, _ := os.ReadFile(whole); string(data) != "new" || err == nil || !strings.Contains(err.Error(), whole) {
		t.Errorf("kept %q, and said %v", data, err)
	}
}
