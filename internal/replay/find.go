package replay

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"regexp"
	"strings"
)

// MaxCodeBytes is the limit on a text that holds a code. That of the longest game fits.
const MaxCodeBytes = 8 << 20

// ErrNoCode is for a text in which no word starts like a code.
var ErrNoCode = errors.New("there is no code in that: one starts with G, and ends the card that 2048 share prints")

// ParseCode reads the first code in a text, such as a card or a message. A chat may put
// anything around it, and may break it with anything but letters and digits.
func ParseCode(text string) (Shared, error) {
	words := strings.FieldsFunc(text, func(r rune) bool { return !isDigit(r) })
	// Many lines of a long wrapped code may happen to start with G. If the code is damaged, each would be
	// tried to the end of the text, so the budget limits the work.
	budget := 8 * len(words)
	failure := ErrNoCode
	for i, word := range words {
		if word[0] != codeVersion || budget < 0 {
			continue
		}
		data, read := readUntilChecksum(words[i:])
		if data != nil {
			return parseBytes(data)
		}
		budget -= read
		failure = errDamaged
	}
	return Shared{}, failure
}

// readUntilChecksum joins words until they end in their own checksum, which is the one way to
// tell the rest of a code from the rest of a sentence. It returns the bytes before that, or nil,
// and how many words it has read.
func readUntilChecksum(words []string) (data []byte, read int) {
	var digits string // those after the last whole block
	var sum uint32
	summed := 0
	for i, word := range words {
		digits += word
		if i == 0 {
			digits = digits[1:]
		}
		whole := len(digits) - len(digits)%blockDigits[blockBytes]
		blocks, ok := fromBase62(digits[:whole])
		if !ok {
			return nil, i + 1
		}
		data = append(data, blocks...)
		digits = digits[whole:]
		if end := len(data) - crc32.Size; end > summed {
			sum = crc32.Update(sum, crc32.IEEETable, data[summed:end])
			summed = end
		}
		last, ok := fromBase62(digits)
		all := append(data, last...) //nolint:gocritic // the next word may still belong to the last block
		if end := len(all) - crc32.Size; ok && end > 2+seedBytes &&
			crc32.Update(sum, crc32.IEEETable, all[summed:end]) == binary.BigEndian.Uint32(all[end:]) {
			return all[:end], i + 1
		}
	}
	return nil, len(words)
}

// CodeFile names the file for a code that is too long for a card.
func CodeFile(code string) string {
	return fmt.Sprintf("2048-game-%08x.txt", crc32.ChecksumIEEE([]byte(code)))
}

var codeFile = regexp.MustCompile(`2048-game-[0-9a-f]{8}\.txt`)

// CodeFileIn finds the name of a code's file in a card, or returns "".
func CodeFileIn(card string) string { return codeFile.FindString(card) }
