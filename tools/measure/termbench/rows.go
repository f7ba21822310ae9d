//go:build unix

package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"game2048/internal/game"
	"game2048/internal/testing/termtest"
)

const (
	// Longer than any pause within a move's effects.
	quiet     = 550 * time.Millisecond
	slideTime = 100 * time.Millisecond
	// Few enough that a game of unknown tiles is seldom lost.
	keysAGame = 50
)

type subject struct {
	command string
	known   game.Timeline
	checked bool
}

func (s subject) start(timeline game.Timeline) *recording {
	return record(strings.ReplaceAll(s.command, placeholder, flagsOf(timeline.Record())))
}

func (s subject) keys(count int) string { return s.known.Record().Moves[:count].String() }

func percentile[T int | time.Duration](samples []T, share float64) T {
	if len(samples) == 0 {
		return 0
	}
	slices.Sort(samples)
	return samples[int(share*float64(len(samples)-1)+0.5)]
}

func ms(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) }

func spread(samples []time.Duration) string {
	return fmt.Sprintf("median %s, p99 %s", ms(percentile(samples, 0.5)), ms(percentile(samples, 0.99)))
}

func (s subject) firstFrame() {
	const runs = 20
	var waits []time.Duration
	for range runs {
		r := s.start(s.known)
		frames := r.frames()
		if i := slices.IndexFunc(frames, func(f frame) bool { return strings.ContainsAny(f.text, "24") }); i >= 0 {
			waits = append(waits, frames[i].at.Sub(r.started))
		}
		r.close()
	}
	report("First frame", "median %s, slowest %s", ms(percentile(waits, 0.5)), ms(percentile(waits, 1)))
}

// stillKeys lets each key's effects end before the next. Keys without output,
// which a game has refused, are not counted.
func (s subject) stillKeys(count int) {
	var waits []time.Duration
	var slides []int
	bytes := 0
	for run := 0; count > 0; run++ {
		r := s.start(s.known)
		// A fuller board costs more to draw, so a known game is joined at four stages.
		skipped := 0
		if s.checked {
			skipped = run % 4 * 300
			r.send(s.keys(skipped))
			r.awaitQuiet(quiet)
		}
		var answers []time.Time
		for _, key := range s.keys(skipped + min(count, keysAGame))[skipped:] {
			sent := r.send(string(key))
			r.awaitQuiet(quiet)
			output := r.since(sent)
			for _, c := range output {
				bytes += len(c.data)
			}
			if len(output) > 0 {
				waits = append(waits, output[0].at.Sub(sent))
				answers = append(answers, output[0].at)
			}
		}
		frames := r.frames()
		for _, answer := range answers {
			slides = append(slides, distinctFrames(frames, answer))
		}
		r.close()
		count -= keysAGame
	}
	report("Key to output, still", "%s", spread(waits))
	report("Frames in a slide", "median %d, fewest %d", percentile(slides, 0.5), percentile(slides, 0))
	report("Bytes a move", "%d", bytes/max(len(waits), 1))
}

func distinctFrames(frames []frame, from time.Time) int {
	// Output this close together is one frame that took two reads.
	const sameFrame = 2 * time.Millisecond
	seen := map[string]bool{}
	for i, f := range frames {
		whole := i == len(frames)-1 || frames[i+1].at.Sub(f.at) > sameFrame
		if whole && !f.at.Before(from) && f.at.Sub(from) < slideTime {
			seen[f.styled] = true
		}
	}
	return len(seen)
}

// fastKeys types 30 keys in a second. A key's answer is the first output after
// which the numbers on screen differ, so that a frame of the last slide that was
// due anyway seldom passes for it.
func (s subject) fastKeys(count int) {
	const keys = 30
	var waits, lags []time.Duration
	played := true
	for ; count > 0; count -= keys {
		r := s.start(s.known)
		var sent []time.Time
		began := time.Now()
		for i, key := range s.keys(keys) {
			time.Sleep(time.Until(began.Add(time.Duration(i) * time.Second / keys)))
			sent = append(sent, r.send(string(key)))
		}
		r.awaitQuiet(quiet)
		frames := r.frames()
		for _, at := range sent {
			if changes := numberChanges(frames, at); len(changes) > 0 {
				waits = append(waits, changes[0])
			}
		}
		lags = append(lags, percentile(numberChanges(frames, sent[keys-1]), 1))
		played = played && shows(frames, keys)
		r.close()
	}
	report("Key to output, typing fast", "%s", spread(waits))
	report("30 keys in a second", "settled %s after the last key%s", ms(percentile(lags, 0.5)), s.verdict(played))
}

// numberChanges lists how long after a moment the numbers on screen changed.
func numberChanges(frames []frame, from time.Time) []time.Duration {
	var changes []time.Duration
	for i := 1; i < len(frames); i++ {
		if frames[i].at.After(from) && termtest.Numbers(frames[i].text) != termtest.Numbers(frames[i-1].text) {
			changes = append(changes, frames[i].at.Sub(from))
		}
	}
	return changes
}

// shows reports whether the last frame shows this count of moves.
func shows(frames []frame, moves int) bool {
	return regexp.MustCompile(fmt.Sprintf(`Move %d\b`, moves)).MatchString(frames[len(frames)-1].text)
}

func (s subject) verdict(played bool) string {
	switch {
	case !s.checked:
		return ""
	case played:
		return "; all played"
	}
	return "; NOT ALL PLAYED"
}

func (s subject) burst() {
	r := s.start(s.known)
	defer r.close()
	sent := r.send(s.keys(burstKeys))
	r.awaitQuiet(quiet)
	frames := r.frames()
	settled := percentile(numberChanges(frames, sent), 1)
	report("1,000 keys at once", "settled in %s%s", ms(settled), s.verdict(shows(frames, burstKeys)))
}

func (s subject) idle() {
	const rest, watch = 2 * time.Second, 5 * time.Second
	r := s.start(s.known)
	defer r.close()
	r.send(s.keys(3))
	r.awaitQuiet(rest)
	wakeUps := func() int { return r.status("task/*/status", "voluntary_ctxt_switches") }
	from := time.Now()
	before := wakeUps()
	time.Sleep(watch)
	report("Idle for 5 s", "%d writes, %d wake-ups, %.1f MB resident", len(r.since(from)), wakeUps()-before, r.megabytes())
}

func (r *recording) megabytes() float64 { return float64(r.status("status", "VmRSS")) / 1024 }

func (s subject) memory() {
	const readings = 5
	long := longGame()
	r := s.start(long)
	defer r.close()
	var sizes []string
	for part := range slices.Chunk(long.Record().Moves, longMoves/readings) {
		r.send(part.String())
		r.awaitQuiet(quiet)
		sizes = append(sizes, fmt.Sprintf("%.1f", r.megabytes()))
	}
	played := long.Now().Played
	verdict := s.verdict(shows(r.frames(), played))
	report(fmt.Sprintf("Memory over %d moves", played), "%s MB%s", strings.Join(sizes, ", "), verdict)
}
