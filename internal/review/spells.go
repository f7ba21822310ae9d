package review

import "slices"

// Spell is a run of the player's moves that each leave the top tile out of the corners.
type Spell struct {
	// First is the number of its first move.
	First, Length int
	// IsLast is set if the game ended in it.
	IsLast bool
	// Slip is the needless move that began it, or else the first that passed up the corner.
	// Its Number is 0 if there was neither.
	Slip Move
}

// worstSpell is the longest since a move, though one that the game never came out of counts
// for more. It is zero if none was long enough to matter.
func (r Review) worstSpell(since int) (worst Spell) {
	const shortest, lastCounts = 10, 3
	weight := func(s Spell) int {
		if s.IsLast {
			return lastCounts * s.Length
		}
		return s.Length
	}
	isOut := func(m Move) bool { return r.showsHabits(m) && !m.After.Cornered }
	for start := 0; start < len(r.Moves); start++ {
		end := start
		for end < len(r.Moves) && isOut(r.Moves[end]) {
			end++
		}
		spell := Spell{First: start + 1, Length: end - start, IsLast: end == len(r.Moves)}
		if spell.Length >= shortest && end >= since && weight(spell) > weight(worst) {
			moves := r.Moves[start:end]
			if i := slices.IndexFunc(moves, func(m Move) bool { return m.givesUpCorner() && !r.isLastGasp(m) }); i >= 0 {
				spell.Slip = moves[i]
			}
			worst = spell
		}
		start = end
	}
	return worst
}

func (m Move) givesUpCorner() bool {
	return m.Lapse == LeftCorner || m.Lapse == MissedCorner || m.Grade.IsFault() && m.Reason.Fact.Kind() == Corner
}
