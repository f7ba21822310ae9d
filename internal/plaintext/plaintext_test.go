package plaintext

import "testing"

func TestCleanLeavesOnlyText(t *testing.T) {
	for text, want := range map[string]string{
		"\u00a0Ann\u00a0": "Ann", "\x1b[2JAnn": "Ann", "\x1b]0;title\aAnn": "Ann", "a\r\nb\tc": "a  b c", "a\u202eb\u200b": "ab",
		"a\xffb": "a\uFFFDb", "Zoe\u0308": "Zoë", "\u009b2J": "2J", "二〇": "二〇",
	} {
		if got := Clean(text); got != want {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestFittingAndJoining(t *testing.T) {
	for got, want := range map[string]string{
		Fit("二〇四八", 6): "二〇… ", Fit("ab", 4): "ab  ", Sentence("élan"): "Élan", Sentence(""): "",
		List([]string{"a", "b", "c"}, "or"): "a, b or c", List([]string{"a"}, "or"): "a",
		Count(1, "day", "days"): "1 day", Count(0, "day", "days"): "0 days",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
