package report

import (
	"slices"

	"game2048/internal/coach"
	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/review"
	"game2048/internal/words"
)

// Story is a verdict in sentences, any of which may be empty. It never names a better move, which the player may want to find.
type Story struct {
	Praise, NoCorner words.Text
	// Move says what happened at the story's move, and Reason what was wrong with it.
	Move, Reason words.Text
	Lesson       words.Text
	// GoBack says why a second try doesn't start from the story's board. It is for a screen that offers one.
	GoBack words.Text
}

// Sentences are those that the story has, in order.
func (s Story) Sentences() []words.Text {
	return slices.DeleteFunc([]words.Text{s.Praise, s.NoCorner, s.Move, s.Reason, s.Lesson}, words.Text.IsEmpty)
}

// String is the whole story in English.
func (s Story) String() string { return words.Sentences(s.Sentences()...).String() }

// StoryOf tells what happened in a game, and then what to learn.
func StoryOf(r review.Review, v review.Verdict) Story {
	if r.Final.Played == 0 {
		return Story{Move: words.Say("No move was played, so no move was to blame.")}
	}
	if r.Measure == coach.NoMeasure {
		return Story{Move: ungradedReplay(r.Final.Rules)}
	}
	story := Story{Praise: praise(r), Move: moveSentence(r, v), Lesson: lessonSentence(r, v)}
	if count := v.NoCorner; count != nil {
		story.NoCorner = words.Count(count.Out,
			"After reaching 64, your biggest tile was in no corner for {count} move in all.",
			"After reaching 64, your biggest tile was in no corner for {count} moves in all.")
	}
	if v.TryAgainAt > 0 && v.TryAgainAt < v.Example.Number {
		// Translators: says why the button for a second try goes back further than the move that the story tells of.
		goBack := words.Say("You still had a good board at move {number}: try again from there.")
		story.GoBack = goBack.With("number", words.Number(v.TryAgainAt))
	}
	if v.Example.Reason.Flaw != review.NoFlaw && v.Event != review.LostCorner && v.Event != review.WasOutOfCorner {
		story.Reason = WhyNot(v.Example)
	}
	return story
}

func ungradedReplay(rules game.Rules) words.Text {
	if rules.Size == 4 {
		return words.Say("A replay without grades: the coach has no method for 4x4 with tiles above {tile}.").
			With("tile", words.Of(coach.MaxTile4x4))
	}
	// Translators: {size} is a board's, as in 5x5. {goal} and {largest} are tiles, such as 2048.
	sentence := words.Say("A replay without grades: the coach has no method for {size} with goal {goal}: " +
		"it knows 3x3 with goals up to {largest}, and 4x4.")
	return sentence.With("size", Size(rules)).With("goal", words.Of(rules.Goal)).With("largest", words.Of(coach.MaxGoal3x3))
}

func praise(r review.Review) words.Text {
	top := r.Final.Board.Top()
	_, autoplayed := r.Ungraded()
	switch {
	case !r.Final.Won() || r.Moves[0].TopTile >= top:
		return words.Text{}
	case 2*autoplayed > len(r.Moves):
		return words.Say("Autoplay made {tile} for you.").With("tile", words.Of(top))
	}
	return words.Say("You made {tile}: well played!").With("tile", words.Of(top))
}

func moveSentence(r review.Review, v review.Verdict) words.Text {
	move := v.Example
	var sentence words.Text
	switch isLost := r.Final.OutOfMoves() && !r.Final.Won(); {
	case v.Event == review.NoEvent:
		return faultlessSentence(r)
	case v.Event == review.WasOutOfCorner:
		// Translators: "that" is your biggest tile being out of the corners, which the sentence before has told.
		sentence = words.Say("That began at move {number}.")
	case v.Event == review.LostCorner:
		return cornerSentence(r, move)
	case v.Event == review.ThrewAway:
		// Translators: {number} is the move's number in the game, and {before} and {after} are percentages.
		sentence = words.Say("Move {number} threw the game away: your chance fell from {before} to {after}.")
	case v.Event == review.NeverRecovered && move.Number == len(r.Moves):
		sentence = words.Say("Move {number} let the next tile end the game: it cut your chance from {before} to {after}.")
	case v.Event == review.NeverRecovered:
		sentence = words.Say("At move {number} your chance fell from {before} to {after}, and was never as good again.")
	case isLost:
		sentence = words.Say(
			"No single move lost this game. The costliest was move {number}: your chance fell from {before} to {after}.")
	default:
		sentence = words.Say("Your costliest move was move {number}: your chance fell from {before} to {after}.")
	}
	return sentence.
		With("number", words.Number(move.Number)).
		With("before", chanceText(move.Measure, move.ChanceBest())).
		With("after", chanceText(move.Measure, move.ChancePlayed()))
}

func cornerSentence(r review.Review, move review.Move) words.Text {
	back := move.Number + r.MovesOut(move)
	isForGood := back > len(r.Moves)
	var sentence words.Text
	switch {
	case move.WasCornered && isForGood:
		// Translators: "it" is your biggest tile, which the sentence before has named.
		sentence = words.Say("At move {number} it left the corner with no need, and never came back.")
	case move.WasCornered:
		// Translators: "it" is your biggest tile. {back} is the number of a later move.
		sentence = words.Say("At move {number} it left the corner with no need, and was back only at move {back}.")
	case isForGood:
		// Translators: "it" is your biggest tile, which the sentence before has named.
		sentence = words.Say("It could have gone to a corner at move {number}, but stayed out to the end.")
	default:
		// Translators: "it" is your biggest tile. {back} is the number of a later move.
		sentence = words.Say("It could have gone to a corner at move {number}, but stayed out until move {back}.")
	}
	return sentence.With("number", words.Number(move.Number)).With("back", words.Number(back))
}

func faultlessSentence(r review.Review) words.Text {
	switch beyond, autoplayed := r.Ungraded(); {
	case beyond+autoplayed == len(r.Moves):
		return noneGradedSentence(r)
	case beyond+autoplayed > 0:
		return words.Count(len(r.Moves),
			"The coach graded {graded} of the {count} move, and found no mistakes.",
			"The coach graded {graded} of the {count} moves, and found no mistakes.",
		).With("graded", words.Number(len(r.Moves)-beyond-autoplayed))
	case r.Final.OutOfMoves() && !r.Final.Won():
		return words.Say("No single move lost this game: you made no mistakes.")
	}
	return words.Say("You made no mistakes.")
}

func noneGradedSentence(r review.Review) words.Text {
	switch beyond, _ := r.Ungraded(); {
	case beyond == 0:
		return words.Say("None of these moves is graded: the coach played them.")
	case r.Measure == coach.Win:
		return words.Say("None of these moves is graded: on 3x3 the coach judges only the way to {tile}.").
			With("tile", words.Of(r.Final.Rules.Goal))
	}
	return words.Say("None of these moves is graded: the coach knows no tile above 32768.")
}

// lessonSentence names the next lesson. If that is about something else than the story, it says so, and why.
func lessonSentence(r review.Review, v review.Verdict) words.Text {
	lesson, isKnown := course.For(r.Final.Rules).Lesson(v.Lesson)
	if !isKnown {
		return words.Text{}
	}
	var sentence words.Text
	switch {
	case v.IsLessonDone && !v.IsLessonAboutStory && v.Event != review.NoEvent:
		// Translators: {lesson} is the title of a lesson, which the player has done. It is not about the move just told of.
		sentence = words.Say(`Your recent play as a whole, and not that move, still calls for the lesson "{lesson}".`)
	case v.IsLessonDone:
		// Translators: {lesson} is the title of a lesson.
		sentence = words.Say(`You have done the lesson "{lesson}". Keep using it until it is a habit.`)
	case v.IsLessonAboutStory, v.IsLessonLacking && v.Event == review.NoEvent:
		sentence = words.Say(`Your next lesson is "{lesson}".`)
	case v.IsLessonLacking && v.LessonShownAt > 0:
		// Translators: {lesson} is the title of a lesson. It is not about the move just told of, but about move {number}.
		sentence = words.Say(`Your next lesson, "{lesson}", comes less from that move than from others, such as move {number}.`).
			With("number", words.Number(v.LessonShownAt))
	case v.IsLessonLacking:
		sentence = words.Say(`Your next lesson, "{lesson}", comes from your recent play as a whole, and not from that move.`)
	case v.Lesson == review.CornerHabit.Lesson():
		sentence = words.Say(`The game was too short to show your habits, so start with the first lesson, "{lesson}".`)
	default:
		sentence = words.Say(`Your habits are good, so your next lesson is "{lesson}".`)
	}
	return sentence.With("lesson", lesson.Title)
}
