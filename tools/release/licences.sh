#!/usr/bin/env bash
# Prints the licence of Go and of each module that is in the binary on any system.
set -euo pipefail
cd "$(dirname "$0")/../.."

section() {
  printf '\n======== %s ========\n\n' "$1"
  shift
  cat "$@"
}

echo 'This program contains the following works, under these terms.'
section "The Go standard library" "$(go env GOROOT)/LICENSE"
for system in linux darwin windows; do
  GOOS=$system go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}' ./cmd/2048
done | sort -u | while read -r module version dir; do
  mapfile -t files < <(find "$dir" -maxdepth 1 -type f \( -iname 'licen[sc]e*' -o -iname 'copying*' -o -iname 'notice*' \) | sort)
  if [ ${#files[@]} = 0 ]; then
    echo "$module has no licence file" >&2
    exit 1
  fi
  section "$module $version" "${files[@]}"
done
