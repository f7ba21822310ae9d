package tui

import (
	"fmt"
	"image"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/tui/screens"
	"game2048/internal/words"
)

// madeUpLanguage has every text of the template in full-width letters. So each is twice as long, and has no ASCII letter.
var madeUpLanguage = sync.OnceValue(func() words.Language {
	template := string(must(os.ReadFile("../words/catalogues/template.pot")))
	header, messages, _ := strings.Cut(strings.ReplaceAll(template, "\r", ""), "\n\n")
	singular := regexp.MustCompile(`msgid (".*")\nmsgstr ""`)
	plural := regexp.MustCompile(`msgid (".*")\nmsgid_plural (".*")\nmsgstr\[0\] ""\nmsgstr\[1\] ""`)
	messages = singular.ReplaceAllStringFunc(messages, func(message string) string {
		english := singular.FindStringSubmatch(message)[1]
		return fmt.Sprintf("msgid %s\nmsgstr %s", english, widen(english))
	})
	messages = plural.ReplaceAllStringFunc(messages, func(message string) string {
		forms := plural.FindStringSubmatch(message)
		one, other := forms[1], forms[2]
		return fmt.Sprintf("msgid %s\nmsgid_plural %s\nmsgstr[0] %s\nmsgstr[1] %s", one, other, widen(one), widen(other))
	})
	return words.Parse("xx", []byte(header+"\n\n"+messages))
})

var placeEscapeOrLetter = regexp.MustCompile(`\{\w+\}|\\.|[A-Za-z]`)

func widen(quoted string) string {
	return placeEscapeOrLetter.ReplaceAllStringFunc(quoted, func(found string) string {
		if len(found) > 1 {
			return found
		}
		return string(rune(found[0]) - 'A' + 'Ａ')
	})
}

func TestEveryWordOnScreenComesFromTheCatalogue(t *testing.T) {
	skipIfShort(t)
	for name, reach := range everyScreen() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			reach(newRig(t)).checkWordsComeFromTheCatalogue()
		})
	}
	for _, rules := range []game.Rules{classic, game.Refreshing.Rules()} {
		for _, lesson := range course.For(rules).Lessons {
			t.Run(fmt.Sprint(rules.Mode, "-", lesson.ID), func(t *testing.T) {
				t.Parallel()
				r := newRig(t).inALesson(rules, lesson)
				r.walksThrough(lesson, r.checkWordsComeFromTheCatalogue)
			})
		}
	}
}

func TestAWordThatIsNotFromTheCatalogueIsFound(t *testing.T) {
	r := newRig(t).resuming(classic)
	r.app.remark(words.Verbatim("Not translated, pat"))
	got := r.drawnIn(madeUpLanguage(), trueColor, usualWindow).strayWords()
	if !slices.Equal(got, []string{"Not", "translated"}) {
		t.Error(got)
	}
}

// checkWordsComeFromTheCatalogue looks at each kind of layout, and last at a window too small for any, which puts a hint away.
func (r *rig) checkWordsComeFromTheCatalogue() {
	r.Helper()
	for _, size := range []image.Point{{40, 12}, {60, 24}, {80, 24}, {160, 50}, {39, 12}} {
		if stray := r.drawnIn(madeUpLanguage(), trueColor, size).strayWords(); len(stray) > 0 {
			r.Errorf("at %v, %q are not from the catalogue:\n%s", size, stray, r.text())
			break
		}
	}
	r.drawnIn(words.Language{}, trueColor, usualWindow)
}

var (
	// sameInAnyLanguage matches the game's title, the names of the tests' players, a board's size, a tile in thousands,
	// and the sign that leads to English.
	sameInAnyLanguage = regexp.MustCompile(`Refreshing Game|Zoë|\b(pat|Bo|Nina|\d+x\d+|\d+k|EN)\b`)
	keyName           = regexp.MustCompile(`(?i)^([a-z]|enter|esc|tab|space|ctrl|home|end|pgup|pgdn)$`)
	asciiWord         = regexp.MustCompile(`[A-Za-z]+`)
)

// strayWords are those in ASCII letters that have no right to be. It reads the texts that the frame was given, as they
// are whole even where the screen cuts them, and then the screen, for any word that took another way there.
func (r *rig) strayWords() (stray []string) {
	f := &r.app.frame
	var given, suspect strings.Builder
	for _, text := range f.Trace.Said {
		said := f.Language.Translate(text)
		fmt.Fprintln(&given, said)
		if !r.isUntranslatable(said) {
			fmt.Fprintln(&suspect, strings.ReplaceAll(said, r.tablePath(), " "))
		}
	}
	for _, word := range asciiWord.FindAllString(sameInAnyLanguage.ReplaceAllString(r.text(), " "), -1) {
		if !strings.Contains(given.String(), word) {
			fmt.Fprintln(&suspect, word)
		}
	}
	stray = asciiWord.FindAllString(sameInAnyLanguage.ReplaceAllString(suspect.String(), " "), -1)
	slices.Sort(stray)
	return slices.DeleteFunc(slices.Compact(stray), keyName.MatchString)
}

func (r *rig) tablePath() string { return r.player.TablePath(r.app.top().rules) }

// isUntranslatable reports a part of the table's path, a part of a share card, or a language's name for itself.
func (r *rig) isUntranslatable(said string) bool {
	_, isSharing := r.app.top().opener.(screens.OpenShare)
	isOfCard := isSharing && strings.Contains(r.app.result.Printed.String(), said)
	isOfPath := strings.Contains(r.tablePath(), strings.TrimPrefix(said, "…"))
	return isOfCard || isOfPath || slices.Contains(languageNames(), said)
}

var languageNames = sync.OnceValue(func() (names []string) {
	for _, code := range words.Codes() {
		names = append(names, code.About().Name)
	}
	return names
})
