package highscores

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// columns says where the name and the score stand in a wider table.
type columns struct {
	name, score, count int
	// guessed is set if another column might hold the scores.
	guessed bool
}

var (
	nameTitle  = regexp.MustCompile(`(?i)^(player|user|nick)? ?_?(name|player|user|nick|who)s?$|^(nom|nombre|nome|naam|joueur|jugador|spieler)$`)
	scoreTitle = regexp.MustCompile(`(?i)^(high|best|top|final|total)? ?[-_]?(score|point|pt|result|best)s?( *\(.*\))?$|^(punkte|puntos|punti|pontos|punten)$`)
)

// titledColumns reads the columns from a header.
func titledColumns(titles []cell) *columns {
	name, _ := titled(titles, nameTitle, "name")
	score, sure := titled(titles, scoreTitle, "score")
	if name < 0 || score < 0 || len(titles) < 3 {
		return nil
	}
	return &columns{name: name, score: score, count: titles[len(titles)-1].column + 1, guessed: !sure}
}

// titled finds the column with the plain title, else the last with one like it.
func titled(titles []cell, like *regexp.Regexp, plain string) (column int, sure bool) {
	column, found := -1, 0
	for _, title := range titles {
		if strings.EqualFold(title.text, plain) {
			return title.column, true
		}
		if like.MatchString(title.text) {
			column, found = title.column, found+1
		}
	}
	return column, found == 1
}

// profile sums up one column of the wide rows.
type profile struct {
	texts   int
	numbers []int64
}

// inferColumns finds the columns of a table without a header, if most rows are
// wider than a name and a score, and a name with commas can't be the reason.
func inferColumns(rows []string, d dialect) *columns {
	profiles, wide := profileColumns(rows, d.sep)
	var texts, numeric []int
	for column, p := range profiles {
		switch {
		case 2*len(p.numbers) > wide:
			numeric = append(numeric, column)
		case 2*p.texts > wide:
			texts = append(texts, column)
		}
	}
	if len(texts) == 0 || len(numeric) == 0 {
		return nil
	}
	if len(numeric) == 1 && d.sep == comma && (numeric[0] > texts[0] || wide < 3) {
		return nil
	}
	scores := slices.DeleteFunc(slices.Clone(numeric), func(column int) bool { return isCounter(profiles[column].numbers) })
	if len(scores) == 0 {
		scores = numeric
	}
	highest := slices.MaxFunc(scores, func(a, b int) int {
		return cmp.Compare(slices.Max(profiles[a].numbers), slices.Max(profiles[b].numbers))
	})
	return &columns{name: texts[0], score: highest, count: len(profiles), guessed: len(scores) > 1}
}

// profileColumns looks at the rows of three cells or more, if those are the most.
func profileColumns(rows []string, sep separator) (profiles []profile, wide int) {
	narrow := 0
	for _, row := range rows {
		cells := split(row, sep)
		switch {
		case len(cells) == 2 && cells[1].column == 1 && cells[1].end == len(row):
			narrow++
			continue
		case len(cells) < 3, sep == comma && len(joinGroups(row, cells, 0)) < 3:
			continue
		}
		wide++
		for _, c := range cells {
			for len(profiles) <= c.column {
				profiles = append(profiles, profile{})
			}
			if p := &profiles[c.column]; c.isNumber {
				p.numbers = append(p.numbers, c.number)
			} else if !c.isDate() {
				p.texts++
			}
		}
	}
	if wide < 2 || wide <= narrow {
		return nil, 0
	}
	return profiles, wide
}

// isCounter reports a column of places, or of one year since 2048 was made.
func isCounter(numbers []int64) bool {
	highest := slices.Max(numbers)
	return highest <= int64(len(numbers)) || highest == slices.Min(numbers) && highest >= 2014 && highest < 2048
}
