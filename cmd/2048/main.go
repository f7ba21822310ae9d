// Command 2048 plays 2048 and Refreshing Game - 256 in a terminal.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"game2048/internal/cli"
)

func main() {
	// Each of these would else end the process before it has saved, or has
	// restored the terminal.
	ctx, stop := signal.NotifyContext(context.Background(),
		os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGPIPE)
	code := cli.Run(ctx, os.Args[1:])
	stop()
	os.Exit(code)
}
