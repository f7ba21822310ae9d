package main

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"

	"game2048/internal/game"
)

// withoutLocks makes every lock fail, as it does on a file system that has none, for the programs that the
// test starts from now on. They inherit that from the test's thread, which ends with the test.
func (h *home) withoutLocks(answer syscall.Errno) {
	runtime.LockOSThread()
	rules := []unix.SockFilter{
		{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS}, // the number of the system call
		{Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: unix.SYS_FLOCK, Jf: 1},
		{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ERRNO | uint32(answer)},
		{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ALLOW},
	}
	filter := unix.SockFprog{Len: uint16(len(rules)), Filter: &rules[0]}
	h.ok(unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
	_, _, errno := unix.Syscall(unix.SYS_PRCTL, unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, uintptr(unsafe.Pointer(&filter)))
	if errno != 0 {
		h.Skip("this system can't filter calls: ", errno)
	}
}

func TestAFileSystemWithoutLocksIsSavedToAndToldOnce(t *testing.T) {
	const told = "Saving without locks"
	for _, answer := range []syscall.Errno{unix.ENOSYS, unix.ENOLCK, unix.ENOTSUP} {
		t.Run(unix.ErrnoName(answer), func(t *testing.T) {
			h := newHome(t)
			h.withoutLocks(answer)
			if output := h.run(lotsOfMoves, "-m", "256"); strings.Count(output, told) != 1 || h.checkBooks() != 1 {
				t.Errorf("%s\nThe table is %q", output, h.file(tableOf[game.Refreshing].file))
			}
			h.play(usual).types("wasd").sees(told).quits()
			if games := h.history(); games[0].Finished || games[0].Moves == "" || h.file("best.json") == "" {
				t.Errorf("%+v", games)
			}
			if locks := must(os.ReadDir(filepath.Join(h.dir, "locks"))); len(locks) > 0 {
				t.Errorf("%v are left", locks)
			}
		})
	}
}

func TestRenameWorksWithoutLocks(t *testing.T) {
	h := newHome(t)
	h.withoutLocks(unix.ENOLCK)
	h.write("HighScores.txt", "Annn, 900\n")
	h.play(usual).types("t").sees("Annn").types("eAnn\r").sees("Saving without locks").quits()
	if got := h.file("HighScores.txt"); got != "Ann, 900\n" {
		t.Errorf("the table is %q", got)
	}
}
