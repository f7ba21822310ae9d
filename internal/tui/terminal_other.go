//go:build !linux && !darwin && !freebsd

package tui

import (
	"context"

	tea "charm.land/bubbletea/v2"
)

func (*terminal) prepare() {}

func (*terminal) probe() {}

func canSuspend() bool { return false }

func suspend(context.Context, *terminal) tea.Cmd { return nil }
