package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/leonelquinteros/gotext"

	"game2048/internal/words"
)

const top = "../../.."

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestTheTemplateIsUpToDate(t *testing.T) {
	if string(must(extract(top)).template()) != string(must(os.ReadFile(filepath.Join(top, templatePath)))) {
		t.Error("the texts have changed: run go run ./tools/data/texts, and see docs/translating.md")
	}
}

func TestWhatIsExtracted(t *testing.T) {
	var all messages
	err := all.addFile("a.go", []byte(`package a
		// Translators: a button,
		// and a short one.
		var a = words.Say("Go " + "on")
		var b = other.Say("Not this")
		var c = words.Count(n, "{count} move", "{count} moves").With("x", words.SayAs("key", "Go on"))
		var d = words.Say("Go on")`))
	const want = `
#. a button, and a short one.
#: a.go
msgid "Go on"
msgstr ""

#: a.go
msgid "{count} move"
msgid_plural "{count} moves"
msgstr[0] ""
msgstr[1] ""

#: a.go
msgctxt "key"
msgid "Go on"
msgstr ""
`
	if got := string(all.template()); err != nil || got != header+want {
		t.Error(got, err)
	}
	if all.addFile("b.go", []byte(`package b; var a = words.Say(label)`)) == nil {
		t.Error("a text that can't be extracted was passed over")
	}
}

var placePattern = regexp.MustCompile(`\{[^{}]*\}|[{}]`)

func placesOf(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placePattern.FindAllString(text, -1))))
}

// faultsOf holds a catalogue against the template. Only one that a model keeps up has to be complete.
func faultsOf(po []byte, all messages, mustBeComplete bool) (faults []string) {
	catalogue := gotext.NewPo()
	catalogue.Parse(po)
	forms := regexp.MustCompile(`nplurals=(\d)`).FindStringSubmatch(catalogue.PluralForms)
	if forms == nil || catalogue.Headers.Get("X-Language-Name") == "" || strings.Contains(string(po), "#, fuzzy") {
		return []string{"it lacks Plural-Forms or X-Language-Name, or has a fuzzy text, which the game would show"}
	}
	byContext := catalogue.GetDomain().GetCtxTranslations()
	byContext[""] = catalogue.GetDomain().GetTranslations()
	delete(byContext[""], "")
	for _, m := range all {
		translation := byContext[m.context][m.english]
		delete(byContext[m.context], m.english)
		switch {
		case translation != nil && translation.IsTranslated():
			faults = append(faults, faultsOfText(m, translation, must(strconv.Atoi(forms[1])))...)
		case mustBeComplete:
			faults = append(faults, "it lacks "+strconv.Quote(m.english))
		}
	}
	for _, translations := range byContext {
		for english := range translations {
			if english != "" {
				faults = append(faults, "the game no longer says "+strconv.Quote(english))
			}
		}
	}
	return faults
}

func faultsOfText(m *message, translation *gotext.Translation, pluralForms int) (faults []string) {
	forms, english := 1, m.english
	if m.plural != "" {
		forms, english = pluralForms, m.plural
	}
	if len(translation.Trs) != forms || translation.PluralID != m.plural {
		return []string{strconv.Quote(english) + " needs " + strconv.Itoa(forms) + " forms"}
	}
	for _, text := range translation.Trs {
		if text == "" || !slices.Equal(placesOf(text), placesOf(english)) {
			faults = append(faults, strconv.Quote(text)+" doesn't have the places of "+strconv.Quote(english))
		}
	}
	return faults
}

func TestEveryCatalogueMatchesTheTemplate(t *testing.T) {
	all := must(extract(top))
	for _, code := range words.Codes()[1:] {
		po := must(os.ReadFile(filepath.Join(top, filepath.Dir(templatePath), string(code)+".po")))
		for _, fault := range faultsOf(po, all, code.About().IsModelTranslated) {
			t.Errorf("%s: %s", code, fault)
		}
	}
}

func TestEachFaultOfACatalogueIsFound(t *testing.T) {
	all := messages{{english: "Make {tile}"}, {english: "{count} move", plural: "{count} moves"}}
	const good = `msgid ""
msgstr ""
"X-Language-Name: Deutsch\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

msgid "Make {tile}"
msgstr "Baue {tile}"

msgid "{count} move"
msgid_plural "{count} moves"
msgstr[0] "{count} Zug"
msgstr[1] "{count} Züge"
`
	if faults := faultsOf([]byte(good), all, true); faults != nil {
		t.Error(faults)
	}
	for old, spoiled := range map[string]string{
		"Baue {tile}": "Baue {Stein}", `"Baue {tile}"`: `""`, "{count} Züge": "Züge", "nplurals=2": "nplurals=3",
		`msgid "Make`: `msgid "Build`, "Deutsch": "", "\n\nmsgid \"Make": "\n\n#, fuzzy\nmsgid \"Make",
	} {
		if faultsOf([]byte(strings.Replace(good, old, spoiled, 1)), all, true) == nil {
			t.Errorf("%q for %q passed", spoiled, old)
		}
	}
}
