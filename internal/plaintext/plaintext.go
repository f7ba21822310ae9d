// Package plaintext handles text, and knows nothing of games. It keeps text from a file or a player from
// acting on a terminal or a shell, sets text in columns, and has a little English grammar.
package plaintext

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	encodings "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// Clean returns one line of inert text: no escape sequences, control
// characters or marks that reverse its direction, and only ordinary spaces.
func Clean(text string) string {
	if !isPrintableASCII(text) {
		text = strings.ToValidUTF8(text, "\uFFFD")
		text = norm.NFC.String(strings.Map(inert, ansi.Strip(text)))
	}
	return strings.TrimSpace(text)
}

func isPrintableASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' })
}

func inert(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == '\uFEFF', r == '\u200B':
		return -1
	}
	return r
}

// Decode returns a file's bytes as UTF-8, if a byte-order mark says that they are UTF-16, and
// without the mark. Any other bytes come back as they are.
func Decode(data string) string {
	text, _, _ := transform.String(encodings.BOMOverride(transform.Nop), data) // what is broken becomes U+FFFD
	return text
}
