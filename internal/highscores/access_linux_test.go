package highscores

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"
)

func TestAnAccessListStays(t *testing.T) {
	const name = "system.posix_acl_access"
	// The owner and user 1234 may write, and the group may read.
	list := []byte("\x02\x00\x00\x00" + "\x01\x00\x06\x00\xff\xff\xff\xff" + "\x02\x00\x06\x00\xd2\x04\x00\x00" +
		"\x04\x00\x04\x00\xff\xff\xff\xff" + "\x10\x00\x06\x00\xff\xff\xff\xff" + "\x20\x00\x00\x00\xff\xff\xff\xff")
	file := File{Path: filepath.Join(t.TempDir(), "table.txt")}
	check(t, os.WriteFile(file.Path, []byte("a, 9\n"), 0o640))
	if err := unix.Setxattr(file.Path, name, list, 0); err != nil {
		t.Skip("this file system has no access lists: ", err)
	}
	row, err := file.add(ours)
	check(t, err)
	_, err = file.rename(row, "b")
	check(t, err)
	got := make([]byte, len(list))
	if _, err := unix.Getxattr(file.Path, name, got); err != nil || !bytes.Equal(got, list) {
		t.Errorf("%q, %v", got, err)
	}
}
