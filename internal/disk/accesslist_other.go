//go:build unix && !linux

package disk

import "os"

// On macOS and the BSDs only C's library shows a file's access list, so none is seen here.
func accessListsOf(string) map[string]string { return nil }

func setAccessLists(*os.File, map[string]string) {}
