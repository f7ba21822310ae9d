#!/usr/bin/env bash
# Makes the README's pictures again, from the real binary. It needs jq, the fonts DejaVu Sans Mono and Noto Sans CJK,
# and VHS (github.com/charmbracelet/vhs) with its ttyd, ffmpeg and Chromium.
set -euo pipefail
cd "$(dirname "$0")/../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
go build -o "$scratch/2048" ./cmd/2048
export PATH=$scratch:$PATH LANG=C.UTF-8 COLORTERM=truecolor
if [ "$(id -u)" = 0 ]; then export VHS_NO_SANDBOX=true; fi

# film DIRECTORY ARGUMENTS FIRST_TEXT STEP... starts the game at 80x24, and then takes VHS's steps.
film() {
  printf '%s\n' "Output \"${gif:-$scratch/unused.gif}\"" 'Set FontFamily "DejaVu Sans Mono"' 'Set FontSize 17' 'Set Padding 0' \
    'Set Width 906' 'Set Height 490' Hide "Type \"2048 $2 --data-dir $scratch/$1\"" Enter "Wait+Screen /$3/" Show "${@:4}" | vhs -q
}

still() { printf '%s\n' "Wait+Screen /$1/" 'Sleep 400ms' "Screenshot \"docs/pictures/$2.png\"" 'Sleep 200ms'; }

# store FILE MODE SIZE GOAL SEED MOVES FIELDS writes a game as the game would.
store() {
  mkdir -p "$scratch/$(dirname "$1")"
  echo "{\"version\":2,\"mode\":\"$2\",\"size\":$3,\"goal\":$4,\"seed\":\"$5\",\"moves\":\"$6\",\"seconds\":${#6}${7-}}" >"$scratch/$1.json"
}

autoplayed() { 2048 auto --mode "$1" --seed "$3" --until "$2" --json | jq -r '.games[0].moves'; }

# lose FIRST HABIT stores five games of a simulated learner who lacks a habit.
lose() {
  local order=$1
  while read -r _ _ seed _ moves; do
    store "learner/games/game$order" classic 4 2048 "$seed" "$moves" \
      ",\"finished\":true,\"started_order\":$order,\"finished_order\":$order"
    order=$((order + 1))
  done < <(awk -v habit="$2" '$2 == habit && found++ < 5' internal/review/testdata/learners.tsv)
}

moves=$(autoplayed classic 2048 3) # this game ends as the lessons teach, in one corner
store winner/playing/classic classic 4 2048 3 "${moves::-22}"
gif=docs/pictures/play.gif film winner '' 'Top of the table' 'Sleep 320ms' "Type@320ms \"${moves: -22}\"" 'Sleep 2.5s'

moves=$(autoplayed 256 256 7)
store small/playing/small 256 3 256 7 "${moves::-17}"
film small '--mode 256 --theme classic' hint 'Type "iy"' "$(still best 256)"

lose 0 corner
rm "$scratch/learner/games/game0.json" # the first game sets the lesson's corner, and this one leans to another than the story's
film learner 'review game2' Review "$(still 'next lesson' review)" Enter "$(still 'That makes' lesson)" \
  Escape 'Wait+Screen /next lesson/' 'Type "e"' "$(still 'guide is on' retry)"
cp -r "$scratch/learner" "$scratch/chinese"
film chinese 'review game2 --lang zh' 复盘 "$(still 准确 chinese)"
lose 5 chain
film learner '' Practice 'Type "tas"' "$(still 'Next lesson' statistics)"
