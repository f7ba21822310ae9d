package tui

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"
)

// reply is the end of background work, to be run on the program's goroutine.
type reply func()

// job is a place for one piece of background work. Starting another, or
// stopping, moves the generation on, and a reply of an older one is dropped.
type job struct {
	generation int
	cancel     context.CancelFunc
}

func (j *job) running() bool { return j.cancel != nil }

func (j *job) stop() {
	j.generation++
	if j.cancel != nil {
		j.cancel()
		j.cancel = nil
	}
}

// start runs work in the background, and then its reply if that is still wanted.
func (a *app) start(j *job, work func(context.Context) reply) {
	j.stop()
	ctx, cancel := context.WithCancel(a.ctx)
	j.cancel = cancel
	generation := j.generation
	a.run(func() tea.Msg {
		done := work(ctx)
		if ctx.Err() != nil {
			return nil
		}
		return reply(func() {
			if j.generation == generation {
				j.stop()
				done()
			}
		})
	})
}

// after is a timer that stopping the job stops.
func (a *app) after(j *job, wait time.Duration, done reply) {
	a.start(j, func(ctx context.Context) reply {
		select {
		case <-ctx.Done():
		case <-time.After(wait):
		}
		return done
	})
}
