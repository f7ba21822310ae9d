package highscores

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"
)

const accessList = "system.posix_acl_access"

// By this list the owner and user 1234 may write, and the group may read.
var list = []byte("\x02\x00\x00\x00" + "\x01\x00\x06\x00\xff\xff\xff\xff" + "\x02\x00\x06\x00\xd2\x04\x00\x00" +
	"\x04\x00\x04\x00\xff\xff\xff\xff" + "\x10\x00\x06\x00\xff\xff\xff\xff" + "\x20\x00\x00\x00\xff\xff\xff\xff")

func TestAnAccessListStays(t *testing.T) {
	file := File{Path: filepath.Join(t.TempDir(), "table.txt")}
	check(t, os.WriteFile(file.Path, []byte("a, 9\n"), 0o640))
	if err := unix.Setxattr(file.Path, accessList, list, 0); err != nil {
		t.Skip("this file system has no access lists: ", err)
	}
	row, err := file.add(ours)
	check(t, err)
	_, err = file.rename(row, "b")
	check(t, err)
	got := make([]byte, len(list))
	if _, err := unix.Getxattr(file.Path, accessList, got); err != nil || !bytes.Equal(got, list) {
		t.Errorf("%q, %v", got, err)
	}
}

func TestATableGainsNoAccessListFromItsDirectory(t *testing.T) {
	file := File{Path: filepath.Join(t.TempDir(), "table.txt")}
	row, err := file.add(ours)
	check(t, err)
	if err := unix.Setxattr(filepath.Dir(file.Path), "system.posix_acl_default", list, 0); err != nil {
		t.Skip("this file system has no access lists: ", err)
	}
	_, err = file.rename(row, "b")
	check(t, err)
	if _, err := unix.Getxattr(file.Path, accessList, nil); err == nil {
		t.Error("the table has an access list")
	}
}
