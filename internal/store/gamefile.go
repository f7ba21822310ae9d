package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"game2048/internal/game"
)

const gameVersion = 2

// gameFile is a game's JSON. A journal has it as its first line.
type gameFile struct {
	header
	ID    ID        `json:"id"`
	Mode  game.Mode `json:"mode"`
	Size  int       `json:"size"`
	Goal  int64     `json:"goal"`
	Seed  game.Seed `json:"seed,string"`
	Board string    `json:"board,omitempty"`
	Moves string    `json:"moves"`
	// Steps is left out where it is the same as Moves.
	Steps string `json:"steps,omitempty"`
	totals
	Splits map[int64]float64 `json:"splits,omitempty"`
	Status

	// Only version 1 has these.
	Updated    time.Time `json:"updated,omitzero"`
	Autoplayed []struct {
		From int `json:"from"`
		To   int `json:"to"`
	} `json:"autoplayed,omitempty"`
}

func (f gameFile) isOurs() bool { return f.Mode != "" && f.Size != 0 }

// totals are the numbers that any move may change.
type totals struct {
	Score        game.Score `json:"score"`
	TopTile      int64      `json:"top_tile"`
	CountedScore game.Score `json:"counted_score"`
	Seconds      *float64   `json:"seconds,omitempty"`
}

// journalLine is the steps since the line before.
type journalLine struct {
	Steps string `json:"steps"`
	totals
}

// InSeconds gives the timing to the millisecond, or nils for an untimed game.
func (t Timing) InSeconds() (total *float64, splits map[int64]float64) {
	if !t.Timed {
		return nil, nil
	}
	seconds := func(d time.Duration) float64 { return float64(d.Milliseconds()) / 1000 }
	splits = map[int64]float64{}
	for tile, split := range t.Splits {
		splits[tile.Value()] = seconds(split)
	}
	return new(seconds(t.Total)), splits
}

func totalsOf(g Game) totals {
	seconds, _ := g.Timing.InSeconds()
	return totals{Score: g.Score, TopTile: g.Top.Value(), CountedScore: g.CountedScore, Seconds: seconds}
}

func fileOf(g Game) gameFile {
	record := g.Record
	file := gameFile{
		header: header{gameVersion}, ID: g.ID,
		Mode: record.Rules.Mode, Size: record.Rules.Size, Goal: record.Rules.Goal.Value(),
		Seed: record.Seed, Board: record.From.String(), Moves: record.Moves.String(),
		totals: totalsOf(g), Status: g.Status,
	}
	_, file.Splits = g.Timing.InSeconds()
	if string(g.Steps) != file.Moves {
		file.Steps = string(g.Steps)
	}
	return file
}

// decodeJournal stops at the first line that isn't whole, as a kill may leave one.
func decodeJournal(data []byte) (gameFile, error) {
	first, rest, _ := bytes.Cut(data, []byte("\n"))
	file, err := decode[gameFile](first, gameVersion)
	if err != nil {
		return file, err
	}
	steps := Steps(file.Steps)
	if len(steps) == 0 {
		steps = Steps(file.Moves)
	}
	for text := range bytes.Lines(rest) {
		var line journalLine
		if json.Unmarshal(text, &line) != nil {
			break
		}
		steps = append(steps, line.Steps...)
		file.totals = line.totals
	}
	file.Steps, file.Moves = string(steps), string(steps.Standing())
	return file, nil
}

func (f gameFile) game() (Game, error) {
	if !slices.Contains(game.ModeNames(), string(f.Mode)) {
		return Game{}, ErrNewer // a newer release may add a mode without raising the file's version
	}
	record, err := f.record()
	if err != nil {
		return Game{}, damaged(err)
	}
	g := Game{
		ID: f.ID, Record: record, Steps: Steps(f.Steps),
		Score: f.Score, CountedScore: f.CountedScore, Timing: f.timing(), Status: f.Status,
	}
	g.Top, _ = game.TileOf(f.TopTile)
	switch {
	case f.Score < 0 || f.CountedScore < 0:
		return Game{}, damaged(errors.New("a score is negative"))
	case f.Steps == "":
		g.Steps = StepsOf(record.Moves, nil)
	case !bytes.EqualFold(g.Steps.Standing(), StepsOf(record.Moves, nil)):
		return Game{}, damaged(errors.New("its steps don't lead to its moves"))
	}
	if f.Version == 1 {
		f.migrate(&g)
	}
	if g.Assisted && !g.Practice && g.TopAlone == game.Empty {
		g.TopAlone = topAlone(g)
	}
	return g, nil
}

// migrate fills in what version 1 kept in other ways.
func (f gameFile) migrate(g *Game) {
	autoplayed := make([]bool, len(g.Record.Moves))
	for _, run := range f.Autoplayed {
		for i := max(run.From, 0); i < min(run.To, len(autoplayed)); i++ {
			autoplayed[i] = true
		}
	}
	g.Steps = StepsOf(g.Record.Moves, autoplayed)
	g.StartedOrder = Order(f.Started.UnixMilli())
	if g.Finished {
		g.FinishedOrder = Order(f.Updated.UnixMilli())
		// Version 1 doesn't record whether the score was entered. Assume so, or every old game would add a row.
		g.Entered = !g.Practice && !g.HasPendingScore() && g.CountedScore > 0
	}
}

// topAlone works out what a file may not say: the top tile when help began, if the game had been won by then.
// Help began at the counted score, and no later than the first undo or autoplayed move.
func topAlone(g Game) game.Tile {
	goal := g.Record.Rules.Goal
	leastToWin := game.Score(goal.Value()) * game.Score(goal-game.Four) // with a 4 for every new tile
	if g.CountedScore < leastToWin {
		return game.Empty
	}
	state := g.Record.Start()
	for _, step := range g.Steps {
		moves, err := game.ParseMoves(string(step))
		if state.Score >= g.CountedScore || err != nil || step < 'a' {
			break
		}
		state, _, _ = state.Move(moves[0])
	}
	if state.Score != g.CountedScore || !state.Won() {
		return game.Empty
	}
	return state.Board.Top()
}

func (f gameFile) timing() Timing {
	if f.Seconds == nil {
		return Timing{}
	}
	duration := func(seconds float64) time.Duration {
		const century = 100 * 365 * 24 * 60 * 60
		return time.Duration(min(max(seconds, 0), century) * float64(time.Second)).Round(time.Millisecond)
	}
	timing := Timing{Timed: true, Total: duration(*f.Seconds), Splits: map[game.Tile]time.Duration{}}
	for value, seconds := range f.Splits {
		if tile, ok := game.TileOf(value); ok {
			timing.Splits[tile] = duration(seconds)
		}
	}
	return timing
}

func (f gameFile) record() (game.Record, error) {
	rules, err := game.NewRules(f.Mode, f.Size)
	if err != nil {
		return game.Record{}, err
	}
	record := game.Record{Seed: f.Seed}
	record.Rules, err = rules.WithGoal(f.Goal)
	if err != nil {
		return game.Record{}, err
	}
	if f.Board != "" {
		record.From, err = game.ParseBoard(f.Board)
		if err != nil {
			return game.Record{}, err
		}
		if record.From.Size() != f.Size {
			return game.Record{}, errors.New("its board is not of its size")
		}
	}
	record.Moves, err = game.ParseMoves(f.Moves)
	return record, err
}
