// Package tui is the full-screen game, a Bubble Tea program. Its root model holds
// the stack of screens, the window and the theme, and turns input into the top
// screen's actions. It doesn't know what a screen shows.
package tui

import (
	"context"
	"errors"
	"time"

	tea "charm.land/bubbletea/v2"

	"game2048/internal/coach"
	"game2048/internal/library"
	"game2048/internal/session"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/terminal"
	"game2048/internal/words"
)

// Options are what the program starts with.
type Options struct {
	Profile *session.Profile
	Library *library.Library
	Coach   *coach.Coach
	// Guided starts every game with the guide on.
	Guided bool
	First  screens.Open
	// Language is the one to start in.
	Language words.Language

	Animate, ASCII bool
}

// Result is what should outlast the screen.
type Result struct {
	// Printed is what a screen has asked to be left in the terminal.
	Printed  words.Text
	Warnings []words.Text
	// Language is the one that the screen was last in.
	Language words.Language
}

// Run shows the game until the player leaves, the terminal is closed or ctx is done, and restores the
// terminal in any case.
func Run(ctx context.Context, options Options) (Result, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	t := terminal.Detect(options.ASCII)
	t.OnHangUp = cancel
	a := newApp(ctx, options, t, time.Now)
	err := a.run(a)
	a.result.Language = a.frame.Language
	return a.result, err
}

// run takes a model so that a test can wrap the app in one that panics.
func (a *app) run(model tea.Model) error {
	// This is Bubble Tea's highest rate, so a key waits as little as can be for its frame.
	const framesPerSecond = 120
	a.terminal.Prepare()
	a.terminal.SendProbe()
	program := tea.NewProgram(model,
		tea.WithContext(a.ctx), tea.WithoutSignalHandler(), tea.WithColorProfile(a.terminal.Colors),
		tea.WithFPS(framesPerSecond), tea.WithFilter(dropMouseMotion), tea.WithInput(a.terminal.Input()),
	)
	ended := make(chan error, 1)
	go func() {
		_, err := program.Run()
		ended <- err
	}()
	err := a.await(ended)
	a.updating.Lock() // and never unlocked, so that a program that is stuck on its output plays no more keys
	a.terminal.Restore()
	if a.ctx.Err() != nil && !errors.Is(err, tea.ErrProgramPanic) {
		return nil // a signal is a way to leave, and the terminal may be gone
	}
	return err
}

// await waits for the program to end. It gives up on one that was told to end, but is suspended or stuck on its output.
func (a *app) await(ended <-chan error) error {
	const patience = time.Second
	select {
	case err := <-ended:
		return err
	case <-a.ctx.Done():
	}
	select {
	case err := <-ended:
		return err
	case <-a.terminal.Abandoned:
	case <-time.After(patience):
	}
	return nil
}

func dropMouseMotion(_ tea.Model, msg tea.Msg) tea.Msg {
	if _, isMotion := msg.(tea.MouseMotionMsg); isMotion {
		return nil
	}
	return msg
}
