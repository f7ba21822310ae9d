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
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/x/vt"

	"game2048/internal/game"
	"game2048/internal/testing/termtest"
)

// The lost games are those of a simulated learner that the review is tested on.
const playersFile = "internal/review/testdata/learners.tsv"

var usual = image.Pt(80, 24)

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
	s.lesson()
	s.learning()
}

func (s studio) start(args ...string) *termtest.Terminal {
	cmd := exec.Command(s.binary, append(args, "--data-dir", s.scratch)...)
	cmd.Env = []string{"TERM=xterm-256color", "LANG=C.UTF-8", "COLORTERM=truecolor"}
	return must(termtest.Start(cmd, usual))
}

// resume puts a game in progress on disk, as the coach would have played it up
// to some moves before it reached a tile, and returns the moves that are left.
func (s studio) resume(mode string, size, goal int, until string, left int) string {
	var auto struct{ Games []struct{ Moves string } }
	output := must(exec.Command(s.binary, "auto", "--mode", mode, "--seed", "7", "--until", until, "--json").Output())
	check(json.Unmarshal(output, &auto))
	moves := auto.Games[0].Moves
	save := fmt.Sprintf(`{"version":2,"mode":%q,"size":%d,"goal":%d,"seed":"7","moves":%q,"id":%[1]q,"seconds":%[5]d}`, mode, size, goal, moves[:len(moves)-left], len(moves))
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
	t := s.start("--mode", "256", "--theme", "classic")
	defer t.Close()
	must(t.Find("hint"))
	check(t.Send("iy"))
	s.still(t, "best", "256.png")
}

func (s studio) lesson() {
	s.scratch = filepath.Join(s.scratch, "lesson") // with no theme or corner of the other pictures
	t := s.start("learn", "corner")
	defer t.Close()
	s.still(t, "That makes", "lesson.png")
}

// learning plays the games into a history of their own, and shows one lost, and the learner's progress.
func (s studio) learning() {
	const games = 10
	s.scratch = filepath.Join(s.scratch, "learning")
	check(os.MkdirAll(filepath.Join(s.scratch, "games"), 0o755))
	rows := strings.Split(string(must(os.ReadFile(playersFile))), "\n")[1:]
	for i := range games {
		lacks := []string{"corner", "chain"}[2*i/games]
		next := slices.IndexFunc(rows, func(row string) bool { return strings.Fields(row)[1] == lacks })
		row := strings.Fields(rows[next])
		rows = slices.Delete(rows, next, next+1)
		timeline := must(game.Record{Rules: game.Classic.Rules(), Seed: game.Seed(must(strconv.Atoi(row[2]))), Moves: must(game.ParseMoves(row[4]))}.Replay())
		end, splits := timeline.Now(), map[string]int{}
		for played := end.Played; played >= 0; played-- {
			splits[timeline.At(played).Board.Top().String()] = played
		}
		save := fmt.Appendf(nil, `{"version":2,"mode":"classic","size":4,"goal":2048,"seed":%q,"moves":%q,"score":%d,"top_tile":%v,
			"finished":true,"finished_order":%d,"seconds":%d,"splits":%s}`, row[2], row[4], end.Score, end.Board.Top(), i, end.Played, must(json.Marshal(splits)))
		check(os.WriteFile(filepath.Join(s.scratch, "games", fmt.Sprint("game", i, ".json")), save, 0o644))
		if i == games/2-1 {
			s.review()
		}
	}
	t := s.start()
	defer t.Close()
	must(t.Find("scores"))
	check(t.Send("tas"))
	s.still(t, "Next lesson", "statistics.png")
}

func (s studio) review() {
	t := s.start("review", "game2")
	defer t.Close()
	s.still(t, "Next", "review.png")
	check(t.Send("e"))
	s.still(t, "Back at move", "retry.png")
}

func (s studio) snap(t *termtest.Terminal) (picture *image.RGBA) {
	t.Inspect(func(screen *vt.Emulator) { picture = s.shoot(screen) })
	return picture
}

func (s studio) still(t *termtest.Terminal, once, name string) {
	must(t.Find(once))
	time.Sleep(400 * time.Millisecond) // the rest of that move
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
