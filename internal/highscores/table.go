// Package highscores keeps a score table in a file: it tells a score its place, and adds
// or changes a row without harming any other. The text of the file is the business of
// package format.
package highscores

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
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

// Row is an entry of a table, by which it can be found again.
type Row struct {
	Entry
	// Twins is the number of equal entries above it in the file.
	Twins int
}

// rowAt is the row of the entry at an index.
func rowAt(entries []Entry, index int) Row {
	row := Row{Entry: entries[index]}
	for _, above := range entries[:index] {
		if above == row.Entry {
			row.Twins++
		}
	}
	return row
}

// IndexIn is where the row is among some entries, or -1.
func (r Row) IndexIn(entries []Entry) int {
	twinsPassed := 0
	for i, entry := range entries {
		if entry != r.Entry {
			continue
		}
		if twinsPassed >= r.Twins {
			return i
		}
		twinsPassed++
	}
	return -1
}

// ErrEdited means that a row is no longer in the table.
var ErrEdited = errors.New("that row has been edited or removed meanwhile")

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
}

// Row is the entry at an index, as a row.
func (t Table) Row(index int) Row { return rowAt(t.Entries, index) }

// tableOf keeps equal scores in the order of the file. Sorting indexes does that in a third of the
// time that a stable sort takes.
func tableOf(sheet format.Sheet) Table {
	type key struct {
		score int64
		index int
	}
	keys := make([]key, len(sheet.Entries))
	for i, entry := range sheet.Entries {
		keys[i] = key{entry.Score, i}
	}
	slices.SortFunc(keys, func(a, b key) int { return cmp.Or(cmp.Compare(b.score, a.score), a.index-b.index) })
	entries := make([]Entry, len(keys))
	for i, k := range keys {
		entries[i] = sheet.Entries[k.index]
	}
	return Table{Entries: entries, Unread: sheet.Unread}
}

// With lists the entries that have a score, in the order of the file.
func (t Table) With(score int64) []Entry {
	return t.Entries[t.Place(score+1).Rank-1 : t.Place(score).Rank-1]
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

// BestOfEach gives the index of each name's best entry, whatever its capitals.
func (t Table) BestOfEach() (indexes []int) {
	seen := map[string]bool{}
	for i, entry := range t.Entries {
		if name := strings.ToLower(entry.Name); !seen[name] {
			seen[name] = true
			indexes = append(indexes, i)
		}
	}
	return indexes
}
