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

// Adding a row to the largest table needs about this much memory. Without a limit, garbage would double that.
const collectAbove = 200 << 20

func main() {
	debug.SetMemoryLimit(collectAbove)
	// Left uncaught, these signals would end the process before it has saved, or restored
	// the terminal. Under nohup SIGHUP is ignored, and must stay so.
	ending := slices.DeleteFunc([]os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT}, signal.Ignored)
	ctx, stop := signal.NotifyContext(context.Background(), ending...)
	// With SIGPIPE caught, a write to a closed pipe returns an error, and does not kill the process.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	context.AfterFunc(ctx, func() {
		time.Sleep(signalPatience)
		os.Exit(cli.ExitFailed)
	})
	code := cli.Run(ctx, os.Args[1:])
	stop()
	os.Exit(code)
}
