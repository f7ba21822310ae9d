package tui

import (
	"flag"
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"game2048/internal/game"
	"game2048/internal/tui/terminal"
	"game2048/internal/tui/theme"
)

var update = flag.Bool("update", false, "accept the screens as they are")

func TestMain(m *testing.M) {
	time.Local = time.UTC
	check(os.Setenv("SSH_TTY", "test")) // so that sharing leaves this machine's clipboard alone
	os.Exit(m.Run())
}

const (
	everyTile = "2,4,8,16/256,128,64,32/512,1024,2048,4096/65536,32768,16384,8192"
	nearWin   = "4,0,0,0/4,8,2,2/16,32,64,8/1024,1024,16,4"
	midGame   = "0,2,0,0/0,4,8,2/4,16,32,8/1024,256,128,0"
)

var classic = game.Classic.Rules()

func withHistory(r *rig) *rig {
	for seed := range game.Seed(4) {
		r.stored(fmt.Sprint("past", seed), circling(lostGame.Rules, seed+1, 1000), map[string]any{
			"finished": true, "started_order": -int(seed), "finished_order": -int(seed),
			"splits": map[string]int{"32": 20 + int(seed)},
		})
	}
	return r.aboutToLose()
}

func ended(r *rig) *rig {
	return r.aboutToLose().types("d").sees("Place 1 of 1").pass(time.Second)
}

func inReview(r *rig) *rig { return ended(r).types("⎋r").sees("Move 27: you played") }

// Each screen is recorded in true colour at 80x24, and as text at 40x12.
var goldenScreens = map[string]func(*rig) *rig{
	"play": func(r *rig) *rig {
		return r.stored("g", circling(classic, 3, 120), nil).resuming(classic).sees("points to place 1")
	},
	"hint-past-32768": func(r *rig) *rig {
		r.practising(trueColor, "32768,2048,512,64/1024,128,32,8/4,16,2,0/0,2,0,0")
		return r.types("i").sees("best", "lasting").types("ii").misses("lasting").sees("best")
	},
	"play-256": func(r *rig) *rig { return r.aboutToLose().sees("Join tiles") },
	"hint": func(r *rig) *rig {
		r.practising(trueColor, midGame).types("i").sees("best", "careful player")
		return r.types("ii").misses("careful player").sees("best")
	},
	"assist":     func(r *rig) *rig { return r.aboutToLose().types("u") },
	"start-over": func(r *rig) *rig { return r.aboutToLose().types("n") },
	"win":        func(r *rig) *rig { return r.practising(trueColor, nearWin).types("a") },
	"name":       ended,
	"game-over":  func(r *rig) *rig { return ended(r).types("⎋").sees("threw the game") },
	"help":       func(r *rig) *rig { return r.aboutToLose().types("?") },
	"table": func(r *rig) *rig {
		check(os.WriteFile(filepath.Join(r.dir, "HighScores-256-3x3-64.txt"), []byte("Zoë, 300\n二〇四八, 90\n"), 0o644))
		return r.aboutToLose().types("dNina\r").sees("►").misses("is waiting")
	},
	"no-games": func(r *rig) *rig { return r.resuming(classic).types("t←").sees("No games yet") },
	"past-games": func(r *rig) *rig {
		return withHistory(r).types("t→").sees("in progress", "3x3 lost").types("↓").until(r.showsABoard)
	},
	"statistics": func(r *rig) *rig { return withHistory(r).types("t←").sees("you reach") },
	"progress": func(r *rig) *rig {
		for seed := range game.Seed(4) {
			fields := map[string]any{"finished": true, "finished_order": int(seed)}
			r.stored(fmt.Sprint("g", seed), circling(classic, seed+2, 1000), fields)
		}
		return r.resuming(classic).types("t←↓").sees("Keeping a corner", "Next lesson")
	},
	"progress-256": func(r *rig) *rig { return withHistory(r).types("t←↓").sees("Next lesson") },
	"review-move":  func(r *rig) *rig { return inReview(r).types("\t").sees("blunder") },
	"review-why":   func(r *rig) *rig { return inReview(r).types("\tp").sees("You played").pass(2 * time.Second) },
	"held":         func(r *rig) *rig { return r.practising(trueColor, midGame).types("g↑").sees("Held").pass(0) },
	"options":      func(r *rig) *rig { return r.aboutToLose().types("o").sees("is waiting") },
	"lessons":      func(r *rig) *rig { return r.resuming(classic).types("z\t").sees("Puzzles") },
	"lesson":       func(r *rig) *rig { return r.resuming(classic).types("z").sees("Keep one corner").pass(2 * time.Second) },
	"drill":        func(r *rig) *rig { return r.resuming(classic).types("z\r\r").sees("drill 1 of 3") },
	"drill-failed": func(r *rig) *rig {
		return r.resuming(classic).types("z\r\r↓↓→").sees("The corner was lost", "Back at move").pass(time.Second)
	},
	"lesson-end": func(r *rig) *rig { return r.resuming(classic).types("z\r\r]]]").sees("In your next game") },
	"review":     inReview,
	"review-classic": func(r *rig) *rig {
		r.stored("g", circling(classic, 3, 1000), map[string]any{"finished": true})
		return r.resuming(classic).types("r").sees("accuracy")
	},
	"find":           func(r *rig) *rig { return inReview(r).types("f").sees("What is better?") },
	"play-from-here": func(r *rig) *rig { return inReview(r).types("e").sees("Back at move") },
	"puzzle":         func(r *rig) *rig { return ended(r).types("⎋z\t⇲\r").sees("best move?").types("i") },
	"share":          func(r *rig) *rig { return inReview(r).types("x").sees("--code") },
}

func (r *rig) showsABoard() bool {
	return strings.Count(r.text(), "▀")+strings.Count(r.text(), "▄") > 80
}

func TestGoldenScreens(t *testing.T) {
	for name, reach := range goldenScreens {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := reach(newRig(t)).pass(5 * time.Second)
			compare(t, name, r.coloured()+"\n"+r.resize(40, 12).anonymous(r.text()))
		})
	}
}

func TestGoldenLooks(t *testing.T) {
	for name, look := range map[string]struct {
		terminal.Terminal
		theme string
		size  image.Point
	}{
		"dark":     {trueColor, "dark", image.Pt(80, 24)},
		"classic":  {trueColor, "classic", image.Pt(80, 24)},
		"contrast": {trueColor, "contrast", image.Pt(80, 24)},
		"terminal": {trueColor, "terminal", image.Pt(80, 24)},
		"large":    {trueColor, "dark", image.Pt(160, 45)},
		"256":      {terminal.Terminal{Depth: theme.Colors256}, "dark", image.Pt(80, 24)},
		"16":       {terminal.Terminal{Depth: theme.Colors16}, "dark", image.Pt(80, 24)},
		"console":  {terminal.Terminal{Depth: theme.Console, ASCII: true}, "dark", image.Pt(80, 25)},
		"ascii":    {terminal.Terminal{Depth: theme.TrueColor, ASCII: true}, "dark", image.Pt(80, 24)},
		"no-color": {terminal.Terminal{}, "dark", image.Pt(80, 24)},
	} {
		r := newRig(t)
		settings := fmt.Appendf(nil, `{"version":1,"theme":%q}`, look.theme)
		check(os.WriteFile(filepath.Join(r.dir, "settings.json"), settings, 0o644))
		r.practising(look.Terminal, strings.Replace(everyTile, "2,4,", "2,0,", 1))
		compare(t, "look-"+name, r.resize(look.size.X, look.size.Y).coloured())
	}
}

func TestHelpHasEveryKeyOfEveryScreen(t *testing.T) {
	for name, reach := range goldenScreens {
		r := reach(newRig(t))
		listed := []string{"?", "o", "c", "esc", "q"}
		if name == "options" { // it opens no help, and has these on its own key line
			listed = append(listed, "left", "right", "up", "down", "enter")
		}
		for _, section := range helpSections {
			if section.Title.String() == r.app.top().section.Title.String() || strings.HasPrefix(name, "help") {
				for _, binding := range section.Keys {
					listed = append(listed, binding.Keys()...)
				}
			}
		}
		for _, action := range r.app.top().Actions() {
			if !slices.Contains(listed, action.Keys()[0]) {
				t.Errorf("%s has the key %s, which help doesn't list", name, action.Keys()[0])
			}
		}
	}
}

// anonymous blanks the rows with the table's path, which differs from run to run.
func (r *rig) anonymous(text string) string {
	path, lines := r.player.TablePath(r.player.Current().Rules()), strings.Split(text, "\n")
	for i, line := range lines {
		part := strings.Trim(line, " …")
		isMiddle := len(part) > 4 && strings.Contains(path, part)
		isEnd := part != "" && strings.HasSuffix(path, part)
		if isMiddle || isEnd || strings.Contains(part, r.dir) {
			lines[i] = ""
		}
	}
	return strings.Join(lines, "\n")
}

// coloured is the screen's text, then a letter for the style of each cell, and then
// what each letter stands for.
func (r *rig) coloured() string {
	letters := []rune(".abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789")
	for letter := 'À'; letter < 'ɏ'; letter++ {
		letters = append(letters, letter)
	}
	var styles []string
	var picture, legend strings.Builder
	shown, texts := strings.Split(r.text(), "\n"), strings.Split(r.anonymous(r.text()), "\n")
	for y, line := range uv.NewStyledString(r.app.view).Lines(ansi.WcWidth) {
		for _, cell := range line {
			style := describe(cell)
			if texts[y] != shown[y] {
				style = describe(line[0])
			}
			if cell.Width == 0 {
				continue
			}
			if !slices.Contains(styles, style) {
				fmt.Fprintf(&legend, "%c %s\n", letters[len(styles)], style)
				styles = append(styles, style)
			}
			picture.WriteRune(letters[slices.Index(styles, style)])
		}
		picture.WriteByte('\n')
	}
	return strings.Join(texts, "\n") + "\n" + picture.String() + "\n" + legend.String()
}

func describe(cell uv.Cell) string {
	name := func(c color.Color) string {
		switch c := c.(type) {
		case nil:
			return "default"
		case ansi.BasicColor, ansi.IndexedColor:
			return fmt.Sprintf("colour %d", c)
		}
		red, green, blue, _ := c.RGBA()
		return fmt.Sprintf("#%02x%02x%02x", red>>8, green>>8, blue>>8)
	}
	style := "on " + name(cell.Style.Bg)
	if cell.Style.Attrs&uv.AttrReverse != 0 {
		style += ", reversed"
	}
	if cell.Content == " " {
		return style
	}
	if cell.Style.Attrs&uv.AttrBold != 0 {
		style += ", bold"
	}
	return name(cell.Style.Fg) + " " + style
}

func compare(t *testing.T, name, got string) {
	t.Helper()
	path := filepath.Join("testdata", name+".golden")
	if *update {
		check(os.MkdirAll("testdata", 0o755))
		check(os.WriteFile(path, []byte(got), 0o644))
	}
	if want, _ := os.ReadFile(path); got != string(want) {
		t.Errorf("%s has changed; if that is meant, run go test ./internal/tui -update, and read the diff:\n%s", name, got)
	}
}
