package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/highscores"
	"game2048/internal/library"
	"game2048/internal/plaintext"
	"game2048/internal/report"
	"game2048/internal/session"
	"game2048/internal/store"
	"game2048/internal/tui/theme"
	"game2048/internal/words"
)

// call is one run of a command that needs the player's files.
type call struct {
	*cobra.Command
	// start has the rules, and the seed and board if the flags give them.
	start   game.Record
	profile *session.Profile
	coach   *coach.Coach
	library *library.Library
	// close may be called early. It returns the games that could not be saved.
	close func() []store.Game
	// language is English, until the full screen has ended in another. What is printed after that keeps to it.
	language *words.Language
}

func (c call) say(to io.Writer, text words.Text) { fmt.Fprintln(to, c.language.Translate(text)) }

// withProfile opens the player's files around a command. However the command ends,
// even in a panic, the files are saved, and any trouble with them is reported.
func (o *options) withProfile(body func(call) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, _ []string) (err error) {
		start, err := o.start()
		if err != nil {
			return err
		}
		for flag, value := range map[string]*string{"theme": &o.theme, "keys": &o.keys, "lang": &o.lang, "name": &o.name} {
			if cmd.Flag(flag).Hidden { // a flag that does nothing here is ignored, whatever its value
				*value = ""
			}
		}
		config, err := o.config(start.Rules)
		if err != nil {
			return err
		}
		c := call{Command: cmd, start: start, profile: session.Open(config), coach: o.coach(), language: new(words.Language)}
		c.library = library.New(c.profile.Store(), c.coach).Snapshot()
		c.close = sync.OnceValue(c.profile.Close)
		defer c.coach.SaveCache()
		defer func() { err = cmp.Or(c.finish(), err) }()
		o.rememberChoices(c.profile)
		if !o.fullScreen() || cmd.HasParent() { // enter any scores that a killed process left, so that the output has them
			c.profile.Flush()
		}
		return body(c)
	}
}

func (o *options) rememberChoices(profile *session.Profile) {
	if o.theme != "" {
		profile.RememberTheme(o.theme)
	}
	if o.keys != "" {
		profile.RememberKeys(o.keys)
	}
	if o.lang != "" {
		profile.RememberLanguage(o.lang)
	}
}

// finish fails if a game that was played is not on disk.
func (c call) finish() error {
	unsaved := c.close()
	notices := c.profile.Notices()
	if failure := c.profile.Failure(); failure != nil {
		notices = append(notices, failure)
	}
	for _, notice := range notices {
		c.say(c.ErrOrStderr(), report.Notice(notice))
	}
	if c.profile.Current() == nil { // any other game was only being tidied, and is still on disk
		unsaved = slices.DeleteFunc(unsaved, func(g store.Game) bool { return !g.SecondTry })
	}
	unsaved = slices.DeleteFunc(unsaved, func(g store.Game) bool { return len(g.Steps) == 0 }) // they have nothing to lose
	if len(unsaved) == 0 {
		return nil
	}
	for _, g := range unsaved {
		c.say(c.ErrOrStderr(), report.WayToReplay(g.Record, g.Score))
	}
	return errors.New("the game could not be saved")
}

func (o *options) coach() *coach.Coach {
	if o.dataDir != "" {
		return coach.WithCache(filepath.Join(o.dataPath(), "cache"))
	}
	return coach.WithCache(filepath.Join(xdg.CacheHome, "2048"))
}

func (o *options) config(rules game.Rules) (session.Config, error) {
	config := session.Config{Clock: time.Now, Seeds: session.RandomSeed}
	var err error
	config.Name, err = highscores.Name(o.name)
	if err != nil {
		return config, usagef("--name: %w", err)
	}
	if o.theme != "" && theme.Named(o.theme) == nil {
		return config, unknown("theme", o.theme, theme.Names())
	}
	o.keys = strings.ToLower(o.keys)
	if o.keys != "" && !slices.Contains(keyboards, o.keys) {
		return config, unknown("keyboard", o.keys, keyboards)
	}
	o.lang = strings.ToLower(o.lang)
	if o.lang != "" && !words.Code(o.lang).IsKnown() {
		return config, usagef("--lang %.40q is not accepted: use %s", o.lang, plaintext.List(languages(), "or"))
	}
	// Make the paths absolute: they are shown to the player, and the table's may be stored with a game.
	config.DataDir, err = filepath.Abs(o.dataPath())
	if err != nil || o.scores == "" {
		return config, err
	}
	table, err := filepath.Abs(expandHome(o.scores))
	config.Tables = map[game.Rules]string{rules: table}
	return config, err
}
