package plaintext

import "strings"

// Places has what goes into the places of a sentence, by their names.
type Places map[string]string

// Fill completes a sentence whose places are names in braces, as in "Make {tile}.".
func Fill(sentence string, places Places) string {
	var pairs []string
	for name, value := range places {
		pairs = append(pairs, "{"+name+"}", value)
	}
	return strings.NewReplacer(pairs...).Replace(sentence)
}
