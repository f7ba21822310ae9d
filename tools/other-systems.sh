#!/usr/bin/env bash
# Runs the tests that need no pseudo-terminal as Windows programs under Wine, and as
# arm64 programs under qemu. It needs Debian's wine64, wine, qemu-user-static and
# binutils-mingw-w64-x86-64.
set -euo pipefail
cd "$(dirname "$0")/.."
export CGO_ENABLED=0
# The flags are those of the release builds, whose compiled packages are then reused.
go_test=(go test -trimpath -short)

GOARCH=arm64 "${go_test[@]}" -exec qemu-aarch64-static -skip TestAPanicLosesNothing ./internal/...

scratch=$(mktemp -d)
export WINEPREFIX=$scratch/wine WINEDEBUG=-all
trap 'wineserver -k || true; rm -rf "$scratch"' EXIT
wine=/usr/lib/wine/wine64
$wine wineboot --init >/dev/null 2>&1

# Go needs one function of a library that Wine 8 lacks. Another library has its twin.
printf 'LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$scratch/prng.def"
x86_64-w64-mingw32-ld --shared -e 0 "$scratch/prng.def" -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"

# Wine 8 also lacks the call with which Go removes a directory tree, so t.TempDir would
# fail every test. This switches Go's library to the way that older Windows needs.
library=$(go env GOROOT)/src/internal/syscall/windows/at_windows.go
sed 's/^var TestDeleteatFallback bool/var TestDeleteatFallback = true/' "$library" >"$scratch/at_windows.go"
printf '{"Replace": {"%s": "%s"}}' "$library" "$scratch/at_windows.go" >"$scratch/overlay.json"
GOOS=windows "${go_test[@]}" -overlay "$scratch/overlay.json" -exec $wine ./internal/...

# The binary itself: its cards work on any system, it names itself as PowerShell needs, and a closed pipe is no error.
GOOS=windows go build -trimpath -o "$scratch/2048.exe" ./cmd/2048
game=("$wine" "$scratch/2048.exe" --data-dir 'C:\2048')
yes wasd | head -200 | "${game[@]}" >/dev/null || test "${PIPESTATUS[2]}" = 0
"${game[@]}" share | grep '^2048 review --code G'
"${game[@]}" completion powershell | grep -- "-CommandName '2048.exe'"
"${game[@]}" review --json | true
test -z "$(ls -A "$WINEPREFIX/drive_c/2048/locks")"
