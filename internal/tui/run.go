// Package tui is the full-screen game, a Bubble Tea program. A root model holds
// a stack of screens, one file each; it knows no files, and leaves to the
// session whether a score counts.
package tui

import (
	"context"
	"errors"
	"os"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"game2048/internal/session"
	"game2048/internal/store"
)

// Options are what the screen opens with: a Session to play or a game to Review.
type Options struct {
	Player  *session.Player
	Session *session.Session
	Review  *store.Played
	Animate bool
}

// Result is what should outlast the screen.
type Result struct {
	// Session is the game last on screen, if any was.
	Session *session.Session
	// Shared is the review command that the player last asked for.
	Shared   string
	Warnings []string
}

// Run shows the game until the player leaves or ctx is done, and restores the
// terminal in either case.
func Run(ctx context.Context, options Options) (Result, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	profile := colorprofile.Detect(os.Stdout, os.Environ())
	if os.Getenv("NO_COLOR") != "" { // Detect knows only some of its values
		profile = colorprofile.ASCII
	}
	a := newApp(ctx, options, profile)
	a.frame.NoErase = os.Getenv("STY") != "" // GNU Screen
	err := runProgram(ctx, a, profile)
	return Result{Session: a.session, Shared: a.shared, Warnings: a.warnings}, err
}

func runProgram(ctx context.Context, model tea.Model, profile colorprofile.Profile) error {
	// The highest rate there is: it bounds a key's wait for the next frame.
	const framesPerSecond = 120
	_, err := tea.NewProgram(model,
		tea.WithContext(ctx), tea.WithoutSignalHandler(), tea.WithColorProfile(profile),
		tea.WithFPS(framesPerSecond), tea.WithFilter(dropMouseMotion),
	).Run()
	if ctx.Err() != nil && !errors.Is(err, tea.ErrProgramPanic) {
		return nil // a signal is a way to leave, and the terminal may be gone
	}
	return err
}

func dropMouseMotion(_ tea.Model, msg tea.Msg) tea.Msg {
	if _, isMotion := msg.(tea.MouseMotionMsg); isMotion {
		return nil
	}
	return msg
}
