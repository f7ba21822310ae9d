package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/library"
	"game2048/internal/plaintext"
	"game2048/internal/review"
	"game2048/internal/stats"
)

// LeftOut says which games the results ignore.
const LeftOut = "The results leave out practice, unfinished games, and games with help before a win."

// SkillName names a bar of the progress page in a few words.
func SkillName(skill review.Skill) string {
	if len(skill.Habits) > 1 {
		return "Chain, looking ahead"
	}
	return HabitName(skill.Habits[0])
}

// HabitName names a habit in a few words.
func HabitName(habit review.Habit) string { return habitNames[habit] }

var habitNames = map[review.Habit]string{
	review.CornerHabit:  "Keeping a corner",
	review.ChainHabit:   "Building a chain",
	review.AheadHabit:   "Looking ahead",
	review.RoomHabit:    "Making room",
	review.RecoverHabit: "Regaining a corner",
}

func skillList(heading string, skills []review.Skill) []string {
	lines := []string{"", fmt.Sprintf("%s (%s is a pass):", heading, Percent(review.PassMark))}
	for _, skill := range skills {
		lines = append(lines, fmt.Sprintf("%6s  %s", Percent(skill.Level), SkillName(skill)))
	}
	return lines
}

// Improvement praises a habit that the player has gained. It is empty if there is none.
func Improvement(advice library.Advice) string {
	before, now, found := advice.Recent.Improved(advice.Earlier)
	if !found {
		return ""
	}
	return plaintext.Fill("{habit}: up from {before} to {now}. Well done!",
		plaintext.Places{"habit": SkillName(now), "before": Percent(before.Level), "now": Percent(now.Level)})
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
	lines = append(lines, LeftOut)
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
	if praise := Improvement(advice); praise != "" {
		lines = append(lines, praise)
	}
	if lesson, isKnown := course.For(rules).Lesson(advice.Lesson); isKnown {
		lines = append(lines, "", fmt.Sprintf("Your next lesson is %q: %s", lesson.Title, command))
	}
	return lines
}
