package session

import (
	"slices"
	"sync"
	"time"
)

const (
	// The pause between writes spares the disk under fast typing, and is well
	// within the 100 ms of moves that a kill may cost.
	savePause = 20 * time.Millisecond
	// A failed task is tried again with later work, but no more often than this.
	retryPause = 2 * time.Second
)

// worker runs tasks on a goroutine of its own, so that no move waits for a write.
type worker struct {
	// report hears how each task ended.
	report  func(key string, err error)
	wake    chan struct{}
	flushes chan chan struct{}

	failed   []task
	failedAt time.Time

	mu     sync.Mutex
	queued []task
}

// task is a write. A later task with the same key makes it needless.
type task struct {
	key string
	run func() error
}

func startWorker(report func(key string, err error)) *worker {
	w := &worker{report: report, wake: make(chan struct{}, 1), flushes: make(chan chan struct{})}
	go w.loop()
	return w
}

func (w *worker) queue(key string, run func() error) {
	w.mu.Lock()
	w.queued = append(without(w.queued, key), task{key: key, run: run})
	w.mu.Unlock()
	w.nudge()
}

// nudge gives failed tasks a chance to run again.
func (w *worker) nudge() { signal(w.wake) }

// flush returns once every task so far, failed ones too, has run. Any goroutine
// may call it.
func (w *worker) flush() {
	done := make(chan struct{})
	w.flushes <- done
	<-done
}

func (w *worker) loop() {
	wake := w.wake
	var rested <-chan time.Time
	for {
		select {
		case <-wake:
			w.runQueued(time.Since(w.failedAt) > retryPause)
			wake, rested = nil, time.After(savePause)
		case <-rested:
			wake, rested = w.wake, nil
		case done := <-w.flushes:
			w.runQueued(true)
			close(done)
		}
	}
}

func (w *worker) runQueued(retry bool) {
	w.mu.Lock()
	batch := w.queued
	w.queued = nil
	w.mu.Unlock()
	for _, t := range batch {
		w.failed = without(w.failed, t.key)
	}
	if retry {
		batch, w.failed = append(w.failed, batch...), nil
	}
	for _, t := range batch {
		err := t.run()
		if w.report(t.key, err); err != nil {
			w.failed, w.failedAt = append(w.failed, t), time.Now()
		}
	}
}

func without(tasks []task, key string) []task {
	return slices.DeleteFunc(tasks, func(t task) bool { return t.key == key })
}

// signal wakes a channel's reader without waiting for it.
func signal(ch chan struct{}) {
	select {
	case ch <- struct{}{}:
	default:
	}
}
