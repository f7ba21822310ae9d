package review

import (
	"fmt"

	"game2048/internal/coach"
)

// methodVersion must be raised by any change to a search, a threshold or a reason.
const methodVersion = 12

// Version names everything that a review depends on, for those who cache reviews.
func Version() string { return fmt.Sprintf("%d-%08x", methodVersion, coach.Fingerprint()) }
