package words

import (
	"strings"

	"github.com/chai2010/gettext-go/po"
	"github.com/leonelquinteros/gotext/plurals"
)

// catalogue is one language's translations.
type catalogue struct {
	header po.Header
	forms  map[source][]string
	// plural says which form a number takes. It is nil if the header has no such rule.
	plural plurals.Expression
}

// source identifies a text in a catalogue.
type source struct {
	context string
	english English
}

// parseCatalogue reads gettext's PO format. A file that can't be read translates nothing, which a test catches.
func parseCatalogue(data []byte) *catalogue {
	file, err := po.Load(data)
	if err != nil {
		return &catalogue{}
	}
	c := &catalogue{header: file.MimeHeader, forms: map[source][]string{}}
	for _, entry := range file.Messages {
		forms := entry.MsgStrPlural
		if entry.MsgIdPlural == "" {
			forms = []string{entry.MsgStr}
		}
		c.forms[source{entry.MsgContext, English(entry.MsgId)}] = forms
	}
	_, rule, _ := strings.Cut(c.header.PluralForms, "plural=")
	c.plural, _ = plurals.Compile(strings.TrimRight(rule, "; "))
	return c
}

// translation is empty if the catalogue lacks the message.
func (c *catalogue) translation(m message) string {
	forms := c.forms[source{m.context, m.english}]
	form := 0
	if m.plural != "" && c.plural != nil {
		form = c.plural.Eval(uint32(m.count))
	}
	if form >= len(forms) {
		return ""
	}
	return forms[form]
}
