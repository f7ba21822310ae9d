package tui

import (
	"game2048/internal/tui/screens"
	"game2048/internal/tui/screens/exploring"
	"game2048/internal/tui/screens/help"
	"game2048/internal/tui/screens/play"
	"game2048/internal/tui/screens/puzzles"
	"game2048/internal/tui/screens/records"
	"game2048/internal/tui/screens/reviewing"
	"game2048/internal/tui/screens/share"
)

// routes has a line for each screen, in the order of the help.
var routes = []screens.Route{
	play.Route,
	records.Route,
	reviewing.Route,
	puzzles.Route,
	exploring.Route,
	share.Route,
	help.Route,
}
