package ui

// byPlace maps each letter of some non-Latin keyboards to the QWERTY letter on the same key.
var byPlace = func() map[rune]rune {
	places := map[rune]rune{}
	for _, layout := range [][2]string{
		{"йцукенгшщзфывапролдячсмитьі", "qwertyuiopasdfghjklzxcvbnms"}, // Russian and Ukrainian
		{"ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"},
		{"קראטוןםפשדגכעיחלךזסבהנמצ", "ertyuiopasdfghjklzxcvbnm"},
		{"ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", "qwertyuiopasdfghjklzxcvbnm"},
	} {
		for i, letter := range []rune(layout[0]) {
			places[letter] = rune(layout[1][i])
		}
	}
	return places
}()

// LatinAt gives the QWERTY letter that is on the same key as a letter of another alphabet.
func LatinAt(letter rune) (latin rune, known bool) {
	latin, known = byPlace[letter]
	return latin, known
}
