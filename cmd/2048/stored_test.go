//go:build unix

package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"

	"game2048/internal/game"
	"game2048/internal/testing/termtest"
)

// everyKindOfFile has every field that holds text, in a game that is lost and has a puzzle.
func everyKindOfFile(t *testing.T) map[string]string {
	h := &home{T: t, dir: filepath.Join(t.TempDir(), "2048")}
	run := func(input string, args ...string) { h.run(input, append(args, "--data-dir", h.dir)...) }
	run(strings.Repeat("wasd", 200)+"\n", "--name", "Ann")
	run("", "puzzles")
	const start = `{"version":2,"mode":"classic","size":4,"goal":2048,"seed":"42","moves":"wddwwdas","steps":"wddwwdas",` +
		`"score":20,"counted_score":20,"top_tile":8,"started":"2026-01-01T00:00:00Z","player":"Bo",`
	files := map[string]string{
		"settings.json":    `{"version":1,"name":"Ann","earlier_names":["Bo"],"theme":"dark","keys":"qwerty"}`,
		"course.json":      `{"version":1,"passed":{"classic/corner/1":true}}`,
		"HighScores.txt":   `"Di", 5` + "\n",
		"playing/on.jsonl": start + `"id":"on"}` + "\n" + `{"steps":"w","score":20,"counted_score":20,"top_tile":8}` + "\n",
		"playing/owed.json": strings.Replace(start, "01T", "02T", 1) +
			`"id":"owed","finished":true,"owed":{"name":"Cy","table":"/","receipt":"x.tmp"}}`,
		"playing/pipe.json": strings.Replace(start, "01T", "03T", 1) + `"id":"pipe","one_off":{"name":"Cy","table":"/"}}`,
		"games/fork.json":   start + `"id":"fork","fork":"-1a2b","practice":true,"board":"2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0"}`,
		"puzzles.json": `{"version":1,"puzzles":{"a":{"rules":"classic-4x4-2048",` +
			`"board":"0,2,0,0/0,4,8,2/4,16,32,8/1024,256,128,0",` +
			`"wrong":"w","game":"fork","number":2,"tries":1,"due":"2020-01-01T00:00:00Z"}}}`,
	}
	check(filepath.WalkDir(h.dir, func(path string, _ fs.DirEntry, err error) error {
		if name := must(filepath.Rel(h.dir, path)); filepath.Ext(name) == ".json" && files[name] == "" {
			files[name] = h.file(name)
		}
		return err
	}))
	return files
}

func TestNoStoredStringReachesTheTerminalAsAControlSequence(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts the game hundreds of times")
	}
	files := everyKindOfFile(t)
	fields := map[string]bool{"": true} // for the table's names and the keys of maps
	for _, text := range files {
		for _, match := range stringAfterKey.FindAllStringSubmatch(text, -1) {
			fields[match[1]] = true
		}
	}
	for field := range fields {
		t.Run(field, func(t *testing.T) {
			h := newHome(t)
			infect := func() {
				h.ok(os.RemoveAll(h.dir))
				for name, text := range files {
					h.write(name, infected(name, text, field))
				}
			}
			inspect := func(what, output string) {
				if strings.Contains(output, "\x1b]0;EVIL") || strings.Contains(output, "\u009b") {
					t.Errorf("%s printed %q", what, output)
				}
			}
			commands := []string{
				"history", "scores", "puzzles", "learn", "review", "history --json", "scores --json", "puzzles --json",
			}
			for _, command := range commands {
				infect()
				output, _ := h.command(binary, strings.Fields(command)...).CombinedOutput()
				inspect(command, string(output))
			}
			infect()
			listsGames := regexp.MustCompile("Result|No games yet").MatchString
			isLearning := regexp.MustCompile("Puzzle|lesson 1").MatchString
			w := h.play(roomy).types("t").sees("Past games").types("d").until(listsGames)
			w.types(termtest.Esc).sees("New Game").types("z").until(isLearning).types("q")
			_ = w.Wait() // a score that waits makes it fail
			inspect("the screen", w.Output())
		})
	}
}

var stringAfterKey = regexp.MustCompile(`(?:("[a-z_]+"):\s*\[?\s*|^|\{\s*)"(?:[^"\\]|\\.)*"`)

// infected is a file's text with control sequences at the end of each string of one field.
func infected(name, text, field string) string {
	const inJSON, inText = `\u001b]0;EVIL\u0007\u009b31m`, "\x1b]0;EVIL\a\u009b31m"
	return stringAfterKey.ReplaceAllStringFunc(text, func(found string) string {
		switch {
		case stringAfterKey.FindStringSubmatch(found)[1] != field, strings.HasSuffix(found, `"version"`):
			return found
		case name == "HighScores.txt":
			return found[:len(found)-1] + inText + `"`
		}
		return found[:len(found)-1] + inJSON + `"`
	})
}

func TestNewDirectoriesAreTheirOwnersOnly(t *testing.T) {
	h := newHome(t)
	share := filepath.Join(filepath.Dir(h.dir), ".local", "share")
	h.env = append(h.env, "XDG_DATA_HOME="+share)
	h.run(lotsOfMoves+"\n", "--mode", "256")
	for _, dir := range []string{filepath.Dir(share), share, filepath.Join(share, "2048")} {
		if mode := must(os.Stat(dir)).Mode().Perm(); mode != 0o700 {
			t.Errorf("%s has mode %o", dir, mode)
		}
	}
}

func TestAConflictingCopyOfTheTableIsNamed(t *testing.T) {
	h := newHome(t)
	h.write("HighScores (conflicted copy).txt", "Ann, 5\n")
	if output := h.run("", "scores"); !strings.Contains(output, "HighScores (conflicted copy).txt") {
		t.Error(output)
	}
}

// sharedByAll makes the home a sticky directory, as /tmp is, in which any user may play.
func (h *home) sharedByAll() {
	if os.Geteuid() != 0 {
		h.Skip("only root can play as other users")
	}
	h.ok(os.Chmod(filepath.Join(h.dir, "../.."), 0o755))
	h.ok(os.Chmod(filepath.Dir(h.dir), 0o777|fs.ModeSticky))
}

func (h *home) commandAs(user uint32, input string, args ...string) *exec.Cmd {
	cmd := h.command(binary, args...)
	cmd.Stdin = strings.NewReader(input)
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: user, Gid: user}}
	return cmd
}

func TestManyUsersAddToAnotherUsersTableInAStickyDirectory(t *testing.T) {
	h := newHome(t)
	h.sharedByAll()
	table := filepath.Join(filepath.Dir(h.dir), "table.txt")
	h.ok(os.WriteFile(table, []byte("root, 1\n"), 0o644))
	h.ok(os.Chmod(table, 0o666))
	var users sync.WaitGroup
	for user := range uint32(12) {
		users.Go(func() {
			ownDir := h.dir + string(rune('a'+user))
			flags := []string{"--mode", "256", "--name", "ann", "--scores", table, "--data-dir", ownDir}
			cmd := h.commandAs(2000+user, lotsOfMoves+"\n", flags...)
			if output, err := cmd.CombinedOutput(); err != nil {
				t.Errorf("%v: %s", err, output[max(len(output)-300, 0):])
			}
		})
	}
	users.Wait()
	if text := h.file("../table.txt"); strings.Count(text, "ann, ") != 12 {
		t.Errorf("the table is %q", text)
	}
}

func TestRenameKeepsATablesOwnersOrIsRefused(t *testing.T) {
	const player, before, after = 2000, "Annn, 900\nBo, 8\n", "Ann, 900\nBo, 8\n"
	for name, c := range map[string]struct {
		user, owner, group uint32
		want               string
	}{
		"the player's own":     {user: player, owner: player, group: player, want: after},
		"another user's":       {user: player, owner: 2001, group: player, want: before},
		"another group's":      {user: player, owner: player, group: 2001, want: before},
		"another's, from root": {user: 0, owner: 2001, group: 2001, want: after},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			h.sharedByAll()
			table := filepath.Join(filepath.Dir(h.dir), "table.txt")
			h.write("../table.txt", before)
			h.ok(errors.Join(os.Chmod(table, 0o666), os.Chown(table, int(c.owner), int(c.group))))
			cmd := h.commandAs(c.user, "", "--scores", table)
			cmd.Stdin = nil
			w := h.start(usual, cmd).sees("Best").types("t").sees("Annn").types("eAnn" + termtest.Enter)
			if c.want == before {
				w.sees("Not renamed", "Edit the")
			} else {
				w.misses("Annn").sees("Rename")
			}
			w.quits()
			info := must(os.Stat(table))
			stat := info.Sys().(*syscall.Stat_t)
			if h.file("../table.txt") != c.want || stat.Uid != c.owner || stat.Gid != c.group || info.Mode().Perm() != 0o666 {
				t.Errorf("%q, with %+v", h.file("../table.txt"), stat)
			}
		})
	}
}

func TestALaterEndingIsAddedToATableThatCannotBeReplaced(t *testing.T) {
	h := newHome(t)
	h.sharedByAll()
	table := filepath.Join(filepath.Dir(h.dir), "table.txt")
	h.write("../table.txt", "Ann, 20\n")
	h.ok(errors.Join(os.Chmod(table, 0o666), os.Chown(table, 2001, 2001)))
	h.write("playing/known.json", fmt.Sprintf(`{"version":2,"id":"known","mode":"256","size":3,"goal":256,"seed":"431369",
		"moves":"awwddwwsadswadawwadsadwsdad","counted_score":124,"finished":true,
		"row":{"name":"Ann","score":20},"owed":{"name":"Ann","table":%q}}`, table))
	for _, name := range []string{".", "playing", "playing/known.json"} {
		h.ok(os.Chown(filepath.Join(h.dir, name), 2000, 2000))
	}
	h.ok(h.commandAs(2000, "", "scores").Run())
	if got := h.file("../table.txt"); got != "Ann, 20\nAnn, 124\n" {
		t.Errorf("the table is %q", got)
	}
}

func TestALockThatRootLeftStopsNobody(t *testing.T) {
	h := newHome(t)
	h.sharedByAll()
	h.inProgress("known", game.Record{Rules: game.Classic.Rules(), Seed: 42})
	h.write("locks/known.lock", "")
	for _, name := range []string{".", "locks", "playing", "playing/known.json"} {
		h.ok(os.Chown(filepath.Join(h.dir, name), 2000, 2000))
	}
	cmd := h.commandAs(2000, "")
	cmd.Stdin = nil
	h.start(usual, cmd).sees("Best").types("wd").sees("Move 2").quits()
	if games := h.history(); len(games) != 1 || games[0].Moves != "wd" {
		t.Errorf("%+v", games)
	}
}
