package session

import (
	"errors"
	"sync"

	"game2048/internal/game"
	"game2048/internal/highscores"
	"game2048/internal/store"
)

// Notice is something that the player should hear of. Package report words it.
type Notice interface{ Tone() Tone }

// Tone is how much a notice matters.
type Tone int

// The tones, from the quietest.
const (
	// Aside is a quiet reminder, which the next key removes.
	Aside Tone = iota
	// News is about the player's games and scores.
	News
	// Warning means that something is wrong with a file.
	Warning
)

type (
	aside   struct{}
	news    struct{}
	warning struct{}
)

func (aside) Tone() Tone   { return Aside }
func (news) Tone() Tone    { return News }
func (warning) Tone() Tone { return Warning }

// The notices.
type (
	// OpenElsewhere says that another process is playing the game that would have resumed.
	OpenElsewhere struct {
		news
		// IsNew is set if a new game was dealt instead, and not another resumed.
		IsNew bool
	}
	// AnotherGameWaits says that a second game of these rules is in progress.
	AnotherGameWaits struct {
		news
		Score game.Score
	}
	// OthersGameWaits says that the game in progress is not resumed, as another name was playing it.
	OthersGameWaits struct {
		news
		Name string
	}
	// SecondTryResumed says that the game on screen is the second try that the player left.
	SecondTryResumed struct{ aside }
	// OtherModeWaits says that a game is in progress in the mode that is not on screen.
	OtherModeWaits struct {
		aside
		Mode game.Mode
	}
	// UnusedTable says that the HighScores.txt in the current directory is not the table.
	UnusedTable struct{ aside }
	// PracticeOver says that New Game has returned to the real game in progress.
	PracticeOver struct{ news }
	// ScoreEntered says that a game that was given up has made the top ten.
	ScoreEntered struct {
		news
		Score game.Score
		Name  string
		Place highscores.Place
	}
	// CountsElsewhere says that another copy of this game has gone further.
	CountsElsewhere struct {
		news
		Score game.Score
	}
	// NamedElsewhere says that another machine has entered this game's score, under another name.
	NamedElsewhere struct {
		warning
		Score game.Score
		Name  string
	}
	// GameTooLong says that the game has reached game.MaxMoves.
	GameTooLong struct{ warning }
	// UnusableFile says that a stored file could not be read.
	UnusableFile store.UnusableFile
	// TableRefused says that the table could not be read.
	TableRefused struct {
		warning
		Cause error
	}
	// UnreadLines says that some lines of the table gave no entry.
	UnreadLines struct {
		warning
		Path  string
		Lines []int
	}
	// RowsLost says that rows which were entered lately are no longer in the table.
	RowsLost struct {
		warning
		Path string
		Rows []highscores.Entry
	}
	// CopyOfTable says that a file beside the table is named after it.
	CopyOfTable struct {
		warning
		Path string
	}
	// NoLocks says that files are saved unguarded, as a directory's file system has no locks.
	NoLocks struct {
		warning
		Dir string
	}
	// NotSaving says that writes to the data directory are failing.
	NotSaving struct {
		warning
		Dir   string
		Cause error
	}
	// ScoreWaits says that the table can't take a score for now.
	ScoreWaits struct {
		warning
		Score game.Score
		Cause error
	}
)

// Tone is always Warning.
func (UnusableFile) Tone() Tone { return Warning }

// Error lets the queue of scores keep the notice as its failure.
func (s ScoreWaits) Error() string { return s.Cause.Error() }

type notices struct {
	changed chan struct{}

	mu     sync.Mutex
	unread []Notice
	toldOf map[string]bool
}

func newNotices() *notices {
	return &notices{changed: make(chan struct{}, 1), toldOf: map[string]bool{}}
}

func (n *notices) signal() { store.Signal(n.changed) }

func (n *notices) tell(notice Notice) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.unread = append(n.unread, notice)
	n.signal()
}

// tellOnce gives a notice about each subject only once in a run.
func (n *notices) tellOnce(subject string, notice Notice) {
	n.mu.Lock()
	known := n.toldOf[subject]
	n.toldOf[subject] = true
	n.mu.Unlock()
	if !known {
		n.tell(notice)
	}
}

func (n *notices) warnOfNoLocks(dir string) { n.tellOnce("no locks", NoLocks{Dir: dir}) }

// Notices returns what the player has not been told yet.
func (p *Profile) Notices() []Notice {
	p.notices.mu.Lock()
	defer p.notices.mu.Unlock()
	unread := p.notices.unread
	p.notices.unread = nil
	return unread
}

// Failure says why a game or a score can't be written just now. It is nil if nothing is failing.
func (p *Profile) Failure() Notice {
	if err := p.store.Failure(); err != nil {
		return NotSaving{Dir: p.config.DataDir, Cause: err}
	}
	if waits, ok := errors.AsType[ScoreWaits](p.scores.Failure()); ok {
		return waits
	}
	return nil
}

// Changed receives whenever Notices or Failure has something new.
func (p *Profile) Changed() <-chan struct{} { return p.notices.changed }
