package tui

import (
	"regexp"
	"strings"
	"testing"

	"game2048/internal/game"
	"game2048/internal/tui/terminal"
	"game2048/internal/tui/theme"
	"game2048/internal/words"
)

func TestEachBoardKeepsItsGameAndItsBest(t *testing.T) {
	r := newRig(t).stored("g", circling(classic, 3, 30), nil).resuming(classic).sees("o options")
	r.slowly("o").sees("4x4 to 2048 · Best 184 · ► a game is waiting").slowly("→").sees("5x5 to 2048 · Best 0\n")
	five := r.slowly("\r").sees("Move 0").slowly("wasdwasd").player.Current().State()
	if five.Rules.Size != 5 || five.Score == 0 {
		t.Fatalf("%+v", five)
	}
	r.clicks("options").clicks("3x3").sees("3x3 to 256").clicks("done").sees("Refreshing Game - 256")
	r.slowly("o→⎋").sees("Move 30")
	r = r.restarted(classic).sees("Move 30").slowly("o→").sees("a game is waiting").slowly("\r").misses("Options")
	if r.player.Current().State() != five {
		t.Errorf("came back to %+v", r.player.Current().State())
	}
}

func TestClosingTheOptionsKeepsRulesThatAFlagChose(t *testing.T) {
	r := newRig(t).aboutToLose().slowly("o→←\r").sees("Move 26")
	if r.player.Current().Rules() != lostGame.Rules {
		t.Error(r.text())
	}
}

func TestABoardThatTheWindowCannotHoldSaysSo(t *testing.T) {
	const board = "2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0"
	r := newRig(t).practising(terminal.Terminal{}, board).resize(40, 14).slowly("o←←").sees("needs a window of")
	r.slowly("↓\r").sees("► Board", "needs a window of").slowly("⎋").sees("Practice")
	r.slowly("o←←").resize(80, 24).misses("needs a window").slowly("\r").sees("Move 0")
	if r.player.Current().Rules().Size != game.MaxSize || r.app.frame.TooSmall {
		t.Error(r.text())
	}
}

func TestTheColoursChangeAtOnceAndAreRemembered(t *testing.T) {
	r := newRig(t).resuming(classic).slowly("o↑→").sees("[contrast]").slowly("c").sees("[terminal]")
	if r.app.theme != theme.Named("terminal") || r.player.Settings().Theme != "terminal" {
		t.Error(r.app.theme.Name, r.player.Settings())
	}
}

func TestALanguageShowsAtOnceAndLosesNothing(t *testing.T) {
	r := ended(newRig(t)).slowly("⎋").sees("threw the game")
	english := r.text()
	for _, code := range words.Codes()[1:] {
		r.slowly("o").clicks(code.About().Name).slowly("\r")
		if text := r.text(); strings.Contains(text, "threw the game") || !strings.Contains(text, "27") {
			t.Error(text)
		}
		if stored := r.player.Settings().Language; stored != string(code) {
			t.Errorf("%s is stored for %s", stored, code)
		}
	}
	if r.slowly("o").clicks("English").slowly("⎋").text() != english {
		t.Error(r.text())
	}
}

func TestTheFirstKeyLineLeadsToEnglishInAnyLanguageAndWindow(t *testing.T) {
	for _, code := range words.Codes()[1:] {
		for _, width := range []int{40, 64, 80} {
			r := newRig(t).resuming(classic).resize(width, 12)
			r.app.setLanguage(code.Load())
			r.clicks("/EN").clicks("English").sees("Options")
		}
	}
}

func TestATerminalThatCannotDrawALanguageGetsEnglish(t *testing.T) {
	for name, c := range map[string]struct {
		terminal.Terminal
		russian, chinese bool
	}{
		"any":                    {terminal.Terminal{}, true, true},
		"--ascii":                {terminal.Terminal{ASCII: true}, false, false},
		"the Linux console":      {terminal.Terminal{ASCII: true, HasNarrowLetters: true}, true, false},
		"with blocks of two":     {terminal.Terminal{ASCII: true, HasWideLetters: true}, false, true},
		"with only blocks amiss": {terminal.Terminal{ASCII: true, KeepsText: true}, true, true},
	} {
		r := newRig(t).practising(c.Terminal, midGame)
		for code, want := range map[words.Code]bool{"ru": c.russian, "zh": c.chinese} {
			r.app.setLanguage(code.Load())
			text := r.pass(0).text()
			isASCII := !regexp.MustCompile(`[\p{Han}\p{Cyrillic}]`).MatchString(text)
			if strings.Contains(text, "Practice") == want || isASCII == want {
				t.Errorf("%s, in %s:\n%s", name, code, text)
			}
		}
	}
}
