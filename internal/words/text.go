// Package words is what the game says, in any language. A Text is an English sentence together with what
// goes into its places. It is translated only when it is drawn, so a change of language shows at once.
package words

import (
	"fmt"
	"slices"
	"strconv"
)

// English is a sentence or a label as it stands in the code. It must be a constant, or it could not be extracted.
// A comment that starts with "Translators:", just above it, goes into the catalogues.
type English string

// Text is something to say. Its zero value says nothing.
type Text struct {
	// This forbids ==, which would compare pointers and not words.
	_ [0]func()
	// A text is passed around everywhere, so it is one pointer: as a large value it adds much to the binary.
	shared *message
}

// message is what a text holds. It never changes once it is shared.
type message struct {
	english English
	// plural and count are set for a text that has a form for each number.
	plural English
	count  int
	// context tells apart two texts that are the same only in English.
	context string
	// isVerbatim is set for what is the same in any language, such as a number or a name.
	isVerbatim bool
	places     []place
}

type place struct {
	name  string
	value Text
}

func textOf(m message) Text { return Text{shared: &m} }

func (t Text) message() message {
	if t.shared == nil {
		return message{}
	}
	return *t.shared
}

// The makers of texts are called from a thousand places, so inlining them would add 0.2 MB to the binary.

// Say is a whole sentence, or a label. What varies goes into places, which are names in braces, as in "Make {tile}.".
//
//go:noinline
func Say(english English) Text { return textOf(message{english: english}) }

// SayAs is Say for words that have more than one meaning. The context says which is meant.
//
//go:noinline
func SayAs(context string, english English) Text {
	return textOf(message{english: english, context: context})
}

// Count is a text that depends on a number, which fills its place {count}.
//
//go:noinline
func Count(count int, one, other English) Text {
	return textOf(message{english: one, plural: other, count: count}).With("count", Number(count))
}

// Verbatim is for what no language changes: a name, a path, a key, or a sign.
//
//go:noinline
func Verbatim(text string) Text { return textOf(message{english: English(text), isVerbatim: true}) }

// Number is a whole number in digits.
func Number[Whole ~int | ~int64](number Whole) Text {
	return Verbatim(strconv.FormatInt(int64(number), 10))
}

// Of is a value that prints as the same signs in any language, such as a tile.
//
//go:noinline
func Of(value fmt.Stringer) Text { return Verbatim(value.String()) }

// With fills a place.
//
//go:noinline
func (t Text) With(name string, value Text) Text {
	m := t.message()
	m.places = append(slices.Clip(m.places), place{name, value})
	return textOf(m)
}

// IsEmpty reports whether the text says nothing.
func (t Text) IsEmpty() bool { return t.shared == nil || t.shared.english == "" }

// String is the text in English.
func (t Text) String() string { return Language{}.Translate(t) }

// Sentences puts whole sentences one after another, and leaves out those that are empty.
func Sentences(sentences ...Text) Text {
	// Translators: two whole sentences in a row. Leave the space out if your language has none after a full stop.
	return join(Say("{first} {second}"), sentences)
}

// List puts a sign, such as " · " or a line break, between texts that each stand alone. It leaves out those that are empty.
func List(sign string, items ...Text) Text { return join(Verbatim("{first}"+sign+"{second}"), items) }

func join(pair Text, texts []Text) (joined Text) {
	for _, text := range texts {
		switch {
		case text.IsEmpty():
		case joined.IsEmpty():
			joined = text
		default:
			joined = pair.With("first", joined).With("second", text)
		}
	}
	return joined
}
