package words

import (
	"bytes"
	"cmp"
	"embed"
	"path"
	"slices"
	"strings"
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
	catalogue *catalogue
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
	fields := parseCatalogue(header).header.UnknowFields
	return About{Name: fields["X-Language-Name"], IsModelTranslated: fields["X-Model-Translated"] == "yes"}
}

// Parse reads a catalogue in gettext's PO format.
func Parse(code Code, po []byte) Language { return Language{code: code, catalogue: parseCatalogue(po)} }

// Code names the language.
func (l Language) Code() Code {
	if l.catalogue == nil {
		return EnglishCode
	}
	return l.code
}

// Translate gives a text in the language, or in English if the catalogue lacks it.
func (l Language) Translate(text Text) string {
	m := text.message()
	sentence := l.sentence(m)
	if len(m.places) == 0 {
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
		filled.WriteString(before + l.fill(m, name))
		sentence = after
	}
}

func (l Language) fill(m message, name string) string {
	for _, place := range slices.Backward(m.places) {
		if place.name == name {
			return l.Translate(place.value)
		}
	}
	return "{" + name + "}"
}

// sentence is a text with its places still empty.
func (l Language) sentence(m message) string {
	english := string(m.english)
	if m.plural != "" && m.count != 1 {
		english = string(m.plural)
	}
	if l.catalogue == nil || m.isVerbatim {
		return english
	}
	return cmp.Or(l.catalogue.translation(m), english)
}
