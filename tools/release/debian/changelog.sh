#!/usr/bin/env bash
# Prints the changelog that Debian's policy asks of a package, for a version.
set -euo pipefail
cat <<END
2048-coach ($1) stable; urgency=low

  * See CHANGELOG.md in this directory.

 -- The authors of 2048-coach <authors@2048-coach.invalid>  $(git log -1 --format=%cD)
END
