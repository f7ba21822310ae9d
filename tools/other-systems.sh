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
# Root may write anywhere, so the last checks run as someone else, in a Wine of their own.
user_home=$(mktemp -d)
as_user=(env "HOME=$user_home" "TMPDIR=$user_home" "WINEPREFIX=$user_home/wine")
if [ "$(id -u)" = 0 ]; then
  chown 65534:65534 "$user_home"
  as_user=(setpriv --reuid 65534 --regid 65534 --clear-groups "${as_user[@]}")
fi
clean_up() {
  wineserver -k || true
  "${as_user[@]}" wineserver -k || true
  chmod -R u+w "$user_home"
  rm -rf "$scratch" "$user_home"
}
trap clean_up EXIT
wine=/usr/lib/wine/wine64
mkdir "$WINEPREFIX"
# Otherwise a test may be what starts Wine's services, which then keep its output open after it has ended.
wineserver --persistent >/dev/null 2>&1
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

# A folder that can't be written gives a message within two seconds.
cd "$user_home"
"${as_user[@]}" mkdir wine
"${as_user[@]}" wineserver --persistent # so that the times below are not of Wine's own start
"${as_user[@]}" $wine wineboot --init >/dev/null 2>&1
install -m 644 "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" wine/drive_c/windows/system32/
install -m 755 "$scratch/2048.exe" .
"${as_user[@]}" mkdir -m 555 wine/drive_c/closed
printf 'wasd\n%.0s' {1..200} >moves

# expect runs the game with some arguments, and holds it to an exit code and to a text in its output.
expect() {
  local code=$1 text=$2 got=0
  shift 2
  timeout 2 "${as_user[@]}" $wine 2048.exe "$@" <moves >output 2>&1 || got=$?
  if [ "$got" != "$code" ] || ! grep "$text" output; then
    echo "2048 $*: exit code $got, where $code and \"$text\" are expected" >&2
    tail -5 output >&2
    return 1
  fi
}
expect 0 'kept until the table can take it' --data-dir 'C:\open' --scores 'C:\closed\table.txt'
expect 0 'kept until the table can take it' history --data-dir 'C:\open'
expect 1 'Not saving' --data-dir 'C:\closed'
chmod -R a-w wine/drive_c/open # its files too, as when it is copied from a disc
expect 1 'Not saving' --data-dir 'C:\open'
