package session

import (
	"slices"

	"game2048/internal/game"
	"game2048/internal/store"
)

// A second try is played beside the current game, which stays open. The settings name the one
// that is on screen, so that the next start resumes it however this process ends.

const secondTrySetting = "second try"

// Start is where a second try begins.
type Start struct {
	From game.State
	// Origin names the game that the board came from, if any.
	Origin store.ID
	// Aim is the tile that a lost game did not make, or Empty. The guide is on if there is one.
	Aim game.Tile
}

// SecondTry returns a practice game from a position, with new tiles.
func (p *Profile) SecondTry(start Start) *Session {
	hasAim := start.Aim != game.Empty
	status := store.Status{
		Practice: true, SecondTry: true, Origin: start.Origin, Aim: start.Aim,
		Guided: hasAim, Assisted: hasAim, Player: p.DefaultName(),
	}
	s := p.begin(game.Begin(start.From.Rules, p.NewSeed(), start.From.Board), store.Game{Status: status})
	s.changed = true
	s.save()
	return s
}

// IsSecondTry reports whether the game began with Play from here.
func (s *Session) IsSecondTry() bool { return s.game.SecondTry }

// Aim is the tile that a second try has yet to make, or Empty.
func (s *Session) Aim() game.Tile { return s.game.Aim }

// Resume returns the game to start with: the second try that the player left on screen, if it
// has these rules, and else the game in progress. It reads the disk.
func (p *Profile) Resume(rules game.Rules) *Session {
	id := p.Settings().SecondTry
	if id != "" {
		// After a kill, the store's tidying locks and moves a second try, which would then seem to be open elsewhere.
		p.store.Flush()
	}
	g, found := p.store.Find(id)
	if found && g.SecondTry && !g.Finished && g.Record.Rules == rules && p.mayResume(g) {
		if s, err := p.claimUnfinished(g); err == nil {
			p.notices.tell(SecondTryResumed{})
			return s
		}
	}
	return p.Find(rules)
}

func (p *Profile) openSecondTry(s *Session) {
	p.dropSecondTry(s)
	p.mu.Lock()
	p.secondTries = append(p.secondTries, s)
	p.mu.Unlock()
	p.rememberSecondTry()
}

func (p *Profile) dropSecondTry(s *Session) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.secondTries = slices.DeleteFunc(p.secondTries, func(other *Session) bool { return other == s })
}

func (p *Profile) leaveSecondTries() {
	for _, s := range slices.Clone(p.secondTries) {
		p.dropSecondTry(s)
		s.close()
	}
	p.rememberSecondTry()
}

// rememberSecondTry notes the second try that is on screen, or that none is.
func (p *Profile) rememberSecondTry() {
	var id store.ID
	if s := p.Current(); s != nil && s.IsSecondTry() {
		id = s.ID()
	}
	p.changeSetting(secondTrySetting, func(s *store.Settings) { s.SecondTry = id })
}

// rewriteSecondTryNote writes that note again, as another process may have changed it meanwhile.
func (p *Profile) rewriteSecondTryNote() {
	if s := p.Current(); s != nil && s.IsSecondTry() && !s.Finished() {
		p.store.ChangeSetting(secondTrySetting, func(settings *store.Settings) { settings.SecondTry = s.ID() })
	}
}
