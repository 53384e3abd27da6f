#!/usr/bin/env bash
# Takes the manual's pictures from the real window, on a private X server.
# Needs xvfb, xauth, xdotool, openbox, imagemagick, fonts-dejavu-core, fonts-noto-cjk and g++.
# usage: docs/pictures/make.sh FOLDER/WITH/BOTH/PROGRAMS
set -euo pipefail

if [[ -z ${SACHEON_PICTURE_FOLDER:-} ]]; then
    folder=$(mktemp -d)
    trap 'rm -rf "$folder"' EXIT
    SACHEON_PICTURE_FOLDER=$folder XDG_DATA_HOME=$folder/data DBUS_SESSION_BUS_ADDRESS=disabled: WAYLAND_DISPLAY='' \
        xvfb-run -a -s '-screen 0 1280x900x24' bash "$0" "$(realpath "$1")"
    exit
fi
PATH=$1:$PATH
pictures=$(realpath "$(dirname "$0")")
project=$pictures/../..
cd "$SACHEON_PICTURE_FOLDER"
trap 'jobs -p | xargs -r kill 2>/dev/null || true' EXIT
openbox &
sleep 1
app=

# Starts a new window in a language, on a file if one is named.
launch() {
    if [[ -n $app ]]; then
        kill "$app"
        wait "$app" || true
    fi
    rm -rf data
    mkdir -p data/sacheon
    cat >data/sacheon/preferences.json <<JSON
{"language": "$1", "theme": "light", "has_motion": false, "show_welcome": false, "window_size": [1040, 620]}
JSON
    sacheon "${@:2}" &
    app=$!
    window=$(timeout 30 xdotool search --sync --onlyvisible --pid "$app")
    xdotool windowactivate --sync "$window" mousemove 1279 899
    sleep 3
}

press() {
    for key in "$@"; do
        xdotool key "$key" sleep 0.5
    done
}

click() {
    xdotool mousemove --window "$window" "$1" "$2" sleep 0.3 click 1 sleep 0.3 mousemove 1279 899
}

# Further arguments go to ImageMagick.
take() {
    sleep 1.5
    import -window "$window" window.png
    convert window.png "${@:2}" -strip +dither -colors 255 "PNG8:$1"
}

printf 'A...\nB.*A\n*..B\n' >paths.txt
launch en paths.txt
board=(-crop 416x324+163+144 +repage -resize 55%)
press F5 Home
take legal.png "${board[@]}"
press ctrl+k shift+b shift+a Return
take illegal.png "${board[@]}"
convert legal.png illegal.png +append -strip "$pictures/paths.png"

launch en
press F5 Right Right Right
take "$pictures/step.png"

launch en
press ctrl+n Return a b Return b a
take "$pictures/impossible.png"
click 991 346
press F5
take "$pictures/first-step.png"

cp "$project/tests/inputs/programs/wrong-seen-without-direction.cpp" solution.cpp
for language in en ko; do
    launch $language solution.cpp
    press Return
    sleep 15
    take "$pictures/student-$language.png"
done

# Draws a made-up game from the rows on standard input.
draw_game() {
    local signs=(♠ ♥ ♦ ♣ ★ ☂ ☎ ♞ ♫ ✈ ✿ ☯) colours=(black crimson teal darkorange indigo)
    local figures=() top=90 row
    while read -r row; do
        for ((column = 0; column < ${#row}; column++)); do
            local kind=$(($(printf %d "'${row:column:1}") - 65)) left=$((60 + 64 * column))
            figures+=(-fill ivory -draw "roundrectangle $left,$top $((left + 59)),$((top + 67)) 7,7")
            figures+=(-fill "${colours[kind % 5]}" -annotate "+$((left + 10))+$((top + 49))" "${signs[kind]}")
        done
        top=$((top + 72))
    done
    convert -size 630x570 gradient:seagreen-darkgreen -font DejaVu-Sans -pointsize 42 "${figures[@]}" \
        -pointsize 26 -fill white -annotate +60+55 'Score 120      Time 2:41' -depth 8 "$1"
}

sacheon-cli generate --rows 6 --cols 8 --rules shisen --seed 3 | sacheon-cli convert --to text 2>/dev/null | draw_game game.png
launch en game.png
take "$pictures/player-check.png"
press Return
sleep 2
take "$pictures/player-step.png"

cp "$project/puzzles/set-meadow.jsonl" .
launch en set-meadow.jsonl
press ctrl+4
sleep 3
take "$pictures/designer.png"
