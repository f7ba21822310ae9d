package tui

import (
	"context"
	"slices"

	tea "charm.land/bubbletea/v2"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/review"
	"game2048/internal/store"
)

// reviewScreen replays a game at once, and adds the grades when they are ready.
type reviewScreen struct {
	app     *app
	game    store.Played
	command string
	// state is the position on screen: the one before the move under review.
	state   game.State
	motion  motion
	stepped bool

	grader  *review.Grader
	grading job
	graded  *gradedGame

	// suggestion is the search's choice in this position, which is only an opinion.
	suggestion *game.Direction
	suggesting job
}

// gradedGame is a review with what the screen would else work out for each frame.
type gradedGame struct {
	review.Review
	verdict review.Verdict
	tally   string
	faults  []review.Move
	chart   []chartColumn
}

func newReviewScreen(a *app, played store.Played) *reviewScreen {
	r := &reviewScreen{
		app: a, game: played, command: review.Command(played.Record), state: played.Timeline.At(0),
		grader: &review.Grader{Coach: &a.coach, Timeline: played.Timeline, Autoplayed: played.WasAutoplayed},
	}
	a.start(&r.grading, func(ctx context.Context) reply {
		result, _ := r.grader.Run(ctx) // it fails only when cancelled, and then this reply is dropped
		return func() {
			r.graded = &gradedGame{Review: result, verdict: result.Verdict(), tally: result.Tally(), faults: result.Faults()}
			if !r.stepped {
				r.goTo(max(r.graded.verdict.Move-1, 0))
			}
		}
	})
	return r
}

func (r *reviewScreen) length() int { return r.game.Timeline.Now().Played }

func (r *reviewScreen) actions() []action {
	return []action{
		previousMove, nextMove, previousFault, nextFault, toStart, toEnd, wheelUp, wheelDown,
		retry, share, back, nextTheme, openHelp, quit,
	}
}

func (r *reviewScreen) act(asked action) {
	switch asked {
	case previousMove, wheelUp:
		r.goTo(r.state.Played - 1)
	case nextMove, wheelDown:
		r.goTo(r.state.Played + 1)
	case toStart:
		r.goTo(0)
	case toEnd:
		r.goTo(r.length())
	case previousFault, nextFault:
		r.jumpToFault(asked == nextFault)
	case retry:
		r.retry()
	case share:
		r.share()
	case back:
		if r.app.pop(); len(r.app.screens) == 0 { // the program was started for this review
			r.app.show(r.app.player.Resume(r.state.Rules))
		}
	}
}

func (r *reviewScreen) goTo(played int) {
	played = min(max(played, 0), r.length())
	r.motion = motion{}
	if played == r.state.Played+1 {
		_, turn, _ := r.state.Move(r.game.Timeline.Record().Moves[r.state.Played])
		r.motion = r.app.animation(turn)
	}
	r.state, r.stepped = r.game.Timeline.At(played), true
	r.suggest()
}

func (r *reviewScreen) suggest() {
	r.suggestion = nil
	state := r.state
	if coach.MethodFor(state.Rules) != coach.Search {
		return
	}
	r.app.start(&r.suggesting, func(ctx context.Context) reply {
		advice, err := r.app.coach.Advise(ctx, state.Rules, state.Board)
		return func() {
			if err == nil && advice.CanMove {
				r.suggestion = &advice.Best
			}
		}
	})
}

func (r *reviewScreen) jumpToFault(forwards bool) {
	if r.graded == nil {
		return
	}
	faults := r.graded.faults
	i, here := slices.BinarySearchFunc(faults, r.state.Played+1, func(m review.Move, number int) int { return m.Number - number })
	switch {
	case !forwards:
		i--
	case here:
		i++
	}
	if i < 0 || i >= len(faults) {
		r.app.remark("No more mistakes that way")
		return
	}
	r.goTo(faults[i].Number - 1)
}

func (r *reviewScreen) retry() {
	played := r.state.Played
	if r.state.Over() {
		played = max(played-1, 0)
	}
	r.app.show(r.app.player.Retry(r.game, played))
}

// share shows the whole command, which is longer than any row. Text can't be
// selected while the game has the mouse, so it also goes to the clipboard, and
// is printed on leaving.
func (r *reviewScreen) share() {
	lines := []string{"To share this review:", r.command}
	if r.graded != nil {
		lines = r.graded.Report()
	}
	lines = append(lines, "", "The command was sent to your terminal's clipboard, and is printed when you leave.")
	r.app.shared = r.command
	r.app.run(tea.SetClipboard(r.command))
	r.app.push(&pageScreen{app: r.app, title: "Review", text: func(int) []string { return lines }})
}

func (r *reviewScreen) close() {
	r.grading.stop()
	r.suggesting.stop()
}
