package store

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"net/url"
	"strings"
	"time"
	"unicode/utf8"

	"game2048/internal/game"
)

// ID names a game.
type ID string

// Steps is everything that was done in a game, in order: a letter of wasd for a
// move, its capital for a move of the coach's, and u for an undo. It only ever
// grows, so a game's earlier steps are always a prefix of its later ones.
type Steps []byte

const (
	undoStep = 'u'
	capital  = 'a' - 'A'
)

// Move returns the steps with one more move.
func (s Steps) Move(direction game.Direction, autoplayed bool) Steps {
	if autoplayed {
		return append(s, direction.Letter()-capital)
	}
	return append(s, direction.Letter())
}

// Undo returns the steps with the last move taken back.
func (s Steps) Undo() Steps { return append(s, undoStep) }

// Standing is the steps that were not undone: one for each move of the record.
func (s Steps) Standing() Steps {
	standing := make(Steps, 0, len(s))
	for _, step := range s {
		if step != undoStep {
			standing = append(standing, step)
		} else if len(standing) > 0 {
			standing = standing[:len(standing)-1]
		}
	}
	return standing
}

// Autoplayed says, for each move of the record, whether the coach made it.
func (s Steps) Autoplayed() []bool {
	standing := s.Standing()
	autoplayed := make([]bool, len(standing))
	for i, step := range standing {
		autoplayed[i] = step < 'a'
	}
	return autoplayed
}

// StepsOf is the steps of a game in which nothing was undone. autoplayed may be nil.
func StepsOf(moves game.Moves, autoplayed []bool) Steps {
	steps := make(Steps, 0, len(moves))
	for i, move := range moves {
		steps = steps.Move(move, i < len(autoplayed) && autoplayed[i])
	}
	return steps
}

// PendingScore is a score that has yet to enter its table.
type PendingScore struct {
	Name string `json:"name"`
	// Table is empty for the rules' usual table.
	Table Path `json:"table,omitempty"`
	// TopTenOnly is set for a game that was given up.
	TopTenOnly bool `json:"top_ten_only,omitempty"`
	// Adding is set once the row may be in the table.
	Adding bool `json:"adding,omitempty"`
	// StagedFile is what earlier releases kept in place of Adding and a TableCount: the name
	// of the new table, written beside the old one.
	StagedFile string `json:"receipt,omitempty"`
}

// TableRow is a game's row in a table.
type TableRow struct {
	Name  string `json:"name"`
	Score int64  `json:"score"`
	// Twins is the number of rows above it with the same name and score.
	Twins int `json:"twins,omitempty"`
}

// TableCount is how many rows with the game's score its table had before the game's own. By
// it, a later process finds that row, whatever its name has become.
type TableCount struct {
	Score game.Score `json:"score"`
	Rows  int        `json:"rows"`
	// Table is empty for the usual one.
	Table Path `json:"table,omitempty"`
	// At is when it was counted, and Machine is where. A game may have a Host in place of that: see Machine.
	At      Order     `json:"at"`
	Machine MachineID `json:"machine_id,omitempty"`
	Host    uint32    `json:"machine,omitempty"`
}

// Path is a file's path, which JSON would mangle unless it is UTF-8.
type Path string

const escapedPath = "escaped:"

// MarshalText escapes a path that is not UTF-8. Paths are absolute, so no real one starts with "escaped:".
func (p Path) MarshalText() ([]byte, error) {
	if utf8.ValidString(string(p)) {
		return []byte(p), nil
	}
	return []byte(escapedPath + url.PathEscape(string(p))), nil
}

// UnmarshalText undoes MarshalText.
func (p *Path) UnmarshalText(text []byte) (err error) {
	path, isEscaped := strings.CutPrefix(string(text), escapedPath)
	if isEscaped {
		path, err = url.PathUnescape(path)
	}
	*p = Path(path)
	return err
}

// Order sorts events as they happened, even if the clock was set back between them. It is the
// time in milliseconds, raised if need be to stay above that of every earlier event.
type Order int64

// Status is what can't be worked out from a game's moves. It changes only a few times in a game.
type Status struct {
	Started      time.Time `json:"started"`
	StartedOrder Order     `json:"started_order"`
	// FinishedOrder is 0 until the game is finished.
	FinishedOrder Order `json:"finished_order,omitempty"`
	Finished      bool  `json:"finished"`
	Practice      bool  `json:"practice"`
	Assisted      bool  `json:"assisted"`
	// SecondTry is set for practice that began with Play from here, and Origin names the game that it came from, if any.
	SecondTry bool `json:"retry,omitempty"`
	Origin    ID   `json:"origin,omitempty"`
	// Aim is the tile that a second try is to make. It is Empty once that has been made.
	Aim game.Tile `json:"aim,omitempty"`
	// Guided is set while the guide is on.
	Guided bool `json:"guided,omitempty"`
	// Player is the default name at the last move, which the score goes under.
	Player string `json:"player,omitempty"`
	// Celebrated is set once the win has been announced.
	Celebrated bool `json:"celebrated,omitempty"`
	// TopAlone is the top tile when help began, if the game had been won by then.
	TopAlone game.Tile `json:"top_alone,omitempty"`
	// Entered is set once the score has gone into a table.
	Entered bool `json:"entered,omitempty"`
	// Row is the game's row in the table. Before the score is entered it is that of an earlier
	// ending of the same game, if there was one, and the score will take its place.
	Row      TableRow   `json:"row,omitzero"`
	TableHad TableCount `json:"table_had,omitzero"`
	// Fork is set on a diverged copy, to tell it apart from the game that it came from.
	Fork string `json:"fork,omitempty"`
	// Piped is set for a game that ends with its process, and is never resumed.
	// It says where the score goes, in case another process has to enter it.
	Piped   PendingScore `json:"one_off,omitzero"`
	Pending PendingScore `json:"owed,omitzero"`
}

// HasPendingScore reports whether the game's score has yet to enter the table.
func (s Status) HasPendingScore() bool { return s.Pending != PendingScore{} }

// IsPiped reports whether the game ends with its process.
func (s Status) IsPiped() bool { return s.Piped != PendingScore{} }

// Timing is the playing time of a game.
type Timing struct {
	// Timed is false for a game that was begun before games were timed.
	Timed bool
	Total time.Duration
	// Splits has the playing time at which each large tile was first made.
	Splits map[game.Tile]time.Duration
}

// Game is a stored game.
type Game struct {
	ID     ID
	Record game.Record
	Steps  Steps
	// Score and Top spare a listing from replaying every game.
	Score        game.Score
	Top          game.Tile
	CountedScore game.Score
	Timing       Timing
	Status
}

// Won reports whether the game has reached its goal.
func (g Game) Won() bool { return g.Top >= g.Record.Rules.Goal }

// OriginID names the game to a second try that comes from it. A game that is not stored is named by a checksum.
func (g Game) OriginID() ID {
	if g.ID != "" {
		return cmp.Or(g.Origin, g.ID)
	}
	return ID(fmt.Sprintf("shared-%08x", crc32.ChecksumIEEE(fmt.Append(nil, g.Record.Seed, g.Record.From, g.Record.Moves))))
}

// isActive reports whether a start-up has to look at the game.
func (g Game) isActive() bool { return !g.Practice && (!g.Finished || g.HasPendingScore()) }

// Played is a game whose moves have been checked by replaying them.
type Played struct {
	Game
	Timeline game.Timeline
}

// Unstored returns a game that came from elsewhere, and has no ID.
func Unstored(timeline game.Timeline, autoplayed []bool) Played {
	record := timeline.Record()
	end := timeline.Now()
	g := Game{Record: record, Steps: StepsOf(record.Moves, autoplayed), Score: end.Score, Top: end.Board.Top()}
	return Played{Game: g, Timeline: timeline}
}

func (g Game) replay() (Played, error) {
	timeline, err := g.Record.Replay()
	if err != nil {
		return Played{}, damaged(err)
	}
	g.Score, g.Top = timeline.Now().Score, timeline.Now().Board.Top()
	return Played{Game: g, Timeline: timeline}, nil
}

// Replay checks a listed game's moves. If one is impossible, its files are set aside.
func (s *Store) Replay(g Game) (Played, error) {
	played, err := g.replay()
	if isDamaged(err) {
		for _, c := range s.copiesOf(g) {
			if _, err := c.replay(); err != nil {
				s.report(c.path, err)
			}
		}
		return Played{}, UnopenedError{ID: g.ID, Cause: err}
	}
	return played, nil
}

// UnopenedError says why a stored game can't be replayed.
type UnopenedError struct {
	ID    ID
	Cause error
}

func (e UnopenedError) Error() string {
	return fmt.Sprintf("game %s can't be opened: %v", e.ID, e.Cause)
}

func (e UnopenedError) Unwrap() error { return e.Cause }
