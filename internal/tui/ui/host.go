package ui

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"game2048/internal/words"
)

// Loop is what the root model and the hosts of its screens share.
type Loop struct {
	// Now is the time of the message in hand.
	Now time.Time
	// InputTime is when the last key or click came, which may be well before its turn.
	InputTime time.Time
	Animate   bool
	Keyboard  Keyboard
	// Commands and Messages wait for the root model to take them.
	Commands []tea.Cmd
	Messages []tea.Msg
	// Awaited counts the work that input waits for.
	Awaited int
}

// Host is a screen's way to start work and to ask things of the root model.
type Host struct {
	loop *Loop
	// ctx ends when the screen is closed, and its work with it.
	ctx context.Context
}

// NewHost returns the host of a screen that lasts as long as ctx.
func NewHost(ctx context.Context, loop *Loop) Host { return Host{loop: loop, ctx: ctx} }

// Now is the time of the message in hand.
func (h Host) Now() time.Time { return h.loop.Now }

// InputTime is when the key or click in hand came.
func (h Host) InputTime() time.Time { return h.loop.InputTime }

// Animates reports whether tiles should move.
func (h Host) Animates() bool { return h.loop.Animate }

// Key is a binding's first key on the player's keyboard, for a place in a sentence.
func (h Host) Key(b Binding) words.Text { return h.loop.Keyboard.Key(b) }

// Send passes a message to the root model, which takes it before the next key. A Bubble Tea
// command would come too late: keys typed ahead would be taken by the screen that is leaving.
func (h Host) Send(msg tea.Msg) { h.loop.Messages = append(h.loop.Messages, msg) }

// Sends returns a function that sends a message.
func (h Host) Sends(msg tea.Msg) func() { return func() { h.Send(msg) } }

// Run starts one of Bubble Tea's own commands.
func (h Host) Run(cmd tea.Cmd) { h.loop.Commands = append(h.loop.Commands, cmd) }

// Reply is the end of background work. The root model runs it between two keys.
type Reply func()

// Job is a place for one piece of background work. Starting another there, or
// stopping it, drops the reply of the old one.
type Job struct{ cancel context.CancelFunc }

// Running reports whether a reply is still to come.
func (j *Job) Running() bool { return j.cancel != nil }

// Stop cancels the work, if there is any.
func (j *Job) Stop() {
	if j.cancel != nil {
		j.cancel()
		j.cancel = nil
	}
}

// Start runs work in the background, and then its reply if that is still wanted.
// Screens read the disk and ask the coach only through here, or through Await.
func (h Host) Start(job *Job, work func(context.Context) Reply) {
	job.Stop()
	ctx, cancel := context.WithCancel(h.ctx)
	job.cancel = cancel
	h.Run(func() tea.Msg {
		reply := work(ctx)
		if ctx.Err() != nil {
			return nil
		}
		return Reply(func() {
			if ctx.Err() == nil {
				job.Stop()
				reply()
			}
		})
	})
}

// Go is Start for work that is never restarted or asked about.
func (h Host) Go(work func(context.Context) Reply) { h.Start(new(Job), work) }

// After is a timer that stopping the job stops.
func (h Host) After(job *Job, wait time.Duration, reply Reply) {
	h.Start(job, func(ctx context.Context) Reply {
		select {
		case <-ctx.Done():
		case <-time.After(wait):
		}
		return reply
	})
}

// Await is Start for brief work that decides what the next key means, such as
// opening another game. Keys typed meanwhile are kept, and taken after the reply.
func (h Host) Await(work func() Reply) {
	h.loop.Awaited++
	h.Run(func() tea.Msg {
		reply := work()
		return Reply(func() {
			h.loop.Awaited--
			reply()
		})
	})
}

// Write sends a sequence to the terminal. Input waits for that, or a quick quit would overtake it.
func (h Host) Write(sequence string) {
	h.loop.Awaited++ // until the root model has seen the tea.RawMsg
	h.Run(tea.Raw(sequence))
}
