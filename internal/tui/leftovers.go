package tui

import (
	"image"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/ui"
)

// This file is the one rule for every panel and question: input that only carries on
// what the hand was doing is for what was on screen when the hand began. If that has
// gone, the input is dropped. A run of moves carries on until the player pauses or does
// anything else, and a click carries on into the second of a double click.

const (
	// A player who has made no move for this long has seen the screen.
	pause           = time.Second
	doubleClickTime = 500 * time.Millisecond
)

// leftovers is what the player's hand was last doing.
type leftovers struct {
	// lastMove is zero unless a run of moves is under way.
	lastMove time.Time
	// buttons are where a click is a move, and board is where a swipe is.
	buttons []image.Rectangle
	board   image.Rectangle
	// press is one on that board, which is a click after all if it ends where it began.
	press *tea.MouseClickMsg
	// capitals is set if the run has had a capital letter. dropped has the letters since
	// its first, for as long as they may be the start of a name, as in "Sam".
	capitals bool
	dropped  []input
	// lostLetters is set if the run's last keys were dropped letters that are in no such list. What is
	// typed next may be the rest of a name, as "ve" is of "dave", and half a name is worse than none.
	lostLetters bool
	// hasDroppedWord is set once those letters can't all be moves. A capital then starts no name.
	hasDroppedWord bool

	lastClick time.Time
	clickedAt image.Point
	clickedOn ui.Control
}

// sift returns the input that is meant for what a frame shows.
func (l *leftovers) sift(in input, f *ui.Frame, naming bool) []input {
	switch msg := in.msg.(type) {
	case tea.MouseWheelMsg:
		return []input{in}
	case tea.MouseReleaseMsg:
		return l.release(in, msg)
	}
	if in.at.Sub(l.lastMove) >= pause {
		l.endRun()
	}
	key, _ := in.msg.(tea.KeyPressMsg)
	isCapital := key.Text != strings.ToLower(key.Text)
	isRestOfName := l.lostLetters && key.Text != "" && (!isCapital || l.capitals || l.hasDroppedWord)
	isMove := l.isMove(in, f) || naming && (in.key == "u" || isRestOfName)
	switch {
	case isMove && !f.TakesMoves() && !l.lastMove.IsZero():
		l.hasDroppedWord = l.hasDroppedWord || isRestOfName && in.key != "u" && !l.isMove(in, f)
		l.carryOn(in)
		l.lostLetters = key.Text != "" && l.dropped == nil
		if click, isClick := in.msg.(tea.MouseClickMsg); isClick && !slices.ContainsFunc(l.buttons, image.Pt(click.X, click.Y).In) {
			l.press = &click
		}
		return nil
	case l.isStrayClick(in, f):
		return nil
	case isMove && f.TakesMoves():
		l.carryOn(in)
		l.dropped, l.lostLetters = nil, false
		return []input{in}
	}
	meant := []input{in}
	if naming {
		meant = slices.Concat(l.dropped, meant)
	}
	l.endRun()
	return meant
}

// isMove reports whether the input may be a move, if the board still takes them.
func (l *leftovers) isMove(in input, f *ui.Frame) bool {
	if f.TakesMoves() {
		l.buttons, l.board = append(l.buttons[:0], f.MoveAreas...), f.SwipeArea
	}
	click, isClick := in.msg.(tea.MouseClickMsg)
	at := image.Pt(click.X, click.Y)
	return boardpage.IsMoveKey(in.key) || isClick && (at.In(l.board) || slices.ContainsFunc(l.buttons, at.In))
}

func (l *leftovers) release(in input, end tea.MouseReleaseMsg) []input {
	press := l.press
	l.press = nil
	if press != nil && press.X == end.X && press.Y == end.Y {
		l.endRun()
		return []input{{msg: *press, at: in.at}, in}
	}
	return []input{in}
}

func (l *leftovers) endRun() {
	l.lastMove, l.capitals, l.dropped = time.Time{}, false, nil
	l.lostLetters, l.hasDroppedWord = false, false
}

func (l *leftovers) carryOn(in input) {
	key, _ := in.msg.(tea.KeyPressMsg)
	isCapital := key.Text != strings.ToLower(key.Text)
	if isCapital && !l.capitals && !l.hasDroppedWord || !isCapital && key.Text != "" && l.dropped != nil {
		l.dropped = append(l.dropped, in)
	} else {
		l.dropped = nil
	}
	l.capitals = l.capitals || isCapital
	l.lastMove = in.at
}

// isStrayClick reports the second click of a double click, if the first has put another
// control under the pointer.
func (l *leftovers) isStrayClick(in input, f *ui.Frame) bool {
	click, isClick := in.msg.(tea.MouseClickMsg)
	if _, isTyped := in.msg.(tea.KeyPressMsg); isTyped {
		l.lastClick = time.Time{}
	}
	if !isClick {
		return false
	}
	at := image.Pt(click.X, click.Y)
	drift, control := at.Sub(l.clickedAt), f.ControlAt(at)
	if in.at.Sub(l.lastClick) < doubleClickTime && drift.Y == 0 && max(drift.X, -drift.X) <= 1 && control != l.clickedOn {
		return true
	}
	l.lastClick, l.clickedAt, l.clickedOn = in.at, at, control
	return false
}
