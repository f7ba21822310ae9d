package plaintext

import (
	"os/exec"
	"runtime"
	"testing"
)

func TestAShellReadsAQuotedWordBack(t *testing.T) {
	if runtime.GOOS == "windows" {
		if got := ShellWord(`C:\My Games`) + ShellWord(`C:\Games`) + ShellWord(`C:\$a`); got != `"C:\My Games"C:\Games'C:\$a'` {
			t.Error(got)
		}
		return
	}
	words := []string{
		"plain", "my games", "it's", `"`, "$HOME", "a;b", "a&b", "a|b", "/*", "`a`", `a\b`, "#a", "(a)", "a\nb",
		"\x1b'\\\xff", "~", "",
	}
	for _, word := range words {
		output, err := exec.Command("bash", "-c", `printf '%s|' `+ShellWord(word)+" end").Output()
		if err != nil || string(output) != word+"|end|" {
			t.Errorf("%q came back as %q: %v", word, output, err)
		}
	}
}
