package format

import (
	"slices"
	"strings"
	"testing"
)

// Each case has a file, what it reads as, and what adding "dee" and 64 appends.
type shapeCase struct{ text, read, added string }

func (c shapeCase) check(t *testing.T) {
	t.Helper()
	s := mustParse(t, c.text)
	if got := summary(s); got != c.read {
		t.Errorf("%q reads as %s, want %s", c.text, got, c.read)
	}
	if got, err := s.Append(Entry{"dee", 64}); got != c.text+c.added {
		t.Errorf("adding gave %q, %v; want %q added", got, err, c.added)
	}
}

const annAndBo = "Ann=120 Bo=90"

var shapes = map[string][]shapeCase{
	"separators": {
		{"Ann:120\n", "Ann=120", "dee:64\n"},
		{"Ann: 120\nBo: 90\n", annAndBo, "dee: 64\n"},
		{"120:Ann\n90:Bo\n", annAndBo, "64:dee\n"},
		{"Name:Score\nAnn:120\nBo:90\n", annAndBo, "dee:64\n"},
		{"Ann=120\nBo=90\n", annAndBo, "dee=64\n"},
		{"Ann - 120\nBo - 90\n", annAndBo, "dee - 64\n"},
		{"Ann | 120\nBo | 90\n", annAndBo, "dee | 64\n"},
		{"Ann|80|2024-03-01\n", "Ann=80", "dee|64|\n"},
		{"| Name | Score |\n|---|--:|\n| Ann | 120 |\n| Bo | 90 |\n", annAndBo, "| dee | 64 |\n"},
		{"| # | Name | Score |\n|-|-|-|\n| 1 | Ann | 120 |\n| 2 | Bo | 90 |\n", annAndBo, "| 3 | dee | 64 |\n"},
		{"Player 1:20\nPlayer 2:50\n", "Player 1=20 Player 2=50", "dee:64\n"},
		{"Ann:12,480\nBo:90\n", "Ann=12480 Bo=90", "dee:64\n"},
		{"Ann:12,480\nBo:2,500\n", "Ann=12480 Bo=2500", "dee:64\n"},
		{"Ann, 120\nCy, 5\nBo:90\n", "Ann=120 Cy=5 Bo=90", "dee, 64\n"},
		{"Ann, 120\nat 12:30\n", "Ann=120 unread[2]", "dee, 64\n"},
	},
	"sep lines": {
		{"sep=;\n", "", "dee;64\n"},
		{"\uFEFFsep=;\r\nAnn,5;120\r\n", "Ann,5=120", "dee;64\r\n"},
		{"sep=,\nAnn;5,120\n", "Ann;5=120", "dee,64\n"},
		{"sep=~\nName~Score\nAnn~120\nBo~90\n", annAndBo, "dee~64\n"},
		{"\"sep=\t\"\nAnn\t120\n", "Ann=120", "dee\t64\n"},
		{"sep=;\nAnn,120\nBo,90\n", "Ann=120 Bo=90", "dee;64\n"},
	},
	"two lines": {
		{"Ann\n120\nBo\n90\n", annAndBo, "dee\n64\n"},
		{"Ann\n120", "Ann=120", "\ndee\n64\n"},
		{"120\r\nAnn\r\n90\r\nBo\r\n", annAndBo, "64\r\ndee\r\n"},
		{"High scores\n\nAnn\n120\n\nBo\n90\n", annAndBo, "dee\n64\n"},
		{"Name\nScore\nNick\n120\n", "Nick=120", "dee\n64\n"},
		{"1. Ann\n120\n2. Bo\n90\n", annAndBo, "3. dee\n64\n"},
		{"Player 1\n120\nPlayer 2\n90\n", "Player 1=120 Player 2=90", "dee\n64\n"},
		{"Ann\n12,480\nDoe, Jane\n2 000\n", "Ann=12480 Doe, Jane=2000", "dee\n64\n"},
		{"Ann\n120\n42\n100\nBo\n90\n", "Ann=120 Bo=90 unread[3 4]", "dee\n64\n"},
		{"eve\nAnn\n120\nBo\n90\nCy\n", "unread[3 5]", "dee, 64\n"},
		{"Ann\n120\nBo\n90\nCy, 5\n", annAndBo + " Cy=5", "dee\n64\n"},
		{"Our family\n2026\nAnn, 120\nBo, 90\n", annAndBo + " unread[2]", "dee, 64\n"},
		{"120\n100\n90\n80\n", "unread[1 2 3 4]", "dee, 64\n"},
	},
	"extra columns": {
		{"Ann,easy,120\nBo,hard,90\n", "unread[1 2]", "dee, 64\n"},
		{"Ann, Easy, 120\nBo, Hard, 90\n", "unread[1 2]", "dee, 64\n"},
		{"Ann,Leeds,120\nBo,York,90\n", "unread[1 2]", "dee, 64\n"},
		{"easy;Ann;120\nhard;Bo;90\n", "unread[1 2]", "dee, 64\n"},
		{"120,Ann,red\n90,Bo,blue\n", "unread[1 2]", "dee, 64\n"},
		{"Ann,１２０,red\nBo,９０,blue\n", "unread[1 2]", "dee, 64\n"},
		{"12,480,Ann\n90,Bo\n", "Bo=90 unread[1]", "64,dee\n"},
		{"Ann:red:120\nBo:blue:90\n", "unread[1 2]", "dee, 64\n"},
		{"Ann,easy,12,480\nBo,hard,2,000\nCy,easy,90\n", "unread[1 2 3]", "dee, 64\n"},
		{"Ann  red   120\nBo   blue   90\n", "unread[1 2]", "dee, 64\n"},
		{"Ann Lee easy 120\nBo hard 90\n", "Ann Lee easy=120 Bo hard=90", "dee 64\n"},
		{"Name Score Moves\nAnn Lee 120 300\nBo 90 20\n", "Ann Lee=120 Bo=90", "dee 64 --\n"},
		{"Ann 120 15\nBo 90 30\n", "unread[1 2]", "dee, 64\n"},
		{"Player 1 1200\nPlayer 2 90\n", "Player 1=1200 Player 2=90", "dee 64\n"},
		{"red,Ann,120\nred,Bo,90\n", "unread[1 2]", "dee, 64\n"},
		{"Doe, Jane, 120\nRoe, Bo, 90\n", "unread[1 2]", "dee, 64\n"},
		{"Ann,120,300\nBo,90,200\n", "unread[1 2]", "dee, 64\n"},
		{"Ann,120\nBo,90\nCy,red,5\n", "Ann=120 Bo=90 unread[3]", "dee,64\n"},
	},
	"ranks": {
		{"1 Ann 5768\n2 Bo 4100\n", "Ann=5768 Bo=4100", "3 dee 64\n"},
		{"1. Ann 120\n2. Bo 90\n", annAndBo, "3. dee 64\n"},
		{"1. Ann, 120\n2. Bo, 90\nCy, 80\n", annAndBo + " Cy=80", "4. dee, 64\n"},
		{"1) Ann 120\n2) Bo 90\n", annAndBo, "3) dee 64\n"},
		{"1.Ann:120\n2.Bo:90\n", annAndBo, "3.dee:64\n"},
		{"1. Ann, 120\n2. Bo, 90\n", annAndBo, "3. dee, 64\n"},
		{"1: Ann - 120\n2: Bo - 90\n", annAndBo, "3: dee - 64\n"},
		{"1st Ann 120\n2nd Bo 90\n", annAndBo, "3rd dee 64\n"},
		{"2 Bo 90\n1 Ann 120\n", "Bo=90 Ann=120", "3 dee 64\n"},
		{"1 Ann 120\n1 Cy 120\n3 Bo 90\n", "Ann=120 Cy=120 Bo=90", "4 dee 64\n"},
		{"1\nGuest 100\n", "unread[1 2]", "dee, 64\n"},
		{"1 Jan 2048\n2 May 2000\n", "Jan=2048 May=2000", "3 dee 64\n"},
		{"1 Ann 120\n2 Bo 90\nCy 5\n", annAndBo + " Cy=5", "4 dee 64\n"},
		{"1.,Ann,120\n2.,Bo,90\n", annAndBo, "3.,dee,64\n"},
		{"1)\tAnn\t120\n2)\tBo\t90\n", annAndBo, "3)\tdee\t64\n"},
		{"Ann;120;1\nBo;90;2\n", "unread[1 2]", "dee, 64\n"},
		{"Rank,Name,Score\n", "", "1,dee,64\n"},
		{"Place  Name  Score\n    1  Ann     120\n    2  Bo       90\n", annAndBo, "3  dee  64\n"},
		{"4 Ann 120\n5 Bo 90\n6 Cy 5\n", annAndBo + " Cy=5", "7 dee 64\n"},
		{"11,Ann,12\n12,Bo,8\n13,Cy,4\n", "Ann=12 Bo=8 Cy=4", "14,dee,64\n"},
		{"1,576,Ann\n2,410,Bo\n", "unread[1 2]", "dee, 64\n"},
		{"1 Ann 120\n2 Bo 90\n50 Cent 5\n", "Ann=120 Bo=90 unread[3]", "3 dee 64\n"},
		{"#1 Ann 120\n#2 Bo 90\n", "unread[1 2]", "dee, 64\n"},
		{"50 Cent 120\n2 Pac 90\n", "unread[1 2]", "dee, 64\n"},
		{"1 Ann 120\n", "Ann=120", "2 dee 64\n"},
	},
	"dates": {
		{"1 Mar 2024,Ann,120\n", "Ann=120", ",dee,64\n"},
		{"1 Mar 2024,Ann,120\n2 Mar 2024,Bo,90\n", annAndBo, ",dee,64\n"},
		{"1. März 2024;Ann;120\n2. März 2024;Bo;90\n", "unread[1 2]", "dee, 64\n"},
		{"2024-03-01T12:30:00.123456,Ann,120\n", "Ann=120", ",dee,64\n"},
		{"Ann,Mar 1, 2024,120\nBo,March 2nd, 2024,90\n", annAndBo, "dee,,64\n"},
		{"\"Mar 1, 2024\",Ann,120\n\"3/2/2024, 1:05 PM\",Bo,90\n", annAndBo, ",dee,64\n"},
		{"Ann|120|Mar 1, 2024\nBo|90|Mar 2, 2024\n", annAndBo, "dee|64|\n"},
		{"Ann:120:2024-03-01 12:30:00\nBo:90:2024-03-02 08:00:15\n", annAndBo, "dee:64:\n"},
		{"Ann 120 12:30\nBo 90 11:15\n", annAndBo, "dee 64\n"},
		{"Ann 120 Fri Mar  1 12:30:00 CET 2024\nBo 90 2 Mar 2024\n", "Ann=120 Bo=90", "dee 64\n"},
		{"1 Mar 2024 Ann 120\n2 Mar 2024 Bo 90\n", annAndBo, "dee 64\n"},
		{"Ann;1709296200000;120\nBo;1709296300000;90\n", annAndBo, "dee;;64\n"},
		{"Ann,1200,45352\nBo,90,45353\nCy,5,45400\n", "unread[1 2 3]", "dee, 64\n"},
		{"Mon,Ann,120\nTue,Bo,90\n", "unread[1 2]", "dee, 64\n"},
		{"1709296200.25,Ann,120\n1709296300.5,Bo,90\n", annAndBo, ",dee,64\n"},
		{"[2024-03-01 12:30] Ann: 120\n[2024-03-02 08:00] Bo: 90\n", annAndBo, "dee: 64\n"},
		{"20240301,Ann,120\n20240302,Bo,90\n", annAndBo, ",dee,64\n"},
		{"Ann, 120\n1 Mar 2024, Bo, 90\n", "Ann=120 Bo=90", "dee, 64\n"},
	},
	"quoted line breaks": {
		{"\"Ann\r\nLee\",120\r\nBo,90\r\nwho\r\n", "Bo=90 unread[2 4]", "dee,64\r\n"},
		{"1;\"Ann\n\n\"\"A\"\"\";120\n2;Bo;90\n", "unread[1 3 4]", "dee, 64\n"},
		{"\"Cy, 5\nAnn, 120\nBo\", 90\n", "Ann=120 unread[1 3]", "dee, 64\n"},
	},
	"missing scores": {
		{"eve,\nAnn,120\n", "Ann=120 unread[1]", "dee,64\n"},
		{"1,Ann,120\n2,Bo,90\n3,eve,\n4,Cy,lots\n", annAndBo + " unread[3 4]", "3,dee,64\n"},
		{"Name, Score, Moves\nAnn, 120, 9\neve, , 5\nCy, n/a, 7\n", "Ann=120 unread[3 4]", "dee, 64,\n"},
		{"eve:\nAnn:120\n", "Ann=120 unread[1]", "dee:64\n"},
		{"High scores,\nAnn,120\n", "Ann=120", "dee,64\n"},
		{"Our family,\nName,Score\nAnn,120\n", "Ann=120", "dee,64\n"},
	},
	"other lines": {
		{"Ann,0.5,easy,2025-06-25 14:18\n", "unread[1]", "dee, 64\n"},
		{"Mia scored 700 points\nBo scored 500 points\nCy scored 90 points\n", "unread[1 2 3]", "dee, 64\n"},
		{"Ann, 120 pts\nBo, 90\nsee you in 2027\n", "Bo=90 unread[1 3]", "dee, 64\n"},
	},
	"exponents": {
		{"Ann,1.2E+04\nBo,9e1\n", "Ann=12000 Bo=90", "dee,64\n"},
		{"Ann;1,20E+02\nBo;1.25E+01\nCy;1E+30\n", "Ann=120 unread[2 3]", "dee;64\n"},
	},
}

func TestSharedStructureIsNotPartOfTheName(t *testing.T) {
	for kind, cases := range shapes {
		t.Run(kind, func(t *testing.T) {
			for _, c := range cases {
				c.check(t)
			}
		})
	}
}

// In time the game's own rows, with their empty cells, outnumber the file's.
func TestEveryShapeTakesManyRows(t *testing.T) {
	if testing.Short() {
		t.Skip("it only computes, for a long time")
	}
	for _, cases := range shapes {
		for _, c := range cases {
			s := mustParse(t, c.text)
			want := slices.Clone(s.Entries)
			for i, name := range awkwardNames {
				entry := Entry{name, []int64{4, 500, 2024}[i%3]}
				text, err := s.Append(entry)
				if err != nil {
					t.Errorf("adding %v to %q: %v", entry, s.document.text, err)
					break
				}
				if s, want = mustParse(t, text), append(want, entry); !slices.Equal(s.Entries, want) {
					t.Fatalf("%q reads as %s", text, summary(s))
				}
			}
		}
	}
}

func TestNamesInTheGamesOwnRowsAreNeverStructure(t *testing.T) {
	for _, names := range [][]string{
		{"1 Ann", "2 Bo"}, {"1. Ann"}, {"2. Bo", "1. Ann"}, {"Cy", "1) Ann", "2) Bo"}, {"a:5:2024-03-01"}, {"2024-03-01 Ann"},
		{"1st", "2nd"}, {"1", "2"}, {`"x, y"`, `"z, w"`}, {"Ann:120", "Bo:90"},
		{"120:Ann", "90:Bo"}, {"a|5|b", "c|6|d"}, {"a - 1", "b - 2"}, {"Mar 1", "May 4"},
		{"1 Mar 2024", "2 Mar 2024"}, {"12:30", "1:15"}, {"Ann easy", "Bo hard"}, {"=1+1", "-x"}, {"'tis", "1e5"},
	} {
		var text string
		var want []Entry
		for _, name := range names {
			text += name + ", 2024\n"
			want = append(want, Entry{strings.Trim(name, `"`), 2024})
		}
		if s := mustParse(t, text); !slices.Equal(s.Entries, want) || hasDoubts(s) {
			t.Errorf("%q reads as %s", text, summary(s))
		}
	}
}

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
