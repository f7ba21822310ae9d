package session

import (
	"slices"
	"testing"
	"time"

	"game2048/internal/game"
)

func TestAStakeIsAnyPointsOfAnUnfinishedGame(t *testing.T) {
	s := open(t, t.TempDir()).resume(refreshing)
	if s.HasStake() {
		t.Error("a new game has a stake")
	}
	s.Assist()
	if !playUntil(s, 4).HasStake() {
		t.Error("points made with help are no stake")
	}
	s = playUntil(open(t, t.TempDir()).resume(refreshing), 4)
	for s.CanUndo() {
		s.Undo()
	}
	if !s.HasStake() {
		t.Error("points that still count after an undo are no stake")
	}
	s.Finish()
	if s.HasStake() {
		t.Error("a finished game has a stake")
	}
}

func TestOnlyAPlayerWithoutGamesIsNew(t *testing.T) {
	dir := t.TempDir()
	p := open(t, dir)
	p.FindBest()
	if !p.IsNew() {
		t.Error("not new at first")
	}
	playUntil(p.resume(refreshing), 4)
	p.Close()
	if open(t, dir).IsNew() {
		t.Error("new with a game in progress")
	}
}

func TestEndingAnUntouchedGameStoresNothing(t *testing.T) {
	p := open(t, t.TempDir())
	p.resume(refreshing).GiveUp()
	p.Close()
	if len(p.store.All()) != 0 {
		t.Error(p.store.All())
	}
}

func TestASplitIsForEachNewTopTileFrom128(t *testing.T) {
	p := openWith(t, Config{DataDir: t.TempDir(), Clock: time.Now})
	before128 := must(game.ParseBoard("32,32,64,0/0,0,0,0/0,0,0,0/0,0,0,0"))
	s := p.Play(p.Practice(game.Record{Rules: game.Classic.Rules(), From: before128}))
	s.Move(game.Left)
	s.Move(game.Left)
	if _, made := s.Timing().Splits[7]; !made || len(s.Timing().Splits) != 1 {
		t.Error(s.Timing())
	}
	with128 := must(game.ParseBoard("128,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0"))
	s = p.Play(p.Practice(game.Record{Rules: game.Classic.Rules(), From: with128}))
	s.Move(game.Down)
	if len(s.Timing().Splits) != 0 {
		t.Errorf("a tile that was given has a split: %v", s.Timing())
	}
}

func TestUnreadLinesAreToldOnlyIfThereAreAny(t *testing.T) {
	for text, want := range map[string]bool{"ann, 4\n": false, "ann, 4\nbo, many\n": true} {
		dir := t.TempDir()
		writeFile(dir, littleTable, text)
		p := open(t, dir)
		entries(p, refreshing)
		if told[UnreadLines](p) != want {
			t.Errorf("%q: told is %v", text, !want)
		}
	}
}

func TestTheOpenGameIsFoundAgainAndNoOther(t *testing.T) {
	dir, id := begun(t)
	p := open(t, dir)
	stored, fresh := p.store.All()[0], p.Play(p.Deal(refreshing))
	found := must(p.FindStored(stored))
	if found == fresh || found.ID() != id || must(p.FindStored(p.Play(found).snapshot())) != found {
		t.Errorf("found %s for %s", found.ID(), id)
	}
}

func TestEndingSomeoneElsesGameKeepsTheLastNameUsed(t *testing.T) {
	dir, _ := begun(t)
	p := openWith(t, Config{DataDir: dir})
	p.rememberName("kim")
	s := p.resume(refreshing)
	p.startOver()
	if got := entries(p, refreshing); !slices.Equal(got, oneRow("ann", s)) || p.DefaultName() != "kim" {
		t.Errorf("%v, and the default name is %s", got, p.DefaultName())
	}
}

func TestASecondWindowSaysThatItsGameIsNew(t *testing.T) {
	dir, _ := begun(t)
	open(t, dir).resume(refreshing)
	second := open(t, dir)
	second.resume(refreshing)
	if !slices.Contains(second.Notices(), Notice(OpenElsewhere{IsNew: true})) {
		t.Error("it didn't")
	}
}

func TestAGameFromVersion1IsNotTimedAndIsTakenForEntered(t *testing.T) {
	dir := t.TempDir()
	const old = `{"version":1,"mode":"256","size":3,"goal":256,"seed":"431369","counted_score":4,`
	writeFile(dir, "playing/a.json", old+`"moves":"aww"}`)
	writeFile(dir, "games/b.json", old+`"moves":"awwd","finished":true,"started":"2020-01-01T00:00:00Z"}`)
	p := open(t, dir)
	if s := p.resume(refreshing); s.State().Played != 3 || s.Timing().Timed || !p.store.All()[0].Entered {
		t.Errorf("%+v", p.store.All())
	}
}

func TestAScoreWaitsWhileItsStoredGameCannotBeWritten(t *testing.T) {
	_, s, mend := endedBeforeTheDiskBroke(t)
	p := s.profile
	s.Enter()
	if len(entries(p, refreshing)) != 0 {
		t.Error("a crash now would enter it again")
	}
	mend()
	if !slices.Equal(entries(p, refreshing), oneRow("ann", s)) {
		t.Error(entries(p, refreshing))
	}
}

func TestAGameThatNeverReachedTheDiskStillEntersItsScore(t *testing.T) {
	dir := t.TempDir()
	breakDisk(dir)
	p := open(t, dir)
	s := playUntil(p.resume(refreshing), theEnd)
	s.Enter()
	if !slices.Equal(entries(p, refreshing), oneRow("ann", s)) {
		t.Error(entries(p, refreshing))
	}
}
