package format

import (
	"slices"
	"strings"
	"testing"
)

// tableCase has a file, what it reads as, and the row that adding "dee" and 64 appends.
type tableCase struct{ text, read, added string }

func (c tableCase) check(t *testing.T) {
	t.Helper()
	s := mustParse(t, c.text)
	if got := summary(s); got != c.read {
		t.Errorf("%q reads as %s, want %s", c.text, got, c.read)
	}
	if got, err := s.Append(Entry{"dee", 64}); got != c.text+c.added+"\n" {
		t.Errorf("adding gave %q, %v; want %q added", got, err, c.added)
	}
}

const annAndBo = "Ann=120 Bo=90"

var tables = map[string][]tableCase{
	"the game's own form": {
		{"Ann;120\nBo;90\nCy, 5\n\"Di; Jo\", 4\n", "Ann=120 Bo=90 Cy=5 Di; Jo=4", "dee;64"},
		{"Cy, 5\nName;Score;Moves\nAnn;120;7\nBo, 90\n", "Cy=5 " + annAndBo, "dee;64;"},
		{"900, Ann\n700, Bo\n42, 500\n\"42\", 400\n", "Ann=900 Bo=700 500=42 42=400", "64, dee"},
		{"Name|Score|Note\nAnn|120|try, 2\n", "Ann=120", "dee|64|"},
		{"Name Date Score\nAnn 1/3/26 120\nPlayer 2, 64\n", "Ann=120 Player 2=64", "dee -- 64"},
		{"Ann 120 Mar 1, 2024\nBo 90 Mar 2, 2024\n", annAndBo, "dee 64"},
		{"Ann, 120\nBo 90 Mar 2, 2024\n", "Ann=120 unread[2]", "dee, 64"},
		{"Family 2048\n\"Ann\", 120\n\"Bo\", 90\n", annAndBo + " unread[1]", "dee, 64"},
		{"1. \"Ann\", 120\nBo, 90\n", annAndBo, "dee, 64"},
		{"Ann;120\nBo;90\n\"5\"\" disk\", 8\n", annAndBo + " 5\" disk=8", "dee;64"},
		{"Name Level Score\nAnn easy 120\nBo Lee, 90\n", "Ann=120 Bo Lee=90", "dee -- 64"},
		{"a:5:2024-03-01, 2024\n", "a:5:2024-03-01=2024", "dee, 64"},
	},
	"separators": {
		{"Ann:120\n", "Ann=120", "dee:64"},
		{"120:Ann\n90:Bo\n", annAndBo, "64:dee"},
		{"Ann = 120\nBo=90\n", annAndBo, "dee = 64"},
		{"Ann – 120\nBo – 90\n", annAndBo, "dee – 64"},
		{"Ann — 120\nBo — 90\n", annAndBo, "dee — 64"},
		{"| Ann | 120 |\n| Bo | 90 |\n", annAndBo, "dee | 64"},
		{"Ann,120\nBo, 90\n", annAndBo, "dee,64"},
		{"Ann   120\nBo     90\n", annAndBo, "dee  64"},
		{"Ann 120\nBo   90\n", annAndBo, "dee 64"},
		{"Doe, Jane;120\nBo;90\n", "Doe, Jane=120 Bo=90", "dee;64"},
		{"sep=;\nAnn,120\nBo,90\n", annAndBo, "dee,64"},
		{"Ann~120\nBo~90\n", "unread[1 2]", "dee, 64"},
		{"Ann;120\nsep=;\n\uFEFFBo;90\x1a\n", annAndBo, "dee;64"},
		{"Ann 120\n\"Bo:\" 90\n\"-\" 8\n", "Ann=120 Bo:=90 -=8", "dee 64"},
	},
	"most lines": {
		{"Ann, 120\nBo, 90\nCy: 5\n", annAndBo + " unread[3]", "dee, 64"},
		{"Ann: 120\nBo: 90\nCy 5\n", annAndBo + " unread[3]", "dee: 64"},
		{"Ann 120\nBo 90\nCy: 5\nDi - 4\nEd 8\n", annAndBo + " Ed=8 unread[3 4]", "dee 64"},
		{"120 Ann\n90 Bo\n5 - Cy\n", annAndBo + " unread[3]", "64 dee"},
		{"Ann: 120\nBo = 90\n", "unread[1 2]", "dee, 64"},
		{"Ann: 120\nBo: 90\nCy = 5\nDi - 4\n", "unread[1 2 3 4]", "dee, 64"},
		{"Ann: 120\nwell done\nvery well\n", "Ann=120 unread[2 3]", "dee: 64"},
		{"Updated: 2026\nAnn, 120\n", "Ann=120 unread[1]", "dee, 64"},
		{"Ann, 1,200\nBo = 90\nCy: 5\n", "Ann=1200 unread[2 3]", "dee, 64"},
		{"Ann, 120\n90, Bo\n", "Ann=120 unread[2]", "dee, 64"},
		{"Family 2048\nAnn   120\nBo     90\n", annAndBo + " unread[1]", "dee  64"},
	},
	"titles and remarks": {
		{"Our family\n=====\nAnn, 120\nwell done\n", "Ann=120 unread[4]", "dee, 64"},
		{"Top 10\nOur family\nAnn, 120\n", "Ann=120 unread[1]", "dee, 64"},
		{"Our player scores\nAnn Lee 120\nBo 90\n", "Ann Lee=120 Bo=90", "dee 64"},
		{"High scores 2026\nAnn 120\nBo 90\n", annAndBo + " unread[1]", "dee 64"},
		{"2025 - 2026\nAnn - 120\nBo - 90\n", annAndBo + " unread[1]", "dee - 64"},
		{"Family 2048\n1. Ann 120\n2. Bo 90\n", annAndBo + " unread[1]", "dee 64"},
		{"Family 2048\nName Score\nAnn 120\n", "Ann=120 unread[1]", "dee 64"},
		{"Ann 120\nBo 90\nUpdated 1 March 2026\n", annAndBo + " unread[3]", "dee 64"},
		{"Ann: 120\nBo: 90\nLast game 12:30\n", annAndBo + " unread[3]", "dee: 64"},
		{"Ann,900\nBo,100\nTotal,1000\n", "Ann=900 Bo=100 unread[3]", "dee,64"},
		{"Ann,900\nBo,100\nSUM,1000\nTotal,64\n", "Ann=900 Bo=100 Total=64 unread[3]", "dee,64"},
		{"Ann,900\n\"Total\",900\n", "Ann=900 Total=900", "dee,64"},
		{"Ann,120\nBo,90\n#1,500\n# Cy,5\n#\n", annAndBo + " unread[3]", "dee,64"},
	},
	"headers": {
		{"Score;Name\n", "", "64;dee"},
		{"Name | Score\nAnn|120\n", "Ann=120", "dee | 64"},
		{"Name Score\nAnn: 120\nBo: 90\n", annAndBo, "dee: 64"},
		{"Our family\nName,Score\nBo,lots\nAnn,120\n", "Ann=120 unread[3]", "dee,64"},
		{"Rank,Name,Score\n", "", ",dee,64"},
		{"Score, Name, Note\n120, Ann, top tile: 256\n90, Bo,\n", annAndBo, "64, dee,"},
		{"Name, Score, Moves\nAnn,120,7\nBo, 1,200\n", "Ann=120 unread[3]", "dee, 64,"},
		{"Name - Score - Level\nAnn - 120 - easy\n", "Ann=120", "dee - 64 - --"},
		{"| # | Name | Score |\n|-|-|-|\n| 1 | Ann | 120 |\n", "Ann=120", "|  | dee | 64 |"},
		{"#,Name,Moves,Score\n1,Ann,7,120\n", "Ann=120", ",dee,,64"},
		{"# | Name | Moves | Score\n1 | Ann | 7 | 120\n", "Ann=120", "| dee |  | 64"},
		{"Name,Score,Moves\nAnn,120,7,,\nBo,90\nCy,5,7,good\nDi,,7\n,8,7\n", "Ann=120 unread[3 4 5 6]", "dee,64,"},
		{"Name,Score,Note\nAnn,12,480,\nBo,12,480\n", "Bo=12 unread[2]", "dee,64,"},
		{"Name\tMoves\tScore\tTile\nAnn\t\t120\t900\t128\nAlexandria\t100\t800\t64\n", "Alexandria=800 unread[2]", "dee\t\t64\t"},
		{"Player,Name,Best,Score\n1,Ann,256,120\n", "Ann=120", ",dee,,64"},
		{"First Name;Last Name;High_Scores (classic)\nAnn;Lee;120\n", "Ann=120", "dee;;64"},
		{"Spieler;Züge;Punkte\nAnn;7;120\n", "Ann=120", "dee;;64"},
		{"Name,Best,Points\nAnn,256,2000\n", "unread[2]", "dee, 64"},
		{"Best player score\nName,Moves,Score\nAnn,7,120\n", "Ann=120", "dee,,64"},
		{"Name,Score,Games\nAnn,120,3\nName,Score,Games\nBo,90,12\n", annAndBo, "dee,64,"},
		{"Name,Score,Games\nAnn,120,3\nwell done\nBo,90,12\n", annAndBo + " unread[3]", "dee,64,"},
		{"Name,Score,Games\nAnn,120,3\nName,Games,Score\nBo,12,90\n", "Ann=120 unread[3 4]", `"dee", 64`},
		{"Ann 120\nPlayer Score 500\n", "Ann=120 Player Score=500", "dee 64"},
		{"Names;Moves;Scores\nAnn;7;120\n", "Ann=120", "dee;;64"},
		{"Name,Player,Score\nAnn,1,120\n", "Ann=120", "dee,,64"},
		{"Top,Score,Name,Player\n1,120,Ann,x\n", "Ann=120", ",64,dee,"},
		{"Name,Top,Points\nAnn,256,120\n", "Ann=120", "dee,,64"},
		{"Level,Score,Moves\neasy,120,7\n", "unread[2]", "dee, 64"},
		{"Name Score\nOur family\nName,Moves,Score\nAnn,7,120\n", "Ann=120", "dee,,64"},
		{"Name;Score\nAnn;120\nScore;Name\nBo;90\n", annAndBo + " unread[3]", "dee;64"},
	},
	"headers with spaces": {
		{"Player Name Moves High Score\nAnn 7 120\n", "Ann=120", "dee -- 64"},
		{"Name Level Score\nAnn easy 120\nBo Lee hard 90\nCy Lee -- 5\nDi 4\n", "Ann=120 Cy Lee=5 Di=4 unread[3]", "dee -- 64"},
		{"Name Moves Score\nAnn 70 1200\nBo Lee 900\nCy Lee 70 1000\n", "Ann=1200 Bo Lee=900 unread[4]", "dee -- 64"},
		{"Rank Name Score\n1 Ann 120\n2 Bo Lee 90\n50 Cent 5\n", "Ann=120 Bo Lee=90 50 Cent=5", "-- dee 64"},
		{"Name Score Date\nAnn 120 1/3/26\nBo Lee 90 1/3/26\nPlayer 2 2048\n", "Ann=120 Bo Lee=90 Player 2=2048", "dee 64 --"},
		{"Name Level Score\nAnn easy 120\nTarget = 5000\n", "Ann=120 unread[3]", "dee -- 64"},
		{"Name Level Score\nAnn Lee easy 120\n", "unread[2]", "dee -- 64"},
		{"Name   Note   Score\nAnn Lee   so close   120\nBo   5   90\n", "Ann Lee=120 Bo=90", "dee  --  64"},
		{"Name Level Score\nCy Lee, 5\nDi -- 4\nso far none\nAnn easy 120\n", "Cy Lee=5 Di=4 Ann=120 unread[4]", "dee -- 64"},
		{"Name Date Score\nAnn 1/3/26 120\nBo -- 90\n\"-\" 1/3/26 8\n", annAndBo + " -=8", "dee -- 64"},
		{"Rank Name Games Score\n1 Ann 2 120\n2 Bo 300 90\n", annAndBo, "-- dee -- 64"},
		{"Name Date Score\nCy Lee, 5\nDi -- 4\nso far none\nAnn 1/3/26 120\nBo Lee 90\n",
			"Cy Lee=5 Di=4 Ann=120 Bo Lee=90 unread[4]", "dee -- 64"},
		{"Name Level Tile Score\nAnn easy 64 120\nBo hard -- 90\n", annAndBo, "dee -- -- 64"},
	},
	"numbers in doubt": {
		{"Ann 120\nBo 90\nAgent 47 900\nCy 12 480\nDi 8\n", annAndBo + " Di=8 unread[3 4]", "dee 64"},
		{"Ann 120\nPlayer 2 2048\nAgent 47 64\nAgent 007 900\nBond 1962 900\n",
			"Ann=120 Player 2=2048 Agent 47=64 Agent 007=900 Bond 1962=900", "dee 64"},
		{"120 Ann\n90 Bo\n12 480 Cy\n", annAndBo + " unread[3]", "64 dee"},
		{"Ann,900\nPlayer 2,500\n", "Ann=900 Player 2=500", "dee,64"},
		{"Ann 900\nPlayer 2,500\n", "Ann=900 Player=2500", "dee 64"},
		{"Player 1,500\nPlayer 2,900\n", "unread[1 2]", "dee, 64"},
		{"1,500 Ann\n2,900 Bo\n", "unread[1 2]", "dee, 64"},
		{"Ann 12,480\nBo 2,000\n", "Ann=12480 Bo=2000", "dee 64"},
		{"Ann,120\nBo,90\nCy: 2,500\n", annAndBo + " unread[3]", "dee,64"},
		{"Ann,120\nBo,90\nPlayer 2,048\n", annAndBo + " unread[3]", "dee,64"},
		{"21,020\n2024,Ann\n", "Ann=2024 unread[1]", "64,dee"},
		{"Ann 120 15\nBo 90 30\nCy 64\n", "Cy=64 unread[1 2]", "dee 64"},
		{"Ann|7: 120\nBo: 90\nCy|7: 5\n", "Bo=90 Cy|7=5 unread[1]", "dee: 64"},
		{"Ann: 120\nBo: 90\nCy, 700, level: 3\n", annAndBo + " unread[3]", "dee: 64"},
		{"Ann 120\nBo 90\nCy 123 480\n", annAndBo + " unread[3]", "dee 64"},
		{"1.200 - 64\nAnn - 120\n", "Ann=120 unread[1]", "dee - 64"},
		{"Ann|x1;120\nBo;90\n", "Ann|x1=120 Bo=90", "dee;64"},
	},
	"scores": {
		{"Ann;1.2E+04\nBo;9e1\nCy;1,20E+02\n", "Ann=12000 Bo=90 Cy=120", "dee;64"},
		{"Ann;1'234'567\nBo;000090\nCy;8.0000\n", "Ann=1234567 Bo=90 Cy=8", "dee;64"},
		{"a, -5\nb, 1.5\nc, 99999999999999999999\nd, 1.25E+01\ne, 1E+30\nf, 1,234.567\n", "unread[1 2 3 4 5 6]", "dee, 64"},
	},
	"other columns": {
		{"Ann,easy,120\nBo,hard,90\n", "unread[1 2]", "dee, 64"},
		{"Ann,120,300\nBo,90,200\n", "unread[1 2]", "dee, 64"},
		{"Doe, Jane, 120\nRoe, Bo, 90\n", "unread[1 2]", "dee, 64"},
		{"Ann  red   120\nBo   blue   90\n", "unread[1 2]", "dee, 64"},
		{"Ann\t red\t 120\nBo\t blue\t 90\n", "unread[1 2]", "dee, 64"},
		{"\"Ann\" red 120\nblue \"Bo\" 90\n", "unread[1 2]", "dee, 64"},
		{"red \"Ann\" 120\n", "unread[1]", "dee, 64"},
		{"Ann 120\nBo 90\nCy,red 5\n", annAndBo + " unread[3]", "dee 64"},
		{"Ann;red;1/3/26;2 120\n", "unread[1]", "dee, 64"},
		{"Ann 120\nBo 90\nCy;1/3/26 Di 5\n", annAndBo + " unread[3]", "dee 64"},
		{"988; Ann; 2025\n308; Bo; 2025\n304; Cy; 2025\n", "unread[1 2 3]", "dee, 64"},
		{"Ann,,120,\n--,Bo,90\n", annAndBo, "dee,64"},
		{"Ann\t 120\nBo\t 90\nTop 10\n", annAndBo + " unread[3]", "dee\t 64"},
		{"Ann,120\nBo,90\nCy\tred,5\n\"Di;1/3/26\",Jo,4\nEd,8\n", annAndBo + " Jo=4 Ed=8 unread[3]", "dee,64"},
		{"Ann 120\nBo 90\n\"Cy\" red 5\n", annAndBo + " unread[3]", "dee 64"},
	},
	"ranks": {
		{"1 Ann 120\n", "Ann=120", "dee 64"},
		{"1. Ann, 120\n2. Bo, 90\nCy, 80\n", annAndBo + " Cy=80", "dee, 64"},
		{"1.Ann:120\n2.Bo:90\n", annAndBo, "dee:64"},
		{"1: Ann - 120\n2: Bo - 90\n", annAndBo, "dee - 64"},
		{"1st Ann 120\n2nd Bo 90\n", annAndBo, "dee 64"},
		{"1)\tAnn\t120\n2)\tBo\t90\n", annAndBo, "dee\t64"},
		{"• Ann, 120\n• Bo, 90\n", annAndBo, "dee, 64"},
		{"2 Bo 90\n1 Ann 120\n", "Bo=90 Ann=120", "dee 64"},
		{"1. Ann 120\n1. Bo 90\n", annAndBo, "dee 64"},
		{"1. Ann, 120\n20. Bo, 90\n", annAndBo, "dee, 64"},
		{"11,Ann,120\n13,Bo,90\n", annAndBo, "dee,64"},
		{"1 Jan 2048\n2 May 2000\n", "Jan=2048 May=2000", "dee 64"},
		{"1. 42, 120\n2. Bo, 90\n", "42=120 Bo=90", "dee, 64"},
		{"1,1576,Ann\n2,410,Bo\n4,Cy\n", "Ann=1576 Bo=410 Cy=4", "64,dee"},
		{"1,576,Ann\n2,410,Bo\n", "unread[1 2]", "dee, 64"},
		{"1 576;Ann\n2 410;Bo\n3 400;Cy\n", "Ann=576 Bo=410 Cy=400", "64;dee"},
		{"3 400;Cy\n2 410;Bo\n1 576;Ann\n", "Cy=3400 Bo=2410 Ann=1576", "64;dee"},
		{"Name;Score;Note\n1. Ann;120;\n2. Bo;90;\n", annAndBo, "dee;64;"},
		{"Rank,Name,Score,Moves\n1,Ann,120,7,\n2,Bo,90,8,\n", annAndBo, ",dee,64,"},
	},
	"names like ranks": {
		{"1 Ann 120\n2 Bo 90\n50 Cent 5\n", annAndBo + " 50 Cent=5", "dee 64"},
		{"1. Ann, 120\n2. Bo, 90\n2 Pac, 5\n", annAndBo + " 2 Pac=5", "dee, 64"},
		{"Ann 120\n1 Up 64\n", "Ann=120 1 Up=64", "dee 64"},
		{"2 Pac, 120\n2 Pac, 90\n", "2 Pac=120 2 Pac=90", "dee, 64"},
		{"50 Cent: 120\n2 Pac: 90\n", "50 Cent=120 2 Pac=90", "dee: 64"},
		{"1. FC Köln, 120\nBo, 90\n", "1. FC Köln=120 Bo=90", "dee, 64"},
		{"1. FC Köln, 120\n2 Pac, 90\n", "1. FC Köln=120 2 Pac=90", "dee, 64"},
		{"Cy, 5\n1) Ann, 120\n2) Bo, 90\n", "Cy=5 1) Ann=120 2) Bo=90", "dee, 64"},
		{"1.200;Ann\n2.400;Bo\n", "Ann=1200 Bo=2400", "64;dee"},
		{"1up;120\n2up;90\n", "1up=120 2up=90", "dee;64"},
	},
	"dates": {
		{"1. März 2024;Ann;120\n2. März 1999;Bo;90\n", annAndBo, "dee;64"},
		{"2024-03-01T12:30:00.123456,Ann,120\n", "Ann=120", "dee,64"},
		{"\"Mar 1, 2024\",Ann,120\n\"3/2/2024, 1:05 PM\",Bo,90\n", annAndBo, "dee,64"},
		{"Ann|120|Mar 1, 2024\nBo|90|01.03.24\n", annAndBo, "dee|64"},
		{"Ann 120 12:30\n2:05 PM Bo 90\n", annAndBo, "dee 64"},
		{"Ann 12:30 120\nBo 11:15 90\n", annAndBo, "dee 64"},
		{"Ann 120 1 Mar 2024\nBo 90 2 Mar 2024\n", annAndBo, "dee 64"},
		{"Ann 120\nBo 1/3/26 Lee 90\nCy 5\n", "Ann=120 Cy=5 unread[2]", "dee 64"},
		{"Ann:120\nR2D2:48\n\"12:30\":4\n", "Ann=120 R2D2=48 12:30=4", "dee:64"},
		{"Ann;120\n1/3/26;90\n", "Ann=120 1/3/26=90", "dee;64"},
		{"[2024-03-01 12:30] Ann: 120\n", "unread[1]", "dee, 64"},
		{"Ann 120\n2 Pac 2024\nPM 64\n", "Ann=120 2 Pac=2024 PM=64", "dee 64"},
		{"Ann 120\nDi am Main 64\n", "Ann=120 Di am Main=64", "dee 64"},
		{"14:10;PM;120\n", "PM=120", "dee;64"},
		{"Ann;120;1;Mar;2024\n", "unread[1]", "dee, 64"},
		{"R2D2 Unit 7;2024\n", "R2D2 Unit 7=2024", "dee;64"},
	},
	"alternate lines": {
		{"Ann\n120\n", "Ann=120", "dee, 64"},
		{"120\nAnn\n90\nBo\n", annAndBo, "dee, 64"},
		{"Family 2048\n\nAnn\n\n120\n\nBo\n90\n", annAndBo + " unread[1]", "dee, 64"},
		{"1. Ann\n120\n2. Bo\n90\n3. 42\n8\n", annAndBo + " 42=8", "dee, 64"},
		{"Player 1\n12,480\nDoe, Jane\n2 000\n\"42\"\n8\n🙂\n4\n", "Player 1=12480 Doe, Jane=2000 42=8 🙂=4", "dee, 64"},
		{"Ann\n120\nCy, 5\nBo\n90\n", "Ann=120 Cy=5 Bo=90", "dee, 64"},
		{"Ann\n120\nBo\n90\nCy\n", "unread[2 4]", "dee, 64"},
		{"Ann\n120\nBo\nCy, 5\n90\n", "Cy=5 unread[2 5]", "dee, 64"},
		{"Our family\n2026\nAnn, 120\nBo, 90\n", annAndBo + " unread[2]", "dee, 64"},
		{"Ann 120\nBo 90\nTogether\n210\n", annAndBo + " unread[3 4]", "dee 64"},
		{"1\nGuest 100\n", "unread[1 2]", "dee, 64"},
		{"120\n100\n90\n80\n", "unread[1 2 3 4]", "dee, 64"},
	},
	"quotes": {
		{"Bo,90\n\"Ann\r\nLee\" ,120\nwho\n", "Bo=90 Ann Lee=120 unread[4]", "dee,64"},
		{"Name, Score, Note\nAnn, 120, \"said \"\"wow\"\",\nBo, 90\n\"\n", "Ann=120", "dee, 64,"},
		{"Cy 5\" disk, 8\nAnn, 120\nBo\", 90\n", "Cy 5\" disk=8 Ann=120 unread[3]", "dee, 64"},
		{"\"Cy, 5\nAnn, 120\n\"Bo\", 90\n", annAndBo + " unread[1]", "dee, 64"},
		{"# say,\"hi\nAnn, 120\n# there\",\n", "Ann=120", "dee, 64"},
		{"Ann 120\nBo 90\n\"Cy 5\"\n", annAndBo + " unread[3]", "dee 64"},
		{"Ann,120\nBo,90\n\"12,480\"\n", annAndBo + " unread[3]", "dee,64"},
		{"Ann \"Ace\",120\n'tis,90\n\"\", 8\n\"--\",4\n", "Ann \"Ace\"=120 'tis=90 =8 --=4", "dee,64"},
		{"\"Ann;120\",,\n\"Bo;90\",,\n", annAndBo, "dee;64"},
		{"\x1b[31mred\x1b[0m\x1b]0;owned\a\u202e, 5\n", "red=5", "dee, 64"},
	},
}

func TestOnlyADateIsSetAside(t *testing.T) {
	for _, cell := range []string{
		"Mar 2024", "1 Mar 3024", "100 Mar 2024", "1/3", "1/3-26", "1:3",
		"x:30", "1/300/2", "1/3/x", "1x30", "1/3x26", "1/300", "1/35", "1 19x9", "1x3x26",
	} {
		if got := summary(mustParse(t, "Ann;120;"+cell)); got != "unread[1]" {
			t.Errorf("with %s it reads as %s", cell, got)
		}
	}
	for _, words := range []string{"1 2x 2024", "Mar 1 2024", "2x 1, 2024", "Mar Apr 2024", "1 Mar 24"} {
		if s := mustParse(t, "Ann 120 "+words); len(s.Entries) > 0 {
			t.Errorf("with %s it reads as %s", words, summary(s))
		}
	}
}

func TestAQuotedLineBreakUnderAnyLineEnding(t *testing.T) {
	for _, ending := range []string{"\n", "\r\n", "\r"} {
		text := strings.ReplaceAll("Name,Score,Note\n\"Ann\",120,\nBo,90,\"games:\nMonday, 512\nalone\"", "\n", ending)
		if got := summary(mustParse(t, text)); got != annAndBo {
			t.Errorf("%q reads as %s", text, got)
		}
	}
}

func TestEachRule(t *testing.T) {
	for kind, cases := range tables {
		t.Run(kind, func(t *testing.T) {
			for _, c := range cases {
				c.check(t)
			}
		})
	}
}

// In time the game's rows outnumber those that were typed.
func TestEveryTableTakesManyRows(t *testing.T) {
	if testing.Short() {
		t.Skip("it only computes, for a long time")
	}
	for _, cases := range tables {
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
				s = mustParse(t, text)
				want = append(want, entry)
				if !slices.Equal(s.Entries, want) {
					t.Fatalf("%q reads as %s", text, summary(s))
				}
			}
		}
	}
}

func TestNamesInTheGamesOwnRowsAreNeverStructure(t *testing.T) {
	for _, names := range [][]string{
		{"2024-03-01 Ann"}, {"1st", "2nd"}, {"1", "2"}, {`"x, y"`, `"z, w"`}, {"Ann:120", "Bo:90"},
		{"120:Ann", "90:Bo"}, {"a|5|b", "c|6|d"}, {"a - 1", "b - 2"}, {"Mar 1", "May 4"}, {"Name Score"},
		{"12:30", "1:15"}, {"Ann easy", "Bo hard"}, {"=1+1", "-x"}, {"'tis", "1e5"}, {"Best"}, {"sep=1"},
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

func TestTheShapeOfTheFirstLinesHoldsForALongTable(t *testing.T) {
	s := mustParse(t, strings.Repeat("Ann: 120\n", 2*sampleLines)+strings.Repeat("Games played 35\n", 3*sampleLines))
	if len(s.Entries) != 2*sampleLines || len(s.Unread) != maxUnread || s.Unread[0] != 2*sampleLines+1 {
		t.Errorf("%d rows, and notices for %v", len(s.Entries), s.Unread)
	}
}
