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

// This file drops input that was meant for the previous screen. Someone who plays fast is still
// typing moves when "Game over!" appears, and those must not answer it. So once the board has gone,
// moves are dropped until the player pauses or does something else. So is the second click of a
// double click, if the first has put another button under the pointer.

const (
	// A player who has made no move for this long has seen the screen.
	pause           = time.Second
	doubleClickTime = 500 * time.Millisecond
)

// staleInput remembers the last run of moves, and the last click.
type staleInput struct {
	// lastMove is zero unless a run of moves is under way.
	lastMove time.Time
	// buttons are where a click is a move, and board is where a swipe is.
	buttons []image.Rectangle
	board   image.Rectangle
	// press is a dropped mouse press on that board. If it is released in the same cell it was a click, and is passed on.
	press *tea.MouseClickMsg
	// Names can start with move keys, as "Sam" does. So dropped keeps the letters from the run's first
	// capital on, to hand to name entry. capitals is set once there has been one.
	capitals bool
	dropped  []input
	// lostLetters is set if letters were dropped for good, as "da" is of "dave". The rest of such a
	// word is dropped too, as half a name is worse than none.
	lostLetters bool
	// hasDroppedWord is set once a letter that is no move was dropped. A later capital is then in the middle of a name.
	hasDroppedWord bool

	lastClick time.Time
	clickedAt image.Point
	clickedOn ui.Control
}

// filter returns the input to act on: none if it is stale, and else in, after any earlier input that was kept for it.
func (l *staleInput) filter(in input, f *ui.Frame, naming bool) []input {
	switch msg := in.msg.(type) {
	case tea.MouseWheelMsg:
		return []input{in}
	case tea.MouseReleaseMsg:
		return l.release(in, msg)
	}
	if in.at.Sub(l.lastMove) >= pause {
		l.endRun()
	}
	isRestOfName := l.isRestOfName(in)
	isMove := l.isMove(in, f) || (naming && (in.key == "u" || isRestOfName))
	switch {
	case isMove && !f.TakesMoves() && !l.lastMove.IsZero():
		l.drop(in, f)
		return nil
	case l.isStrayClick(in, f):
		return nil
	case isMove && f.TakesMoves():
		l.extendRun(in)
		l.dropped = nil
		l.lostLetters = false
		return []input{in}
	}
	meant := []input{in}
	if naming {
		meant = slices.Concat(l.dropped, meant)
	}
	l.endRun()
	return meant
}

// isRestOfName reports a letter that goes on with a word whose start has been dropped for good.
func (l *staleInput) isRestOfName(in input) bool {
	key, _ := in.msg.(tea.KeyPressMsg)
	isCapital := key.Text != strings.ToLower(key.Text)
	return l.lostLetters && key.Text != "" && (!isCapital || l.capitals || l.hasDroppedWord)
}

// drop notes an input that is stale, and keeps what may turn out to be a name or a click.
func (l *staleInput) drop(in input, f *ui.Frame) {
	if l.isRestOfName(in) && in.key != "u" && !l.isMove(in, f) {
		l.hasDroppedWord = true
	}
	l.extendRun(in)
	key, _ := in.msg.(tea.KeyPressMsg)
	l.lostLetters = key.Text != "" && l.dropped == nil
	click, isClick := in.msg.(tea.MouseClickMsg)
	if isClick && !slices.ContainsFunc(l.buttons, image.Pt(click.X, click.Y).In) {
		l.press = &click
	}
}

// isMove reports whether the input may be a move, if the board still takes them.
func (l *staleInput) isMove(in input, f *ui.Frame) bool {
	if f.TakesMoves() {
		l.buttons = append(l.buttons[:0], f.MoveAreas...)
		l.board = f.SwipeArea
	}
	click, isClick := in.msg.(tea.MouseClickMsg)
	at := image.Pt(click.X, click.Y)
	return boardpage.IsMoveKey(in.key) || isClick && (at.In(l.board) || slices.ContainsFunc(l.buttons, at.In))
}

func (l *staleInput) release(in input, end tea.MouseReleaseMsg) []input {
	press := l.press
	l.press = nil
	if press != nil && press.X == end.X && press.Y == end.Y {
		l.endRun()
		return []input{{msg: *press, at: in.at}, in}
	}
	return []input{in}
}

func (l *staleInput) endRun() {
	l.lastMove = time.Time{}
	l.capitals = false
	l.dropped = nil
	l.lostLetters = false
	l.hasDroppedWord = false
}

func (l *staleInput) extendRun(in input) {
	key, _ := in.msg.(tea.KeyPressMsg)
	isCapital := key.Text != strings.ToLower(key.Text)
	startsName := isCapital && !l.capitals && !l.hasDroppedWord
	continuesName := !isCapital && key.Text != "" && l.dropped != nil
	if startsName || continuesName {
		l.dropped = append(l.dropped, in)
	} else {
		l.dropped = nil
	}
	l.capitals = l.capitals || isCapital
	l.lastMove = in.at
}

// isStrayClick reports the second click of a double click, if the first has put another
// control under the pointer.
func (l *staleInput) isStrayClick(in input, f *ui.Frame) bool {
	click, isClick := in.msg.(tea.MouseClickMsg)
	if _, isTyped := in.msg.(tea.KeyPressMsg); isTyped {
		l.lastClick = time.Time{}
	}
	if !isClick {
		return false
	}
	at := image.Pt(click.X, click.Y)
	control := f.ControlAt(at)
	drift := at.Sub(l.clickedAt)
	isDouble := in.at.Sub(l.lastClick) < doubleClickTime && drift.Y == 0 && max(drift.X, -drift.X) <= 1
	if isDouble && control != l.clickedOn {
		return true
	}
	l.lastClick = in.at
	l.clickedAt = at
	l.clickedOn = control
	return false
}
