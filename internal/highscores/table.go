// Package highscores reads a score table as people save it, tells a score its
// place, and adds a row without disturbing the rest of the file.
package highscores

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"game2048/internal/plaintext"
)

// MaxNameWidth is the limit, in columns, of a typed name.
const MaxNameWidth = 24

// Name returns typed text as a name for the table, unless it is too long.
func Name(typed string) (string, error) {
	name := plaintext.Clean(typed)
	// Combining marks take no columns, so the bytes need a bound of their own.
	if ansi.StringWidth(name) > MaxNameWidth || len(name) > maxLineBytes/4 {
		return "", fmt.Errorf("a name is limited to %d columns: use a shorter one", MaxNameWidth)
	}
	return name, nil
}

// ClipName is Name for text that can't be refused: it cuts what is too long.
func ClipName(text string) string { return ansi.Truncate(plaintext.Clean(text), MaxNameWidth, "") }

// Entry is a row of the table.
type Entry struct {
	Name  string
	Score int64
}

// Place is where a score stands among the entries and itself.
type Place struct{ Rank, Of int }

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

func (t *Table) sort() {
	slices.SortStableFunc(t.Entries, func(a, b Entry) int { return cmp.Compare(b.Score, a.Score) })
}

// Place is the place that a new score would take: below all that equal it.
func (t Table) Place(score int64) Place {
	ahead := sort.Search(len(t.Entries), func(i int) bool { return t.Entries[i].Score < score })
	return Place{Rank: ahead + 1, Of: len(t.Entries) + 1}
}

// Doubts tells the player which lines need a look, or is empty.
func (t Table) Doubts() string {
	var doubts []string
	if len(t.Unread) > 0 {
		doubts = append(doubts, "couldn't read "+lineList(t.Unread)+" (kept in the file)")
	}
	if len(t.Guessed) > 0 {
		doubts = append(doubts, "had to guess at "+lineList(t.Guessed))
	}
	if len(doubts) == 0 {
		return ""
	}
	return strings.Join(doubts, " and ") + `; a clear line is "name", score`
}

func lineList(lines []int) string {
	const named = 10
	var numbers []string
	for _, line := range lines[:min(len(lines), named)] {
		numbers = append(numbers, "line "+strconv.Itoa(line))
	}
	list := strings.Join(numbers, ", ")
	if len(lines) > named {
		list += " and more"
	}
	return list
}
