package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// Go's EvalSymlinks gives ENOTDIR behind a junction, which it takes for an irregular file, and
// "access denied" where it can't list a parent to learn a name's capitals.
func TestSavingWhereWindowsCannotResolveAPath(t *testing.T) {
	defer func() { evalSymlinks = filepath.EvalSymlinks }()
	for _, answer := range []error{syscall.ENOTDIR, fs.ErrNotExist, fs.ErrPermission} {
		evalSymlinks = func(string) (string, error) { return "", answer }
		dir := t.TempDir()
		file, link := filepath.Join(dir, "new", "table.txt"), filepath.Join(dir, "link.txt")
		err := errors.Join(Replace(file, []byte("a")), Replace(file, []byte("b")))
		want := "b"
		if os.Symlink(filepath.Join("new", "table.txt"), link) == nil && IsRegular(link) {
			err, want = errors.Join(err, Replace(link, []byte("c"))), "c"
		}
		if got, _ := Read(file, 9); err != nil || string(got) != want {
			t.Errorf("with %v: %q, %v", answer, got, err)
		}
	}
}

func TestAFileThatASyncProgramKeepsIsAFile(t *testing.T) {
	modes := map[fs.FileMode]bool{
		0o644: true, fs.ModeIrregular: true, fs.ModeIrregular | fs.ModeDir: false, fs.ModeNamedPipe: false,
	}
	for mode, want := range modes {
		if isFile(mode) != want {
			t.Errorf("%v: %v", mode, !want)
		}
	}
}

func TestARelativePathThatDoesNotExistYetIsItsOwnTarget(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, path := range []string{"file", filepath.Join("build", "file")} {
		if got, err := Target(path); got != path || err != nil {
			t.Errorf("%s stands for %s, %v", path, got, err)
		}
	}
}
