#!/usr/bin/env bash
# Checks what GoReleaser has put in dist/. It needs Debian's lintian and unzip. Given the .deb
# of an earlier release, it also installs that in a scratch root, plays, upgrades and plays on.
set -euo pipefail
earlier=${1:+$(realpath "$1")}
cd "$(dirname "$0")/../.."
set -x

lintian --fail-on error dist/*.deb
for archive in dist/*.tar.gz; do
  test "$(tar -tvzf "$archive" | awk '{print $2}' | sort -u)" = root/root
  tar -xOzf "$archive" THIRD-PARTY-LICENSES | grep -c bubbletea
done
for archive in dist/*.zip; do
  unzip -p "$archive" THIRD-PARTY-LICENSES | grep -c bubbletea
done
package=$(echo dist/*_"$(dpkg --print-architecture)".deb)
test "$(dpkg-deb -f "$package" Package Conflicts Replaces | xargs)" = 'Package: 2048-coach Conflicts: 2048 Replaces: 2048'
dpkg-deb --fsys-tarfile "$package" | tar -xO ./usr/share/doc/2048-coach/THIRD-PARTY-LICENSES | grep -c bubbletea

[ -n "$earlier" ] || exit 0
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
play() { printf 'wasdwasdwasd\n' | "$root/usr/bin/2048" --data-dir "$root/data" --name "$1" >/dev/null; }
dpkg --root "$root" --force-not-root --log /dev/null -i "$earlier"
play Before
dpkg --root "$root" --force-not-root --log /dev/null -i "$package"
play After
test "$(dpkg --root "$root" --get-selections | awk '$2 == "install" {print $1}')" = 2048-coach
test "$("$root/usr/bin/2048" --data-dir "$root/data" scores | grep -c 'Before\|After')" = 2
