package format

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// generated is a table that was written from known entries.
type generated struct {
	text  string
	truth []Entry
	// isClear is set if it has a header, or only one possible reading.
	isClear bool
}

var (
	generatedNames = []string{
		"Ann", "Sun", "Wed", "Easy", "Win", "Player 2", "May", "Jan", "Zoë Ann", "O'Neil", "R2D2", "山田", "Mary-Jo", "dee", "Nick",
	}
	generatedSeparators = []string{",", ", ", ";", "; ", "\t", "\t ", "|", " | ", ":", ": ", "=", " = ", " - ", " ", "   "}
	generatedDates      = []string{
		"2026-03-01", "1/3/2026", "01.03.26", "1 Mar 2026", "Mar 1, 2026", "2026-03-01 14:10", "2026-03-01T14:10:05Z",
		"14:10", "2:05 PM", "14:10:05", "1772374200",
	}
	generatedExtras = map[string][]string{
		"City": {"Leeds", "York"}, "Note": {"so close", "wow", "top tile: 256"}, "Moves": {"310", "1207", "64"}, "Year": {"2025"}, "Tile": {"256", "128"},
	}
)

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func generate(random *rand.Rand) generated {
	sep := pick(random, generatedSeparators...)
	mark, isSpaced := strings.TrimSpace(sep), strings.Trim(sep, " ") == ""
	headings := pick(random, []string{"Name", "Score"}, []string{"Name", "Score"}, []string{"Score", "Name"})
	insert := func(heading string) { headings = slices.Insert(headings, random.IntN(len(headings)+1), heading) }
	hasHeader, date := random.IntN(2) == 0, pick(random, generatedDates...)
	// Between colons a time is two more numbers, which no header can mend.
	if random.IntN(3) == 0 && (mark != ":" || !strings.Contains(date, ":")) {
		insert("Date")
	}
	extra := pick(random, "", "", "", "", "City", "Note", "Moves", "Year", "Tile")
	// Between single spaces nothing tells a word beside the name from the name's own.
	if sep == " " && (extra == "City" || extra == "Note") || mark == ":" && extra == "Note" {
		extra = ""
	}
	if extra != "" {
		insert(extra)
	}
	rank, prefix := pick(random, "", "", "", "%d", "%d.", "%d)"), ""
	if rank != "" && rank != "%d" && random.IntN(2) == 0 {
		prefix = rank + " "
	} else if rank != "" {
		headings = slices.Insert(headings, 0, "Rank")
	}
	groups, quote := pick(random, "", "", "", ",", " ", "."), pick(random, "", "", "", `"`)

	g := generated{isClear: hasHeader || extra == ""}
	lines := []string{pick(random, "", "", "High scores", "2048 High Scores", "# ours")}
	if hasHeader {
		lines = append(lines, strings.Join(headings, sep))
	}
	for i := range 2 + random.IntN(5) {
		entry := Entry{pick(random, generatedNames...), pick(random, 4*(25+random.Int64N(225)), 4*(250+random.Int64N(9000)))}
		score := strconv.FormatInt(entry.Score, 10)
		if entry.Score >= 1000 {
			score = score[:len(score)-3] + groups + score[len(score)-3:]
		}
		var cells []string
		for _, heading := range headings {
			text := map[string]string{"Name": quote + entry.Name + quote, "Score": score, "Date": date, "Rank": strings.Replace(rank, "%d", strconv.Itoa(i+1), 1)}[heading]
			if heading == extra {
				text = pick(random, generatedExtras[extra]...)
			}
			cells = append(cells, text)
		}
		// A number that its own separator cuts, or that follows "Player 2", may be one or two.
		if sep == groups && entry.Score >= 1000 || sep == " " && entry.Name == "Player 2" && quote == "" {
			g.isClear = false
		}
		lines = append(lines, strings.Replace(prefix, "%d", strconv.Itoa(i+1), 1)+strings.Join(cells, sep))
		g.truth = append(g.truth, entry)
	}
	// So may a rank and a score of three digits.
	if (sep == "," || isSpaced) && rank != "" && !hasHeader && slices.Index(headings, "Score") < slices.Index(headings, "Name") {
		g.isClear = false
	}
	g.text = strings.Join(lines, pick(random, "\n", "\r\n")) + "\n"
	return g
}

// judge says what is wrong with a reading of some entries, or nothing.
func judge(s Sheet, truth []Entry, isClear bool) string {
	rest := truth
	for _, entry := range s.Entries {
		i := slices.Index(rest, entry)
		if i < 0 {
			return "a wrong row"
		}
		rest = rest[i+1:]
	}
	switch {
	case len(s.Entries) < len(truth) && !hasDoubts(s):
		return "a row is lost in silence"
	case isClear && (len(s.Entries) < len(truth) || hasDoubts(s)):
		return "it is clear, and was not read"
	}
	return ""
}

func TestATableGivesItsTruthOrAMessage(t *testing.T) {
	random, failures := rand.New(rand.NewPCG(24, 1)), 0
	for range 6000 {
		g := generate(random)
		s := mustParse(t, g.text)
		fault := judge(s, g.truth, g.isClear)
		// Every release has written these two forms, into tables of any shape.
		added := Entry{pick(random, generatedNames...), pick[int64](random, 64, 500, 2024)}
		longer := g.text + fmt.Sprintf(pick(random, "%s, %d\n", "\"%s\", %d\n"), added.Name, added.Score)
		if after := mustParse(t, longer); fault == "" && (!slices.Equal(after.Entries, append(s.Entries, added)) || !slices.Equal(after.Unread, s.Unread)) {
			fault, g.text, s = "an added row changes the reading", longer, after
		}
		if _, err := s.Append(added); fault == "" && err != nil {
			fault = err.Error()
		}
		if fault != "" {
			if failures++; failures <= 40 {
				t.Errorf("%s: %q reads as %s", fault, g.text, summary(s))
			}
		}
	}
	if failures > 0 {
		t.Errorf("%d tables in all", failures)
	}
}
