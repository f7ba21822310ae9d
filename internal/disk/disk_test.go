package disk

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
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
