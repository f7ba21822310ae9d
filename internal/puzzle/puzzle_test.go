package puzzle

import (
	"slices"
	"testing"
	"time"

	"game2048/internal/game"
	"game2048/internal/review"
)

const day = 24 * time.Hour

func TestASolvedPuzzleComesEverMoreRarelyAndAMissedOneAtOnce(t *testing.T) {
	evening := time.Date(2026, 1, 1, 21, 0, 0, 0, time.UTC)
	now, p := evening, Starters(classic, game.Empty)[0]
	for _, days := range []time.Duration{1, 3, 9, 27, 81, 243, 364} {
		p = p.Tried(true, now)
		morning := now.Add(days*day - 17*time.Hour)
		if !p.Due.Equal(morning) || p.IsDue(morning.Add(-time.Second)) || !p.IsDue(morning) {
			t.Errorf("due at %v, not %v", p.Due, morning)
		}
		if early := p.Tried(false, now); early.Due != p.Due || early.Streak != p.Streak {
			t.Errorf("an early try changed %+v to %+v", p, early)
		}
		now = now.Add(days * day)
	}
	p = p.Tried(false, now)
	if !p.IsDue(now.Add(-day)) || p.Tried(true, now.Add(5*time.Hour)).Due != now.Add(7*time.Hour) {
		t.Errorf("%+v", p)
	}
}

func TestTheOrderOfPractice(t *testing.T) {
	now, s := time.Unix(0, 0), Starters(classic, game.Empty)
	own := Puzzle{Position: s[1].Position, Game: "g"}
	forLesson := Puzzle{Position: s[4].Position, Game: "g", Habit: review.RoomHabit}
	starter := s[len(s)-1]
	solved, missed := s[2].Tried(true, now), s[3].Tried(false, now)
	got := Queue([]Puzzle{solved, missed, s[0], own, forLesson, s[1], s[2], starter}, now, "room")
	if !slices.Equal(got, []Puzzle{missed, forLesson, own, starter, s[0], solved}) {
		t.Errorf("%+v", got)
	}
}
