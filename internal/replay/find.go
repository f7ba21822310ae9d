package replay

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"strings"
)

// MaxCodeBytes is the limit on a text that holds a code. That of the longest game fits.
const MaxCodeBytes = 8 << 20

// ErrNoCode is for a text in which nothing even starts as a code does.
var ErrNoCode = errors.New("there is no code in that: one starts with G, and ends the card that 2048 share prints")

// ParseCode reads the first code in a text, such as a card or a message. A chat may put
// anything around it, and may break it with anything but letters and digits.
func ParseCode(text string) (Shared, error) {
	const mostStarts = 50 // a long code, when wrapped, has more lines that start as it does
	words := strings.FieldsFunc(text, func(r rune) bool { return !isDigit(r) })
	starts := 0
	for i, word := range words {
		if word[0] != codeVersion || starts == mostStarts {
			continue
		}
		starts++
		if data, found := readUntilChecksum(words[i:]); found {
			return parseBytes(data)
		}
	}
	if starts == 0 {
		return Shared{}, ErrNoCode
	}
	return Shared{}, errDamaged
}

// readUntilChecksum joins words until they end in their own checksum, which is the one way to
// tell the rest of a code from the rest of a sentence. It returns the bytes before that.
func readUntilChecksum(words []string) (data []byte, found bool) {
	var digits string // those after the last whole block
	var sum uint32
	summed := 0
	for i, word := range words {
		if digits += word; i == 0 {
			digits = digits[1:]
		}
		whole := len(digits) - len(digits)%blockDigits[blockBytes]
		blocks, ok := fromBase62(digits[:whole])
		if !ok {
			return nil, false
		}
		data, digits = append(data, blocks...), digits[whole:]
		if end := len(data) - crc32.Size; end > summed {
			sum, summed = crc32.Update(sum, crc32.IEEETable, data[summed:end]), end
		}
		last, ok := fromBase62(digits)
		all := append(data, last...) //nolint:gocritic // the next word may still belong to the last block
		if end := len(all) - crc32.Size; ok && end > 2+seedBytes &&
			crc32.Update(sum, crc32.IEEETable, all[summed:end]) == binary.BigEndian.Uint32(all[end:]) {
			return all[:end], true
		}
	}
	return nil, false
}
