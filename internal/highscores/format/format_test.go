package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
)

func encoded(kind encoding.Encoding, text string) string {
	data, err := kind.NewEncoder().String(text)
	if err != nil {
		panic(err)
	}
	return data
}

func mustParse(t *testing.T, text string) Sheet {
	t.Helper()
	s, err := Parse(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return s
}

func hasDoubts(s Sheet) bool { return len(s.Unread) > 0 }

// summary writes what was read on one line, as in "Ann=120 Bo=90 unread[3]".
func summary(s Sheet) string {
	var parts []string
	for _, entry := range s.Entries {
		parts = append(parts, fmt.Sprintf("%s=%d", entry.Name, entry.Score))
	}
	if len(s.Unread) > 0 {
		parts = append(parts, fmt.Sprint("unread", s.Unread))
	}
	return strings.Join(parts, " ")
}

var (
	utf16LE = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	utf16BE = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
)

const clean = "Zoë Ann, 12480\nbob, 2000\ncy, 850\n"

// Each is the clean table, with the line that adding "dee" and 64 must append.
var savedAs = map[string]struct{ text, added string }{
	"clean":                {clean, "dee, 64\n"},
	"byte-order mark":      {"\uFEFF" + clean, "dee, 64\n"},
	"UTF-16 LE":            {encoded(utf16LE, "\uFEFF"+clean), encoded(utf16LE, "dee, 64\n")},
	"UTF-16 BE":            {encoded(utf16BE, "\uFEFF"+clean), encoded(utf16BE, "dee, 64\n")},
	"Windows-1252":         {encoded(charmap.Windows1252, clean), "dee, 64\n"},
	"decomposed accent":    {"Zoe\u0308 Ann, 12480\nbob, 2000\ncy, 850\n", "dee, 64\n"},
	"CRLF":                 {strings.ReplaceAll(clean, "\n", "\r\n"), "dee, 64\r\n"},
	"CR":                   {strings.ReplaceAll(clean, "\n", "\r"), "dee, 64\r"},
	"no final newline":     {strings.TrimSpace(clean), "\ndee, 64\n"},
	"blank lines":          {"\n\nZoë Ann, 12480\n  \n,,\nbob, 2000\ncy, 850\n\n", "dee, 64\n"},
	"title":                {"Our family\n=====\n" + clean, "dee, 64\n"},
	"header":               {"Name, Score\n" + clean, "dee, 64\n"},
	"header sorted down":   {clean + "Player, Points\n", "dee, 64\n"},
	"comments":             {"# since 2020\n" + clean + "# old, 9999\n", "dee, 64\n"},
	"sep line":             {"sep=;\nZoë Ann;12480\nbob;2000\ncy;850\n", "dee;64\n"},
	"tabs":                 {"Zoë Ann\t12,480\nbob\t2000\ncy\t850\n", "dee\t64\n"},
	"spaces":               {"Zoë Ann 12480\nbob 2000\ncy 850\n", "dee 64\n"},
	"spaces and commas":    {"Zoë Ann 12,480\nbob 2,000\ncy 850\n", "dee 64\n"},
	"aligned":              {"Name      Score\nZoë Ann  12 480\nbob       2 000\ncy          850\n", "dee  64\n"},
	"quotes":               {"\"Zoë Ann\",\"12,480\"\n“bob”,2000\n'cy',\"850\"\n", "dee,64\n"},
	"quoted lines":         {"\"Zoë Ann, 12480\"\n\"bob, 2000\"\n\"cy, 850\"\n", "dee, 64\n"},
	"trailing separator":   {"Zoë Ann,12480,\nbob,2000,\ncy,850,\n", "dee,64\n"},
	"foreign empty cells":  {"Zoë Ann, 12480;;\nbob, 2000;;\ncy, 850;;\n", "dee, 64\n"},
	"column of dates":      {"Zoë Ann,12480,2026-01-05\nbob,2000,1/5/26\ncy,850,05.01.2026\n", "dee,64\n"},
	"column of places":     {"1,Zoë Ann,12480\n2,bob,2000\n3,cy,850\n", "dee,64\n"},
	"titled columns":       {"Moves,Score,Name\n90000,12480,Zoë Ann\n200,2000,bob\n99,850,cy\n", ",64,dee\n"},
	"titled, three digits": {"name,score,moves\nZoë Ann,12480,700\nbob,2000,200\ncy,850,100\n", "dee,64,\n"},
	"score first":          {"12,480, Zoë Ann\n2000, bob\n850, cy\n", "64, dee\n"},
	"score first, spaces":  {"12,480 Zoë Ann\n2,000 bob\n850 cy\n", "64 dee\n"},
	"any order":            {"cy, 850\nZoë Ann, 12480\nbob, 2000\n", "dee, 64\n"},
	"non-breaking spaces":  {"Zoë\u00a0Ann,\u00a012\u202f480\nbob, 2\u00a0000\u00a0\ncy, 850\n", "dee, 64\n"},
	"grouped":              {"Zoë Ann, 12,480\nbob, 2 000\ncy, 850.0\n", "dee, 64\n"},
	"European":             {"Zoë Ann;12.480\nbob;2.000,00\ncy;850,0\n", "dee;64\n"},
	"escape sequences":     {"\x1b[1;31mZoë Ann\x1b[0m;12480\nbob;2000\ncy;850\n\x1a", "\ndee;64\n"},
	"wide digits":          {"Zoë Ann, 12480\nbob, 2000\ncy, ８５０\n", "dee, 64\n"},
}

func TestTablesAsPeopleSaveThem(t *testing.T) {
	want := []Entry{{"Zoë Ann", 12480}, {"bob", 2000}, {"cy", 850}}
	for name, file := range savedAs {
		t.Run(name, func(t *testing.T) {
			s := mustParse(t, file.text)
			data, err := s.Append(Entry{"dee", 64})
			if err != nil || data != file.text+file.added {
				t.Errorf("adding gave %q, %v; want %q added", data, err, file.added)
			}
			slices.SortFunc(s.Entries, func(a, b Entry) int { return int(b.Score - a.Score) })
			if !slices.Equal(s.Entries, want) || hasDoubts(s) {
				t.Errorf("read %v, doubts %v", s.Entries, s.Unread)
			}
		})
	}
}

var awkwardNames = []string{
	"a b c", "x, y", "#1", `"q"`, "42", "二〇四八", "🙂 joy", "Player 2", "12,480", "a;b", "O'Neil", "'q'",
	"High Scores", "sep=;", "Name", "2026-01-05", "---", "a  b", "Ã©", "1 #2", `5" disk`, "000",
	"=1+1", "+x", "-2+3", "@a", "'=x", "''+", "'tis", "=a'", "-", "Ann:120", "a|b", "1 Ann", "4. Bo", "1 Mar 2024",
	"easy", "1E5", "a - b", "Total",
}

func TestEveryNameReadsBackInEveryFile(t *testing.T) {
	if testing.Short() {
		t.Skip("it only computes, for a long time")
	}
	texts := []string{"", "\uFEFF", "# nothing yet\n", "Score;Name\n"}
	for _, file := range savedAs {
		texts = append(texts, file.text)
	}
	for _, text := range texts {
		for _, name := range awkwardNames {
			for _, score := range []int64{4, 500, 2048} {
				s := mustParse(t, text)
				data, err := s.Append(Entry{name, score})
				if err != nil {
					t.Errorf("adding %q, %d to %q: %v", name, score, text, err)
					continue
				}
				got := mustParse(t, data)
				if !slices.Equal(got.Entries, append(s.Entries, Entry{name, score})) || hasDoubts(got) {
					t.Errorf("%q reads as %v, doubts %v", data, got.Entries, got.Unread)
				}
			}
		}
	}
}

func TestOtherKindsOfFileAreRefused(t *testing.T) {
	otherFiles := []string{
		`{"best": 120}`, "{\n \"best\": 120,\n", "[120, 90]", "{}", `<?xml version="1.0"?>`, "%PDF-1.4",
		encoded(utf16LE, clean), "\xFF\xFEa",
	}
	for _, text := range otherFiles {
		if _, err := Parse(text); !errors.Is(err, ErrNotATable) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestOtherCodePagesKeepEveryByte(t *testing.T) {
	encodings := map[string]encoding.Encoding{"Иван": charmap.Windows1251, "Łukasz": charmap.Windows1250, "山田": japanese.ShiftJIS}
	for name, kind := range encodings {
		before := encoded(kind, name+", 900\r\n")
		if after, err := mustParse(t, before).Append(Entry{name, 8}); err != nil || after != before+name+", 8\r\n" {
			t.Errorf("%q became %q, %v", before, after, err)
		}
	}
}

func TestANameThatDoesNotFitChangesNoByte(t *testing.T) {
	legacy := mustParse(t, encoded(charmap.Windows1252, clean))
	for name, want := range map[string]string{
		"José": encoded(charmap.Windows1252, clean+"José, 8\n"),
		"二〇四八": encoded(charmap.Windows1252, clean) + "二〇四八, 8\n",
	} {
		if data, err := legacy.Append(Entry{name, 8}); err != nil || data != want {
			t.Errorf("adding %s gave %q, %v", name, data, err)
		}
	}
}

func TestTooManyRowsAreRefused(t *testing.T) {
	if testing.Short() {
		t.Skip("it only computes, for a long time")
	}
	full := strings.Repeat("a,1\n", MaxRows)
	if _, err := mustParse(t, full).Append(Entry{"a", 1}); !errors.Is(err, ErrTooManyRows) {
		t.Errorf("adding: %v", err)
	}
	if _, err := Parse(full + "a,1\n"); !errors.Is(err, ErrTooManyRows) {
		t.Errorf("reading: %v", err)
	}
}
