package session

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"game2048/internal/game"
	"game2048/internal/store"
)

// storeEntered stores a game whose row has the name "p" and its number. machine is how it names its machine.
func storeEntered(dir string, number int, machine string) {
	writeFile(dir, fmt.Sprintf("games/g%d.json", number), finishedGame(number, fmt.Sprintf(
		`"finished_order":%d,"entered":true,"row":{"name":"p%d","score":124},"table_had":{"score":124,"rows":0,%s}`,
		number, number, machine)))
}

// lostRows shows the table in a process of its own, and returns the names that are told to be missing from it.
func lostRows(t *testing.T, dir string) (names []string) {
	p := open(t, dir)
	defer p.Close()
	entries(p, refreshing)
	for _, notice := range p.Notices() {
		for _, row := range notice.(RowsLost).Rows {
			names = append(names, row.Name)
		}
	}
	return names
}

func TestOnlyAMachinesOwnRowsAreMissed(t *testing.T) {
	const here, elsewhere, thisHost, otherHost = "here", "elsewhere", "this host", "other host"
	for name, c := range map[string]struct{ machines, want []string }{
		"by ID":                     {machines: []string{here, elsewhere, here}, want: []string{"p2", "p0"}},
		"none by ID":                {machines: []string{elsewhere}},
		"by host":                   {machines: []string{thisHost, otherHost, here}, want: []string{"p2", "p0"}},
		"by a host's earlier name":  {machines: []string{otherHost, elsewhere, here}, want: []string{"p2", "p0"}},
		"only by that earlier name": {machines: []string{otherHost, otherHost}, want: []string{"p1", "p0"}},
	} {
		dir := t.TempDir()
		machine := thisMachine(dir)
		fields := map[string]string{
			here: fmt.Sprintf(`"machine_id":%q`, machine.ID), elsewhere: `"machine_id":"0123"`,
			thisHost: fmt.Sprint(`"machine":`, machine.Host), otherHost: fmt.Sprint(`"machine":`, machine.Host^1),
		}
		for number, machine := range c.machines {
			storeEntered(dir, number, fields[machine])
		}
		if first, second := lostRows(t, dir), lostRows(t, dir); !slices.Equal(first, c.want) || len(second) > 0 {
			t.Errorf("%s: told of %v, and then of %v", name, first, second)
		}
	}
}

func TestTheComputerHasAnID(t *testing.T) {
	if computerID() == "" {
		t.Skip("this system has none")
	}
	if first, second := thisMachine("a"), thisMachine("b"); first != thisMachine("a") || first.ID == second.ID {
		t.Errorf("%v and %v", first, second)
	}
}

// A damaged file among the games shows whether they were read, as that sets it aside with a notice.
func TestShowingTheTableReadsNoneOfManyGames(t *testing.T) {
	const games = 1001
	dir := t.TempDir()
	for number := range games {
		storeEntered(dir, number, `"machine":1`)
	}
	showsWithoutReading := func() []string {
		writeFile(dir, "games/damaged.json", `{"version":2,`)
		defer func() { check(os.Remove(filepath.Join(dir, "games/damaged.json"))) }()
		return lostRows(t, dir)
	}
	if lost := showsWithoutReading(); len(lost) > 0 {
		t.Errorf("told of %v", lost)
	}
	p := open(t, dir)
	p.FindBest()
	playUntil(p.resume(refreshing), theEnd)
	p.Close()
	writeFile(dir, littleTable, "")
	if lost := showsWithoutReading(); len(lost) != 20 || lost[0] != "ann" || lost[1] != "p1000" {
		t.Errorf("told of %v", lost)
	}
}

func TestTheLastRowIsThatOfTheLastGameOfItsTable(t *testing.T) {
	dir := t.TempDir()
	writeFile(dir, littleTable, "first, 90000\n")
	for _, name := range []string{"al", "bo"} {
		p := openWith(t, Config{DataDir: dir, Name: name})
		playUntil(p.resume(refreshing), theEnd)
		playUntil(p.resume(classic), theEnd)
		p.Close()
		later := open(t, dir)
		table := must(later.Table(refreshing))
		if last := later.LastRow(refreshing, table); last < 0 || table.Entries[last].Name != name {
			t.Errorf("row %d of %v", last, table.Entries)
		}
	}
}

func TestATableThatAGameWasEnteredInIsNoCopy(t *testing.T) {
	dir, tables := t.TempDir(), t.TempDir()
	with := func(rules game.Rules, name string) *Profile {
		return openWith(t, Config{DataDir: dir, Tables: map[game.Rules]string{rules: filepath.Join(tables, name)}})
	}
	p := with(refreshing, "family-small.txt")
	playUntil(p.resume(refreshing), theEnd)
	p.Close()
	for number := range 30 { // later games, in the usual table
		writeFile(dir, fmt.Sprintf("games/g%d.json", number), finishedGame(number, `"finished_order":9000000000000`))
	}
	writeFile(tables, "family (1).txt", "")
	for _, cache := range []string{"kept", "deleted"} {
		p = with(classic, "family.txt")
		entries(p, classic)
		if told := p.Notices(); !slices.Equal(told, []Notice{CopyOfTable{Path: filepath.Join(tables, "family (1).txt")}}) {
			t.Errorf("with the cache %s, told %v", cache, told)
		}
		check(os.RemoveAll(filepath.Join(dir, "cache")))
	}
}

func TestAGameThatIsOverUnderAnotherFileNameIsNotResumed(t *testing.T) {
	dir, id := begun(t)
	begunText := string(must(os.ReadFile(savePath(dir, id))))
	p := open(t, dir)
	playUntil(p.resume(refreshing), theEnd)
	p.Close()
	archived := filepath.Join(dir, "games", string(id))
	check(os.Rename(archived+".json", archived+" (1).json"))
	writeFile(savePath(dir, id), "", begunText)
	p = open(t, dir)
	if s := p.resume(refreshing); s.ID() == id || len(entries(p, refreshing)) != 1 {
		t.Errorf("resumed %+v", s.game)
	}
	if active := store.New(dir, store.Listener{}).Active(); len(active) > 0 {
		t.Errorf("%+v", active)
	}
}
