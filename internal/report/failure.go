package report

import (
	"game2048/internal/plaintext"
	"game2048/internal/words"
)

// Error words an error for the full screen, as a whole sentence.
func Error(err error) words.Text { return words.Verbatim(plaintext.Sentence(err.Error())) }
