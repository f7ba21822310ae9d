package ui

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"game2048/internal/tui/theme"
	"game2048/internal/words"
)

func TestWrapBreaksAtSpacesOrBetweenChineseCharacters(t *testing.T) {
	for _, c := range []struct {
		text  string
		width int
		want  string
	}{
		{"Join tiles to make 2048", 10, "Join tiles|to make|2048"},
		{"Держите плитку в углу", 14, "Держите плитку|в углу"},
		{"把最大的方块留在角落", 8, "把最大的|方块留在|角落"},
		{"向左移动。然后向下", 8, "向左移|动。然后|向下"},
		{"按下「向左」键", 6, "按下|「向|左」键"},
		{"合成 2048 就赢了", 7, "合成|2048 就|赢了"},
		{"赢了\n\n再来", 8, "赢了||再来"},
		{"名字 abcdefghij 太长", 7, "名字|abcdefg|hij 太|长"},
	} {
		if got := strings.Join(Wrap(c.text, c.width), "|"); got != c.want {
			t.Errorf("%q in %d cells: %q, want %q", c.text, c.width, got, c.want)
		}
	}
}

func TestWrappedChineseFitsAndKeepsItsMarksWithTheirWords(t *testing.T) {
	const text = "你走了“向上”，最大的方块（512）离开了角落！为什么？因为：机会从90%降到了12%；试试《角落》这一课、再来一次。"
	for width := 10; width < 60; width++ {
		lines := Wrap(text, width)
		if strings.Join(lines, "") != text {
			t.Errorf("in %d cells, the text has changed: %q", width, lines)
		}
		for _, line := range lines {
			runes := []rune(line)
			startsBadly := strings.ContainsRune("”，）！？：；》、。%", runes[0])
			endsBadly := strings.ContainsRune("“（《", runes[len(runes)-1])
			if startsBadly || endsBadly || ansi.StringWidthWc(line) > width {
				t.Errorf("in %d cells: %q", width, line)
			}
		}
	}
}

func TestAParagraphWithTooFewRowsAddsNoSpaces(t *testing.T) {
	f := &Frame{Trace: new(Trace), Palette: theme.Default(false).Palette(theme.NoColor)}
	for text, rest := range map[string]string{"把最大的方块留在角落里": "方块留在角落里", "Keep the top tile\nthere": "top tile there"} {
		f.Begin(image.Pt(8, 2), time.Time{})
		f.Paragraph(f.Bounds(), words.Verbatim(text), f.Palette.Text)
		if !slices.Equal(f.Trace.Cut, []string{rest}) {
			t.Errorf("the last row of %q is made of %q", text, f.Trace.Cut)
		}
	}
}
