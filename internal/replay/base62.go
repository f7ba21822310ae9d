package replay

import (
	"math/big"
	"slices"
	"strings"
)

// Base 62 has no character that a shell or a chat treats as special. It is written
// in blocks of eight bytes, so that the time to convert a code grows only in step with its length.
const (
	base       = 62
	blockBytes = 8
)

// blockDigits is the number of digits for a block of each length.
var blockDigits = []int{0, 2, 3, 5, 6, 7, 9, 10, 11}

func toBase62(data []byte) string {
	var text strings.Builder
	var number big.Int
	for block := range slices.Chunk(data, blockBytes) {
		digits := number.SetBytes(block).Text(base)
		text.WriteString(strings.Repeat("0", blockDigits[len(block)]-len(digits)) + digits)
	}
	return text.String()
}

func fromBase62(text string) (data []byte, ok bool) {
	var number big.Int
	for block := range slices.Chunk([]byte(text), blockDigits[blockBytes]) {
		size := slices.Index(blockDigits, len(block))
		if _, ok := number.SetString(string(block), base); !ok || size < 0 || number.BitLen() > 8*size {
			return nil, false
		}
		data = append(data, number.FillBytes(make([]byte, size))...)
	}
	return data, true
}

func isDigit(r rune) bool {
	return r >= '0' && r <= '9' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z'
}
