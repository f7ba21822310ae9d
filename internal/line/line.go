// Package line plays a game in lines of plain text, for pipes, scripts, screen
// readers and terminals that can do no more.
package line

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"strings"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/highscores"
	"game2048/internal/plaintext"
	"game2048/internal/report"
	"game2048/internal/review"
	"game2048/internal/session"
)

const accepted = "Type w, a, s or d (up, left, down, right), undo, hint, guide, help or quit, then Enter."

// Options are what line mode plays with.
type Options struct {
	Profile *session.Profile
	Coach   *coach.Coach
	In      *os.File
	// Out takes the game, and Err takes warnings about files.
	Out, Err io.Writer
	// Interactive is set if a person types the input, and can come back later.
	Interactive bool
	AskName     bool
	// Guided starts with the guide on.
	Guided bool
}

type dialogue struct {
	Options
	session *session.Session
	// held is the move that the guide has just held back, or nil.
	held *game.Direction
	in   *input
	out  *bufio.Writer
	// failing is set while saving fails, so that the failure is reported only once.
	failing bool
}

// Play plays the player's current game until the game ends, the input ends or ctx is done.
func Play(ctx context.Context, options Options) error {
	d := &dialogue{
		Options: options, session: options.Profile.Current(),
		in: newInput(options.In), out: bufio.NewWriter(options.Out),
	}
	d.printNotices()
	if d.Interactive {
		d.printf("%s: join the tiles to reach %v.\n%s\n", d.session.Rules().Title(), d.session.Rules().Goal, accepted)
	}
	if d.session.IsSecondTry() {
		d.printf("Type back to leave this second try for your real game.\n")
	}
	d.printBoard()
	d.announce(d.session.Rules().StopsAtGoal() && d.session.State().Won())

	var err error
	switch {
	case d.session.Finished():
	case d.session.Guided():
		d.printf("%s.\n", report.Guide(true))
	case d.Guided:
		if !d.session.HasStake() { // with no points to lose, --guide counts as agreeing to help
			d.session.Assist()
		}
		err = d.carryOut(ctx, "guide")
	}
	for err == nil && !d.session.Finished() {
		var text string
		text, err = d.read(ctx)
		if err == nil {
			err = d.carryOut(ctx, strings.ToLower(text))
		}
	}
	if !d.Interactive {
		d.session.Finish()
	}
	if d.session.Finished() {
		d.conclude(ctx)
	}
	d.printNotices()
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return errors.Join(err, d.out.Flush())
}

func (d *dialogue) read(ctx context.Context) (string, error) {
	d.printNotices()
	if err := d.out.Flush(); err != nil {
		return "", err
	}
	return d.in.next(ctx)
}

// carryOut returns io.EOF if the player leaves.
func (d *dialogue) carryOut(ctx context.Context, text string) error {
	switch text {
	case "q":
		return io.EOF
	case "quit":
		d.session.Finish()
	case "help", "?":
		d.printHelp()
	case "back":
		d.leaveSecondTry()
	case "undo":
		if !d.session.CanUndo() {
			d.printf("Nothing to undo.\n")
			return nil
		}
		return d.withAssistance(ctx, func() {
			d.session = d.session.Undo()
			d.held = nil
			d.printBoard()
		})
	case "hint":
		return d.withCoach(ctx, func() { d.printHint(ctx) })
	case "guide":
		return d.withCoach(ctx, d.toggleGuide)
	default:
		moves, ok := parseMoves(text)
		if !ok {
			d.printf("%s\n", accepted)
		}
		d.play(ctx, moves)
	}
	return nil
}

func (d *dialogue) leaveSecondTry() {
	if !d.session.IsSecondTry() {
		d.printf("%s\n", accepted)
		return
	}
	d.session = d.Profile.Play(d.Profile.FindAfterPractice(d.session.Rules()))
	d.held = nil
	d.printNotices()
	d.printBoard()
}

func (d *dialogue) toggleGuide() {
	d.session.SetGuided(!d.session.Guided())
	if !d.Guided { // --guide is given anew at each start, but the player's own choice must outlast this one
		d.session.Keep()
	}
	d.held = nil
	d.printf("%s.\n", report.Guide(d.session.Guided()))
}

// isHeld asks the guide, if it is on, and says why it holds a move back.
func (d *dialogue) isHeld(ctx context.Context, direction game.Direction) bool {
	insists := d.held != nil && *d.held == direction
	if !d.session.Guided() || !d.session.State().Board.Allows(direction) {
		return false
	}
	d.held = nil
	if insists {
		return false
	}
	move, isHeld := review.Guide{Coach: d.Coach, Aim: d.session.Aim()}.Hold(ctx, d.session.State(), direction)
	if isHeld {
		d.held = &direction
		d.printf("Held: %s The same move again plays it.\n", report.Why(move))
	}
	return isHeld || ctx.Err() != nil
}

func (d *dialogue) play(ctx context.Context, moves game.Moves) {
	for _, direction := range moves {
		if d.session.Finished() || d.isHeld(ctx, direction) {
			return
		}
		outcome := d.session.Move(direction)
		if !outcome.Moved {
			d.printf("Can't move %v.\n", direction)
			continue
		}
		d.printBoard()
		d.announce(outcome.JustWon)
	}
}

// withCoach is withAssistance, but does not ask if the coach can't judge this board.
func (d *dialogue) withCoach(ctx context.Context, help func()) error {
	if err := coach.Check(d.session.Rules(), d.session.State().Board); err != nil {
		d.printf("%s.\n", plaintext.Sentence(err.Error()))
		return nil
	}
	return d.withAssistance(ctx, help)
}

// withAssistance asks before the game's first help. An answer that is neither yes nor
// no declines, and is taken as the next command.
func (d *dialogue) withAssistance(ctx context.Context, help func()) error {
	if d.session.NeedsConsent() {
		d.printf("This makes the game assisted. %s Go on? (y/n)\n", report.AssistanceQuestion(d.session.CountedScore()))
		answer, err := d.read(ctx)
		for answer == "" && err == nil {
			answer, err = d.read(ctx)
		}
		if err != nil {
			return err
		}
		answer = strings.ToLower(answer)
		switch answer {
		case "y", "yes":
		case "n", "no":
			return nil
		default:
			return d.carryOut(ctx, answer)
		}
	}
	d.session.Assist()
	help()
	return nil
}

func (d *dialogue) conclude(ctx context.Context) {
	s := d.session
	d.printf("Final score: %d\n", s.State().Score)
	if s.HasUncountedPoints() {
		d.printf("Counted score: %d (assisted)\n", s.CountedScore())
	}
	score, hasPlace := s.RankedScore()
	if table, ok := d.Profile.TableOrWarning(s.Rules()); ok && hasPlace {
		d.printf("Place: %v\n", table.Place(int64(score)))
	}
	if s.Practice() {
		d.printf("A practice game does not enter the table.\n")
	}
	if !s.NeedsName() {
		return
	}
	if d.AskName {
		s.SetName(d.askName(ctx))
	}
	s.Enter()
	if !d.Interactive {
		return
	}
	d.Profile.Flush()
	if _, entered := s.Submission().Place(); entered {
		d.printf("Entered as %s in %s\n", s.Name(), plaintext.Clean(d.Profile.TablePath(s.Rules())))
	}
}

// askName returns an empty name to keep the default.
func (d *dialogue) askName(ctx context.Context) string {
	d.in.dropTypedAhead()
	previous := ""
	for {
		d.printf("Your name [%s]: ", d.session.Name())
		typed, err := d.read(ctx)
		if err != nil {
			d.printf("\n")
			return ""
		}
		name, err := highscores.Name(typed)
		switch {
		case strings.EqualFold(typed, "quit"), typed != "" && strings.Trim(typed, "qQ") == "":
			return ""
		case isMove(typed) && len(typed) == 1:
			d.printf("The game is over. Type a name, or just Enter.\n")
		case isMove(typed) && typed == strings.ToLower(typed) && typed != previous: // "Ada" is a name, "ada" may be moves
			d.printf("The game is over. If %s is your name, type it again.\n", name)
		case err != nil:
			d.printf("%s.\n", plaintext.Sentence(err.Error()))
		default:
			return name
		}
		previous = typed
	}
}

func isMove(typed string) bool {
	moves, _ := parseMoves(strings.ToLower(typed))
	return len(moves) > 0
}
