package words

import (
	"slices"
	"strings"
)

// SystemCode is the language that the player has set their system to, or English if the game doesn't speak it.
func SystemCode() Code { return codeOf(systemLocale(), Codes()) }

// codeOf finds the language of a locale such as "de_AT.UTF-8" or "zh-Hans-CN": one for its region
// or script, or else the general one.
func codeOf(locale string, known []Code) Code {
	name, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(locale), "@", "."), ".")
	parts := strings.Split(strings.ReplaceAll(name, "_", "-"), "-")
	general, variants := Code(parts[0]), parts[1:]
	for _, variant := range variants {
		if code := general + "-" + Code(variant); slices.Contains(known, code) {
			return code
		}
	}
	if !slices.Contains(known, general) || general == "zh" && isTraditional(variants) {
		return EnglishCode
	}
	return general
}

// isTraditional reports Chinese that is not written in the simplified characters of the zh catalogue.
func isTraditional(variants []string) bool {
	if slices.Contains(variants, "hans") {
		return false
	}
	return slices.ContainsFunc(variants, func(variant string) bool {
		return slices.Contains([]string{"hant", "tw", "hk", "mo"}, variant)
	})
}
