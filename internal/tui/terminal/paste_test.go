package terminal

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

func TestAPasteIsCutAtItsLimit(t *testing.T) {
	const start, end = ansi.BracketedPasteStart, ansi.BracketedPasteEnd
	long := strings.Repeat("x", 3*maxPasteBytes)
	for _, c := range []struct {
		reads []string
		want  string
	}{
		{[]string{"a\x1b[20", "0~", long, "\x1b[2", "01~b"}, "a" + start + long[:maxPasteBytes] + end + "b"},
		{[]string{start + "a\x03b" + end + long}, start + "a\x03b" + end + long},
		{[]string{start + "never ends", "\x03"}, start + "never ends\x03" + end + "\x03"},
	} {
		var limiter PasteLimiter
		var got []byte
		for _, read := range c.reads {
			got = limiter.filter(got, []byte(read))
		}
		if string(got) != c.want {
			t.Errorf("%.20q gave %d bytes, %.40q", c.reads[0], len(got), got)
		}
	}
}
