package terminal

import (
	"bytes"
	"os"
	"slices"

	"github.com/charmbracelet/x/ansi"
)

const maxPasteBytes = 64 << 10

// Ctrl+C, as most terminals send it, and as two newer protocols do.
var interrupts = []string{"\x03", "\x1b[99;5u", "\x1b[27;5;99~"}

// PasteLimiter reads the terminal's input, and cuts a long paste short. Bubble Tea would
// hold all of it in memory, and has no setting for that. Ctrl+C ends a paste whose end
// marker never came.
type PasteLimiter struct {
	*os.File
	pasting bool
	// pasted counts the bytes of this paste, and matched those of the next marker.
	pasted, matched int
	buffer          []byte
}

// Read reads what the terminal has sent.
func (l *PasteLimiter) Read(out []byte) (int, error) {
	// There must be room to put the marker that ends a paste back in.
	size := max(len(out)-2*len(ansi.BracketedPasteEnd), 1)
	l.buffer = slices.Grow(l.buffer[:0], size)[:size]
	n, err := l.File.Read(l.buffer)
	return copy(out, l.filter(out[:0], l.buffer[:n])), err
}

func (l *PasteLimiter) filter(kept, read []byte) []byte {
	for _, b := range read {
		dropping := l.pasting && l.pasted >= maxPasteBytes
		l.pasted++
		if !dropping {
			kept = append(kept, b)
		}
		if l.completesMarker(b) {
			l.pasting = !l.pasting
			l.pasted = 0
			if dropping {
				kept = append(kept, ansi.BracketedPasteEnd...)
			}
		}
	}
	// A Ctrl+C at the very end of a read was typed: one in pasted text would have more bytes after it.
	if l.pasting && slices.ContainsFunc(interrupts, func(key string) bool { return bytes.HasSuffix(read, []byte(key)) }) {
		l.pasting = false
		l.matched = 0
		return append(kept, ansi.BracketedPasteEnd+interrupts[0]...)
	}
	return kept
}

func (l *PasteLimiter) completesMarker(b byte) bool {
	marker := ansi.BracketedPasteStart
	if l.pasting {
		marker = ansi.BracketedPasteEnd
	}
	if b != marker[l.matched] {
		l.matched = 0
	}
	if b == marker[l.matched] {
		l.matched++
	}
	complete := l.matched == len(marker)
	l.matched %= len(marker)
	return complete
}
