package format

import (
	"strings"
	"testing"
)

func TestTablesThatWereOnceMisread(t *testing.T) {
	for _, c := range []shapeCase{
		{"Name,Score,Time\nAnn,2400,12:30\n", "Ann=2400", "dee,64,\n"},
		{"Ann,2400,12:30\n", "Ann=2400", "dee,64,\n"},
		{"Score, Name, Note\n900, Ann, top tile: 256\n", "Ann=900", "64, dee,\n"},
		{"Name|Score|Note\nAnn|900|try, 2\n", "Ann=900", "dee|64|\n"},
		{"Win, 2000, Leeds\nSun, 1000, York\n", "unread[1 2]", "dee, 64\n"},
		{"1;Sun;5000\n2;Wed;900\n", "Sun=5000 Wed=900", "3;dee;64\n"},
		{"Ann, 2025, 900\nBob, 2025, 800\n", "unread[1 2]", "dee, 64\n"},
		{"Ann, 2028, 900\nBob, 2028, 800\n", "unread[1 2]", "dee, 64\n"},
		{"12 480;Mum\n7 200;Dad\n3 148;Cy\n980;Jo\n516;Al\n", "Mum=12480 Dad=7200 Cy=3148 Jo=980 Al=516", "64;dee\n"},
		{"Ann, 12480, 2026-03-01\nBo, 90\nCy, 80\nDi, 70\n", "Ann=12480 Bo=90 Cy=80 Di=70", "dee, 64,\n"},
		{"70 Bob\n0\n", "unread[1 2]", "dee, 64\n"},
		{"Bo, 90\nAnn, 2400 - 256\nCy, 80\n", "Bo=90 Cy=80 unread[2]", "dee, 64\n"},
		{"Ann: 7: 80: 9\nBo: 8: 70: 5\n", "unread[1 2]", "dee, 64\n"},
		{"Name,Moves,Score,Tile\nAnn,1,200,24000,2048\nDoe,Jane,1200,900,128\nBo,90,800,64\n", "Bo=800 unread[2 3]", "dee,,64,\n"},
		{"Name\tMoves\tScore\tTile\nAnn\t\t120\t900\t128\nAlexandria\t100\t800\t64\n", "Alexandria=800 unread[2]", "dee\t\t64\t\n"},
		{"Name,Moves,Score,Note\nAnn,120,900,good, 2 tries\n", "Ann=900", "dee,,64,\n"},
		{"Name\t\tScore\tMoves\nAnn\t\t900\t120\nAlexandria\t800\t100\n", "Ann=900 unread[3]", "dee\t\t64\t\n"},
		{"Name,Score,Games\nAnn,900,3\nName,Games,Score\nBob,12,800\n", "Ann=900 unread[4]", "dee,64,\n"},
		{"Name,Score,Games\nAnn,900,3\nName,Score,Games\nBob,800,12\n", "Ann=900 Bob=800", "dee,64,\n"},
		{"Family 2048\n\nAnn, 2000\nBob, 900\n", "Ann=2000 Bob=900 unread[1]", "dee, 64\n"},
		{"2026 champions\nAnn, 2000\n", "Ann=2000 unread[1]", "dee, 64\n"},
		{"Ann 900\nBob, 800\n", "Ann=900 Bob=800", "dee 64\n"},
		{"“Ann”, 2000\n'Bo', 90\n", "Ann=2000 Bo=90", "dee, 64\n"},
		{"Ann – 2000\nBo Li — 90\n", "Ann=2000 Bo Li=90", "dee – 64\n"},
		{"Name,Score\nAnn,2000\nBob,900,128\nCy,2,048\n", "Ann=2000 Cy=2048 unread[3]", "dee,64\n"},
		{"First Name,Last Name,Score\nAnn,Lee,900\n", "Ann=900", "dee,,64\n"},
		// Nothing tells a word between single spaces from the name's own, nor one "1)" from a typed one.
		{"Cy hard 820\n", "Cy hard=820", "dee 64\n"},
		{"1) Ann, 688\n", "1) Ann=688", "dee, 64\n"},
	} {
		c.check(t)
	}
}

func TestTheSuggestedHeaderSettlesATable(t *testing.T) {
	for text, want := range map[string]string{
		"Ann, 2000, Leeds\nSun, 1000, York\n":        "Name, Score, Other: Ann=2000 Sun=1000",
		"1;Ann;easy;2026-03-01;900\n2;Bo;hard;;80\n": "Other;Name;Other;Other;Score: Ann=900 Bo=80",
		"Ann,12,480\nBo,90\n":                        "Name,Score: Ann=12480 Bo=90",
		"Ann  red  120\nBo  blue  90\n":              "Name  Other  Score: Ann=120 Bo=90",
		"#1 Ann 2000\n":                              ": unread[2]",
		"Ann: 2000 points\n":                         ": unread[2]",
		"Ann, lots\n":                                ": unread[2]",
	} {
		header := mustParse(t, text).Header
		if got := header + ": " + summary(mustParse(t, header+"\n"+text)); got != want {
			t.Errorf("%q gives %s", text, got)
		}
	}
}

func BenchmarkWideRows(b *testing.B) {
	text := strings.Repeat("a"+strings.Repeat(",1", 1999)+"\n", 500)
	for b.Loop() {
		if _, err := Parse(text); err != nil {
			b.Fatal(err)
		}
	}
}
