package replay

import (
	"fmt"
	"hash/crc32"
	"regexp"
)

// CodeFile names the file for a code that is too long for a card.
func CodeFile(code string) string {
	return fmt.Sprintf("2048-game-%08x.txt", crc32.ChecksumIEEE([]byte(code)))
}

var codeFile = regexp.MustCompile(`2048-game-[0-9a-f]{8}\.txt`)

// CodeFileIn finds the name that a card has for its code's file, or returns "".
func CodeFileIn(card string) string { return codeFile.FindString(card) }
