package session

import (
	"cmp"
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
	troubles map[string]string
}

func newNotices() *notices {
	return &notices{changed: make(chan struct{}, 1), troubles: map[string]string{}}
}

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

// setTrouble notes how the last try of a task ended.
func (n *notices) setTrouble(key string, err error) {
	if err != nil {
		n.warn(err.Error())
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	_, was := n.troubles[key]
	delete(n.troubles, key)
	if err != nil {
		n.troubles[key] = plaintext.Sentence(err.Error())
	}
	if was != (err != nil) {
		signal(n.changed)
	}
}

func (n *notices) failing(key string) bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.troubles[key] != ""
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
	var first string // by the alphabet, so that the line doesn't flicker between two
	for _, text := range p.notices.troubles {
		first = min(cmp.Or(first, text), text)
	}
	return first
}

// Changed receives whenever Notices or Trouble has something new.
func (p *Player) Changed() <-chan struct{} { return p.notices.changed }
