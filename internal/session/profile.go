// Package session is the games that a player has open: playing, undoing, resuming
// and finishing them. It decides which score counts, and enters it in the table.
package session

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"

	"game2048/internal/disk"
	"game2048/internal/game"
	"game2048/internal/highscores"
	"game2048/internal/store"
)

// ErrFinished refuses to resume a game that has ended since it was listed.
var ErrFinished = errors.New("that game has been finished meanwhile")

// Config says where a player's things are kept.
type Config struct {
	DataDir string
	// Name is the default name, if one was given.
	Name string
	// Tables has the paths of tables that replace the usual ones.
	Tables map[game.Rules]string
	Clock  func() time.Time
	// Seeds gives the seed of each new game.
	Seeds func() game.Seed
}

// Profile is an open data directory. It holds at most one open game for each set of rules.
//
// Methods that say "It reads the disk" may be called on any goroutine. The others
// return at once, and they and the open sessions are for one goroutine.
type Profile struct {
	config Config
	store  *store.Store
	// scores has a queue of its own, so that waiting for a table holds up no save.
	scores  *store.Queue
	notices *notices
	account string
	machine store.Machine
	// lastRules remembers each mode's size and goal while another is played.
	lastRules map[game.Mode]game.Rules
	current   *Session

	mu   sync.Mutex
	open map[game.Rules]*Session
	// secondTries are those that are open, with the one on screen last.
	secondTries []*Session
	summary     store.Summary
	settings    store.Settings
	// isNew is set until a player who had no stored game finishes one.
	isNew bool
	// waiting has the scores for each table, by its path.
	waiting map[string][]*Submission
	// lastSubmission is the last score that this process has entered, or nil.
	lastSubmission *Submission
}

// Open reads the player's settings, and queues any score that an earlier process
// did not live to enter. It never fails: trouble becomes notices.
func Open(config Config) *Profile {
	p := &Profile{
		config: config, notices: newNotices(), account: accountName(),
		open: map[game.Rules]*Session{}, lastRules: map[game.Mode]game.Rules{},
		waiting: map[string][]*Submission{},
	}
	p.machine = thisMachine(config.DataDir)
	p.store = store.New(config.DataDir, store.Listener{
		Changed:  p.notices.signal,
		NoLocks:  p.notices.warnOfNoLocks,
		Unusable: func(file store.UnusableFile) { p.notices.tellOnce(file.Path, UnusableFile(file)) },
	})
	p.scores = store.NewQueue(p.notices.signal)
	p.settings = p.store.Settings()
	p.settings.Name = highscores.ClipName(p.settings.Name)
	active := p.store.Active()
	p.summary = store.SummaryOf(active...)
	p.summary.Raise(p.store.SavedSummary())
	p.isNew = p.summary.LastOrder == 0 && len(active) == 0
	for _, g := range active {
		if g.Finished {
			p.submit(&Submission{profile: p, game: g})
		} else if g.IsPiped() {
			p.endPiped(g)
		}
	}
	p.store.Tidy()
	return p
}

// endPiped finishes a piped game whose process was killed. Closing a piped game is what finishes it.
func (p *Profile) endPiped(g store.Game) {
	if s, err := p.claim(g); err == nil {
		s.slot.OnlyTidy()
		s.close()
	}
}

// FindBest works Best out again from all the games, as a restored backup may have lowered it. It also
// lets the store make its list of the last games entered, if that is missing. It reads the disk.
func (p *Profile) FindBest() {
	summary := p.store.FullSummary()
	p.mu.Lock()
	p.summary.Raise(summary)
	p.mu.Unlock()
	p.store.RecallEntered(p.machine)
}

// Store is where the player's games are.
func (p *Profile) Store() *store.Store { return p.store }

// IsNew reports whether the player has yet to finish a game, and had begun none before this run.
func (p *Profile) IsNew() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.isNew
}

// WhenScoresEntered returns a channel that is closed once no score is on its way to a table.
func (p *Profile) WhenScoresEntered() <-chan struct{} { return p.scores.Emptied() }

// Flush waits until everything is written, or has failed once more.
func (p *Profile) Flush() {
	p.scores.Flush()
	p.store.Flush()
}

// openSessions lists the open games, second tries included. The caller holds the lock.
func (p *Profile) openSessions() []*Session {
	return append(slices.Collect(maps.Values(p.open)), p.secondTries...)
}

// Close leaves every open game and flushes. It returns the games that could not be
// saved, less those that are only waiting for their table.
func (p *Profile) Close() (unsaved []store.Game) {
	p.rewriteSecondTryNote()
	p.mu.Lock()
	open := p.openSessions()
	clear(p.open)
	p.mu.Unlock()
	for _, s := range open {
		s.close()
	}
	p.Flush()
	return p.store.Unsaved()
}

// Current is the game last put on screen that is still open, or nil.
func (p *Profile) Current() *Session {
	if len(p.secondTries) > 0 {
		return p.secondTries[len(p.secondTries)-1]
	}
	return p.current
}

// Unnamed is the open game of some rules if its score is waiting for a name, and else nil.
func (p *Profile) Unnamed(rules game.Rules) *Session {
	if s := p.current; s != nil && s.NeedsName() && s.Rules() == rules {
		return s
	}
	return nil
}

// RulesOf is a mode's rules as they were last played.
func (p *Profile) RulesOf(mode game.Mode) game.Rules {
	if rules, played := p.lastRules[mode]; played {
		return rules
	}
	return mode.Rules()
}

// Play makes s the current game. A second try leaves the other games open. Any other game takes the place of
// the one that is open for its rules. It also closes the game that was current, if that is finished, and
// the second tries, unless s is piped.
func (p *Profile) Play(s *Session) *Session {
	if s.IsSecondTry() {
		p.openSecondTry(s)
		return s
	}
	rules := s.Rules()
	if previous := p.current; previous != nil && previous.Finished() && previous.Rules() != rules {
		p.setOpen(previous.Rules(), nil)
	}
	p.setOpen(rules, s)
	p.current = s
	p.lastRules[rules.Mode] = rules
	if !s.game.IsPiped() {
		p.leaveSecondTries()
	}
	return s
}

// setOpen makes s, which may be nil, the open game of some rules, and leaves the one that was.
func (p *Profile) setOpen(rules game.Rules, s *Session) {
	p.mu.Lock()
	displaced := p.open[rules]
	if s == nil {
		delete(p.open, rules)
	} else {
		p.open[rules] = s
	}
	p.mu.Unlock()
	if displaced != nil && displaced != s {
		displaced.close()
	}
}

// Find returns the game to play under some rules: the one open here, else the one
// in progress. It reads the disk.
func (p *Profile) Find(rules game.Rules) *Session {
	p.mu.Lock()
	s := p.open[rules]
	p.mu.Unlock()
	if s != nil {
		return s
	}
	return p.findInProgress(rules)
}

// FindAfterPractice returns the real game that practice has kept waiting, or a new
// one. It reads the disk.
func (p *Profile) FindAfterPractice(rules game.Rules) *Session {
	return p.announceReturn(p.findRealGame(rules))
}

// FindUnassisted is FindAfterPractice, but returns a new game in place of one that has had help. It reads the disk.
func (p *Profile) FindUnassisted(rules game.Rules) *Session {
	s := p.findRealGame(rules)
	if !s.Assisted() {
		return p.announceReturn(s)
	}
	s.Leave()
	return p.Deal(rules)
}

func (p *Profile) findRealGame(rules game.Rules) *Session {
	p.mu.Lock()
	s := p.open[rules]
	p.mu.Unlock()
	if s == nil || s.Practice() || s.Finished() {
		return p.findInProgress(rules)
	}
	return s
}

func (p *Profile) announceReturn(s *Session) *Session {
	if s.hasMoves() {
		p.notices.tell(PracticeOver{})
	}
	return s
}

// findInProgress takes the first resumable game that no other process has locked.
func (p *Profile) findInProgress(rules game.Rules) *Session {
	resumable, othersGames := p.inProgress(rules)
	var found *Session
	var isLocked bool
	for _, g := range resumable {
		if found != nil { // g is the next after the one that was claimed
			p.notices.tell(AnotherGameWaits{Score: g.Score})
			break
		}
		var err error
		found, err = p.claimUnfinished(g)
		isLocked = isLocked || errors.Is(err, disk.ErrLocked)
	}
	if isLocked {
		p.notices.tell(OpenElsewhere{IsNew: found == nil})
	}
	if found != nil {
		return found
	}
	if len(othersGames) > 0 {
		p.notices.tell(OthersGameWaits{Name: highscores.ClipName(othersGames[0].Player)})
	}
	return p.Deal(rules)
}

// MentionOtherMode gives a notice if a game is in progress in the other mode. It reads the disk.
func (p *Profile) MentionOtherMode(rules game.Rules) {
	other := rules.Mode.Next().Rules()
	resumable, _ := p.inProgress(other)
	if slices.ContainsFunc(resumable, func(g store.Game) bool { return len(g.Steps) > 0 }) {
		p.notices.tell(OtherModeWaits{Mode: other.Mode})
	}
}

// inProgress lists the games in progress under some rules, the highest counted score first.
// Of those that may be resumed, the default name's come first. othersGames are those that mayResume refuses.
func (p *Profile) inProgress(rules game.Rules) (resumable, othersGames []store.Game) {
	var own, underOtherNames []store.Game
	for _, g := range p.store.Active() {
		if g.Record.Rules != rules || g.Finished || g.IsPiped() {
			continue
		}
		switch {
		case p.isOwn(g):
			own = append(own, g)
		case p.mayResume(g):
			underOtherNames = append(underOtherNames, g)
		case len(g.Steps) > 0:
			othersGames = append(othersGames, g)
		}
	}
	return append(own, underOtherNames...), othersGames
}

// isOwn reports whether a game was last played under the default name, or under none that is known.
func (p *Profile) isOwn(g store.Game) bool {
	return g.Player == "" || strings.EqualFold(g.Player, p.DefaultName())
}

// mayResume keeps someone who has given their name out of anyone else's game.
func (p *Profile) mayResume(g store.Game) bool { return p.config.Name == "" || p.isOwn(g) }

// FindStored returns a listed game that is unfinished. It reads the disk.
func (p *Profile) FindStored(g store.Game) (*Session, error) {
	p.mu.Lock()
	open := p.openSessions()
	p.mu.Unlock()
	if i := slices.IndexFunc(open, func(s *Session) bool { return s.ID() == g.ID }); i >= 0 {
		return open[i], nil
	}
	return p.claimUnfinished(g)
}

func (p *Profile) claimUnfinished(g store.Game) (*Session, error) {
	s, err := p.claim(g)
	if err == nil && s.Finished() {
		s.changed = true // saving the finished game removes the outdated copy that was listed
		s.slot.OnlyTidy()
		s.close()
		return nil, ErrFinished
	}
	return s, err
}

// Unassisted finds the stored game that a record is of, if it is still in progress and has had no help.
// It reads the disk.
func (p *Profile) Unassisted(record game.Record) (store.Game, bool) {
	for _, g := range p.store.Active() {
		if !g.Finished && !g.Assisted && g.Record.Rules == record.Rules && g.Record.Seed == record.Seed {
			return g, true
		}
	}
	return store.Game{}, false
}

// RandomSeed returns the seed for a game that nobody has chosen.
func RandomSeed() game.Seed { return game.Seed(rand.Uint64()) }

// NewSeed is the seed for a new game, or for a drill.
func (p *Profile) NewSeed() game.Seed { return p.config.Seeds() }

// Deal returns a new game.
func (p *Profile) Deal(rules game.Rules) *Session {
	return p.begin(game.Begin(rules, p.NewSeed(), game.Board{}), store.Game{})
}

// DealPiped returns a new game that ends with the process, and is never resumed.
func (p *Profile) DealPiped(rules game.Rules) *Session {
	s := p.Deal(rules)
	s.game.Piped = p.destination(rules)
	return s
}

// Practice returns a game that counts for nothing.
func (p *Profile) Practice(start game.Record) *Session {
	return p.begin(game.Begin(start.Rules, start.Seed, start.From), store.Game{Status: store.Status{Practice: true}})
}

func (p *Profile) raiseBest(rules game.Rules, score game.Score) {
	p.mu.Lock()
	defer p.mu.Unlock()
	key := rules.Key()
	p.summary.Best[key] = max(p.summary.Best[key], score)
}

func (p *Profile) nextOrder() store.Order {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.summary.LastOrder = max(p.summary.LastOrder+1, store.Order(p.config.Clock().UnixMilli()))
	return p.summary.LastOrder
}
