package session

import (
	"slices"
	"sync"
	"time"
)

// The pause between writes spares the disk under fast typing, and is well
// within the 100 ms of moves that a kill may cost.
const savePause = 20 * time.Millisecond

// saver does all writing on a goroutine of its own, so no key waits for a disk.
type saver struct {
	notices *notices
	wake    chan struct{}
	flushes chan chan struct{}

	mu     sync.Mutex
	queued []task
	failed []task
}

// task is a write. A later task with the same key makes it needless.
type task struct {
	key string
	run func() error
	err error
}

func startSaver(notices *notices) *saver {
	s := &saver{notices: notices, wake: make(chan struct{}, 1), flushes: make(chan chan struct{})}
	go s.loop()
	return s
}

func (s *saver) queue(key string, run func() error) {
	s.mu.Lock()
	s.queued = append(without(s.queued, key), task{key: key, run: run})
	s.mu.Unlock()
	signal(s.wake)
}

// flush returns once every task so far has run. Any goroutine may call it.
func (s *saver) flush() {
	done := make(chan struct{})
	s.flushes <- done
	<-done
}

// drain gives failed tasks one more try, and waits for everything.
func (s *saver) drain() {
	s.flush()
	s.mu.Lock()
	s.queued = append(slices.Clone(s.failed), s.queued...)
	s.mu.Unlock()
	s.flush()
}

func (s *saver) loop() {
	wake := s.wake
	var rested <-chan time.Time
	for {
		select {
		case <-wake:
			s.runQueued()
			wake, rested = nil, time.After(savePause)
		case <-rested:
			wake, rested = s.wake, nil
		case done := <-s.flushes:
			s.runQueued()
			close(done)
		}
	}
}

func (s *saver) runQueued() {
	s.mu.Lock()
	batch := s.queued
	s.queued = nil
	s.mu.Unlock()
	for _, t := range batch {
		t.err = t.run()
		s.mu.Lock()
		s.failed = without(s.failed, t.key)
		if t.err != nil {
			s.failed = append(s.failed, t)
		}
		var trouble error
		if len(s.failed) > 0 {
			trouble = s.failed[len(s.failed)-1].err
		}
		s.mu.Unlock()
		s.notices.setTrouble(trouble)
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
