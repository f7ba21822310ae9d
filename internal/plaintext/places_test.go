package plaintext

import "testing"

func TestEachPlaceIsFilledOnce(t *testing.T) {
	got := Fill("{name} made {tile}, and {tile} again.", Places{"name": "{tile}", "tile": "64", "unused": "x"})
	if want := "{tile} made 64, and 64 again."; got != want {
		t.Errorf("%q, want %q", got, want)
	}
}
