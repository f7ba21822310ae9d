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

// isOldWindowsConsole checks the class of the console's window, as Windows Terminal sets no variable for a
// program that is started by a double click. Newer terminals have a hidden window of another class.
func isOldWindowsConsole() bool {
	window, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleWindow").Call()
	var class [32]uint16
	_, err := windows.GetClassName(windows.HWND(window), &class[0], int32(len(class)))
	return err == nil && windows.UTF16ToString(class[:]) == "ConsoleWindowClass"
}
