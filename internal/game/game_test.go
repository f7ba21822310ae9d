package game

import (
	"flag"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "2048")
	os.Exit(m.Run())
}

func rows(t *testing.T, name string) [][]string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	var table [][]string
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		table = append(table, strings.Split(line, "\t"))
	}
	return table
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// board4 fills in the rows that are left out.
func board4(text string) Board {
	return must(ParseBoard(text + strings.Repeat("/. . . .", 3-strings.Count(text, "/"))))
}

func TestSlidesMatchTheWebGame(t *testing.T) {
	table := rows(t, "moves.tsv")
	if len(table) != 420 {
		t.Fatalf("%d slides", len(table))
	}
	for _, row := range table {
		direction := Directions[slices.IndexFunc(Directions[:], func(d Direction) bool { return d.String() == row[1] })]
		after, points := must(ParseBoard(row[0])).Slide(direction)
		if after.String() != row[2] || int(points) != must(strconv.Atoi(row[3])) {
			t.Errorf("%v: got %v and %d", row, after, points)
		}
	}
}

func TestASeedAndItsMovesGiveTheSameGame(t *testing.T) {
	if got := Seed(42).draw(0); got != 0xbdd732262feb6e95 {
		t.Errorf("draw(0) = %#x", got)
	}
	for _, row := range rows(t, "games.tsv") {
		record := Record{
			Rules: must(NewRules(Mode(row[0]), must(strconv.Atoi(row[1])))),
			Seed:  Seed(must(strconv.ParseUint(row[2], 10, 64))), Moves: must(ParseMoves(row[4])),
		}
		timeline := must(record.Replay())
		end, state := timeline.Now(), "playing"
		if end.OutOfMoves() {
			state = "lost"
		} else if end.Over() {
			state = "won"
		}
		got := []string{
			record.Start().Board.String(), record.Moves.String(), end.Board.String(), strconv.Itoa(int(end.Score)),
			state,
		}
		if !slices.Equal(got, row[3:]) {
			t.Errorf("got %v, want %v", got, row[3:])
		}
	}
}

func TestMerges(t *testing.T) {
	for _, c := range []struct {
		before string
		move   Direction
		after  string
		points Score
	}{
		{"8 4 4 2/. 2 2 .", Up, "8 4 4 2/. 2 2 .", 0},
		{"2 2 4 .", Left, "4 4 . .", 4},
		{". 4 4 4", Right, ". . 4 8", 8},
		{"4 4 4 .", Left, "8 4 . .", 8},
		{"2 2 2 2", Left, "4 4 . .", 8},
		{"2 2 8 8", Left, "4 16 . .", 20},
	} {
		if after, points := board4(c.before).Slide(c.move); after != board4(c.after) || points != c.points {
			t.Errorf("%s %v: got %v and %d", c.before, c.move, after, points)
		}
	}
}

func TestEndings(t *testing.T) {
	start := func(mode Mode, board Board) State {
		return Record{Rules: must(NewRules(mode, board.Size())), Seed: 1, From: board}.Start()
	}
	if start(Classic, board4("2 4 2 4/4 2 4 2/2 4 2 4/4 2 8 8")).Over() {
		t.Error("a full board with a merge is over")
	}
	lost, _, _ := start(Classic, board4("2 4 2 4/4 2 4 2/2 4 2 16/. 8 32 64")).Move(Left)
	if !lost.OutOfMoves() || lost.Won() || lost.Board.At(Cell{3, 3}) == Empty {
		t.Errorf("lost game: %+v", lost)
	}
	both, _, _ := start(Classic, board4("2 4 2 4/4 2 4 2/2 4 2 16/1024 1024 32 64")).Move(Left)
	if !both.OutOfMoves() || !both.Won() {
		t.Errorf("won and stuck: %+v", both)
	}
	won, _, _ := start(Refreshing, must(ParseBoard("2,4,2/4,8,16/128,128,64"))).Move(Left)
	if !won.Board.Stuck() || !won.Over() || !won.Won() || won.OutOfMoves() {
		t.Errorf("256 won on a full board: %+v", won)
	}
	if _, _, moved := start(Refreshing, must(ParseBoard("256,0,0/0,0,0/0,0,0"))).Move(Right); moved {
		t.Error("256 played on after the win")
	}
}

func TestNewTilesAreFair(t *testing.T) {
	const tiles = 100_000
	fours, cells := 0, map[int]int{}
	for k := range tiles {
		board := board4("2 . . 4/. 8 . ./. . 2 2/. 4 . .")
		index := board.spawn(7, k)
		cells[index]++
		if board.tiles[index] == Four {
			fours++
		}
	}
	near := func(count int) bool { return math.Abs(float64(count)-tiles/10) < 400 } // four standard deviations
	if !near(fours) || len(cells) != 10 {
		t.Errorf("%d fours in %d cells", fours, len(cells))
	}
	for index, count := range cells {
		if !near(count) {
			t.Errorf("cell %d got %d", index, count)
		}
	}
}

func anyBoard(t *rapid.T) Board {
	board := NewBoard(rapid.IntRange(MinSize, MaxSize).Draw(t, "size"))
	highest := rapid.IntRange(1, int(MaxTile)).Draw(t, "highest")
	for cell := range board.All {
		board = board.With(cell, Tile(rapid.SampledFrom([]int{0, 1, 2, highest, highest - 1}).Draw(t, "tile")))
	}
	return board
}

func sum(b Board) (total int64) {
	for _, tile := range b.All {
		total += tile.Value()
	}
	return total
}

func turnedClockwise(b Board) Board {
	turned := b
	for cell, tile := range b.All {
		turned = turned.With(Cell{Row: cell.Col, Col: b.Size() - 1 - cell.Row}, tile)
	}
	return turned
}

func TestSlideProperties(t *testing.T) {
	clockwise := map[Direction]Direction{Up: Right, Right: Down, Down: Left, Left: Up}
	rapid.Check(t, func(t *rapid.T) {
		board := anyBoard(t)
		if must(ParseBoard(board.String())) != board {
			t.Fatal("the board does not read back")
		}
		for _, direction := range Directions {
			after, points := board.Slide(direction)
			if sum(after) != sum(board) {
				t.Fatal("the sum changed")
			}
			turned, same := turnedClockwise(board).Slide(clockwise[direction])
			if turned != turnedClockwise(after) || same != points {
				t.Fatal("directions disagree under rotation")
			}
		}
	})
}

func TestATurnTellsWhatHappened(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board := anyBoard(t)
		seed := Seed(rapid.Uint64().Draw(t, "seed"))
		before := Record{Rules: must(NewRules(Classic, board.Size())), Seed: seed, From: board}.Start()
		for _, direction := range Directions {
			after, turn, moved := before.Move(direction)
			if moved != board.Allows(direction) || !moved && (after != before || len(turn.Paths) > 0) {
				t.Fatal("a refused move changed something")
			}
			if !moved {
				continue
			}
			rebuilt, merged := follow(board, turn.Paths)
			if merged != turn.Points || after.Score != merged || rebuilt != after.Board.With(turn.Spawned, Empty) {
				t.Fatalf("%v: %+v does not explain %v", direction, turn, after.Board)
			}
		}
	})
}

// follow rebuilds a slide from its paths alone.
func follow(board Board, paths []Path) (rebuilt Board, merged Score) {
	rebuilt = NewBoard(board.Size())
	for _, path := range paths {
		tile := board.At(path.From)
		if path.Merges {
			tile++
			merged += Score(tile.Value())
		}
		rebuilt = rebuilt.With(path.To, tile)
	}
	return rebuilt, merged
}

func TestAReplayedRecordGivesTheSameGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		mode := Mode(rapid.SampledFrom(ModeNames()).Draw(t, "mode"))
		rules := must(NewRules(mode, rapid.IntRange(MinSize, MaxSize).Draw(t, "size")))
		live := Begin(rules, Seed(rapid.Uint64().Draw(t, "seed")), Board{})
		states := []State{live.Now()}
		for i := range uint64(700) {
			if _, ok := live.Play(Direction(live.Now().Seed.draw(i+1e6) % 4)); ok {
				states = append(states, live.Now())
			}
		}
		letters := live.Record().Moves.String()
		replayed := must(live.Record().Replay())
		cut := rapid.IntRange(0, len(states)-1).Draw(t, "cut")
		if replayed.Now() != live.Now() || replayed.At(cut) != states[cut] {
			t.Fatal("the replay differs")
		}
		branch := live.Until(cut)
		for _, direction := range Directions {
			branch.Play(direction)
		}
		if live.Record().Moves.String() != letters {
			t.Fatal("playing on from a cut changed the original")
		}
	})
}

func TestFlagsNameOnlyWhatDiffers(t *testing.T) {
	for want, rules := range map[string]Rules{
		"":                     Classic.Rules(),
		"--mode 256":           Refreshing.Rules(),
		"--size 3":             must(NewRules(Classic, 3)),
		"--mode 256 --size 5":  must(NewRules(Refreshing, 5)),
		"--size 3 --goal 1024": must(must(NewRules(Classic, 3)).WithGoal(1024)),
	} {
		if got := strings.Join(rules.Flags(), " "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestMovesAreLimited(t *testing.T) {
	if _, err := ParseMoves(strings.Repeat("w", MaxMoves+1)); err == nil || !strings.Contains(err.Error(), "10 million") {
		t.Errorf("got %v", err)
	}
}

func BenchmarkReplay(b *testing.B) {
	timeline := Begin(Classic.Rules(), 1, Board{})
	for turn := 0; !timeline.Now().Over(); turn++ {
		timeline.Play([]Direction{Up, Left, Down, Right}[turn%4])
	}
	for b.Loop() {
		must(timeline.Record().Replay())
	}
	b.ReportMetric(float64(b.N*timeline.Now().Played)/b.Elapsed().Seconds(), "moves/s")
}
