package format

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// generated is a table that is written from known entries.
type generated struct {
	random *rand.Rand
	lines  []string
	truth  []Entry
	// notices are the numbers of the lines that are no rows, and must be reported.
	notices []int

	separator, rank, groups, date string
	headings                      []string
}

var (
	typedNames      = []string{"Ann", "Sun", "Easy", "May", "Zoë Ann", "O'Neil", "R2D2", "山田", "Mary-Jo", "dee", "Nick"}
	numberedNames   = []string{"Player 2", "Agent 47", "50 Cent", "42"}
	typedSeparators = []string{",", ", ", ";", "; ", "\t", "\t ", "|", " | ", ":", ": ", "=", " = ", " - ", " – ", " ", "   "}
	typedDates      = []string{
		"2026-03-01", "1/3/2026", "01.03.26", "1 Mar 2026", "2026-03-01 14:10", "2026-03-01T14:10:05Z", "2:05 PM",
	}
	// Each remark has the separator of the tables in which it would be a row like any other.
	remarks = []struct{ text, separator string }{
		{"Family 2048", " "}, {"2048 champions", " "}, {"Top 10", " "}, {"Games played 35", " "}, {"see you in 2027", " "},
		{"Updated: 2026", ":"}, {"Season 3 - 2026", "-"}, {"Target = 5000", "="},
		{"Updated 1 March 2026", ""}, {"Last game 12:30", ""}, {"Saved 2026-03-01 14:10", ""}, {"Mia scored 700 points", ""},
	}
)

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// mark is the separator without the spaces around it.
func (g *generated) mark() string {
	if g.separator == " " {
		return " "
	}
	return strings.Trim(g.separator, " ")
}

func generate(random *rand.Rand) *generated {
	g := &generated{random: random}
	hasHeader := random.IntN(2) == 0
	g.chooseShape(hasHeader)
	g.lines = append(g.lines, pick(random, "", "", "High scores", "Our player scores", "# ours, 2026"))
	g.maybeAddRemark()
	if hasHeader {
		g.lines = append(g.lines, strings.Join(g.headings, g.separator))
	}
	for range 3 + random.IntN(5) {
		g.addRow()
	}
	g.maybeAddRemark()
	return g
}

// chooseShape avoids what a separator would cut up, as such a table has no one truth.
func (g *generated) chooseShape(hasHeader bool) {
	g.separator = pick(g.random, typedSeparators...)
	g.headings = pick(g.random, []string{"Name", "Score"}, []string{"Name", "Score"}, []string{"Score", "Name"})
	g.groups = pick(g.random, "", "", "", ",", " ", ".")
	if g.groups == g.separator || g.groups == "," && g.separator == " " {
		g.groups = ""
	}
	g.date = pick(g.random, typedDates...)
	if g.random.IntN(3) == 0 && !strings.Contains(g.date, g.mark()) {
		g.headings = slices.Insert(g.headings, g.random.IntN(3), "Date")
	}
	if hasHeader && g.random.IntN(2) == 0 {
		g.headings = slices.Insert(g.headings, g.random.IntN(len(g.headings)+1), pick(g.random, "Moves", "Level"))
	}
	g.chooseRank(hasHeader)
}

func (g *generated) chooseRank(hasHeader bool) {
	g.rank = pick(g.random, "", "", "", "%d.", "%d)", "%d")
	switch {
	case g.rank == "":
	case g.rank != "%d" && g.random.IntN(2) == 0 && (!hasHeader || len(g.headings) == 2):
		g.rank += " "
	case hasHeader || g.rank != "%d" || g.headings[0] != "Score":
		g.headings = slices.Insert(g.headings, 0, "Rank")
	default:
		g.rank = "" // "2,480,Ann" may start with a rank or a score
	}
}

func (g *generated) addRow() {
	entry := Entry{pick(g.random, typedNames...), pick(g.random, 4*(25+g.random.Int64N(225)), 4*(250+g.random.Int64N(9000)))}
	if len(g.truth) > 1 && g.random.IntN(4) == 0 {
		entry.Name = pick(g.random, numberedNames...)
	}
	name := entry.Name
	isNumbered := slices.Contains(numberedNames, name)
	isInDoubt := g.separator == " " && (isNumbered || len(g.headings) > 2) || g.separator == ":" && isNumbered
	if g.random.IntN(5) == 0 || isInDoubt {
		name = `"` + name + `"`
	}
	score := strconv.FormatInt(entry.Score, 10)
	if entry.Score >= 1000 {
		score = score[:len(score)-3] + g.groups + score[len(score)-3:]
	}
	rank := strings.Replace(g.rank, "%d", strconv.Itoa(len(g.truth)+1), 1)
	byHeading := map[string]string{"Name": name, "Score": score, "Date": g.date, "Rank": rank, "Moves": "310", "Level": "easy"}
	var cells []string
	for _, heading := range g.headings {
		cells = append(cells, byHeading[heading])
	}
	if g.headings[0] != "Rank" {
		cells[0] = rank + cells[0]
	}
	g.lines = append(g.lines, strings.Join(cells, g.separator))
	g.truth = append(g.truth, entry)
}

func (g *generated) maybeAddRemark() {
	remark := pick(g.random, remarks...)
	if g.random.IntN(2) == 0 && (remark.separator != g.mark() || remark.separator == "") {
		g.lines = append(g.lines, remark.text)
		g.notices = append(g.notices, len(g.lines))
	}
}

func TestGeneratedTablesGiveTheirTruth(t *testing.T) {
	random := rand.New(rand.NewPCG(24, 1))
	for range 3000 {
		g := generate(random)
		ending := pick(random, "\n", "\r\n")
		text := strings.Join(g.lines, ending) + ending
		// Every release has written these two forms, into tables of any shape.
		own := Entry{pick(random, typedNames...), pick[int64](random, 64, 500, 2024)}
		text += fmt.Sprintf(pick(random, "%s, %d", `"%s", %d`), own.Name, own.Score) + ending
		added := Entry{pick(random, awkwardNames...), pick[int64](random, 64, 500, 2024)}
		longer, err := mustParse(t, text).Append(added)
		s := mustParse(t, longer)
		if err != nil || !slices.Equal(s.Entries, append(g.truth, own, added)) || !slices.Equal(s.Unread, g.notices) {
			t.Errorf("%q and %v read as %s, %v", text, added, summary(s), err)
		}
	}
}
