package store

import (
	"slices"
	"sync"
	"time"
)

const (
	// The pause between writes spares the disk under fast typing. A kill loses at most
	// this much play, plus the time that a write takes.
	savePause  = 20 * time.Millisecond
	retryPause = time.Second
)

// Queue runs writes on a goroutine of its own, so that no move waits for one, and
// tries failed ones again until they succeed. It is safe for concurrent use.
type Queue struct {
	changed func()
	// added ends the wait for a retry, and hurried ends any wait.
	added, hurried chan struct{}

	mu      sync.Mutex
	ran     sync.Cond
	tasks   []*task
	working bool
	emptied chan struct{}
}

type task struct {
	key          string
	run          func() error
	due, running bool
	// err and failedAt are of the last try.
	err      error
	failedAt time.Time
}

// NewQueue returns a queue that calls changed when a task starts or stops failing.
func NewQueue(changed func()) *Queue {
	q := &Queue{changed: changed, added: make(chan struct{}, 1), hurried: make(chan struct{}, 1)}
	q.ran.L = &q.mu
	q.emptied = make(chan struct{})
	close(q.emptied)
	return q
}

// Add queues a write, in place of any with the same key that has yet to succeed.
func (q *Queue) Add(key string, run func() error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.tasks) == 0 {
		q.emptied = make(chan struct{})
	}
	i := slices.IndexFunc(q.tasks, func(t *task) bool { return t.key == key })
	if i < 0 {
		i = len(q.tasks)
		q.tasks = append(q.tasks, &task{key: key})
	}
	q.tasks[i].run = run
	q.tasks[i].due = true
	if !q.working {
		q.working = true
		go q.work()
	}
	Signal(q.added)
}

// Flush returns once every task so far has succeeded, or has failed once more.
func (q *Queue) Flush() {
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, t := range q.tasks {
		t.due = t.due || !t.running
	}
	for slices.ContainsFunc(q.tasks, func(t *task) bool { return t.due || t.running }) {
		Signal(q.hurried)
		q.ran.Wait()
	}
}

// Emptied returns a channel that is closed once every task has succeeded.
func (q *Queue) Emptied() <-chan struct{} {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.emptied
}

// Failure is the error of the oldest task that is failing, or nil.
func (q *Queue) Failure() error {
	q.mu.Lock()
	defer q.mu.Unlock()
	if i := slices.IndexFunc(q.tasks, func(t *task) bool { return t.err != nil }); i >= 0 {
		return q.tasks[i].err
	}
	return nil
}

// work ends when no task is left, so that an idle game has no timer.
func (q *Queue) work() {
	q.mu.Lock()
	defer q.mu.Unlock()
	for len(q.tasks) > 0 {
		for _, t := range slices.Clone(q.tasks) {
			if t.due || time.Since(t.failedAt) >= retryPause {
				q.try(t)
			}
		}
		q.pause(savePause, nil)
		if len(q.tasks) > 0 && !slices.ContainsFunc(q.tasks, func(t *task) bool { return t.due }) {
			q.pause(retryPause, q.added)
		}
	}
	q.working = false
}

// try runs a task. Like pause, it is called with the mutex locked, and unlocks it while it waits.
func (q *Queue) try(t *task) {
	run := t.run
	wasFailing := t.err != nil
	t.due = false
	t.running = true
	q.mu.Unlock()
	err := run()
	q.mu.Lock()
	t.running = false
	t.err = err
	t.failedAt = time.Now()
	if err == nil && !t.due {
		q.tasks = slices.DeleteFunc(q.tasks, func(other *task) bool { return other == t })
		if len(q.tasks) == 0 {
			close(q.emptied)
		}
	}
	q.ran.Broadcast()
	if wasFailing != (err != nil) {
		q.changed()
	}
}

func (q *Queue) pause(longest time.Duration, until <-chan struct{}) {
	q.mu.Unlock()
	defer q.mu.Lock()
	select {
	case <-time.After(longest):
	case <-until:
	case <-q.hurried:
	}
}

// Signal wakes the reader of a channel that has a buffer of one. It never blocks.
func Signal(ch chan<- struct{}) {
	select {
	case ch <- struct{}{}:
	default:
	}
}
