package replay

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"game2048/internal/game"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

const frozenCode = "GcCBlgQ06oECcNjhEYJKf1E00000o9BEky1bB1CG"

func TestASharedCodeOpensForEver(t *testing.T) {
	want := Shared{
		Record: game.Record{
			Rules: must(game.Refreshing.Rules().WithGoal(64)), Seed: 431369,
			From: must(game.ParseBoard("2,0,0/0,4,0/0,0,32")), Moves: must(game.ParseMoves("wasdw")),
		},
		Autoplayed: []bool{false, true, true, false, false},
	}
	got, err := ParseCode(frozenCode[:9] + "\r\n " + frozenCode[9:])
	if !reflect.DeepEqual(got, want) || want.Code() != frozenCode {
		t.Errorf("%+v, %v; it is now written %s", got, err, want.Code())
	}
}

func TestACodeIsShortAndComesBackWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for length := range 300 {
		length *= 1 + length%7*length%11
		record := game.Record{Rules: game.Classic.Rules(), Seed: game.Seed(random.Uint64())}
		shared := Shared{Record: record, Autoplayed: make([]bool, length)}
		for i := range length {
			shared.Record.Moves = append(shared.Record.Moves, game.Direction(random.IntN(4)))
			// One run, which must be kept, or more than there is room for.
			shared.Autoplayed[i] = length%2 == 0 && i > length/2 || length%2 == 1 && i%2 == 0
		}
		code := shared.Code()
		got := must(ParseCode(code))
		if float64(len(code)) > 40+0.4*float64(length) || !regexp.MustCompile(`^G[0-9A-Za-z]+$`).MatchString(code) ||
			!reflect.DeepEqual(got.Record, shared.Record) || length%2 == 0 && !slices.Equal(got.Autoplayed, shared.Autoplayed) {
			t.Fatalf("%d moves: %s", length, code)
		}
	}
}

func TestEveryDamageToACodeIsNoticed(t *testing.T) {
	for i := range len(frozenCode) {
		damagedCodes := []string{
			frozenCode[:i], frozenCode[:i] + frozenCode[i+1:], frozenCode[:i] + "-" + frozenCode[i+1:],
			frozenCode[:i] + "z" + frozenCode[i+1:],
		}
		for _, damaged := range damagedCodes {
			_, err := ParseCode(damaged)
			if damaged != frozenCode &&
				(err == nil || !strings.Contains(err.Error(), "copy all of it again") && (i > 0 || !errors.Is(err, ErrNoCode))) {
				t.Errorf("%s: %v", damaged, err)
			}
		}
	}
}

func TestACodeSurvivesAChat(t *testing.T) {
	want := Shared{Record: game.Record{Rules: game.Classic.Rules(), Seed: 7}}
	for i := range 3001 {
		want.Record.Moves = append(want.Record.Moves, game.Direction(i*i/7%4))
	}
	code := want.Code()
	texts := []string{
		code + ".", "`" + code + "`", "(" + code + ")", "<" + code + ">,", "**" + code + "**", "“" + code + "”", "见" + code + "。",
		strings.Repeat("Gina: Good game, Greg!\n", 200) + code,
		"Good Game! Try 2048.exe review --code=" + code + " and tell me",
		"2048 · 4 points\r\n⬛⬜\r\n```\r\n2048 review --code " + code + "\r\n```\r\nGo on",
	}
	for width := 1; width < 80; width++ {
		texts = append(texts, regexp.MustCompile(fmt.Sprintf(".{%d}", width)).ReplaceAllString(code, "$0-\u200b\n> ")+" by me")
	}
	for _, text := range texts {
		if got, err := ParseCode(text); err != nil || !reflect.DeepEqual(got.Record, want.Record) {
			t.Errorf("%.90q: %v", text, err)
		}
	}
}

func FuzzCode(f *testing.F) {
	data, _ := fromBase62(frozenCode[1:])
	f.Add(data[:len(data)-4])
	f.Fuzz(func(t *testing.T, data []byte) {
		_, _ = ParseCode(string(data))
		if len(data) <= 2+seedBytes { // past here is what the checksum lets through
			return
		}
		if shared, err := parseBytes(data); err == nil {
			_, _ = shared.Record.Replay()
			if !reflect.DeepEqual(must(ParseCode(shared.Code())).Record, shared.Record) {
				t.Fatalf("%+v", shared)
			}
		}
	})
}

const verse = "4x4-1_¾üg¾û0¾ûiÄ3NØÄy"

func replayed(text string) (game.Timeline, error) {
	record, err := ParseVerse(text)
	if err != nil {
		return game.Timeline{}, err
	}
	return record.Replay()
}

func TestInTheOlderFormASpaceAndAColonAreRecords(t *testing.T) {
	openings := map[string]string{
		"replay_&' \n": "2,4,0,0/0,0,0,0/0,0,0,0/0,0,0,0", "replay:!": "0,0,0,0/2,0,0,0/0,0,4,0/0,0,0,0",
	}
	for text, want := range openings {
		if timeline, err := replayed(text); err != nil || timeline.Now().Board.String() != want {
			t.Errorf("%q: %v, %v", text, timeline.Now().Board, err)
		}
	}
}

func TestAVerseReplayAsItIsSaved(t *testing.T) {
	for _, text := range []string{
		verse, " \r\n" + verse + "\r\n", must(charmap.ISO8859_1.NewEncoder().String(verse)), verse[:13] + " \r\n" + verse[13:],
		"replay_&!åoï", "replay&!åoï\n", "replay:4x4&!å\r\noï", must(charmap.ISO8859_1.NewEncoder().String("replay_&!åoï")),
	} {
		timeline := must(replayed(text))
		start, end := timeline.At(0).Board.String(), timeline.Now().Board.String()
		if timeline.Record().Moves.String() != "asa" ||
			start != "0,0,0,0/2,0,0,0/0,2,0,0/0,0,0,0" || end != "0,0,0,0/0,0,0,0/0,0,2,0/4,4,0,0" || timeline.At(2).Score != 4 {
			t.Errorf("%q: from %s to %s", text, start, end)
		}
	}
}

func TestABadReplayNamesItsCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                "not a 2048verse replay",
		"replay_&!ñ":      `move 1 has '\u00f1'`,
		"3x4-1_000":       "not square",
		"2x2-1_000":       "from 3x3 to 8x8",
		"4x4-1_000":       "two opening tiles",
		"4x4-1_000000":    "in one cell",
		verse + "00":      "move 4 is cut short",
		verse + "0\x1b0":  `move 4 has '\x1b'`,
		verse + "008":     "move 4 is impossible: its new tile is neither",
		verse + "050":     "move 4 is impossible: its new tile is off the board",
		verse + "000":     "move 4 (up) is impossible: its new tile lands on another",
		"4x4-1_00000g010": "move 1 (up) is impossible: it changes nothing",
	} {
		if _, err := replayed(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: %v", text, err)
		}
	}
}

func FuzzVerse(f *testing.F) {
	f.Add([]byte(verse))
	f.Add([]byte("replay:&!åoï"))
	f.Fuzz(func(t *testing.T, data []byte) {
		timeline, err := replayed(string(data))
		if err != nil && strings.ContainsFunc(err.Error(), func(r rune) bool { return r < ' ' }) {
			t.Fatalf("%q", err)
		}
		if err == nil && timeline.At(timeline.Now().Played) != timeline.Now() {
			t.Fatal("it replays in two ways")
		}
	})
}
