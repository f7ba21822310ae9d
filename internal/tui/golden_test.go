package tui

import (
	"flag"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"game2048/internal/game"
	"game2048/internal/session"
)

var update = flag.Bool("update", false, "rewrite the golden screens")

var testdata = must(filepath.Abs("testdata"))

func TestMain(m *testing.M) {
	time.Local = time.UTC
	os.Exit(m.Run())
}

// tour visits every screen, and calls look at each.
func tour(t *testing.T, profile colorprofile.Profile, look func(name string, r *rig)) {
	t.Chdir(t.TempDir()) // the table's path is on screen, so it has to be relative
	small := must(game.Refreshing.Rules().WithGoal(64))
	lost := must(game.ParseMoves("awwddwwsadswadawwadsadwsdad"))
	classic := must(game.ParseMoves("dswwsaadawwaswdasswsssdsswwdsswwaswswaddsdwasdswasaswdswwsaswsawdsaadawsdaddswwadasawasdawd"))
	save("a", "playing", game.Record{Rules: small, Seed: 431369, Moves: lost[:26]}, `"started":"2026-12-25T09:00:00Z"`)
	save("b", "playing", game.Record{Rules: game.Classic.Rules(), Seed: 475980, Moves: classic[:90]}, `"started":"2026-12-24T18:30:00Z"`)
	save("c", "games", game.Record{Rules: small, Seed: 431369, Moves: lost[:12]}, `"started":"2026-12-23T07:15:00Z","finished":true`)

	r := newRig(t, "data", profile, func(p *session.Player) *session.Session { return p.Resume(small) })
	visit := func(name, keys, once string) { look(name, r.resize(80, 24).types(keys).pass(time.Minute).sees(once)) }
	visit("play-256", "", "Join")
	visit("game-over", "d", "Game over!")
	visit("undo-end", "u", "Undo?")
	visit("name", "\x1b\r", "Your name")
	visit("table", "二〇四八\r", "►")
	visit("past-games", "\t", "Result")
	visit("statistics", "\t", "Top tiles")
	visit("review-256", "\x1br", "Given away")
	visit("share", "x", "To share")
	visit("play", "\x1b\x1bm", "for place")
	visit("help", "?", "How to play")
	visit("start-over", "\x1bn", "Start over?")
	visit("assist", "\x1bi", "Play assisted?")
	visit("hint", "y", "Hint:")
	visit("review", "dr", "lost the game")

	r = practising(t, profile, "2,4,8,0/128,64,32,16/256,512,0,0/0,0,1024,1024").sees("for place")
	visit("win", "a", "You win!")
	visit("no-games", "\rmt\t\t", "No games yet")
}

func TestGoldenScreens(t *testing.T) {
	tour(t, colorprofile.ASCII, func(name string, r *rig) {
		var got strings.Builder
		for _, size := range []image.Point{{40, 12}, {80, 24}, {160, 50}} {
			fmt.Fprintf(&got, "-- %dx%d --\n%s", size.X, size.Y, r.resize(size.X, size.Y).text())
		}
		path := filepath.Join(testdata, name+".golden")
		if *update {
			check(os.WriteFile(path, []byte(got.String()), 0o644))
		}
		if got.String() != string(must(os.ReadFile(path))) {
			t.Errorf("%s has changed (go test ./internal/tui -update accepts it):\n%s", name, got.String())
		}
	})
}

func TestEveryScreenFillsEveryWindowExactly(t *testing.T) {
	tour(t, colorprofile.TrueColor, func(name string, r *rig) {
		for _, width := range []int{1, 39, 40, 47, 59, 66, 80, 121, 250} {
			for _, height := range []int{1, 11, 12, 14, 17, 20, 24, 41, 70} {
				lines := strings.Split(r.resize(width, height).app.View().Content, "\n")
				if len(lines) != height || r.app.frame.tooSmall != (width < 40 || height < 12) {
					t.Fatalf("%s at %dx%d:\n%s", name, width, height, r.text())
				}
				for _, line := range lines {
					if ansi.StringWidth(line) != width {
						t.Fatalf("%s at %dx%d has the line %q", name, width, height, line)
					}
				}
				for i, spot := range r.app.frame.hotspots {
					for _, other := range r.app.frame.hotspots[:i] {
						if spot.area.Overlaps(other.area) || !spot.area.In(r.app.frame.Bounds()) {
							t.Fatalf("%s at %dx%d has a button out of reach:\n%s", name, width, height, r.text())
						}
					}
				}
			}
		}
	})
}
