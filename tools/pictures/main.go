//go:build unix

// Command pictures plays the real binary in a pseudo-terminal, and writes the
// README's pictures.
package main

import (
	"encoding/json"
	"fmt"
	"image"
	"image/gif"
	"image/png"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/charmbracelet/x/vt"

	"game2048/internal/termtest"
)

// A 3x3 game that is played well until one blunder.
const lostSeed, lostMoves = "921975", "wadwwadawwaaaaddwdwddwwwwadwdwadawaaawdawdwwaswwdwaddadwaawwsawswsadwdwdasasasdswawaaa"

type studio struct {
	camera
	binary, scratch, out string
}

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: pictures BINARY DIRECTORY")
	}
	s := studio{camera: newCamera(), binary: os.Args[1], out: os.Args[2], scratch: must(os.MkdirTemp("", "pictures"))}
	defer os.RemoveAll(s.scratch)
	s.play()
	s.refreshing()
	s.review()
}

func (s studio) start(args ...string) *termtest.Terminal {
	cmd := exec.Command(s.binary, append(args, "--data-dir", s.scratch)...)
	cmd.Env = []string{"TERM=xterm-256color", "COLORTERM=truecolor"}
	return must(termtest.Start(cmd, image.Pt(80, 24)))
}

// resume puts a game in progress on disk, as the coach would have played it up
// to some moves before it reached a tile, and returns the moves that are left.
func (s studio) resume(mode string, size, goal int, until string, left int) string {
	var auto struct{ Games []struct{ Moves string } }
	output := must(exec.Command(s.binary, "auto", "--mode", mode, "--seed", "7", "--until", until, "--json").Output())
	check(json.Unmarshal(output, &auto))
	moves := auto.Games[0].Moves
	save := fmt.Sprintf(`{"version":1,"mode":%q,"size":%d,"goal":%d,"seed":"7","moves":%q}`, mode, size, goal, moves[:len(moves)-left])
	check(os.MkdirAll(filepath.Join(s.scratch, "playing"), 0o755))
	check(os.WriteFile(filepath.Join(s.scratch, "playing", mode+".json"), []byte(save), 0o644))
	return moves[len(moves)-left:]
}

func (s studio) play() {
	const moveTime, lastPause = 320 * time.Millisecond, 2500 * time.Millisecond
	moves := s.resume("classic", 4, 2048, "2048", 22)
	t := s.start()
	defer t.Close()
	must(t.Find("Top of the table"))
	var frames []*image.RGBA
	record := func(length time.Duration) {
		ticks := time.NewTicker(frameTime)
		defer ticks.Stop()
		for range length / frameTime {
			<-ticks.C
			frames = append(frames, s.snap(t))
		}
	}
	for _, move := range moves {
		record(moveTime)
		check(t.Send(string(move)))
	}
	record(lastPause)
	s.write("play.gif", func(file *os.File) error { return gif.EncodeAll(file, film(frames)) })
}

func (s studio) refreshing() {
	s.resume("256", 3, 256, "256", 17)
	t := s.start("--mode", "256", "--theme", "dark")
	defer t.Close()
	must(t.Find("Hint"))
	check(t.Send("iy"))
	s.still(t, "To win", "256.png")
}

func (s studio) review() {
	t := s.start("review", "--mode", "256", "--theme", "classic", "--seed", lostSeed, "--moves", lostMoves)
	defer t.Close()
	s.still(t, "Given away", "review.png")
}

func (s studio) snap(t *termtest.Terminal) (picture *image.RGBA) {
	t.Inspect(func(screen *vt.Emulator) { picture = s.shoot(screen) })
	return picture
}

func (s studio) still(t *termtest.Terminal, once, name string) {
	must(t.Find(once))
	s.write(name, func(file *os.File) error { return png.Encode(file, s.snap(t)) })
}

func (s studio) write(name string, encode func(*os.File) error) {
	file := must(os.Create(filepath.Join(s.out, name)))
	check(encode(file))
	check(file.Close())
}

// A panic lets the deferred clean-up run, which log.Fatal would not.
func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
