package session

import (
	"slices"
	"sync"

	"game2048/internal/plaintext"
)

// Notice is one line for the player, safe to print.
type Notice struct {
	Text string
	// Warning is set if something is wrong with a file.
	Warning bool
}

type notices struct {
	changed chan struct{}

	mu       sync.Mutex
	unread   []Notice
	warnings []string
	trouble  string
}

func newNotices() *notices { return &notices{changed: make(chan struct{}, 1)} }

func (n *notices) tell(text string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.unread = append(n.unread, Notice{Text: plaintext.Sentence(text)})
	signal(n.changed)
}

// warn says each thing only once in a run.
func (n *notices) warn(text string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if text = plaintext.Sentence(text); !slices.Contains(n.warnings, text) {
		n.warnings = append(n.warnings, text)
		n.unread = append(n.unread, Notice{Text: text, Warning: true})
		signal(n.changed)
	}
}

func (n *notices) setTrouble(err error) {
	var text string
	if err != nil {
		text = plaintext.Sentence(err.Error())
		n.warn(text)
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	if text != n.trouble {
		n.trouble = text
		signal(n.changed)
	}
}

// Notices returns what the player has not been told yet.
func (p *Player) Notices() []Notice {
	p.notices.mu.Lock()
	defer p.notices.mu.Unlock()
	unread := p.notices.unread
	p.notices.unread = nil
	return unread
}

// Trouble says why something is unsaved, for as long as it is.
func (p *Player) Trouble() string {
	p.notices.mu.Lock()
	defer p.notices.mu.Unlock()
	return p.notices.trouble
}

// Changed receives whenever Notices or Trouble has something new.
func (p *Player) Changed() <-chan struct{} { return p.notices.changed }
