package tui

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"time"

	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/replay"
	"game2048/internal/session"
	"game2048/internal/store"
	"game2048/internal/tui/screens"
	"game2048/internal/words"
)

// everyScreen has a way to reach each screen, in English.
func everyScreen() map[string]func(*rig) *rig {
	all := maps.Clone(goldenScreens)
	maps.Copy(all, playScreens)
	maps.Copy(all, teachingScreens)
	maps.Copy(all, recordsScreens)
	maps.Copy(all, storyScreens())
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
	"autoplay":           func(r *rig) *rig { return r.practising(trueColor, midGame).types("p").sees("Autoplay speed") },
	"second-try":         func(r *rig) *rig { return r.atASecondTry() },
	"second-try-resumed": func(r *rig) *rig { return r.atASecondTry().restarted(classic).sees("your game") },
	"second-try-made": func(r *rig) *rig {
		return r.atASecondTryFrom(classic, "512,512,0,0/0,0,0,0/0,0,0,0/0,0,0,0").slowly("a").sees("You made")
	},
	"second-try-won": func(r *rig) *rig {
		r.atASecondTryFrom(classic, "1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0")
		return r.slowly("a").sees("try it alone")
	},
	"assisted":     func(r *rig) *rig { return r.aboutToLose().slowly("uy").sees("Assisted") },
	"assisted-end": func(r *rig) *rig { return r.aboutToLose().slowly("iyd").sees("Your name") },
	"counted-end": func(r *rig) *rig {
		record := lostGame
		record.Moves = record.Moves[:20]
		r.stored("g", record, nil).resuming(record.Rules).slowly("iy").sees("best")
		return r.slowly(lostGame.Moves[20:].String()).sees("Counted").pass(time.Second).types("⎋").sees("threw the game")
	},
	"practice-end": func(r *rig) *rig { return ended(r).slowly("⎋uy").loses().sees("Would place") },
	"guided":       func(r *rig) *rig { return r.resuming(classic).slowly("gy").sees("The guide is on") },
	"held-again":   func(r *rig) *rig { return goldenScreens["held"](r).types("↑").sees("Wait a second") },
	"no-coach": func(r *rig) *rig {
		return r.resuming(must(game.NewRules(game.Classic, 5))).types("i").sees("no method")
	},
	"long-name": func(r *rig) *rig { return ended(r).types(strings.Repeat("八", 13)).sees("limited to") },
	"other-owner": func(r *rig) *rig {
		ended(r).types("Nina\r").sees("►").slowly("⎋n").sees("Move 0")
		return r.slowly("wasdwasdn").sees("Start over?", "tab ")
	},
	"options-too-small": func(r *rig) *rig { return r.resuming(classic).slowly("o←←").sees("8x8 to") },
	"options-language":  func(r *rig) *rig { return translated(r.aboutToLose().slowly("o↓")) },
	"options-colours":   func(r *rig) *rig { return translated(r.aboutToLose().slowly("o↓")).slowly("↓") },
	"lost-classic":      func(r *rig) *rig { return r.resuming(classic).loses().slowly("⎋").sees("Play from move") },
}

// translated chooses the next language in the options, for its note, and then has the screen drawn in English.
func translated(r *rig) *rig {
	return r.slowly("→").drawnIn(words.Language{}, trueColor, usualWindow).sees("Model-translated")
}

var recordsScreens = map[string]func(*rig) *rig{
	"no-scores": func(r *rig) *rig { return r.aboutToLose().types("t").sees("No scores yet") },
	"unreadable-table": func(r *rig) *rig {
		check(os.Mkdir(filepath.Join(r.dir, "HighScores-256-3x3-64.txt"), 0o755))
		return r.aboutToLose().types("t").sees("can't be read")
	},
	"no-past-games": func(r *rig) *rig { return r.resuming(classic).types("t→").sees("Past games").ready() },
	"no-progress":   func(r *rig) *rig { return r.resuming(classic).types("t←↓").sees("what to learn") },
	"table-waiting": func(r *rig) *rig { return ended(r).slowly("⎋t").sees("(waiting)") },
	"table-naming":  func(r *rig) *rig { return ended(r).slowly("⎋t").sees("(waiting)").slowly("e").sees("Save") },
	"table-chinese": func(r *rig) *rig {
		return ended(r).types(strings.Repeat("八", 11) + "\r").sees("►").misses("is waiting").slowly("b")
	},
	"past-second-try": func(r *rig) *rig {
		r.stored("g", circling(lostGame.Rules, 1, 9), map[string]any{"practice": true, "second_try": true})
		return r.resuming(classic).types("t→").sees("3x3 in progress,")
	},
	"statistics-with-help": func(r *rig) *rig {
		r.stored("g", circling(lostGame.Rules, 4, 1000), map[string]any{"finished": true, "assisted": true, "counted_score": 0})
		return r.aboutToLose().types("t←").sees("Wins with help")
	},
}

// storyScreens are the reviews of games that went wrong in different ways, and of one that is not over.
func storyScreens() map[string]func(*rig) *rig {
	records := map[string]game.Record{
		"story-thrown":     must(replay.ParseCode(thrownGame)).Record,
		"story-in-corner":  inTheCorner(game.Up, game.Left, game.Right, game.Down),
		"story-unfinished": circling(classic, 3, 12),
		"story-won":        circling(lostGame.Rules, 4, 1000),
		"story-ungraded":   circling(must(game.NewRules(game.Classic, 5)), 3, 12),
	}
	for seed := range game.Seed(8) {
		records[fmt.Sprint("story-circling-", seed)] = circling(classic, seed, 1000)
	}
	all := map[string]func(*rig) *rig{}
	for name, record := range records {
		all[name] = func(r *rig) *rig { return r.reviews(record) }
	}
	return all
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
	return r.types("i").sees("No way was left", "Back at move")
}

func inADrill(r *rig) *rig { return r.resuming(classic).types("z\r\r").sees("drill 1 of 3") }

func afterTwoFailures(r *rig) *rig {
	return inADrill(r).types("↓↓→").sees("Back at move").types("n↓↓→").sees("Back at move", "Show me")
}

func passedWithHelp(r *rig) *rig {
	inADrill(r).slowly("i")
	drill := course.For(classic).Lessons[0].Drills[0]
	for state, outcome := drill.Start(2), course.Open; outcome == course.Open; {
		move, _ := drill.Hint(sharedCoach, state)
		state, _, outcome = drill.Play(state, move)
		r.types(string(move.Letter()))
	}
	return r.sees("That was with help")
}

func inAPuzzle(r *rig) *rig { return ended(r).types("⎋z\t⇲\r").sees("best move?") }

// solvesAPuzzle tries each move until one is right, and goes on to the next.
func (r *rig) solvesAPuzzle() *rig {
	for _, key := range "wasd" {
		if !strings.Contains(r.text(), "solves it") {
			r.slowly(string(key))
		}
	}
	return r.slowly("\r")
}

var teachingScreens = map[string]func(*rig) *rig{
	"drill-hint":     func(r *rig) *rig { return inADrill(r).types("i").sees("to line up two") },
	"drill-hopeless": inAHopelessDrill,
	"drill-passed": func(r *rig) *rig {
		return inADrill(r).passDrill(course.For(classic).Lessons[0].Drills[0], new(game.Seed(1)))
	},
	"drill-failed-twice": afterTwoFailures,
	"drill-watched":      func(r *rig) *rig { return afterTwoFailures(r).clicks("Show me").sees("Watch first") },
	"drill-watched-end":  func(r *rig) *rig { return afterTwoFailures(r).clicks("Show me").sees("your turn", "Now it is") },
	"drill-with-help":    passedWithHelp,
	"lesson-done": func(r *rig) *rig {
		r.resuming(classic)
		for drill := range 3 {
			r.app.env.Library.PassDrill(fmt.Sprint("classic/corner/", drill+1))
		}
		return r.opens(screens.OpenLesson{Rules: classic, ID: "corner"}).types("\r\r]]]").sees("Lesson done")
	},
	"lesson-after-a-loss": func(r *rig) *rig {
		r.resuming(classic).loses().slowly("⎋z").sees("lesson 1 of")
		return r.types("\r\r]]]").sees("Retry your game")
	},
	"puzzle-starter": func(r *rig) *rig { return r.resuming(classic).types("z\t⇲\r").sees("best move?") },
	"puzzles-done": func(r *rig) *rig {
		inAPuzzle(r).solvesAPuzzle().sees("enough for today").slowly("⎋").player.Store().Flush()
		return r.opens(screens.OpenPuzzles{Rules: lostGame.Rules}).sees("All done for now")
	},
	"no-puzzles": func(r *rig) *rig {
		rules := must(game.NewRules(game.Classic, 5))
		return r.resuming(rules).opens(screens.OpenPuzzles{Rules: rules}).sees("No puzzles")
	},
	"review-better": func(r *rig) *rig {
		for inReview(r).types("\tp").sees("You played"); !strings.Contains(r.text(), "was better"); {
			r.pass(time.Second)
		}
		return r
	},
	"puzzle-question": inAPuzzle,
	"puzzle-missed":   func(r *rig) *rig { return inAPuzzle(r).types("s").sees("Try again") },
	"puzzle-exception": func(r *rig) *rig {
		r.resuming(classic).withTriedPuzzle("256,128,64,32/16,32,128,64/8,16,32,16/0,4,8,64", "a")
		return r.types("i").sees("despite the corner")
	},
	"puzzles-end": func(r *rig) *rig {
		return inAPuzzle(r).solvesAPuzzle().sees("enough for today")
	},
	"slip-answered": func(r *rig) *rig { return inReview(r).types("f").sees("What is better?").types("w").sees("solves it") },
	"review-question": func(r *rig) *rig {
		r.aboutToLose().opens(screens.OpenReview{Game: store.Unstored(must(lostGame.Replay()), nil)})
		return r.sees("threw the game").slowly("e").sees("This game is in progress")
	},
	"review-last-board": func(r *rig) *rig { return inReview(r).types("\t⇲").sees("The last board").pass(time.Second) },
}
