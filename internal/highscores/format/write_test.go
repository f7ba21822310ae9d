package format

import (
	"errors"
	"strings"
	"testing"
)

func TestFormulasAreWrittenAsText(t *testing.T) {
	for name, cell := range map[string]string{
		"=1+1": "'=1+1", "+x": "'+x", "-2+3": "'-2+3", "@a": "'@a", "=A(1,2)": `"'=A(1,2)"`,
		"'=1": "''=1", "a,=6*7,b": `"a,'=6*7,b"`, "a; @b": `"a; '@b"`, "'tis": "'tis", "a=b": "a=b",
	} {
		text, err := mustParse(t, "").Append(Entry{name, 8})
		if err != nil || text != cell+", 8\n" || summary(mustParse(t, text)) != name+"=8" {
			t.Errorf("%s is written as %q, %v", name, text, err)
		}
	}
}

func TestANameIsQuotedOnlyWhereItMustBe(t *testing.T) {
	for _, c := range []struct{ table, name, added string }{
		{"Ann 120\n", "Bo Lee", "Bo Lee 500"},
		{"Ann 120\n", "Agent 47", `"Agent 47" 500`},
		{"Ann - 120\n", "Mary-Jo", "Mary-Jo - 500"},
		{"Ann | 120\n", "a|b", `"a|b" | 500`},
		{"Ann\t120\n", "Doe, Jane", "\"Doe, Jane\"\t500"},
		{"1. Ann, 120\n", "2. Bo", `"2. Bo", 500`},
		{"Ann, 500\n", "Total", `"Total", 500`},
	} {
		if got, err := mustParse(t, c.table).Append(Entry{c.name, 500}); got != c.table+c.added+"\n" {
			t.Errorf("%q, %v; want %q added", got, err, c.added)
		}
	}
}

func TestReplaceChangesOnlyTheNameAndTheScore(t *testing.T) {
	for _, c := range []struct {
		before string
		entry  Entry
		after  string
	}{
		{"Ann, 9\n  Bo, 1 200;; \n", Entry{"Zoë", 1200}, "Ann, 9\n  Zoë, 1 200;; \n"},
		{"\uFEFF1. 9 Ann\r\n2. 1,200 Bo", Entry{"Zoë", 2048}, "\uFEFF1. 9 Ann\r\n2. 2048 Zoë"},
		{"1. Ann   9\n2. Bo     8\n", Entry{"Zoë", 12}, "1. Ann   9\n2. Zoë     12\n"},
		{"Rank Name Score\n1 Ann 9\n2 Bo Lee 8\n", Entry{"Zoë", 12}, "Rank Name Score\n1 Ann 9\n2 Zoë 12\n"},
		{"Ann\r9\rBo\r\r# late\r8\rCy\r4\r", Entry{"Zoë", 12}, "Ann\r9\rZoë\r\r# late\r12\rCy\r4\r"},
		{
			"Name,Score,Note\nAnn,9,\"a\nb\"\nBo,8,\"c\r\nd\"\n", Entry{"Zoë", 8},
			"Name,Score,Note\nAnn,9,\"a\nb\"\nZoë,8,\"c\r\nd\"\n",
		},
		{"Ann;9\nBo, 8\n\nCy;4\n", Entry{"a;b", 8}, "Ann;9\n\"a;b\", 8\n\nCy;4\n"},
		{"\"Ann;9\",\n\"Bo;8\",\n", Entry{"Zoë", 8}, "\"Ann;9\",\nZoë;8,\n"},
		{"Jos\xe9;9\nRen\xe9;8\nZo\xeb;4\n", Entry{"Noël", 8}, "Jos\xe9;9\nNo\xebl;8\nZo\xeb;4\n"},
		{encoded(utf16BE, "\uFEFF🙂;9\nBo;8\nCy;4"), Entry{"Zoë", 8}, encoded(utf16BE, "\uFEFF🙂;9\nZoë;8\nCy;4")},
	} {
		if got, err := mustParse(t, c.before).Replace(1, c.entry); got != c.after {
			t.Errorf("%q became %q, %v", c.before, got, err)
		}
	}
}

func TestARowThatWouldChangeOthersIsRefused(t *testing.T) {
	// Whatever closes the quotation on the first line makes one cell of both.
	if text, err := mustParse(t, "\"Ann, 120\n").Append(Entry{", x", 8}); !errors.Is(err, ErrTooMixed) {
		t.Errorf("%q, %v", text, err)
	}
}

func TestAChangeMustLeaveTheOtherLinesAsTheyRead(t *testing.T) {
	s := mustParse(t, "Ann, 120\nBo, 90\nwho\n")
	for content, want := range map[string]bool{
		"Ann, 120\nZoë, 8\nwho\n": true,
		"Ann, 121\nZoë, 8\nwho\n": false, "Ann, 120\nZoë, 9\nwho\n": false, "Ann, 120\nZoë, 8\n": false,
		"Ann, 120\n\nwho\n": false, "Ann, 120\nZoë, 8\nwho\nCy, 5\n": false,
	} {
		if s.differsOnlyBy(Entry{"Zoë", 8}, 1, content) != want {
			t.Errorf("%q: want %v", content, want)
		}
	}
}

func TestAFullTableTakesNoRow(t *testing.T) {
	comment := "# " + strings.Repeat("x", 1021) + "\n"
	full := strings.Repeat(comment, MaxBytes/len(comment))
	s := mustParse(t, full[:MaxBytes-len("a, 8\n")-1]+"\n")
	if text, err := s.Append(Entry{"a", 8}); err != nil || len(text) != MaxBytes {
		t.Errorf("the last row that fits: %v", err)
	}
	if _, err := s.Append(Entry{"ab", 8}); !errors.Is(err, ErrTooLarge) {
		t.Errorf("a byte too many: %v", err)
	}
}

func TestALineIsLimited(t *testing.T) {
	mustParse(t, strings.Repeat("x", MaxLineBytes))
	for _, start := range []string{"x", "#"} {
		_, err := Parse("a, 1\n" + start + strings.Repeat("x", MaxLineBytes))
		if err == nil || !strings.Contains(err.Error(), "line 2 ") {
			t.Errorf("after %s: %v", start, err)
		}
	}
}
