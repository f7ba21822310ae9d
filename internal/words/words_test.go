package words

import (
	"bytes"
	"runtime"
	"testing"
)

const sample = `msgid ""
msgstr ""
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "{name} made {tile}, with 100%."
msgstr "{tile}: {name}, 100%d."

msgid "Left"
msgstr "Влево"

msgctxt "result"
msgid "Left"
msgstr "Брошена"

msgid "{count} move"
msgid_plural "{count} moves"
msgstr[0] "{count} ход"
msgstr[1] "{count} хода"
msgstr[2] "{count} ходов"

msgid "{count} game"
msgid_plural "{count} games"
msgstr[0] ""
msgstr[1] ""
msgstr[2] ""

msgid "Not yet."
msgstr ""

msgid "{first} {second}"
msgstr "{first}{second}"
`

func TestATextIsTranslatedOrStaysEnglish(t *testing.T) {
	made := Say("{name} made {tile}, with 100%.")
	moves := func(count int) Text { return Count(count, "{count} move", "{count} moves") }
	for _, c := range []struct {
		text                Text
		english, translated string
	}{
		{Text{}, "", ""},
		{made.With("name", Verbatim("{tile}")).With("tile", Number(64)), "{tile} made 64, with 100%.", "64: {tile}, 100%d."},
		{made.With("name", Say("Left")).With("tile", Verbatim("Left")), "Left made Left, with 100%.", "Left: Влево, 100%d."},
		{SayAs("result", "Left"), "Left", "Брошена"},
		{moves(1), "1 move", "1 ход"},
		{moves(21), "21 moves", "21 ход"},
		{moves(3), "3 moves", "3 хода"},
		{moves(0), "0 moves", "0 ходов"},
		{Count(21, "{count} game", "{count} games"), "21 games", "21 games"},
		{Count(1, "{count} cell", "{count} cells"), "1 cell", "1 cell"},
		{Say("Not yet."), "Not yet.", "Not yet."},
		{Sentences(Say("Not yet."), Text{}, Say("Left")), "Not yet. Left", "Not yet.Влево"},
		{List(" · ", Text{}, moves(2), Say("Left"), Number(3)), "2 moves · Left · 3", "2 хода · Влево · 3"},
	} {
		if got := Parse("ru", []byte(sample)).Translate(c.text); got != c.translated || c.text.String() != c.english {
			t.Errorf("%q and %q, want %q and %q", c.text, got, c.english, c.translated)
		}
	}
}

func TestFillingAPlaceLeavesTheFirstTextAsItWas(t *testing.T) {
	base := Say("{a} {b} {c} {d}").With("a", Number(1)).With("b", Number(2)).With("c", Number(3))
	first, second := base.With("d", Number(4)), base.With("d", Number(5))
	if first.String() != "1 2 3 4" || second.String() != "1 2 3 5" {
		t.Error(first, second)
	}
}

func TestALocaleGivesItsLanguageOrEnglish(t *testing.T) {
	for locale, want := range map[string]Code{
		"de_DE.UTF-8": "de", "de_AT@euro": "de", "de": "de", "de-CH": "de", "pt_BR.UTF-8": "pt-br", "pt_PT": "en",
		"zh_CN.UTF-8": "zh", "zh_SG": "zh", "zh-Hans-HK": "zh", "zh": "zh",
		"zh_TW.UTF-8": "en", "zh_HK": "en", "zh-Hant": "en", "zh-MO": "en",
		"": "en", "C": "en", "C.UTF-8": "en", "POSIX": "en", "fr_FR.UTF-8": "en", "../de": "en",
	} {
		if got := codeOf(locale, []Code{"en", "de", "zh", "pt-br"}); got != want {
			t.Errorf("%q gives %q", locale, got)
		}
	}
}

func TestTheFirstVariableThatIsSetDecides(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has a display language instead")
	}
	for want, variables := range map[string][3]string{"C": {"C", "ru", "de"}, "ru": {"", "ru", "de"}, "de": {"", "", "de"}} {
		for i, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
			t.Setenv(name, variables[i])
		}
		if got := systemLocale(); got != want {
			t.Errorf("%q gives %q", variables, got)
		}
	}
}

func TestEveryBuiltInCatalogueIsReadWithEitherLineEnding(t *testing.T) {
	moves := Count(21, "{count} move", "{count} moves")
	for _, code := range Codes()[1:] {
		said := code.Load().Translate(moves)
		fromWindows := Parse(code, bytes.ReplaceAll(code.file(), []byte("\n"), []byte("\r\n")))
		if said == moves.String() || fromWindows.Translate(moves) != said || code.About().Name == "" {
			t.Errorf("%s, named %q, says %q and %q", code, code.About().Name, said, fromWindows.Translate(moves))
		}
	}
}
