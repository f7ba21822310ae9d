package session

import "game2048/internal/game"

// Best is the player's highest counted score under some rules.
func (p *Profile) Best(rules game.Rules) game.Score {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.summary.Best[rules.Key()]
}

// Waiting has the rules under which the player has begun a game that Find would resume. It reads the disk.
func (p *Profile) Waiting() map[game.Rules]bool {
	waiting := map[game.Rules]bool{}
	for _, g := range p.store.Active() {
		if !g.Finished && !g.IsPiped() && len(g.Steps) > 0 && p.mayResume(g) {
			waiting[g.Record.Rules] = true
		}
	}
	return waiting
}
