package ui

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"game2048/internal/tui/theme"
	"game2048/internal/words"
)

func TestAStackDropsBlocksInTheirOrderAndGivesASpringTheRest(t *testing.T) {
	for height, want := range map[int]string{
		9: "a0-2 b2-3 c3-4 d7-8 e8-9 ", 6: "a0-2 b2-3 c3-4 d4-5 e5-6 ", 5: "a0-2 b2-3 c3-4 e4-5 ",
		4: "a0-2 c2-3 e3-4 ", 3: "a0-2 e2-3 ", 1: "a0-1 ",
	} {
		got := ""
		block := func(name string, rows int) Block {
			return Fixed(rows, func(area image.Rectangle) { got += fmt.Sprintf("%s%d-%d ", name, area.Min.Y, area.Max.Y) })
		}
		new(Frame).Stack(image.Rect(0, 0, 10, height),
			block("a", 2),
			block("b", 1).Optional(DropEarly),
			block("c", 1).Optional(DropLast),
			Spring(),
			block("d", 1).Optional(DropEarly),
			block("e", 1),
		)
		if got != want {
			t.Errorf("in %d rows: %s", height, got)
		}
	}
}

func TestAListsWindowFollowsItsCursorOrItsScrolling(t *testing.T) {
	f := &Frame{Palette: theme.Default(false).Palette(theme.NoColor)}
	window := func(l *List, scrolls ...Scroll) string {
		for _, by := range scrolls {
			f.Begin(image.Pt(10, 5), time.Time{})
			l.Visible(f, f.Bounds(), 20)
			f.Scroll(by)
		}
		from, to := l.Visible(f, f.Bounds(), 20)
		return fmt.Sprint(from, to, l.Chosen)
	}
	revealed := &List{HasCursor: true}
	revealed.Reveal(10)
	for i, c := range [][2]string{
		{window(&List{}, Scroll{Rows: 2}), "2 7 0"},
		{window(&List{}, Scroll{Pages: 9}, Scroll{Rows: -1}), "14 19 0"},
		{window(&List{HasCursor: true}, Scroll{Rows: 4}), "0 5 4"},
		{window(&List{HasCursor: true}, Scroll{Pages: 1}, Scroll{Rows: -1}), "1 6 4"},
		{window(&List{HasCursor: true}, Scroll{Pages: 9}), "15 20 19"},
		{window(revealed), "8 13 10"},
		{window(revealed, Scroll{Rows: 1}), "8 13 11"},
	} {
		if c[0] != c[1] {
			t.Errorf("case %d: %s, want %s", i, c[0], c[1])
		}
	}
}

func TestABlockShrinksAfterTheGapsGoAndBeforeWordsDo(t *testing.T) {
	blocks := []Block{Fixed(4, nil).Shrinking(2), Gap(DropMidway), Fixed(1, nil).Optional(DropLate)}
	for height, want := range map[int][]int{6: {4, 1, 1}, 5: {4, 0, 1}, 4: {3, 0, 1}, 3: {2, 0, 1}, 2: {2, 0, 0}} {
		if got := shareRows(image.Pt(10, height), blocks); !slices.Equal(got, want) {
			t.Errorf("in %d rows: %v", height, got)
		}
	}
}

func TestButtonsThatDoNotFitSideBySideGoUnderneath(t *testing.T) {
	f := &Frame{Palette: theme.Default(false).Palette(theme.NoColor), Trace: new(Trace)}
	var pressed string
	button := func(label string) Button { return Button{Label: words.Verbatim(label), Do: func() { pressed = label }} }
	for room, want := range map[image.Point]string{
		{17, 3}: "[Review] [新游戏]||", {16, 3}: "[    Review    ]||[    新游戏    ]",
		{16, 2}: "[    Review    ]|[    新游戏    ]", {16, 1}: "[    Review    ]",
	} {
		f.Begin(room, time.Time{})
		f.Stack(f.Bounds(), f.ButtonRow(button("Review"), button("新游戏")))
		got := regexp.MustCompile(` *\n`).ReplaceAllString(ansi.Strip(f.String())+"\n", "|")
		if got != want+"|" || len(f.Trace.LeftOut) != 2-strings.Count(want, "[") {
			t.Errorf("in %v: %q, without %v", room, got, f.Trace.LeftOut)
		}
	}
	f.Begin(image.Pt(16, 3), time.Time{})
	f.Stack(f.Bounds(), f.ButtonRow(button("Review"), button("新游戏")))
	f.Click(image.Pt(3, 2), time.Time{})
	if pressed != "新游戏" {
		t.Errorf("a click on the second row pressed %q", pressed)
	}
}
