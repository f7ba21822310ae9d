package words

import (
	"bytes"
	"embed"
	"path"
	"slices"
	"strings"

	"github.com/leonelquinteros/gotext"
)

//go:embed catalogues/*.po
var catalogues embed.FS

const (
	catalogueDir       = "catalogues"
	catalogueExtension = ".po"
)

// Code names a language, as --lang does. It is the name of its catalogue.
type Code string

// EnglishCode is the one language that needs no catalogue.
const EnglishCode Code = "en"

// Language translates texts. Its zero value is English.
type Language struct {
	code      Code
	catalogue *gotext.Po
}

// Codes lists the languages, English first.
func Codes() []Code {
	codes := []Code{EnglishCode}
	files, _ := catalogues.ReadDir(catalogueDir) // they are built in
	for _, file := range files {
		codes = append(codes, Code(strings.TrimSuffix(file.Name(), catalogueExtension)))
	}
	return codes
}

// IsKnown reports whether the game speaks a language.
func (c Code) IsKnown() bool { return slices.Contains(Codes(), c) }

func (c Code) file() []byte {
	data, _ := catalogues.ReadFile(path.Join(catalogueDir, string(c)+catalogueExtension))
	return data
}

// Load reads a language's catalogue. A code that has none gives English.
func (c Code) Load() Language {
	if c == EnglishCode || !c.IsKnown() {
		return Language{}
	}
	return Parse(c, c.file())
}

// About is what a catalogue says of itself.
type About struct {
	// Name is the language's own name for itself.
	Name              string
	IsModelTranslated bool
}

// About reads only the catalogue's header, which ends at its first empty line.
func (c Code) About() About {
	if c == EnglishCode {
		return About{Name: "English"}
	}
	header, _, _ := bytes.Cut(bytes.ReplaceAll(c.file(), []byte("\r"), nil), []byte("\n\n"))
	fields := Parse(c, header).catalogue.Headers
	return About{Name: fields.Get("X-Language-Name"), IsModelTranslated: fields.Get("X-Model-Translated") == "yes"}
}

// Parse reads a catalogue in gettext's PO format.
func Parse(code Code, po []byte) Language {
	catalogue := gotext.NewPo()
	catalogue.Parse(po)
	return Language{code: code, catalogue: catalogue}
}

// Code names the language.
func (l Language) Code() Code {
	if l.catalogue == nil {
		return EnglishCode
	}
	return l.code
}

// Translate gives a text in the language, or in English if the catalogue lacks it.
func (l Language) Translate(t Text) string {
	sentence := l.sentence(t)
	if len(t.places) == 0 {
		return sentence
	}
	// One pass, so that braces in a player's name are not taken for a place.
	var filled strings.Builder
	for {
		before, rest, found := strings.Cut(sentence, "{")
		name, after, isClosed := strings.Cut(rest, "}")
		if !found || !isClosed {
			return filled.String() + sentence
		}
		filled.WriteString(before + l.fill(t, name))
		sentence = after
	}
}

func (l Language) fill(t Text, name string) string {
	for _, place := range slices.Backward(t.places) {
		if place.name == name {
			return l.Translate(place.value)
		}
	}
	return "{" + name + "}"
}

// sentence is a text with its places still empty.
func (l Language) sentence(t Text) string {
	english := string(t.english)
	switch {
	case l.catalogue == nil || t.isVerbatim || t.IsEmpty():
	case t.plural != "":
		if l.catalogue.IsTranslatedN(english, t.count) {
			return l.catalogue.GetN(english, string(t.plural), t.count)
		}
	case t.context != "":
		return l.catalogue.GetC(english, t.context)
	default:
		return l.catalogue.Get(english, nil...) // with no arguments, it takes no % for a verb
	}
	if t.plural != "" && t.count != 1 {
		return string(t.plural)
	}
	return english
}
