package report

import (
	"flag"
	"regexp"
	"slices"
	"strings"
	"testing"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/review"
)

var claimGames = flag.Int("claim-games", 8, "how many games of each mode have their hints and reasons checked")

func classicState(board string) game.State {
	return game.State{Rules: game.Classic.Rules(), Board: must(game.ParseBoard(board))}
}

// rareBoards call for sentences that a few games may not.
var rareBoards = []string{
	"8192,4096,2048,1024/64,128,256,512/32,16,8,2/2,4,0,0",
	"1024,1024,8,2/4,16,2,0/2,0,0,0/0,0,0,0",
	"128,64,32,16/4,8,2,0/2,128,128,4/4,2,0,0",
	"256,128,64,16/0,2,8,16/0,2,0,4/0,0,0,0",
	"256,4,2,4/32,8,16,4/8,2,4,0/2,64,0,0",
	"512,8,64,256/16,128,1024,32/64,256,8,128/128,32,512,0",
	"64,256,256,0/4,32,4,0/2,8,0,2/2,0,0,0",
	"0,4,16,512/0,8,32,64/0,8,64,32/0,2,4,16",
	"512,256,128,32/4,16,64,16/2,4,8,4/0,0,0,0",
	"4,16,8,2/2,8,32,64/16,128,256,1024/2,0,2,0",
	"0,0,0,0/2,0,0,4/0,0,4,16/0,8,64,512",
	"8,2,8,4/32,128,128,2/0,2,256,512/0,0,0,0",
	"0,2,4,16/0,0,8,64/4,2,64,4/4,64,128,512",
	"0,0,2,8/0,2,32,2/64,32,8,16/8,4,16,8",
	"512,8,64,32/32,64,64,8/2,8,4,8/0,0,2,0",
	"8,4,2,0/32,4,2,0/32,128,8,4/128,128,8,2",
	"0,0,0,0/4,16,2,0/64,128,8,2/64,2,2,4",
	"2,16,2,64/4,128,8,2/8,256,16,8/8,8,4,2",
	"256,64,4,2/64,16,2,0/32,2,4,2/2,0,0,0",
}

// someStates are from games of every level, turned every way. Crowded boards have most to tell, so none of those is skipped.
func someStates() (states []game.State) {
	for _, board := range rareBoards {
		states = append(states, classicState(board))
	}
	for _, rules := range []game.Rules{game.Classic.Rules(), game.Refreshing.Rules()} {
		for seed := range game.Seed(*claimGames) {
			timeline := play(game.Begin(rules, seed, game.Board{}), 700, anyPlayer(rules, seed))
			for played := range timeline.Now().Played {
				state := timeline.At(played)
				state.Board = game.Symmetry(played / 5 % int(game.Symmetries)).Board(state.Board)
				if !state.Won() && (played%5 == 0 || state.Board.CountEmpty() < rules.Size-2) {
					states = append(states, state)
				}
			}
		}
	}
	return states
}

// checker holds sentences against the claims.
type checker struct {
	*testing.T
	patterns map[string]*regexp.Regexp
	seen     map[string]bool
	// home is the player's.
	home coach.Home
}

func newChecker(t *testing.T) checker {
	places := strings.NewReplacer(
		"MOVE", `(?P<move>Up|Down|Left|Right)`, "OTHER", `(?P<word>Up|Down|Left|Right)`, "TILE", `(?P<tile>\d+)`,
		"PERCENT", `(?P<word><?[\d.]+%)`, "SIDE", `(?P<word>\w+ row|\w+ column)`,
	)
	c := checker{T: t, patterns: map[string]*regexp.Regexp{}, seen: map[string]bool{}}
	for shape := range claims {
		c.patterns[shape] = regexp.MustCompile("^" + places.Replace(shape) + "$")
	}
	return c
}

// read finds the shape of a sentence, and puts what it names into a claim.
func (c checker) read(sentence string, about *claim) (shape string) {
	for shape, pattern := range c.patterns {
		match := pattern.FindStringSubmatch(sentence)
		if match == nil {
			continue
		}
		var tiles []game.Tile
		about.words = nil
		for i, place := range pattern.SubexpNames() {
			switch place {
			case "move":
				about.move = moveNamed(match[i])
			case "tile":
				tiles = append(tiles, tileNamed(match[i]))
			case "word":
				about.words = append(about.words, match[i])
			}
		}
		if tiles != nil {
			about.tiles = tiles
		}
		return shape
	}
	return ""
}

func moveNamed(title string) game.Direction {
	return game.Directions[slices.IndexFunc(game.Directions[:], func(move game.Direction) bool { return move.Title() == title })]
}

func tileNamed(name string) (tile game.Tile) {
	for tile < game.MaxTile && tile.String() != name {
		tile++
	}
	return tile
}

// check takes a text that advises a move.
func (c checker) check(state game.State, advice coach.Hint, text string) {
	about := claim{State: state, corner: c.home.Corner(state.Rules.Size), chances: advice.Chances, move: advice.Best}
	for sentence := range strings.SplitSeq(strings.TrimSuffix(text, "."), ". ") {
		about.rival = about.move
		shape := c.read(sentence, &about)
		about.after = state.Board.After(about.move)
		c.seen[shape] = true
		if shape == "" || !state.Board.Allows(about.move) || !claims[shape](about) {
			c.Errorf("%v: %q is unknown or untrue, in: %s", state.Board, sentence, text)
		}
	}
	firstSentence, _, _ := strings.Cut(text, ". ")
	if about.move != advice.Best && !strings.Contains(firstSentence, advice.Best.Title()) {
		c.Errorf("%v: %q does not name %v", state.Board, text, advice.Best)
	}
	hasNoChoice := regexp.MustCompile(`only move|makes \d+\.$|No move`).MatchString(text)
	isAway, isKnown := c.leadsAway(state.Board, advice.Best)
	isException := isAway || c.breaksARule(state, advice.Best)
	if (isKnown || isException) && !hasNoChoice && isException != strings.Contains(text, "exception") {
		c.Errorf("%v: %v is an exception is %v, but: %s", state.Board, advice.Best, isException, text)
	}
}

// breaksARule reports a move that falls short of another by what the corner and chain lessons ask, on a board with 32 or more.
func (c checker) breaksARule(state game.State, move game.Direction) bool {
	board := state.Board
	corner, isKept := c.keptCorner(board)
	isLarge := board.Top().Value() >= 128
	rank := func(move game.Direction) int {
		switch after := board.After(move); {
		case isKept && after.At(corner) == after.Top():
			if isLarge && sum(chainOf(after)) < sum(chainOf(board)) {
				return 2
			} else if mayBeTrapped(after) {
				return 3
			}
			return 4
		case hasCorner(after) && (after.Top().Value() >= 128 || !c.home.IsOwn):
			return 1
		}
		return 0
	}
	isBetter := func(other game.Direction) bool { return rank(other) > rank(move) }
	isClear := isKept || !hasCorner(board)
	return board.Size() == 4 && board.Top().Value() >= 32 && isClear && slices.ContainsFunc(state.LegalMoves(), isBetter)
}

// keptCorner is the player's own unless a tile of 128 or more has another. Without one, it is known only
// on a 4x4 board with a top tile of 32 or more in just one corner.
func (c checker) keptCorner(board game.Board) (corner game.Cell, isKnown bool) {
	corners := topCorners(board)
	own := c.home.Corner(4)
	switch {
	case board.Size() != 4:
		return corner, false
	case c.home.IsOwn && (board.Top().Value() < 128 || len(corners) == 0 || slices.Contains(corners, own)):
		return own, true
	case board.Top().Value() < 32 || len(corners) != 1:
		return corner, false
	}
	return corners[0], true
}

func (c checker) leadsAway(board game.Board, move game.Direction) (isAway, isKnown bool) {
	corner, isKnown := c.keptCorner(board)
	return isKnown && game.NewBoard(4).With(corner, game.Two).Allows(move), isKnown
}

// isNeedlesslyAway reports advice that leads away, though a move towards the corner is shown as equal.
// Merging two large top tiles that are out of the corners is worth doing either way.
func (c checker) isNeedlesslyAway(board game.Board, advice coach.Hint) bool {
	isAway, _ := c.leadsAway(board, advice.Best)
	joinsStrays := !hasCorner(board) && board.Top().Value() >= 128 && board.After(advice.Best).Top() > board.Top()
	return isAway && !joinsStrays && slices.ContainsFunc(advice.Options, func(other coach.Option) bool {
		isOtherAway, _ := c.leadsAway(board, other.Move)
		keepsChain := coach.KeepsChain(board, board.After(other.Move))
		takesLess := !hasCorner(board.After(other.Move)) && hasCorner(board.After(advice.Best)) ||
			advice.Of(advice.Best).IsWayBackBeside(other)
		risksTrap := hasCorner(board.After(other.Move)) && mayBeTrapped(board.After(other.Move))
		return !isOtherAway && keepsChain && !takesLess && !risksTrap && review.IsEqualToBest(advice.Chances, other.Move)
	})
}

func TestEveryHintAndReasonIsTrueOfItsBoardAndKeepsToItsCorner(t *testing.T) {
	skipIfShort(t)
	c := newChecker(t)
	for i, state := range someStates() {
		c.checkAdvice(state, coach.NoHome)
		if state.Rules.Size == 4 { // a player's own corner may be any, wherever the tiles are
			c.checkAdvice(state, coach.Home{Symmetry: game.Symmetry(i % int(game.Symmetries)), IsOwn: true})
		}
	}
	for _, board := range rareBoards {
		for home := range game.Symmetries {
			c.checkAdvice(classicState(board), coach.Home{Symmetry: home, IsOwn: true})
		}
	}
	for shape := range claims {
		if !c.seen[shape] {
			t.Errorf("%q never came up", shape)
		}
	}
}

// checkAdvice checks the hint on a board, and what the guide says of each move.
func (c checker) checkAdvice(state game.State, home coach.Home) {
	c.home = home
	hint := must(adviser.HintFor(c.Context(), state.Rules, state.Board, home))
	why, _ := WhyBest(state.Board, hint)
	c.check(state, hint, why.String())
	if c.isNeedlesslyAway(state.Board, hint) || hint.Of(hint.Best).Chance < hint.Highest()-1e-8 {
		c.Errorf("%v: the hint is %v, of %+v", state.Board, hint.Best, hint.Options)
	}
	if e := review.Explain(state.Board, hint); len(hint.Options) > 1 && e.Warns && e.Exception.Kind == review.NoException {
		c.checkWarning(state, hint, e.Worse)
	}
	for _, direction := range state.LegalMoves() {
		move, isHeld := review.Guide{Coach: adviser, Home: home}.Hold(c.Context(), state, direction)
		if !isHeld && !move.IsSlip() {
			continue
		}
		advice := coach.Hint{Chances: move.Chances, Best: move.Instead}
		c.check(state, advice, Why(move).String())
		if inFull := WhyInFull(move); !inFull.IsEmpty() {
			c.check(state, advice, inFull.String())
		}
		c.checkBesideOthers(state, move)
		if c.isNeedlesslyAway(state.Board, advice) || !strings.Contains(WhyNot(move).String(), direction.Title()) {
			c.Errorf("%v: %v is told %q, of %+v", state.Board, direction, Why(move), move.Options)
		}
	}
}

// checkBesideOthers explains a slip by each move that could be a puzzle's answer.
func (c checker) checkBesideOthers(state game.State, slip review.Move) {
	for _, other := range state.LegalMoves() {
		if other != slip.Played && slip.Highest()-slip.Of(other).Chance <= 0.04 {
			told := slip.Beside(state.Board, other)
			c.check(state, coach.Hint{Chances: told.Chances, Best: told.Instead}, Why(told).String())
		}
	}
}

// checkWarning takes a move that a hint warns of. It must be plainly lower or riskier, and up to 2048 a fault,
// or else worse for the corner or the chain.
func (c checker) checkWarning(state game.State, hint coach.Hint, move game.Direction) {
	option, best := hint.Of(move), hint.Of(hint.Best)
	isWorse := 10*option.Chance.Points() < 9*best.Chance.Points() || option.Exact < 0.975*best.Exact
	if hint.Target == game.Classic.Rules().Goal && review.Judge(adviser, state, hint.Chances, move).Grade == review.OK {
		isWorse = false
	}
	if !isWorse && !hint.KeepsLessStructure(state.Board, move, hint.Best) {
		c.Errorf("%v: the hint warns of %v, of %s", state.Board, move, chanceList(hint.Chances))
	}
}

func TestOfTwoMovesAwayTheHintIsTheWayBack(t *testing.T) {
	c := newChecker(t)
	for home := range game.Symmetries {
		c.checkAdvice(classicState("32,64,256,64/8,128,32,2/4,16,4,0/2,8,2,2"), coach.Home{Symmetry: home, IsOwn: true})
	}
}

func TestWhatAHintSays(t *testing.T) {
	skipIfShort(t)
	const exception = "Right is an exception: the full top row stays put. "
	for board, want := range map[string]string{
		"8192,4096,2048,1024/64,128,256,512/32,16,8,2/2,4,0,0": exception +
			"Down breaks your chain along the edge, at the 2048.",
		"4,0,0,0/16,0,0,2/128,0,2,2/256,16,16,4":   "Left merges two 16s. Right pulls the 256 out of its corner.",
		"512,256,128,64/2,4,8,0/64,0,0,0/0,2,64,0": exception + "Right lines up two 64s.",

		"2,2,16,8/0,4,64,4/0,32,128,4/0,0,128,32": "Down is an exception: it beats taking a corner now. Down merges two 128s.",
		"0,0,2,8/0,2,32,2/64,32,8,16/8,4,16,8": "Left is an exception: it beats taking a corner now. " +
			"After Up, the 64 and the 32 are apart.",
		"0,2,4,16/0,0,8,64/4,2,64,4/4,64,128,512": "Up is an exception: it is worth breaking the chain. " +
			"Down leaves no pair to merge next.",
		// Down leaves the 128 in the middle, so a 64 there is no reason against another move.
		"8,2,128,2/0,32,32,32/4,64,0,4/0,0,0,2": "Right lowers your chance to 42%. Down keeps it at 48%.",
		// Left is equal to Down, and like Right leaves the 64 in the middle, and no pair.
		"4,2,4,16/8,16,32,64/16,64,128,512/0,0,2,2": "Right lowers your chance to 26%. Down keeps it at 31%.",
		// Up is a fault too, and is higher, but Left nearly always loses.
		"2,2,8,4/2,4,8,16/4,32,64,32/32,4,16,512": "Down merges 8s to line up two 16s. " +
			"Left leaves no pair, so the next tile can end the game.",
		// Left keeps the corner too, so that is no reason for Right.
		"2,0,4,8/4,8,32,8/8,32,64,128/32,64,128,512": "Left leaves no pair, so any new tile ends the game. " +
			"After Right, the game can go on.",
		// Up may lose too, but not for certain.
		"0,2,4,8/4,8,16,64/16,64,2,4/32,2,8,128": "Up is an exception: the full right column stays put. " +
			"Left leaves no pair, so any new tile ends the game.",
		// Up is as good, but for the trap.
		"512,256,128,8/2,16,64,2/2,8,2,0/2,0,0,0": exception + "Up risks a trap: the 512 could lose its corner.",
		// Left is a quicker way to a corner, so Right is not said to clear one.
		"8,8,16,4/8,64,64,256/2,16,256,512/0,2,0,2": "Right merges two 64s. Up makes it harder to get the 512 to a corner.",
	} {
		state := classicState(board)
		if got, _ := WhyBest(state.Board, must(adviser.Hint(t.Context(), state.Rules, state.Board))); got.String() != want {
			t.Errorf("%s: %s", board, got)
		}
	}
}

func TestOfTwoEqualMovesTowardsTheCornerTheHintAvoidsTheTrap(t *testing.T) {
	state := classicState("0,0,0,0/2,0,0,4/0,0,4,16/0,8,64,512")
	hint := must(adviser.HintFor(t.Context(), state.Rules, state.Board, coach.NoHome))
	if hint.Best != game.Down || !mayBeTrapped(state.Board.After(game.Right)) {
		t.Errorf("%v, of %s", hint.Best, chanceList(hint.Chances))
	}
}

func TestAMergeOfTheTopTilesIsNoTrap(t *testing.T) {
	// Whatever comes after Right, Up merges the inner 64s, and the one in the corner stays.
	state := classicState("0,2,0,64/0,2,64,16/0,32,32,16/0,8,2,8")
	move, _ := review.Guide{Coach: adviser}.Hold(t.Context(), state, game.Right)
	if coach.RisksCorner(state.Board.After(game.Right)) || move.Reason.Flaw == review.MayForceCorner {
		t.Errorf("%+v", move.Reason)
	}
}

func TestAHintDoesNotPutOffAnEqualMergeInTheCorner(t *testing.T) {
	for _, board := range []string{"8,8,128,128/0,16,2,8/0,0,4,2/0,2,0,0", "2,0,0,0/32,8,2,2/2,16,16,0/8,64,512,512"} {
		state := classicState(board)
		if hint := must(adviser.HintFor(t.Context(), state.Rules, state.Board, coach.NoHome)); hint.Best != game.Right {
			t.Errorf("%s: %v, of %s", board, hint.Best, chanceList(hint.Chances))
		}
	}
}

func TestNoAdviceAsksForAPairWhoseMergeWouldLoseTheCorner(t *testing.T) {
	for board, pair := range map[string]string{
		"0,4,0,8/0,2,32,128/0,8,128,4/4,16,8,128": "128s",
		"2,4,2,2/8,2,4,4/128,128,256,8/256,4,2,4": "256s",
	} {
		state := classicState(board)
		why, _ := WhyBest(state.Board, must(adviser.Hint(t.Context(), state.Rules, state.Board)))
		advice := []string{why.String()}
		for _, direction := range state.LegalMoves() {
			if move, _ := (review.Guide{Coach: adviser}).Hold(t.Context(), state, direction); move.IsSlip() {
				advice = append(advice, Why(move).String())
			}
		}
		if strings.Contains(strings.Join(advice, " "), pair) {
			t.Errorf("%s: %q", board, advice)
		}
	}
}

func TestAReviewNamesTheMoveThatAHintWould(t *testing.T) {
	skipIfShort(t)
	rules := game.Classic.Rules()
	faults, differ := 0, 0
	for seed := range game.Seed(12) {
		timeline := play(game.Begin(rules, seed, game.Board{}), 500, anyPlayer(rules, seed))
		own := coach.Home{Symmetry: game.Symmetry(seed) % game.Symmetries, IsOwn: true}
		for _, fault := range graded(timeline).Faults() {
			board := timeline.At(fault.Number - 1).Board
			told := fault.ToldTo(own, board)
			faults++
			if hint := must(adviser.HintFor(t.Context(), rules, board, told.Home)); hint.Best != told.Instead {
				differ++
				t.Logf("%v: the review names %v, and the hint %v", board, told.Instead, hint.Best)
			}
		}
	}
	// A review's figures are by the board alone, so they don't favour the way to a player's own corner as a hint's do.
	if faults == 0 || 50*differ > faults {
		t.Errorf("%d of %d differ", differ, faults)
	}
}

func TestEqualMovesShowTheSameFiguresFromEveryHome(t *testing.T) {
	state := classicState("2,0,4,0/4,0,256,2/8,0,128,32/2,128,2,16")
	alone := chanceList(must(adviser.Chances(t.Context(), state.Rules, state.Board)))
	for home := range game.Symmetries {
		chances := must(adviser.ChancesFor(t.Context(), state.Rules, state.Board, coach.Home{Symmetry: home, IsOwn: true}))
		if chanceList(chances) != alone || chances.Of(game.Left).Chance != chances.Of(game.Right).Chance {
			t.Errorf("%s But by the board alone: %s", chanceList(chances), alone)
		}
	}
}
