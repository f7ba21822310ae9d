package tui

import (
	"maps"
	"time"

	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/session"
	"game2048/internal/store"
	"game2048/internal/tui/screens"
)

// everyScreen has a way to reach each screen, in English.
func everyScreen() map[string]func(*rig) *rig {
	all := maps.Clone(goldenScreens)
	maps.Copy(all, playScreens)
	maps.Copy(all, teachingScreens)
	return all
}

func (r *rig) atASecondTryFrom(rules game.Rules, board string) *rig {
	from := game.State{Rules: rules, Board: must(game.ParseBoard(board))}
	start := session.Start{From: from, Aim: from.Board.Top() + 1}
	return r.resuming(rules).opens(r.app.env.PlayFrom(screens.SecondTry{Start: start}))
}

func inAWonGame(r *rig) *rig {
	rules := must(classic.WithGoal(16))
	return r.stored("won", circling(rules, 3, 30), map[string]any{"celebrated": true}).resuming(rules)
}

var playScreens = map[string]func(*rig) *rig{
	"first-game":    func(r *rig) *rig { return r.resuming(classic).sees("Move with the arrows") },
	"won-game":      func(r *rig) *rig { return inAWonGame(r).sees("Won: you made") },
	"won-assisted":  func(r *rig) *rig { return inAWonGame(r).slowly("uy").sees("Assisted") },
	"won-game-name": func(r *rig) *rig { return inAWonGame(r).slowly("ny").sees("A won game") },
	"undo-the-end":  func(r *rig) *rig { return ended(r).slowly("⎋u").sees("Undo?") },
	"named": func(r *rig) *rig {
		return ended(r).types("Bo\r").sees("►").slowly("⎋").sees("goes under", "Play from")
	},
	"autoplay":   func(r *rig) *rig { return r.practising(trueColor, midGame).types("p").sees("Autoplay speed") },
	"second-try": func(r *rig) *rig { return r.atASecondTry() },
	"second-try-made": func(r *rig) *rig {
		return r.atASecondTryFrom(classic, "512,512,0,0/0,0,0,0/0,0,0,0/0,0,0,0").slowly("a").sees("You made")
	},
	"second-try-won": func(r *rig) *rig {
		r.atASecondTryFrom(classic, "1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0")
		return r.slowly("a").sees("try it alone")
	},
	"lost-classic": func(r *rig) *rig { return r.resuming(classic).loses().slowly("⎋").sees("Play from move") },
}

func inAHopelessDrill(r *rig) *rig {
	lesson, _ := course.For(classic).Lesson("ahead")
	drill := lesson.Drills[0]
	r.resuming(classic).opens(screens.OpenLesson{Rules: classic, ID: lesson.ID}).sees("Wrong:").types("\r").sees("moves left")
	state := drill.Start(2)
	for hasHope := true; hasHope; _, hasHope = drill.Hint(sharedCoach, state) {
		legal := state.LegalMoves()
		move := legal[state.Played%len(legal)]
		state, _, _ = drill.Play(state, move)
		r.types(string(move.Letter()))
	}
	return r.types("i").sees("longer", "Back at move")
}

func inADrill(r *rig) *rig { return r.resuming(classic).types("z\r\r").sees("drill 1 of 3") }

func inAPuzzle(r *rig) *rig { return ended(r).types("⎋z\t⇲\r").sees("best move?") }

var teachingScreens = map[string]func(*rig) *rig{
	"drill-hint":     func(r *rig) *rig { return inADrill(r).types("i").sees("lines up two") },
	"drill-hopeless": inAHopelessDrill,
	"drill-passed": func(r *rig) *rig {
		return inADrill(r).passDrill(course.For(classic).Lessons[0].Drills[0], new(game.Seed(1)))
	},
	"drill-watched": func(r *rig) *rig {
		inADrill(r).types("↓↓→").sees("Back at move").types("n↓↓→").sees("Back at move")
		return r.clicks("Show me").sees("Watch first")
	},
	"puzzle-question": inAPuzzle,
	"puzzle-missed":   func(r *rig) *rig { return inAPuzzle(r).types("s").sees("Try again") },
	"puzzle-exception": func(r *rig) *rig {
		r.resuming(classic).withTriedPuzzle("256,128,64,32/16,32,128,64/8,16,32,16/0,4,8,64", "a")
		return r.types("i").sees("despite the corner")
	},
	"review-question": func(r *rig) *rig {
		r.aboutToLose().opens(screens.OpenReview{Game: store.Unstored(must(lostGame.Replay()), nil)})
		return r.sees("threw the game").slowly("e").sees("This game is in progress")
	},
	"review-last-board": func(r *rig) *rig { return inReview(r).types("\t⇲").sees("The last board").pass(time.Second) },
}
