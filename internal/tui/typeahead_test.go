package tui

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"game2048/internal/game"
	"game2048/internal/library"
)

// rest lets time pass in a synctest bubble, with all background work done at each step.
func (r *rig) rest(d time.Duration) {
	const step = 150 * time.Millisecond
	for end := r.now.Add(d); r.now.Before(end); r.now = r.now.Add(step) {
		for synctest.Wait(); len(r.replies) > 0; synctest.Wait() {
			r.send(<-r.replies)
		}
		time.Sleep(step)
	}
	r.pass(0)
}

// outcome is the screen, less its passing notice, and all that is stored.
func (r *rig) outcome() string {
	r.rest(5 * time.Second)
	r.app.notice = notice{}
	var out strings.Builder
	fmt.Fprintln(&out, len(r.app.stack), r.app.top().section.Title, r.app.input.ended, r.app.result.Printed)
	// A film is at another point, as it has run for longer.
	r.pass(0)
	if !r.app.input.ended && r.app.frame.Next.IsZero() {
		out.WriteString(r.anonymous(r.text()))
	}
	r.player.Close()
	time.Sleep(time.Second) // the queues end
	for _, g := range r.app.env.Library.Games(library.AnyRules) {
		fmt.Fprintln(&out, g.Record.Rules, g.Record.Seed, string(g.Steps), g.CountedScore,
			g.Finished, g.Assisted, g.Practice, g.Entered)
	}
	for _, rules := range []game.Rules{lostGame.Rules, classic} {
		table, _ := os.ReadFile(r.player.TablePath(rules))
		tries := 0
		for _, p := range r.player.Store().Puzzles(rules) {
			tries += 100*p.Tries + p.Streak
		}
		fmt.Fprintln(&out, string(table), tries)
	}
	settings := r.player.Settings()
	fmt.Fprintln(&out, settings.SecondTry != "")
	settings.SecondTry = "" // an ID is random
	return out.String() + fmt.Sprint(settings)
}

// Autoplay is left out, as it plays by the clock.
// needsPause reports a move that was held or has opened a panel, after which further moves count only after a pause.
func (r *rig) needsPause() bool {
	return !r.app.stale.lastMove.IsZero() && (strings.Contains(r.text(), "held") || !r.app.frame.TakesMoves())
}

func TestKeysTypedAtOnceDoWhatTheyDoSlowly(t *testing.T) {
	// The coach's solver must start outside any bubble.
	must(sharedCoach.Hint(context.Background(), lostGame.Rules, lostGame.Start().Board))
	const moves = "d d w a s ↑ ↓ ↓ ← → → "
	const others = "⏎ ⏎ ⏎ \x1b \x1b \x1b n y ny u uy i iy r r t t t→ z z⏎ \t ] [ g gy x e e b m c ? f o ⇱ ⇲ \t \b Jo q"
	words := strings.Split(moves+others, " ")
	runs := 150
	if testing.Short() {
		runs = 10
	}
	for seed := range uint64(runs) {
		random := rand.New(rand.NewPCG(seed, 0))
		typed := []string{"", "d", "d⏎", "d\x1b", "r", "t"}[random.IntN(6)]
		for range 4 + random.IntN(14) {
			typed += words[random.IntN(len(words))]
		}
		keys := []rune(strings.ReplaceAll(typed, "⏎", "\r"))
		var slowly, atOnce string
		var pauses []int
		synctest.Test(t, func(t *testing.T) {
			r := withHistory(newRig(t))
			for i, key := range keys {
				r.types(string(key)).rest(pause)
				if r.needsPause() {
					pauses = append(pauses, i)
				}
			}
			slowly = r.outcome()
		})
		synctest.Test(t, func(t *testing.T) {
			r := withHistory(newRig(t))
			for i, key := range keys {
				r.types(string(key))
				if slices.Contains(pauses, i) {
					r.rest(2 * pause)
				}
			}
			atOnce = r.outcome()
		})
		if slowly != atOnce {
			t.Fatalf("%q, typed slowly:\n%s\nand at once:\n%s", typed, slowly, atOnce)
		}
	}
}

func TestAQuickQuitDoesNotOvertakeTheCopyOfACard(t *testing.T) {
	r := newRig(t).aboutToLose().types("d").sees("Game over!").pass(pause).types("⎋").ready().types("xq")
	for {
		select {
		case msg := <-r.replies:
			if _, isCopy := msg.(tea.RawMsg); isCopy {
				r.send(msg).until(func() bool { return r.app.input.ended })
				return
			}
			r.send(msg)
			if r.app.input.ended {
				t.Fatal("it quit before the terminal had the card")
			}
		case <-time.After(patience):
			t.Fatal("nothing was copied")
		}
	}
}

func TestEscCancelsAHintThatIsStillOnItsWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t).resuming(classic).slowly("iy").sees("best").slowly("⎋").misses("best")
		r.rest(time.Minute)
		r.types("i").ready()
		var late []tea.Msg
		for synctest.Wait(); len(r.replies) > 0; synctest.Wait() {
			late = append(late, <-r.replies)
		}
		r.slowly("⎋")
		for _, reply := range late {
			r.send(reply)
		}
		if len(late) == 0 || strings.Contains(r.text(), "best") {
			t.Errorf("after %d late replies:\n%s", len(late), r.text())
		}
	})
}
