package plaintext

import (
	"fmt"
	"runtime"
	"strings"
)

// ShellWord quotes a word for this system's shells, if it needs that. The result is safe to print.
func ShellWord(word string) string {
	isSafe := Clean("'"+word+"'") == "'"+word+"'"
	switch {
	case runtime.GOOS == "windows" && strings.ContainsAny(word, "$`"): // PowerShell expands these in double quotes
		return Clean("'" + strings.ReplaceAll(word, "'", "''") + "'")
	case runtime.GOOS == "windows" && strings.ContainsAny(word, " \t'&|;<>(){}#,@"):
		return Clean(`"` + word + `"`)
	case runtime.GOOS == "windows":
		return Clean(word)
	case !isSafe:
		var escaped strings.Builder
		for _, b := range []byte(word) {
			if b < ' ' || b > '~' || b == '\'' || b == '\\' {
				fmt.Fprintf(&escaped, `\%03o`, b)
			} else {
				escaped.WriteByte(b)
			}
		}
		return "$'" + escaped.String() + "'"
	case word != "" && word[0] != '~' && !strings.ContainsAny(word, " '\"$&|;<>()*?[]{}#!`\\"):
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
