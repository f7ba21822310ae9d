package main

import "golang.org/x/sys/unix"

// useHugePages makes random access to a large table cheaper, if the system agrees.
func useHugePages(memory []byte) { _ = unix.Madvise(memory, unix.MADV_HUGEPAGE) }
