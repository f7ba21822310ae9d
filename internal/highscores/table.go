// Package highscores keeps a score table in a file: it tells a score its place,
// and adds a row exactly once, without losing anyone else's. The text of the file
// is the business of package format.
package highscores

import (
	"fmt"
	"sort"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"game2048/internal/highscores/format"
	"game2048/internal/plaintext"
)

// MaxNameWidth is the limit, in columns, of a typed name.
const MaxNameWidth = 24

// Name returns typed text as a name for the table, unless it is too long.
func Name(typed string) (string, error) {
	name := plaintext.Clean(typed)
	// Combining marks take no columns, so the bytes need a bound of their own.
	if ansi.StringWidth(name) > MaxNameWidth || len(name) > format.MaxLineBytes/4 {
		return "", fmt.Errorf("a name is limited to %d columns: use a shorter one", MaxNameWidth)
	}
	return name, nil
}

// ClipName is Name for text that can't be refused: it cuts what is too long.
func ClipName(text string) string { return ansi.Truncate(plaintext.Clean(text), MaxNameWidth, "") }

// Entry is a row of the table.
type Entry = format.Entry

// Place is where a score stands among the entries and itself.
type Place struct{ Rank, Of int }

// InTopTen reports whether the place is the tenth or better.
func (p Place) InTopTen() bool { return p.Rank <= 10 }

func (p Place) String() string { return fmt.Sprintf("%d of %d", p.Rank, p.Of) }

// Table is a score file as read.
type Table struct {
	// Entries are in order: highest first, and the earlier of equal scores first.
	Entries []Entry
	// Unread are the numbers of lines that gave no entry and may be meant to.
	Unread []int
	// Guessed are the numbers of lines that can be read in more than one way.
	Guessed []int
}

// highestFirst sorts entries by score, keeping equal ones in order, and reuses
// their slice. It is a radix sort: a stable sort by comparison takes longer than
// reading a long table does.
func highestFirst(entries []Entry) []Entry {
	const digitBits = 11
	const lastDigit = 1<<digitBits - 1
	var highest int64
	for _, entry := range entries {
		highest = max(highest, entry.Score)
	}
	spare := make([]Entry, len(entries))
	for shift := 0; highest>>shift > 0; shift += digitBits {
		var next [lastDigit + 1]int // where the next entry with each digit goes
		for _, entry := range entries {
			next[entry.Score>>shift&lastDigit]++
		}
		for digit, start := lastDigit, 0; digit >= 0; digit-- {
			next[digit], start = start, start+next[digit]
		}
		for _, entry := range entries {
			digit := entry.Score >> shift & lastDigit
			spare[next[digit]] = entry
			next[digit]++
		}
		entries, spare = spare, entries
	}
	return entries
}

// placeAmong is Table.Place for entries in any order.
func placeAmong(entries []Entry, score int64) Place {
	place := Place{Rank: 1, Of: len(entries) + 1}
	for _, entry := range entries {
		if entry.Score >= score {
			place.Rank++
		}
	}
	return place
}

// Place is the place that a new score would take: below all that equal it.
func (t Table) Place(score int64) Place {
	ahead := sort.Search(len(t.Entries), func(i int) bool { return t.Entries[i].Score < score })
	return Place{Rank: ahead + 1, Of: len(t.Entries) + 1}
}

// NextPlace is the lowest score that takes a better place than another does, and
// that place. It reports false for a score that leads the table.
func (t Table) NextPlace(score int64) (needed int64, rank int, ok bool) {
	ahead := t.Place(score).Rank - 1
	if ahead == 0 {
		return 0, 0, false
	}
	needed = t.Entries[ahead-1].Score + 1
	return needed, t.Place(needed).Rank, true
}

// Index is where a row is among the entries, or -1.
func (t Table) Index(row Row) int {
	twins := 0
	for i, entry := range t.Entries {
		if entry == row.Entry {
			if twins++; twins > row.Twins {
				return i
			}
		}
	}
	return -1
}

// BestOfEach gives the index of each name's best entry, whatever its capitals.
func (t Table) BestOfEach() (indexes []int) {
	seen := map[string]bool{}
	for i, entry := range t.Entries {
		if name := strings.ToLower(entry.Name); !seen[name] {
			seen[name], indexes = true, append(indexes, i)
		}
	}
	return indexes
}
