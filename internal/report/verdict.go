package report

import (
	"fmt"
	"slices"

	"game2048/internal/coach"
	"game2048/internal/course"
	"game2048/internal/plaintext"
	"game2048/internal/review"
)

// Story is a verdict in sentences, any of which may be empty. It never names a better move, which the player may want to find.
type Story struct {
	Praise, NoCorner string
	// Move says what happened at the story's move, and Reason what was wrong with it.
	Move, Reason string
	Lesson       string
}

// Sentences are those that the story has, in order.
func (s Story) Sentences() []string {
	all := []string{s.Praise, s.NoCorner, s.Move, s.Reason, s.Lesson}
	return slices.DeleteFunc(all, func(sentence string) bool { return sentence == "" })
}

// StoryOf tells what happened in a game, and then what to learn.
func StoryOf(r review.Review, v review.Verdict) Story {
	if r.Final.Played == 0 {
		return Story{Move: "No move was played, so no move was to blame."}
	}
	if r.Measure == coach.NoMeasure {
		return Story{Move: "A replay without grades: " + coach.NoMethodError{Rules: r.Final.Rules}.Error() + "."}
	}
	story := Story{Praise: praise(r), Move: moveSentence(r, v), Lesson: lessonSentence(r, v)}
	if count := v.NoCorner; count != nil {
		places := plaintext.Places{
			"number": fmt.Sprint(count.FromMove), "out": fmt.Sprint(count.Out), "moves": fmt.Sprint(count.Moves),
		}
		story.NoCorner = plaintext.Fill("From move {number} on, your biggest tile was out of the corner for {out} of {moves} moves.", places)
	}
	if v.Example.Reason.Flaw != review.NoFlaw && v.Event != review.LostCorner && v.Event != review.WasOutOfCorner {
		story.Reason = WhyNot(v.Example)
	}
	return story
}

func praise(r review.Review) string {
	top := r.Final.Board.Top()
	_, autoplayed := r.Ungraded()
	switch {
	case !r.Final.Won() || r.Moves[0].TopTile >= top:
		return ""
	case 2*autoplayed > len(r.Moves):
		return fmt.Sprintf("Autoplay made %v for you.", top)
	}
	return fmt.Sprintf("You made %v: well played!", top)
}

func moveSentence(r review.Review, v review.Verdict) string {
	move := v.Example
	var sentence string
	switch isLost := r.Final.OutOfMoves() && !r.Final.Won(); {
	case v.Event == review.NoEvent:
		return faultlessSentence(r)
	case v.Event == review.WasOutOfCorner: // the count has named its move
		return ""
	case v.Event == review.LostCorner:
		return cornerSentence(r, move)
	case v.Event == review.ThrewAway:
		sentence = "Move {number} threw the game away: your chance fell from {before} to {after}."
	case v.Event == review.NeverRecovered:
		sentence = "At move {number} your chance fell from {before} to {after}, and was never as good again."
	case isLost:
		sentence = "No single move lost this game. The costliest was move {number}: your chance fell from {before} to {after}."
	default:
		sentence = "Your costliest move was move {number}: your chance fell from {before} to {after}."
	}
	return plaintext.Fill(sentence, plaintext.Places{
		"number": fmt.Sprint(move.Number),
		"before": PercentIn(move.Measure, move.ChanceBest()),
		"after":  PercentIn(move.Measure, move.ChancePlayed()),
	})
}

func cornerSentence(r review.Review, move review.Move) string {
	back := move.Number + r.MovesOut(move)
	isForGood := back > len(r.Moves)
	var sentence string
	switch {
	case move.WasCornered && isForGood:
		sentence = "At move {number} it left the corner with no need, and never came back."
	case move.WasCornered:
		sentence = "At move {number} it left the corner with no need, and was back only at move {back}."
	case isForGood:
		sentence = "Move {number} could have put it in a corner, and no later move did."
	default:
		sentence = "Move {number} could have put it in a corner, but it got there only at move {back}."
	}
	return plaintext.Fill(sentence, plaintext.Places{"number": fmt.Sprint(move.Number), "back": fmt.Sprint(back)})
}

func faultlessSentence(r review.Review) string {
	switch beyond, autoplayed := r.Ungraded(); {
	case beyond+autoplayed == len(r.Moves):
		return "None of these moves is graded: " + whyUngraded(r) + "."
	case beyond+autoplayed > 0:
		graded := len(r.Moves) - beyond - autoplayed
		return fmt.Sprintf("The coach graded %d of the %s, and found no mistakes.", graded, moves(len(r.Moves)))
	case r.Final.OutOfMoves() && !r.Final.Won():
		return "No single move lost this game: you made no mistakes."
	}
	return "You made no mistakes."
}

func whyUngraded(r review.Review) string {
	switch beyond, _ := r.Ungraded(); {
	case beyond == 0:
		return "the coach played them"
	case r.Measure == coach.Win:
		return fmt.Sprintf("on 3x3 the coach judges only the way to %v", r.Final.Rules.Goal)
	}
	return "the coach knows no tile above 32768"
}

// lessonSentence names the next lesson. If that is about something else than the story, it says so, and why.
func lessonSentence(r review.Review, v review.Verdict) string {
	lesson, isKnown := course.For(r.Final.Rules).Lesson(v.Lesson)
	if !isKnown {
		return ""
	}
	places := plaintext.Places{"lesson": lesson.Title, "mark": Percent(review.PassMark)}
	var sentence string
	switch {
	case v.IsLessonDone:
		sentence = `You have done the lesson "{lesson}": now use it in a game.`
	case v.IsLessonAboutStory:
		sentence = `Your next lesson is about this: "{lesson}".`
	case v.Lacking != nil:
		sentence = `Your next lesson, "{lesson}", is about something else: that habit is at {level}, and {mark} is a pass.`
		places["level"] = Percent(v.Lacking.Level)
	case v.Lesson == review.CornerHabit.Lesson():
		sentence = `The game was too short to show your habits, so start with the first lesson, "{lesson}".`
	default:
		sentence = `Your habits are good, so your next lesson is "{lesson}".`
	}
	return plaintext.Fill(sentence, places)
}

func moves(count int) string { return plaintext.Count(count, "move", "moves") }
