// Package assets holds the files that are built into the binary.
package assets

import _ "embed"

// HighScores is the table that classic mode starts with.
//
//go:embed HighScores.txt
var HighScores string
