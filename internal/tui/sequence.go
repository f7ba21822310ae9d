package tui

import (
	"regexp"
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"game2048/internal/tui/ui"
)

// On a slow link the bytes of an arrow, or of a terminal's reply, can arrive so far apart
// that they are reported as keys. Bubble Tea has no setting for that wait, so this file
// keeps back what may be the start of a sequence, until it is one or can't be.

const (
	// Esc waits this long, and then counts as Esc whatever follows.
	escapeWait = 120 * time.Millisecond
	// The rest of a sequence may come this much later.
	sequenceWait = 2 * time.Second
)

var (
	unfinishedSequence = regexp.MustCompile(`^\x1b(\[[0-?]*[ -/]*|O|\](\d[^\a\x1b]*\x1b?)?)?$`)
	// These are the arrows and their kin, and the replies to what the program asks.
	wholeSequence = regexp.MustCompile(`^\x1b([\[O][A-DFHZ]|\[[0-?]+[ -/]*[A-Z~cmuy]|\]\d[^\a\x1b]*(\a|\x1b\\))$`)
	// This is the start of a terminal's reply. Nobody types that, so it is dropped even if it never ends.
	startOfReply = regexp.MustCompile(`^\x1b(\[([<-?]|\d+;)|\]\d)`)
)

type sequence struct {
	// text is the bytes so far, and keys are the key presses that they count as if no sequence comes of them.
	text string
	keys []tea.KeyPressMsg
	last time.Time
	wait ui.Job
	// screens is how many were open when it began.
	screens int
}

// receive takes a key, a paste or a mouse event from the terminal.
func (a *app) receive(msg tea.Msg) {
	s := &a.sequence
	if a.loop.Now.Sub(s.last) > sequenceWait {
		a.endSequence()
	}
	piece, keys := bytesAndKeys(msg)
	switch text := s.text + piece; {
	case piece == "\x1b\x1b":
		a.receive(tea.KeyPressMsg{Code: tea.KeyEscape})
		a.receive(tea.KeyPressMsg{Code: tea.KeyEscape})
	case piece != "" && unfinishedSequence.MatchString(text):
		a.holdSequence(text, keys)
	case piece != "" && wholeSequence.MatchString(text):
		a.decodeSequence(text)
	case s.text != "":
		a.endSequence()
		a.receive(msg)
	case piece != "":
		s.text, s.keys = piece, keys
		a.endSequence()
	default:
		a.enqueue(msg)
	}
}

func (a *app) holdSequence(text string, keys []tea.KeyPressMsg) {
	s := &a.sequence
	if s.text == "" {
		s.screens = len(a.stack)
	}
	s.text = text
	s.keys = append(s.keys, keys...)
	s.last = a.loop.Now
	if text != "\x1b" {
		a.env.After(&s.wait, sequenceWait, a.endSequence)
		return
	}
	a.env.After(&s.wait, escapeWait, func() {
		a.endSequence()
		s.text = text
	})
}

// endSequence queues what has waited as ordinary keys, unless it is the start of a terminal's reply.
func (a *app) endSequence() {
	s := &a.sequence
	s.wait.Stop()
	if !startOfReply.MatchString(s.text) {
		for _, key := range s.keys {
			a.enqueue(key)
		}
	}
	s.text, s.keys = "", nil
}

func (a *app) decodeSequence(text string) {
	s := &a.sequence
	s.keys = nil
	a.endSequence()
	_, event := new(uv.EventDecoder).Decode([]byte(text))
	switch event := event.(type) {
	case uv.KeyPressEvent:
		if len(a.stack) == s.screens { // if its Esc has closed a screen, an arrow must not land on the board
			a.enqueue(tea.KeyPressMsg(event))
		}
	case uv.BackgroundColorEvent:
		a.followBackground(event.IsDark())
	}
}

// bytesAndKeys is what a terminal sent for a message, and the keys that send the same.
// It has no bytes for what can't be part of a sequence.
func bytesAndKeys(msg tea.Msg) (string, []tea.KeyPressMsg) {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		return bytesOf(msg), []tea.KeyPressMsg{msg}
	case uv.UnknownEvent:
		return string(msg), keysOf(string(msg))
	case uv.UnknownCsiEvent:
		return string(msg), keysOf(string(msg))
	}
	return "", nil
}

func bytesOf(key tea.KeyPressMsg) string {
	switch {
	case key.Text != "":
		return key.Text
	case key.Mod == tea.ModCtrl && key.Code == 'g':
		return "\a"
	case key.Mod == tea.ModAlt|tea.ModShift && key.Code <= unicode.MaxASCII:
		return "\x1b" + string(unicode.ToUpper(key.Code))
	case key.Mod == tea.ModAlt && key.Code <= unicode.MaxASCII:
		return "\x1b" + string(key.Code)
	case key.Code == tea.KeyEscape:
		return "\x1b"
	}
	return ""
}

// keysOf takes apart Esc and some quick keys that were mistaken for a sequence.
func keysOf(text string) (keys []tea.KeyPressMsg) {
	if len(text) < 2 || text[0] != ansi.ESC {
		return nil
	}
	keys = append(keys, tea.KeyPressMsg{Code: rune(text[1]), Mod: tea.ModAlt})
	for _, letter := range text[2:] {
		keys = append(keys, tea.KeyPressMsg{Code: unicode.ToLower(letter), Text: string(letter)})
	}
	return keys
}
