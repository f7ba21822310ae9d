#!/usr/bin/env bash
# Checks what GoReleaser has put in dist/. It needs Go, and Debian's lintian, rpm and libarchive-tools. Given the .deb
# of an earlier release, it also installs that in a scratch root, plays, upgrades and plays on.
set -euo pipefail
earlier=${1:+$(realpath "$1")}
cd "$(dirname "$0")/../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

name=2048-coach
toolchain=$(awk '$1 == "toolchain" {print $2}' go.mod)
native=$(go env GOHOSTARCH)
declare -A machine=([amd64]=x86_64 [arm64]=aarch64)

fail() {
  echo "check-release: $*" >&2
  exit 1
}

# expect WHAT WANTED FOUND
expect() {
  [ "$2" = "$3" ] || fail "$1 is '$3', and should be '$2'"
}

# unpack FILE puts the files of an archive or a package in $root, and a list of their modes and owners in $listing.
unpack() {
  [ -f "$1" ] || fail "there is no $1"
  echo "Checking $1"
  root=$scratch/root
  listing=$scratch/listing
  rm -rf "$root"
  mkdir "$root"
  local payload=$1
  if [[ $1 = *.deb ]]; then
    payload=$scratch/data.tar
    dpkg-deb --fsys-tarfile "$1" >"$payload"
  fi
  # The names in an .rpm begin with a slash, of which bsdtar would warn.
  bsdtar -xpf "$payload" -C "$root" --no-same-owner -s '|^/||'
  bsdtar -tvf "$payload" >"$listing"
}

check_owners() {
  # An owner that has no name is listed by its number.
  expect "the owner of the files" root "$(awk '{print $3; print $4}' "$listing" | sed 's/^0$/root/' | sort -u | xargs)"
}

# check_binary FILE SYSTEM ARCH
check_binary() {
  local build built_with oldest
  build=$(go version -m "$1") || fail "$1 is not a Go program"
  built_with=$(awk 'NR == 1 {print $2}' <<<"$build")
  # A release candidate is older than its release, which is what a tilde means to sort.
  oldest=$(printf '%s\n' "$toolchain" "${built_with/rc/\~rc}" | sort -V | sed -n 1p)
  [ "$oldest" = "$toolchain" ] || fail "the binary was built with $built_with, and go.mod asks for $toolchain"
  expect "the binary's target" "$2/$3" "$(sed -n 's/.*\tGOOS=//p' <<<"$build")/$(sed -n 's/.*\tGOARCH=//p' <<<"$build")"
}

check_licences() {
  grep -q bubbletea "$1" || fail "THIRD-PARTY-LICENSES does not name the works in the binary"
}

# check_archive FILE SYSTEM ARCH
check_archive() {
  unpack "$1"
  if [ "$2" = windows ]; then
    check_binary "$root/2048.exe" "$2" "$3"
  else
    check_binary "$root/2048" "$2" "$3"
    check_owners
  fi
  check_licences "$root/THIRD-PARTY-LICENSES"
}

# places FORMAT prints where each file but the binary belongs in a package, and the file that it must equal.
places() {
  local page
  for page in build/man/*.6.gz; do
    echo "usr/share/man/man6/${page##*/} $page"
  done
  echo usr/share/bash-completion/completions/2048 build/completions/2048.bash
  echo usr/share/fish/vendor_completions.d/2048.fish build/completions/2048.fish
  echo usr/share/doc/$name/CHANGELOG.md CHANGELOG.md
  if [ "$1" = deb ]; then
    echo usr/games/2048 "$root/usr/bin/2048"
    echo usr/share/zsh/vendor-completions/_2048 build/completions/2048.zsh
    echo usr/share/doc/$name/copyright LICENSE
    echo usr/share/doc/$name/THIRD-PARTY-LICENSES build/THIRD-PARTY-LICENSES
    echo usr/share/doc/$name/changelog.gz build/changelog.gz
    echo usr/share/lintian/overrides/$name tools/release/debian/lintian-overrides
  else
    echo usr/share/zsh/site-functions/_2048 build/completions/2048.zsh
    echo usr/share/licenses/$name/LICENSE LICENSE
    echo usr/share/licenses/$name/THIRD-PARTY-LICENSES build/THIRD-PARTY-LICENSES
  fi
}

check_places() {
  local wanted found place source
  wanted=$( (echo usr/bin/2048 && places "$1") | cut -d' ' -f1 | sort)
  # The names at the top that begin with a dot are for the package manager, which does not install them.
  found=$(find "$root" ! -type d ! -path "$root/.*" -printf '%P\n' | sort)
  diff <(echo "$wanted") <(echo "$found") >&2 || fail "the package lacks the files marked <, and should not have those marked >"
  while read -r place source; do
    cmp -s "$root/$place" "$source" || fail "$place differs from $source"
  done < <(places "$1")
}

check_modes() {
  expect "the mode of the binary" 755 "$(stat -c %a "$root/usr/bin/2048")"
  expect "the mode of the other files" 644 "$(find "$root/usr/share" -type f -printf '%m\n' | sort -u | xargs)"
  expect "the mode of the directories" drwxr-xr-x "$(awk '/^d/ {print $1}' "$listing" | sort -u | xargs)"
}

# play ROOT NAME
play() {
  printf 'wasdwasdwasd\n' | "$1/usr/bin/2048" --data-dir "$1/data" --name "$2" >/dev/null || fail "the binary does not play"
}

# check_package FILE ARCH checks what holds for a package of any format.
check_package() {
  unpack "$1"
  check_places "${1##*.}"
  check_owners
  check_modes
  check_binary "$root/usr/bin/2048" linux "$2"
  if [ "$2" = "$native" ]; then
    play "$root" Ann
  fi
}

check_deb() {
  check_package "$@"
  expect "the package" "$name $2" "$(dpkg-deb --show --showformat '${Package} ${Architecture}' "$1")"
  expect "what it displaces" 'Conflicts: 2048 Replaces: 2048' "$(dpkg-deb --field "$1" Conflicts Replaces | xargs)"
  lintian --fail-on error "$1" || fail "lintian found an error"
}

check_rpm() {
  check_package "$@"
  local query=(rpm --dbpath "$scratch/rpm" --query --package "$1")
  expect "the package" "$name ${machine[$2]} MIT" "$("${query[@]}" --queryformat '%{NAME} %{ARCH} %{LICENSE}')"
  expect "what it displaces" '' "$("${query[@]}" --conflicts --obsoletes)"
  # rpm takes the owners from its header, which bsdtar does not read.
  expect "the owner of the files" root "$("${query[@]}" --queryformat '[%{FILEUSERNAME}\n%{FILEGROUPNAME}\n]' | sort -u | xargs)"
  expect "what is marked as a licence" "/usr/share/licenses/$name/LICENSE /usr/share/licenses/$name/THIRD-PARTY-LICENSES" \
    "$("${query[@]}" --licensefiles | xargs)"
  expect "the list of its directories" "/usr/share/doc/$name /usr/share/licenses/$name" \
    "$("${query[@]}" --list --verbose | awk '/^d/ {print $NF}' | xargs)"
}

# pkginfo KEY... prints the values of those keys in the unpacked package for Alpine or Arch.
pkginfo() {
  local key
  for key; do
    sed -n "s/^$key = //p" "$root/.PKGINFO"
  done | xargs
}

# check_pkginfo FILE ARCH checks a package for Alpine or Arch, which describe theirs alike.
check_pkginfo() {
  check_package "$@"
  expect "the package" "$name ${machine[$2]} MIT" "$(pkginfo pkgname arch license)"
  expect "what it displaces" '' "$(pkginfo conflict replaces)"
}

# check_upgrade EARLIER LATER
check_upgrade() {
  echo "Upgrading from $1"
  local system=$scratch/system
  mkdir "$system"
  dpkg --root "$system" --force-not-root --log /dev/null -i "$1"
  play "$system" Before
  dpkg --root "$system" --force-not-root --log /dev/null -i "$2"
  play "$system" After
  expect "what is installed" $name "$(dpkg --root "$system" --get-selections | awk '$2 == "install" {print $1}' | xargs)"
  expect "the number of scores" 2 "$("$system/usr/bin/2048" --data-dir "$system/data" scores | grep -c 'Before\|After')"
}

[ -n "$toolchain" ] || fail "go.mod has no toolchain line"
for arch in amd64 arm64; do
  check_archive dist/*_linux_$arch.tar.gz linux $arch
  check_archive dist/*_darwin_$arch.tar.gz darwin $arch
  check_archive dist/*_windows_$arch.zip windows $arch
  check_deb dist/*_$arch.deb $arch
  check_rpm dist/*_$arch.rpm $arch
  check_pkginfo dist/*_$arch.apk $arch
  check_pkginfo dist/*_$arch.pkg.tar.zst $arch
done
if [ -n "$earlier" ]; then
  check_upgrade "$earlier" dist/*_"$native".deb
fi
echo "Every check passed."
