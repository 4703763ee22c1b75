#!/usr/bin/env bash
# Retakes the manual's screenshots of the real window. `packaging/dev pictures` runs it on a 1280×800 display, which the
# coordinates below assume. Only the demo level is shown, since the games' art is not ours.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$1
images=$root/docs/images
scratch=$(mktemp -d)
editor=
trap 'kill $editor 2>/dev/null; rm -rf "$scratch"' EXIT
cd "$scratch"

start() {
  [[ -z $editor ]] || kill "$editor"
  env -i DISPLAY="$DISPLAY" XAUTHORITY="${XAUTHORITY:-}" HOME="$(mktemp -d -p "$scratch")" LANG=C.UTF-8 \
    "$build/bin/wadwright" "$@" &
  editor=$!
  sleep 5
  xdotool search --onlyvisible --name Wadwright windowmove 0 0 windowfocus
  point 640 300
}
point() { xdotool mousemove "$1" "$2" sleep 0.4; }
click() { xdotool mousemove "$1" "$2" sleep 0.4 click --repeat "${3:-1}" --delay 80 1 sleep 0.6; }
press() { xdotool key --delay 500 "$@" sleep 0.5; }
# Saves the screen as $1, cropped to the geometry $2 if there is one.
capture() { import -window root -crop "${2:-1280x800+0+0}" +repage "$images/$1"; }
# Moves the pointer out of the views first, so that nothing is highlighted.
take() {
  point 700 790
  sleep 3
  capture "$@"
}

start --demo --workspace inspect
press p
click 962 278
take buffers.png
press alt+1 k k
take editor.png

start --demo --workspace inspect --strategy texture
press p
click 103 767
click 300 600
take batches.png

start --demo --workspace inspect
press alt+1
for frame in $(seq 10 49); do
  ((frame % 5 != 4)) || xdotool key k
  sleep 0.1
  import -window root "frame$frame.bmp"
done
convert -delay 20 frame*.bmp -resize 75% -fuzz 3% -layers optimize "$images/kills.gif"

"$build/tests/bin/example_engine" arena.jsonl
start arena.jsonl
take debugging-fault.png
click 990 563
click 1050 645 2
click 1063 563
take debugging-slot.png

"$build/tests/bin/streaming_engine" --bug unallocated-read road.jsonl
start road.jsonl
click 903 106
click 974 83
click 560 535
take trace.png

"$build/bin/wadwright" script "$root/resources/example/tutorial.js" --new MAP01 -o tutorial.wad
start --demo tutorial.wad --workspace design
point 300 300
press 2
take tutorial-done.png
point 700 300
press q Home 1
take tutorial-rooms.png

start --demo tutorial.wad --workspace design
press ctrl+shift+d
click 200 250
point 250 330
capture drawing.png 434x400+138+68
press Escape Escape
click 256 392
take properties.png 304x360+976+52
click 880 300
point 700 500
capture editing-3d.png 706x360+574+52

cat >problems.js <<'SCRIPT'
map.lineAt(32, 400).front.texturemiddle = "-";
map.addThing({ type: 3001, x: 40, y: 100 });
map.addThing({ type: 2012, x: 600, y: 300 });
SCRIPT
"$build/bin/wadwright" script problems.js tutorial.wad -o problems.wad
start --demo problems.wad --workspace design
click 300 670
take problems.png 976x730+0+52
