package terminal

import (
	"context"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/sys/windows"
)

// Prepare has nothing to do on Windows.
func (*Terminal) Prepare() {}

// SendProbe has nothing to do on Windows.
func (*Terminal) SendProbe() {}

// CanSuspend is false, as Windows has no job control.
func CanSuspend() bool { return false }

// Suspend does nothing.
func (*Terminal) Suspend(context.Context) tea.Cmd { return nil }

// isOldWindowsConsole goes by the window, as Windows Terminal sets no variable for a program that
// is started by a double click. Under that and its kin, the console's window is a hidden stand-in.
func isOldWindowsConsole() bool {
	window, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleWindow").Call()
	var class [32]uint16
	_, err := windows.GetClassName(windows.HWND(window), &class[0], int32(len(class)))
	return err == nil && windows.UTF16ToString(class[:]) == "ConsoleWindowClass"
}
