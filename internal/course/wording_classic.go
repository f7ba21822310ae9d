package course

import (
	"game2048/internal/review"
	"game2048/internal/words"
)

var classicWordings = map[review.LessonID]func(corner) Wording{
	"corner":  classicCorner,
	"chain":   classicChain,
	"ahead":   classicAhead,
	"room":    classicRoom,
	"recover": classicRecover,
	"finish":  classicFinish,
	"beyond":  classicBeyond,
}

func classicCorner(c corner) Wording {
	return Wording{
		// Translators: the title of a lesson. At most 26 cells.
		Title: words.Say("Keep one corner"),
		Pages: []words.Text{
			c.say(
				// Translators: each place is a move, and may be any of the four.
				words.Say("The corner rule: always keep your biggest tile in one corner, out of the way. Use {left} and {up}."),
				c.byEdge(
					words.Say("As an exception, {right} keeps it there while the top row is full and has no pair."),
					words.Say("As an exception, {right} keeps it there while the bottom row is full and has no pair."),
					words.Say("As an exception, {right} keeps it there while the left column is full and has no pair."),
					words.Say("As an exception, {right} keeps it there while the right column is full and has no pair."),
				),
				// Translators: each place is a move, and may be any of the four.
				words.Say("Avoid {down} when you can."),
			),
			c.say(
				// Translators: each place is a move, and may be any of the four. The tile is pulled out of its corner.
				words.Say("Watch out for the trap: {left} and {up} can't move, and any other move pulls your tile out."),
				c.byLine(
					words.Say("One way into it: every row is full or empty, with no pair."),
					words.Say("One way into it: every column is full or empty, with no pair."),
				),
				words.Say("If the next new tile could trap you, keep a pair."),
			),
		},
		Plan: c.say(
			// Translators: each place is a move, and may be any of the four.
			words.Say("In your next game, use {left} and {up}."),
			words.Say("Your biggest tiles along one edge from the corner are your chain: keep it whole."),
			// Translators: each place is a move, and may be any of the four.
			words.Say("If you need {right} or {down}, keep your corner, and your chain if you can."),
		),
		// Translators: a caption over a board. At most 30 cells.
		WrongIdea: c.say(words.Say("Wrong: press {down}")),
		// Translators: a caption over a board. At most 30 cells.
		RightIdea: c.say(words.Say("Better: use {left} and {up}")),
	}
}

func classicChain(c corner) Wording {
	return Wording{
		// Translators: the title of a lesson. At most 26 cells.
		Title: words.Say("Build a chain"),
		Pages: []words.Text{
			c.say(
				words.Say("Line your big tiles up along one edge from the corner, like 128, 64, 32, 16. That is your chain."),
				words.Say("Grow its smallest tile until it matches the next one."),
			),
			c.say(
				c.byEdge(
					words.Say("Use {up} and {left} to fill the top row."),
					words.Say("Use {up} and {left} to fill the bottom row."),
					words.Say("Use {up} and {left} to fill the left column."),
					words.Say("Use {up} and {left} to fill the right column."),
				),
				c.byLine(
					words.SayAs("it is a row",
						"Once it is full and has no pair, it can't slide. Only then does {right} leave it in place."),
					words.SayAs("it is a column",
						"Once it is full and has no pair, it can't slide. Only then does {right} leave it in place."),
				),
			),
		},
		Plan: c.say(
			c.byEdge(
				words.Say("In your next game, keep the top row full, biggest first."),
				words.Say("In your next game, keep the bottom row full, biggest first."),
				words.Say("In your next game, keep the left column full, biggest first."),
				words.Say("In your next game, keep the right column full, biggest first."),
			),
			c.byLine(
				words.SayAs("it is a row", "Press {right} only while it is full and has no pair."),
				words.SayAs("it is a column", "Press {right} only while it is full and has no pair."),
			),
			c.byLine(
				words.Say("If your chain grows along the corner's column instead, keep that full: {right} can break it."),
				words.Say("If your chain grows along the corner's row instead, keep that full: {right} can break it."),
			),
		),
		// Translators: a caption over a board. At most 30 cells.
		WrongIdea: c.say(words.Say("Wrong: {right} with a gap")),
		RightIdea: c.byLine(
			words.Say("Better: fill the row first"),
			words.Say("Better: fill the column first"),
		),
	}
}

func classicAhead(c corner) Wording {
	return Wording{
		// Translators: the title of a lesson. At most 26 cells.
		Title: words.Say("Look one move ahead"),
		Pages: []words.Text{
			c.say(
				words.Say("Before you merge, look where the merged tile will land."),
				// Translators: each place is a move, and may be any of the four.
				words.Say("{left} and {right} make the same merge in different places."),
				words.Say("Pick the one that lands it beside an equal tile."),
			),
		},
		Plan: c.say(
			words.Say("In your next game, ask before each merge: what can I merge next?"),
			words.Say("Pick the move that gives an answer."),
		),
		// Translators: a caption over a board. At most 30 cells.
		WrongIdea: words.Say("Wrong: merge anywhere"),
		// Translators: a caption over a board. At most 30 cells.
		RightIdea: words.Say("Better: merge by the 16"),
	}
}

func classicRoom(c corner) Wording {
	return Wording{
		// Translators: the title of a lesson. At most 26 cells.
		Title: words.Say("Make room first"),
		Pages: []words.Text{
			c.say(
				words.Say("With two free cells or fewer, the game can end at once. Forget the chain for now."),
				// Translators: each place is a move, and may be any of the four.
				words.Say("Play the move that leaves pairs side by side, even if it is {down}."),
			),
		},
		Plan: c.say(
			words.Say("In your next game, count the free cells."),
			words.Say("At two or fewer, stop, and find the move that leaves a pair."),
		),
		// Translators: a caption over a board. At most 30 cells.
		WrongIdea: words.Say("Wrong: keep the shape"),
		// Translators: a caption over a board. At most 30 cells.
		RightIdea: words.Say("Better: keep a pair"),
	}
}

func classicRecover(c corner) Wording {
	return Wording{
		// Translators: the title of a lesson. At most 26 cells.
		Title: words.Say("Take the corner back"),
		Pages: []words.Text{
			c.say(
				words.Say("Has a small tile taken your corner?"),
				words.Say("Slide tiles away until a corner is empty, in line with your biggest tile. Then slide it in."),
				words.Say("If it is another corner, stay in that one."),
			),
		},
		Plan: c.say(
			words.Say("In your next game, if your biggest tile is pushed out, look for a way back into a corner."),
			words.Say("Take one that keeps your big tiles together."),
		),
		// Translators: a caption over a board. At most 30 cells.
		WrongIdea: words.Say("Wrong: play on as usual"),
		// Translators: a caption over a board. At most 30 cells.
		RightIdea: words.Say("Better: empty a corner"),
	}
}

func classicFinish(c corner) Wording {
	return Wording{
		// Translators: the title of a lesson. At most 26 cells.
		Title: words.Say("Make 2048"),
		Pages: []words.Text{
			c.say(
				words.Say("You have the habits: corner, chain, a move ahead, and room."),
				words.Say("The last part is the most crowded, so go slowly."),
				// Translators: each place is a move, and may be any of the four.
				words.Say("Grow the small end of the chain, then merge along it with {left}."),
			),
		},
		Plan: c.say(
			words.Say("In your next game, slow down once you have 1024."),
			c.byEdge(
				words.Say("Keep the top row full, and count the free cells."),
				words.Say("Keep the bottom row full, and count the free cells."),
				words.Say("Keep the left column full, and count the free cells."),
				words.Say("Keep the right column full, and count the free cells."),
			),
		),
		// Translators: a caption over a board. At most 30 cells.
		WrongIdea: words.Say("Wrong: take any merge"),
		// Translators: a caption over a board. At most 30 cells.
		RightIdea: words.Say("Better: merge along the chain"),
	}
}

func classicBeyond(c corner) Wording {
	return Wording{
		// Translators: the title of a lesson. At most 26 cells.
		Title: words.Say("Beyond 2048"),
		Pages: []words.Text{
			c.say(
				c.byEdge(
					words.Say("Keep the top row full."),
					words.Say("Keep the bottom row full."),
					words.Say("Keep the left column full."),
					words.Say("Keep the right column full."),
				),
				c.byLine(
					words.Say("In the next row, build a second chain the other way, with {right} and {up}."),
					words.Say("In the next column, build a second chain the other way, with {right} and {up}."),
				),
				// Translators: each place is a move, and may be any of the four.
				words.Say("When its biggest tile matches the one beside it, merge them with {up}."),
			),
		},
		Plan: c.say(
			c.byEdge(
				words.Say("In your next game, keep the top row full after 2048."),
				words.Say("In your next game, keep the bottom row full after 2048."),
				words.Say("In your next game, keep the left column full after 2048."),
				words.Say("In your next game, keep the right column full after 2048."),
			),
			// Translators: each place is a move, and may be any of the four.
			words.Say("Build the second chain with {right} and {up}."),
		),
		// Translators: a caption over a board. At most 30 cells.
		WrongIdea: words.Say("Wrong: build anywhere"),
		// Translators: a caption over a board. At most 30 cells.
		RightIdea: c.say(words.Say("Better: build with {right}")),
	}
}
