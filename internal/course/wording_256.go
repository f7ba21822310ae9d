package course

import (
	"game2048/internal/review"
	"game2048/internal/words"
)

var refreshingWordings = map[review.LessonID]func(corner) Wording{
	"chain": refreshingChain,
	"ahead": refreshingAhead,
	"room":  refreshingRoom,
}

func refreshingChain(c corner) Wording {
	return Wording{
		// Translators: the title of a lesson. At most 26 cells.
		Title: words.Say("Keep big tiles together"),
		Pages: []words.Text{
			c.say(
				words.Say("Nine cells leave no room for a stray tile. Keep your two biggest tiles side by side."),
				words.Say("Skip a merge if it would part them, or shut a small tile in between them."),
			),
		},
		Plan: c.say(
			words.Say("In your next game, check before each merge that your two biggest tiles will still be side by side."),
		),
		// Translators: a caption over a board. At most 30 cells.
		WrongIdea: words.Say("Wrong: take any merge"),
		// Translators: a caption over a board. At most 30 cells.
		RightIdea: words.Say("Better: keep them together"),
	}
}

func refreshingAhead(c corner) Wording {
	return Wording{
		// Translators: the title of a lesson. At most 26 cells.
		Title: words.Say("A merge can wait"),
		Pages: []words.Text{
			c.say(
				words.Say("The merge in front of you may not be the best move. Look where its tile would land."),
				words.Say("Pick the move that puts two equal tiles side by side for next time."),
			),
		},
		Plan: c.say(
			words.Say("In your next game, ask before each merge: what can I merge next?"),
			words.Say("Pick the move that gives an answer."),
		),
		// Translators: a caption over a board. At most 30 cells.
		WrongIdea: words.Say("Wrong: take any merge"),
		// Translators: a caption over a board. At most 30 cells.
		RightIdea: words.Say("Better: line up the next"),
	}
}

func refreshingRoom(c corner) Wording {
	return Wording{
		// Translators: the title of a lesson. At most 26 cells.
		Title: words.Say("Make room: leave a pair"),
		Pages: []words.Text{
			c.say(
				words.Say("A full board with no pair ends the game."),
				words.Say("When only one cell would be free, check that two equal tiles are side by side."),
				words.Say("That matters more than points."),
			),
		},
		Plan: c.say(
			words.Say("In your next game, watch for the last free cell. Then play only a move that leaves a pair."),
		),
		// Translators: a caption over a board. At most 30 cells.
		WrongIdea: words.Say("Wrong: take the points"),
		// Translators: a caption over a board. At most 30 cells.
		RightIdea: words.Say("Better: leave a pair"),
	}
}
