package game

import "testing"

func TestBoardsAsTheyArePasted(t *testing.T) {
	const small, large = "2,2,0/0,4,0/0,0,8", "2,4,0,0/0,0,0,0/0,0,0,1024/0,0,0,32768"
	for text, want := range map[string]string{
		"2 2 0 0 4 0 0 0 8":                          small,
		"[2, 2, 0, 0, 4, 0, 0, 0, 8]":                small,
		"\n2\t2\t.\r\n. 4 .\r\n\r\n0,0,8\n":          small,
		"[[2,2,0],[0,4,0],[0,0,8]]":                  small,
		"[\n [2, 2, 0],\n [0, 4, 0],\n [0, 0, 8]\n]": small,
		"2,2,0/0,\n4,0/0,0,8/":                       small,
		"2,4,0,0,0,0,0,0,0,0,0,1024,0,0,0,32768":     large,
		"2,,2,4/,2,4,8/8,4,,2/,,,":                   "2,0,2,4/0,2,4,8/8,4,0,2/0,0,0,0",
		"2\t2\t\r\n\t4\t\r\n\t\t8\r\n":               small,
		"| 2 | 2 | |\n| | 4 | |\n| | | 8 |":          small,
		"2,2,0,\n0,4,0,\n0,0,8":                      small,
		"\t2\t2\t0\n\t0\t4\t0\n\t0\t0\t8":            small,
		"[2,2,0]/[0,4,0]/[0,0,8]":                    small,
		"2,2,,,4,,,,8,":                              small,
		"2,,2,4/,2,4,8/8,4,,2":                       "",
		"12000000000a000f":                           large,
		" 0x12000000000A000F ":                       large,
		"12000000000a000":                            "",
		"2 2 0 0 4 0 0 0":                            "",
		"[[2,2,0],[0,4],[0,0,0,8]]":                  "",
	} {
		if got, err := ParseBoard(text); got.String() != want || (err != nil) != (want == "") {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
}

func TestATurnedBoardPlaysAlike(t *testing.T) {
	board, _ := ParseBoard("2,2,0,8/0,4,0,8/0,0,16,2/32,4,0,0")
	for symmetry := range Symmetries {
		for _, move := range Directions {
			after, _ := board.Slide(move)
			if turned, _ := symmetry.Board(board).Slide(symmetry.Direction(move)); turned != symmetry.Board(after) {
				t.Errorf("symmetry %d, %v: %v", symmetry, move, turned)
			}
		}
	}
}
