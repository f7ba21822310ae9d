package main

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// message is one text of the template.
type message struct {
	context, english, plural string
	notes                    []string
	// files are where it is said. They have no line numbers, which every edit would change.
	files []string
}

// messages are in the order in which they were found, so that those of one screen stay together.
type messages []*message

func (all *messages) add(found message) {
	i := slices.IndexFunc(*all, func(m *message) bool { return m.context == found.context && m.english == found.english })
	if i < 0 {
		*all = append(*all, &found)
		return
	}
	known := (*all)[i]
	known.notes = appendNew(known.notes, found.notes)
	known.files = appendNew(known.files, found.files)
}

func appendNew(list, more []string) []string {
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

const header = `# The texts of the full screen. docs/translating.md says how to translate them.
msgid ""
msgstr ""
"Language: \n"
"X-Language-Name: \n"
"X-Model-Translated: no\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
`

// template is the messages in gettext's POT format.
func (all messages) template() []byte {
	out := bytes.NewBufferString(header)
	for _, m := range all {
		fmt.Fprintln(out)
		for _, note := range m.notes {
			fmt.Fprintln(out, "#.", note)
		}
		fmt.Fprintln(out, "#:", strings.Join(m.files, " "))
		if m.context != "" {
			fmt.Fprintln(out, "msgctxt", strconv.Quote(m.context))
		}
		fmt.Fprintln(out, "msgid", strconv.Quote(m.english))
		if m.plural == "" {
			fmt.Fprintln(out, `msgstr ""`)
			continue
		}
		fmt.Fprintln(out, "msgid_plural", strconv.Quote(m.plural))
		fmt.Fprintln(out, `msgstr[0] ""`)
		fmt.Fprintln(out, `msgstr[1] ""`)
	}
	return out.Bytes()
}
