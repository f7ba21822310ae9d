package tui

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"game2048/internal/game"
)

func (r *rig) table() string {
	r.ready().player.Flush()
	data, _ := os.ReadFile(r.player.TablePath(lostGame.Rules))
	return string(data)
}

func (r *rig) withTable(text string) *rig {
	check(os.WriteFile(r.dir+"/HighScores-256-3x3-64.txt", []byte(text), 0o644))
	return r
}

func naming(t *testing.T) *rig {
	return newRig(t).aboutToLose().types("d").sees("Your name").pass(time.Second)
}

func TestAHeldLosingKeyIsNoName(t *testing.T) {
	for _, key := range []string{"d", "D", "l", "6", "→"} {
		r := newRig(t).aboutToLose().types(key).ready().pass(660 * time.Millisecond)
		for range 50 {
			r.types(key).pass(30 * time.Millisecond)
		}
		if got := r.types("\r").table(); got != "pat, 124\n" {
			t.Errorf("holding %s entered %q", key, got)
		}
	}
}

func TestANameNeedsNoPause(t *testing.T) {
	for keys, want := range map[string]string{
		"Nina": "Nina", "sdsNina": "Nina", "Sam": "Sam", "ss↓Kim": "Kim",
		"Ada": "Ada", "WASD": "pat", "Sa↓": "pat", "wasd": "pat",
		"dave": "pat", "dave Smith": "pat", "u": "pat", "uuNina": "Nina", "uma": "pat",
		"Uma": "Uma", "Lulu": "Lulu", "nina": "nina", "q": "q",
	} {
		if got := newRig(t).aboutToLose().types("d" + keys + "\r").table(); got != want+", 124\n" {
			t.Errorf("%s entered %q", keys, got)
		}
	}
}

func TestALoneLetterIsANameOnlyIfItIsSaved(t *testing.T) {
	for keys, want := range map[string]string{"q": "pat", "qQq": "pat", "n": "pat", "Jo": "Jo"} {
		r := naming(t).types(keys)
		r.ready().player.Close()
		if r.table() != want+", 124\n" || r.player.Settings().Name != want {
			t.Errorf("%s entered %q", keys, r.table())
		}
	}
}

func TestAnyRowIsRenamedOnceItIsConfirmed(t *testing.T) {
	const before = "Ann, 900\nBo, 800\nCy, 700\n"
	r := newRig(t).withTable(before).aboutToLose().types("t↓eq⎋").sees("►     2  Bo")
	r.types("eBob\r").sees("►     2  Bob")
	if r.table() != "Ann, 900\nBob, 800\nCy, 700\n" {
		t.Errorf("by keys: %q", r.table())
	}
	r.clicks("Cy").clicks("e Rename").ready().types("Di").clicks("Ann").clicks("Save").sees("►     3  Di")
	r.types("eq").ready().player.Close()
	if r.table() != "Ann, 900\nBob, 800\nDi, 700\n" || r.player.Settings().Name != "" {
		t.Errorf("by mouse: %q, and the default is %q", r.table(), r.player.Settings().Name)
	}
}

func TestEditingAName(t *testing.T) {
	altBackspace := tea.KeyPressMsg{Code: tea.KeyBackspace, Mod: tea.ModAlt}
	for want, edit := range map[string]func(*rig){
		"Nina":     func(r *rig) { r.types("↓↑←→\tNina") },
		"patty":    func(r *rig) { r.types("⇲ty") },
		"Nina B":   func(r *rig) { r.send(altBackspace).types("Nina B") },
		"Ann Nina": func(r *rig) { r.types("Ann Lee").send(altBackspace).types("Nina") },
		"Ann":      func(r *rig) { r.types("Ann🇫🇷\b👩‍💻\bé\u0323\b") },
		"a🇫🇷b":     func(r *rig) { r.types("🇫🇷👩‍💻←←a→b").send(tea.KeyPressMsg{Code: tea.KeyDelete}) },
		"山田":       func(r *rig) { r.send(tea.PasteMsg{Content: "山田\n"}) },
		"Bob": func(r *rig) {
			r.types("Bob")
			for _, code := range []rune{'q', 'n', tea.KeyEnter, '[', ']', tea.KeyUp} {
				r.send(tea.KeyPressMsg{Code: code, Mod: tea.ModAlt}).pass(3 * time.Second)
			}
		},
	} {
		r := naming(t)
		edit(r)
		if r.types("\r").table() != want+", 124\n" {
			t.Errorf("%q was entered as %q", want, r.table())
		}
	}
}

func TestANameOutlastsAWindowThatIsTooSmall(t *testing.T) {
	r := naming(t).resize(30, 8).sees("Ctrl+C").types("Jacques").resize(80, 24).sees("Jacques")
	if got := r.clicks("New Game").table(); got != "Jacques, 124\n" {
		t.Errorf("entered %q", got)
	}
}

func TestEscKeepsTheDefaultName(t *testing.T) {
	if got := naming(t).types("Bo⎋").sees("goes under pat").types("n").table(); got != "pat, 124\n" {
		t.Errorf("entered %q", got)
	}
}

func TestOneClickTooManyIsDropped(t *testing.T) {
	for _, size := range []image.Point{{80, 24}, {64, 16}, {120, 40}, {50, 24}} {
		for _, direction := range game.Directions {
			r := newRig(t).aboutToLose().resize(size.X, size.Y)
			extra := r.find(direction.Title())
			r.clicks("Right").sees("Your name")
			for range 3 {
				r.pass(900 * time.Millisecond).clicksAt(extra).ready()
			}
			if r.app.field() == nil || r.app.field().Name() != "pat" || r.clicks("Save").table() != "pat, 124\n" {
				t.Errorf("at %v, %v left:\n%s", size, direction, r.text())
			}
		}
	}
}

func TestOneSwipeTooManyIsDropped(t *testing.T) {
	for y := range 10 {
		r := newRig(t).aboutToLose().resize(40, 12)
		board := r.app.frame.SwipeArea
		for _, from := range []image.Point{board.Min, {board.Min.X, min(board.Min.Y+y, board.Max.Y-1)}} {
			r.send(tea.MouseClickMsg{X: from.X, Y: from.Y, Button: tea.MouseLeft})
			r.send(tea.MouseReleaseMsg{X: from.X + 9, Y: from.Y}).ready().pass(700 * time.Millisecond)
		}
		if r.app.field() == nil {
			t.Errorf("a swipe in row %d left:\n%s", y, r.text())
		}
	}
}

func TestADoubleClickIsOneClickOnWhatHasGone(t *testing.T) {
	for _, size := range []image.Point{{80, 24}, {60, 18}, {40, 12}, {50, 24}} {
		for _, c := range []struct{ keys, label, stays string }{
			{"", "undo", "Play assisted?"}, {"", "u undo", "Play assisted?"},
			{"", "n new", "Start over?"}, {"", "New Game", "Start over?"},
			{"n", "Go back", "Move 30"}, {"n", "Start over", "Move 0"}, {"u", "Yes", "ssisted"},
		} {
			r := newRig(t).stored("real", circling(classic, 3, 30), nil).resuming(classic).resize(size.X, size.Y).types(c.keys)
			if !strings.Contains(r.text(), c.label) {
				continue
			}
			at := r.find(c.label)
			once := r.clicksAt(at).ready().pass(300 * time.Millisecond).player.Current().State()
			r.clicksAt(at).ready()
			if r.player.Current().State() != once || !strings.Contains(r.text(), c.stays) {
				t.Errorf("at %v, a double click on %s left:\n%s", size, c.label, r.text())
			}
		}
	}
	r := newRig(t).practising(trueColor, nearWin).types("a").pass(time.Second)
	at := r.find("Keep going")
	if r.clicksAt(at).clicksAt(at).ready().moves() != "a" || r.app.field() != nil || !r.app.frame.TakesMoves() {
		t.Errorf("a double click on Keep going left:\n%s", r.text())
	}
}

func TestAQuestionTakesEnterAndPlaysNoMove(t *testing.T) {
	leadsTo := map[string]string{"n\r": "Move 0", "u\r": "Move 29", "n→": "Move 30", "u↓": "Move 30", "n→→": "Move 31"}
	for keys, want := range leadsTo {
		newRig(t).stored("real", circling(classic, 3, 30), nil).resuming(classic).types(keys).ready().sees(want)
	}
	naming(t).types("⎋\r").sees("Your name").types("\r").sees("►").types("⎋\r").sees("you played")
}

func TestRename(t *testing.T) {
	const before = "# ours\r\n1;Zoë;300\r\n2;pat;124\r\n"
	r := newRig(t).withTable(before)
	r.name = ""
	r.aboutToLose().types("dpat\r").sees("►").types("e").ready().types("Ni;na\r").sees(`Ni;na`)
	if got := r.table(); got != before+"\"Ni;na\";124\r\n" || r.player.DefaultName() != "Ni;na" {
		t.Errorf("the table is %q, and the default %q", got, r.player.DefaultName())
	}
	r.clicks("e Rename").ready().clicksAt(r.pass(pause).find("or  pat").Add(image.Pt(4, 0))).clicks("save").ready()
	r.types("⎋").sees("goes under pat")
	if r.table() != before+"pat;124\r\n" {
		t.Errorf("by mouse, the table is %q", r.table())
	}

	r.types("te").ready().withTable(before + "3;Pat;124\r\n").types("Bo\r").sees("has been edited")
	r.withTable(before).types("⎋t").sees("No longer in the table: pat, 124")
	if r.table() != before || r.player.DefaultName() != "pat" {
		t.Errorf("the table is %q, and the default %q", r.table(), r.player.DefaultName())
	}
	newRig(t).aboutToLose().types("te").sees("no score to rename")
}

func TestATableForMoreThanOne(t *testing.T) {
	r := newRig(t).withTable(strings.Repeat("Ann, 900\nann, 800\n", 5) + "Bo, 100\nBo, 200\n").aboutToLose()
	r.types("dt").sees("►    12  pat (waiting)", "13  Bo", "  800")
	r.types("b").sees("1  Ann", "11  Bo", "12  pat").misses("  800").misses("13  Bo")
	r.types("m").sees("genius gena", "4x4").types("m").sees("(waiting)").types("\rCy\r").misses("waiting").sees("►    12  Cy")
	if !strings.HasSuffix(r.table(), "Bo, 200\nCy, 124\n") {
		t.Errorf("the table is %q", r.table())
	}
}

func TestNoNameShiftsItsRow(t *testing.T) {
	for _, method := range []ansi.Method{ansi.WcWidth, ansi.GraphemeWidth} {
		r := newRig(t).withTable("Ann👩‍💻, 901\nAnn🇫🇷, 902\n山田, 903\n❤️, 904\nBo, 905\n").aboutToLose()
		if method == ansi.GraphemeWidth {
			r.send(tea.ModeReportMsg{Mode: ansi.ModeUnicodeCore, Value: ansi.ModeReset})
		}
		var columns []int
		for line := range strings.Lines(r.types("t").sees("905").text()) {
			if before, _, found := strings.Cut(line, " 90"); found {
				columns = append(columns, method.StringWidth(before))
			}
		}
		if len(columns) != 5 || slices.Min(columns) != slices.Max(columns) {
			t.Errorf("the scores are in the columns %v:\n%s", columns, r.text())
		}
	}
}

func TestAHintLeavesTheButtonsWhereTheyWere(t *testing.T) {
	for _, size := range []image.Point{{80, 24}, {64, 16}, {70, 20}, {120, 40}, {40, 22}, {60, 30}} {
		r := newRig(t).practising(trueColor, midGame).resize(size.X, size.Y)
		pad := slices.Clone(r.app.frame.MoveAreas)
		r.types("i").sees("best")
		for _, button := range pad {
			if !slices.Contains(r.app.frame.MoveAreas, button) || len(pad) != 4 {
				t.Fatalf("at %v:\n%s", size, r.text())
			}
		}
		if r.clicksAt(pad[0].Min).moves() != "w" {
			t.Errorf("at %v, Up played %q", size, r.moves())
		}
	}
}

func TestOnlyAFirstGameSaysHowToMove(t *testing.T) {
	r := newRig(t).resuming(classic).sees("Move with the arrows")
	r.resize(40, 12).sees("arrows, or drag").types("wasdwasd").misses("arrows")
	if r := withHistory(newRig(t)).types("m").sees("Move 0"); strings.Contains(r.text(), "arrows") {
		t.Error(r.text())
	}
}

func TestAWinIsToldOnce(t *testing.T) {
	r := newRig(t)
	whole := circling(must(game.Refreshing.Rules().WithGoal(16)), 1, 100)
	last := len(whole.Moves) - 1
	r.stored("g", game.Record{Rules: whole.Rules, Seed: 1, Moves: whole.Moves[:last]}, nil).resuming(whole.Rules)
	r.types(whole.Moves[last:].String()).sees("You win!").types("⎋").sees("well")
	if strings.Contains(r.text(), "won") {
		t.Error(r.text())
	}
}

func TestSlowWorkTrapsNobody(t *testing.T) {
	r := newRig(t).stored("past", circling(classic, 3, 1000), map[string]any{"finished": true}).resuming(classic)
	// No reply is delivered from here on, so the review stays ungraded.
	r.types("r").until(func() bool { return len(r.app.stack) == 2 }).types("↓q")
	if early := r.pass(time.Second).app.input.ended; early || !r.pass(leavingPatience).app.input.ended {
		t.Errorf("left early: %v", early)
	}
}

func household(t *testing.T) *rig {
	r := newRig(t)
	const settings = `{"version":1,"name":"Zoë","earlier_names":["山田太郎","Annabel Lee","Adam","Bartholomew","Kim"]}`
	check(os.WriteFile(r.dir+"/settings.json", []byte(settings), 0o644))
	r.name = ""
	return r
}

func TestEveryKnownNameTakesAClick(t *testing.T) {
	for _, size := range []image.Point{{80, 24}, {40, 12}} {
		for _, keys := range []string{"d", "n"} {
			r := household(t).aboutToLose().resize(size.X, size.Y).types(keys).ready()
			for tries := 0; !strings.Contains(r.text(), "Kim") && tries < 5; tries++ {
				r.clicks("►")
			}
			if got := r.clicks("Kim").types("\r").table(); !strings.HasPrefix(got, "Kim, ") {
				t.Errorf("at %v, %s entered %q", size, keys, got)
			}
		}
	}
}

func TestAClickAfterASwipeNeedsNoPause(t *testing.T) {
	r := household(t).aboutToLose().resize(40, 12)
	from := r.app.frame.SwipeArea.Min
	r.send(tea.MouseClickMsg{X: from.X, Y: from.Y, Button: tea.MouseLeft})
	r.send(tea.MouseReleaseMsg{X: from.X + 9, Y: from.Y}).ready()
	if got := r.clicksAt(r.find("Annabel")).types("\r").table(); got != "Annabel Lee, 124\n" {
		t.Errorf("entered %q", got)
	}
}

func TestADoubleClickOnRenamePicksNoNameAndASlipIsForgotten(t *testing.T) {
	r := household(t).aboutToLose().types("dNian\r").sees("►").misses("waiting")
	at := r.find("e Rename").Add(image.Pt(5, 0))
	if r.clicksAt(at).clicksAt(at).ready().app.field().Name() != "Nian" {
		t.Error(r.text())
	}
	if names := r.types("Nina\r").ready().player.KnownNames(); slices.Contains(names, "Nian") || names[0] != "Nina" {
		t.Errorf("the names are %q", names)
	}
}

func TestTabSaysWhoseGameIsGivenUp(t *testing.T) {
	r := household(t).aboutToLose().types("n").sees("tab name")
	for tries := 0; r.player.Current().Owner() != "Kim" && tries < 9; tries++ {
		r.types("\t").ready()
	}
	if got := r.types("y").table(); !strings.HasPrefix(got, "Kim, ") {
		t.Errorf("entered %q", got)
	}
}

func TestALongNameInTheFileIsRenamedWholeOrNotAtAll(t *testing.T) {
	r := newRig(t)
	path := filepath.Join(r.dir, "HighScores.txt")
	check(os.WriteFile(path, []byte("Alexandria Catherine Montgomery-Smith, 900\n"), 0o644))
	r.resuming(classic).slowly("t")
	for _, c := range [][2]string{
		{"e\r", "Montgomery-Smith"}, {"e⇲x\r", "Montgomery-Smith"}, {"e⇲\b\b\b\b\b\b\r", "Montgomery"},
	} {
		r.slowly(c[0])
		if string(must(os.ReadFile(path))) != "Alexandria Catherine "+c[1]+", 900\n" {
			t.Errorf("after %q: %s", c[0], must(os.ReadFile(path)))
		}
	}
}
