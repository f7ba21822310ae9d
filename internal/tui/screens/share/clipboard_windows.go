package share

import "github.com/atotto/clipboard"

func copyToSystem(text string) bool { return clipboard.WriteAll(text) == nil }
