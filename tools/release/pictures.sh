#!/bin/sh
# Makes the README's pictures again, from the real binary.
set -eu
cd "$(dirname "$0")/../.."
go build -o build/2048 ./cmd/2048
go run ./tools/release/pictures build/2048 docs/pictures
