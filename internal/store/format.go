package store

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"game2048/internal/game"
)

// ID names a game, and its file.
type ID string

// Span is a run of moves: those from index From up to, but not including, To.
type Span struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// Owed is a score that has yet to enter its table.
type Owed struct {
	Name string `json:"name"`
	// Table is a path, or empty for the rules' usual table.
	Table string `json:"table,omitempty"`
	// Receipt tells, after a crash, whether the score got there.
	Receipt string `json:"receipt,omitempty"`
}

// Facts are what a game's moves don't tell.
type Facts struct {
	Started  time.Time  `json:"started"`
	Updated  time.Time  `json:"updated"`
	Counted  game.Score `json:"counted_score"`
	Finished bool       `json:"finished"`
	Practice bool       `json:"practice"`
	Assisted bool       `json:"assisted"`
	// Celebrated is set once the win has been announced.
	Celebrated bool `json:"celebrated,omitempty"`
	// OneOff is set for a game that ends with its process, and is never resumed.
	// It says where the score goes, in case another process has to enter it.
	OneOff     Owed   `json:"one_off,omitzero"`
	Autoplayed []Span `json:"autoplayed,omitempty"`
	Owed       Owed   `json:"owed,omitzero"`
}

// Game is a stored game.
type Game struct {
	ID     ID
	Record game.Record
	// Score and Top spare a listing from replaying every game.
	Score game.Score
	Top   game.Tile
	Facts
}

// Won reports whether the game has reached its goal.
func (g Game) Won() bool { return g.Top >= g.Record.Rules.Goal }

// Owes reports whether the game's score has yet to enter the table.
func (f Facts) Owes() bool { return f.Owed != Owed{} }

// IsOneOff reports whether the game ends with its process.
func (f Facts) IsOneOff() bool { return f.OneOff != Owed{} }

// WasAutoplayed reports whether the coach made the move with this index.
func (f Facts) WasAutoplayed(move int) bool {
	i, _ := slices.BinarySearchFunc(f.Autoplayed, move+1, func(span Span, end int) int { return cmp.Compare(span.To, end) })
	return i < len(f.Autoplayed) && f.Autoplayed[i].From <= move
}

type gameFile struct {
	header
	Mode    game.Mode  `json:"mode"`
	Size    int        `json:"size"`
	Goal    int64      `json:"goal"`
	Seed    game.Seed  `json:"seed,string"`
	Board   string     `json:"board,omitempty"`
	Moves   string     `json:"moves"`
	Score   game.Score `json:"score"`
	TopTile int64      `json:"top_tile"`
	Facts
}

func fileOf(g Game) gameFile {
	record := g.Record
	return gameFile{
		header: currentHeader,
		Mode:   record.Rules.Mode, Size: record.Rules.Size, Goal: record.Rules.Goal.Value(),
		Seed: record.Seed, Board: record.From.String(), Moves: record.Moves.String(),
		Score: g.Score, TopTile: g.Top.Value(), Facts: g.Facts,
	}
}

func (f gameFile) game(id ID) (Game, error) {
	if f.Mode != "" && !slices.Contains(game.ModeNames(), string(f.Mode)) {
		return Game{}, errNewer // adding a mode needs no new format
	}
	record, err := f.record()
	if err != nil {
		return Game{}, damaged(err)
	}
	if f.Score < 0 || f.Counted < 0 {
		return Game{}, damaged(errors.New("a score is negative"))
	}
	top, _ := game.TileOf(f.TopTile)
	return Game{ID: id, Record: record, Score: f.Score, Top: top, Facts: f.Facts}, nil
}

func (f gameFile) record() (game.Record, error) {
	rules, err := game.NewRules(f.Mode, f.Size)
	if err != nil {
		return game.Record{}, err
	}
	record := game.Record{Seed: f.Seed}
	if record.Rules, err = rules.WithGoal(f.Goal); err != nil {
		return game.Record{}, err
	}
	if f.Board != "" {
		if record.From, err = game.ParseBoard(f.Board); err != nil {
			return game.Record{}, err
		}
		if record.From.Size() != f.Size {
			return game.Record{}, errors.New("its board is not of its size")
		}
	}
	record.Moves, err = game.ParseMoves(f.Moves)
	return record, err
}
