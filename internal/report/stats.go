package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/library"
	"game2048/internal/review"
	"game2048/internal/stats"
	"game2048/internal/words"
)

// LeftOut says which games the results ignore.
var LeftOut = words.Say("Left out are practice, unfinished games, and games with help before a win.")

// SkillName names a bar of the progress page in a few words.
func SkillName(skill review.Skill) words.Text {
	if len(skill.Habits) > 1 {
		// Translators: two habits on one bar, building a chain and looking ahead. At most 22 cells.
		return words.Say("Chain, looking ahead")
	}
	return HabitName(skill.Habits[0])
}

// SkillMeaning says what lowers a bar of the progress page.
func SkillMeaning(skill review.Skill) words.Text {
	if len(skill.Habits) > 1 {
		// Translators: under a habit's bar, which is what falls. Best within 74 cells.
		return words.Say("Falls when a messy chain or a missed merge costs you.")
	}
	return habitMeanings[skill.Habits[0]]
}

var habitMeanings = map[review.Habit]words.Text{
	// Translators: under a habit's bar, which is what falls. Best within 74 cells.
	review.CornerHabit: words.Say("Falls if you often choose to leave your biggest tile in no corner."),
	// Translators: under a habit's bar, which is what falls. Best within 74 cells.
	review.ChainHabit: words.Say("Falls when a messy chain costs you."),
	// Translators: under a habit's bar, which is what falls. Best within 74 cells.
	review.AheadHabit: words.Say("Falls when a missed merge costs you."),
	// Translators: under a habit's bar, which is what falls. Best within 74 cells.
	review.RoomHabit: words.Say("Falls when a crowded board costs you."),
	// Translators: under a habit's bar, which is what falls. Best within 74 cells.
	review.RecoverHabit: words.Say("Falls while your biggest tile is in no corner, even if it was forced out."),
}

// HabitName names a habit in a few words.
func HabitName(habit review.Habit) words.Text { return habitNames[habit] }

var habitNames = map[review.Habit]words.Text{
	// Translators: the name of a good habit. At most 22 cells.
	review.CornerHabit: words.Say("Keeping a corner"),
	// Translators: the name of a good habit. At most 22 cells.
	review.ChainHabit: words.Say("Building a chain"),
	// Translators: the name of a good habit. At most 22 cells.
	review.AheadHabit: words.Say("Looking ahead"),
	// Translators: the name of a good habit. At most 22 cells.
	review.RoomHabit: words.Say("Making room"),
	// Translators: the name of a good habit. At most 22 cells.
	review.RecoverHabit: words.Say("Regaining a corner"),
}

func skillList(heading string, skills []review.Skill) []string {
	lines := []string{"", fmt.Sprintf("%s (%s is a pass):", heading, Percent(review.PassMark))}
	for _, skill := range skills {
		lines = append(lines, fmt.Sprintf("%6s  %s", Percent(skill.Level), SkillName(skill)))
	}
	return lines
}

// Improvement praises a habit that the player has gained. It is empty if there is none.
func Improvement(advice library.Advice) words.Text {
	before, now, found := advice.Recent.Improved(advice.Earlier)
	if !found {
		return words.Text{}
	}
	// Translators: {habit} is a name such as "Making room". {before} and {now} are percentages.
	return words.Say("{habit}: up from {before} to {now}. Well done!").With("habit", SkillName(now)).
		With("before", words.Verbatim(Percent(before.Level))).With("now", words.Verbatim(Percent(now.Level)))
}

// Results is the statistics of whole games, as text.
func Results(rules game.Rules, s stats.Stats) []string {
	const longestBar = 40
	lines := []string{
		fmt.Sprintf("Rules: %v", rules),
		fmt.Sprintf("Games: %d   Wins: %d   Best: %d   Mean score: %.1f", len(s.Games), s.Wins, s.Best, stats.MeanScore(s.Games)),
	}
	if len(s.Games) == 0 {
		lines = []string{fmt.Sprintf("No games yet for %v. Finish one, and it will be summed up here.", rules)}
	}
	if s.AssistedWins > 0 {
		lines = append(lines, fmt.Sprintf("Wins with help: %d", s.AssistedWins))
	}
	lines = append(lines, LeftOut.String())
	if len(s.Games) > 0 {
		lines = append(lines, "", "   Tile  Reached  Fastest  Games that ended there")
	}
	for _, tile := range slices.Backward(slices.Sorted(maps.Keys(s.TopTiles))) {
		count := s.TopTiles[tile]
		fastest := ""
		if split, isTimed := s.Fastest[tile]; isTimed {
			fastest = Clock(split)
		}
		bar := strings.Repeat("#", max(longestBar*count/len(s.Games), 1))
		lines = append(lines, fmt.Sprintf("%7v  %7s  %7s  %s %d", tile, Percent(s.Reached(tile)), fastest, bar, count))
	}
	return lines
}

// Progress is the player's habits and next lesson, as text. command is what to type to open that lesson.
func Progress(rules game.Rules, advice library.Advice, accuracy *float64, command string) (lines []string) {
	if accuracy != nil {
		lines = append(lines, "", "Accuracy in your last games: "+Percent(*accuracy/100))
	}
	if skills := advice.Skills(); skills != nil {
		lines = append(lines, skillList("Habits in your last games", skills)...)
	}
	if praise := Improvement(advice); !praise.IsEmpty() {
		lines = append(lines, praise.String())
	}
	if lesson, isKnown := course.For(rules).Lesson(advice.Lesson); isKnown {
		lines = append(lines, "", fmt.Sprintf("Your next lesson is %q: %s", lesson.Title, command))
	}
	return lines
}
