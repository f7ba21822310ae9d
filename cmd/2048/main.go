// Command 2048 plays 2048 and Refreshing Game - 256 in a terminal.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"syscall"
	"time"

	"game2048/internal/cli"
)

// After a signal, a terminal that takes no output must not keep the process alive.
// Moves are saved as they are made, so nothing is lost by not waiting for it.
const signalPatience = 3 * time.Second

// Adding to the largest table holds about this much, and Go would let garbage double that.
const collectAbove = 200 << 20

func main() {
	debug.SetMemoryLimit(collectAbove)
	// Each of these would else end the process before it has saved, or has
	// restored the terminal. Under nohup one is ignored, and must stay so.
	ending := slices.DeleteFunc([]os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT}, signal.Ignored)
	ctx, stop := signal.NotifyContext(context.Background(), ending...)
	// A closed pipe is then an error for whoever writes to it, and ends nothing else.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	context.AfterFunc(ctx, func() {
		time.Sleep(signalPatience)
		os.Exit(cli.ExitFailed)
	})
	code := cli.Run(ctx, os.Args[1:])
	stop()
	os.Exit(code)
}
