//go:build unix

package main

import (
	"strings"
	"testing"

	"game2048/internal/words"
)

func newGameIn(code words.Code) string { return code.Load().Translate(words.Say("New Game")) }

func TestTheLanguageIsTheFlagsOrTheStoredOneOrTheSystems(t *testing.T) {
	h := newHome(t)
	h.env = append(h.env, "LANG=de_DE.UTF-8")
	if w := h.open(usual).sees(newGameIn("de")).quits(); strings.Contains(w.Output(), "Resume with") {
		t.Error("the line that is left on leaving is English")
	}
	h.open(usual, "--ascii").sees("New Game").quits()
	h.open(usual, "--lang", "ZH").sees(newGameIn("zh")).quits()
	h.open(usual).sees(newGameIn("zh")).quits()
	h.open(usual, "--lang", "en").sees("New Game").quits()
	h.open(usual).sees("New Game").quits()
}

func TestTheLinuxConsoleGetsRussianButNoChinese(t *testing.T) {
	h := newHome(t)
	h.env = append(h.env, "TERM=linux")
	h.open(usual, "--lang", "ru").sees(newGameIn("ru")).quits()
	h.open(usual, "--lang", "zh").sees("New Game").quits()
}

func TestAnUnknownLanguageInTheSettingsGivesEnglishAndIsKept(t *testing.T) {
	h := newHome(t)
	h.env = append(h.env, "LANG=de_DE.UTF-8")
	h.write("settings.json", `{"version":1,"lang":"tlh"}`)
	h.open(usual).sees("New Game").types("c").sees("Theme").quits()
	if settings := h.file("settings.json"); !strings.Contains(settings, `"tlh"`) || !strings.Contains(settings, "theme") {
		t.Error(settings)
	}
}

func TestAnUnknownLanguageFlagListsTheCodes(t *testing.T) {
	cmd := newHome(t).command(binary, "--lang", "fr")
	output, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != 2 || !strings.Contains(string(output), "en, de, es, ru or zh") {
		t.Errorf("%d: %s", cmd.ProcessState.ExitCode(), output)
	}
}

func TestLineModeAndTheCommandsStayEnglish(t *testing.T) {
	transcript := func(locale, settings string) (text string) {
		h := &home{T: t, dir: t.TempDir(), env: []string{"LANG=" + locale, "USER=pat"}}
		h.write("settings.json", settings)
		h.write("HighScores.txt", "Ann, 900\n")
		for _, command := range []string{
			"--seed 3 --guide", "scores", "stats", "learn", "puzzles", "hint --board 2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,64",
			"review --seed 3 --moves wdsa --board 2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,128", "history --mode 256", "scores --help",
		} {
			args := append(strings.Fields(command), "--data-dir", h.dir)
			text += strings.ReplaceAll(h.run("wasd\nhint\nundo\nhelp\n", args...), h.dir, "DIR")
		}
		return text
	}
	english := transcript("C.UTF-8", `{"version":1}`)
	if transcript("de_DE.UTF-8", `{"version":1}`) != english || transcript("C.UTF-8", `{"version":1,"lang":"zh"}`) != english {
		t.Error("the language changes what a script reads")
	}
}
