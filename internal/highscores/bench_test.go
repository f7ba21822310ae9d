package highscores

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"game2048/internal/highscores/format"
)

// In a row of largeTables, N stands for its number and S for a score.
var largeTables = []struct {
	name, header, row string
	size              int
}{
	{"plain", "", "player N, S\n", 14e6},
	{"short", "", "ann, S\n", 14e6},
	{"quoted", "", "\"Zoë, N\", S\r\n", 14e6},
	{"columns", "Rank,Date,Name,Level,Score\n", "N,2024-03-01 12:30,ann,easy,S\n", 14e6},
	{"spaces", "", "N. ann lee S\n", 14e6},
	{"spaces-dated", "", "ann S 2024-03-01\n", 14e6},
	{"spaces-worded-dates", "", "ann S 1 Mar 2024\n", 14e6},
	{"two-lines", "", "player N\nS\n", 14e6},
	{"most-rows", "", "a,1\n", 4 * (format.MaxRows - 1000)},
}

func forLargeTables(b *testing.B, run func(b *testing.B, file File)) {
	for _, table := range largeTables {
		b.Run(table.name, func(b *testing.B) {
			text := bytes.NewBufferString(table.header)
			for i := 1; text.Len() < table.size; i++ {
				row := strings.Replace(table.row, "N", strconv.Itoa(i), 1)
				text.WriteString(strings.Replace(row, "S", strconv.Itoa(4+i%100_000*7919%100_000), 1))
			}
			file := File{Path: filepath.Join(b.TempDir(), "table.txt")}
			if err := os.WriteFile(file.Path, text.Bytes(), 0o644); err != nil {
				b.Fatal(err)
			}
			b.ReportAllocs()
			run(b, file)
		})
	}
}

func BenchmarkRead(b *testing.B) {
	forLargeTables(b, func(b *testing.B, file File) {
		for b.Loop() {
			if table, err := file.Read(); err != nil || len(table.Unread) > 0 {
				b.Fatal(err, table.Unread)
			}
		}
	})
}

func BenchmarkAdd(b *testing.B) {
	forLargeTables(b, func(b *testing.B, file File) {
		for b.Loop() {
			if _, err := file.add(ours); err != nil {
				b.Fatal(err)
			}
		}
	})
}
