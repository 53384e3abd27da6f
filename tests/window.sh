#!/usr/bin/env bash
# Drives the real window on a private X server: draws a board, saves it through the system's dialog, reopens it,
# solves it, steps, recovers from a kill, and pastes a JPEG.
# Needs xvfb, xauth, xdotool, xclip, wmctrl, x11-utils, openbox and zenity.
# usage: tests/window.sh PATH/TO/sacheon
set -euo pipefail

if [[ -z ${SACHEON_TEST_FOLDER:-} ]]; then
    folder=$(mktemp -d)
    trap 'rm -rf "$folder"' EXIT
    SACHEON_TEST_FOLDER=$folder XDG_DATA_HOME=$folder/data DBUS_SESSION_BUS_ADDRESS=disabled: WAYLAND_DISPLAY='' \
        timeout 300 xvfb-run -a -s '-screen 0 1280x900x24' bash "$0" "$(realpath "$1")"
    exit
fi
program=$1
inputs=$(realpath "$(dirname "$0")/inputs")
cd "$SACHEON_TEST_FOLDER"
trap 'jobs -p | xargs -r kill 2>/dev/null || true' EXIT
passed=0

# Waits for a command to succeed, and fails the test with the description if it never does.
check() {
    local description=$1
    shift
    for _ in {1..150}; do
        if "$@" >/dev/null 2>&1; then
            passed=$((passed + 1))
            return
        fi
        sleep 0.2
    done
    echo "FAILED: $description" >&2
    exit 1
}

press() {
    for key in "$@"; do
        xdotool key "$key"
        sleep 0.3
    done
}

# Waits for a window whose title matches, and gives it the keyboard.
focus() {
    check "a window titled $1" xdotool search --onlyvisible --name "$1"
    window=$(xdotool search --onlyvisible --name "$1" | head -n 1)
    xdotool windowactivate --sync "$window"
    sleep 1
}

launch() {
    "$program" &
    app=$!
    focus ' - Sacheon$'
}

click() {
    xdotool mousemove --window "$window" "$1" "$2" sleep 0.2 click 1 sleep 0.2
}

enter_path() {
    press "$1"
    xdotool type --delay 25 "$PWD/$2"
    sleep 0.7
    press Return
}

# Whether Copy gives these rows: the board as the window now shows it.
shows() {
    press ctrl+c
    [[ $(timeout 5 xclip -o -selection clipboard | paste -sd /) == "$1" ]]
}

has_ended() {
    ! kill -0 "$app"
}

openbox &
check "the window manager" xdotool get_num_desktops

launch
press ctrl+n Return
focus '^Untitled - Sacheon$'
# Cells (3, 3) and (4, 4) of the new 6x6 board touch the middle of the canvas. The B pair is typed.
click 495 390
click 575 470
press Home b Right b asterisk
drawn='....../....../..A.../B.B*../....../......'
check "the wall that was typed over an A" shows "$drawn"
press a
drawn='....../....../..A.../B.B*A./....../......'
check "the drawn board" shows "$drawn"

focus '^Untitled\* - Sacheon$'
press ctrl+s
focus '^(Save|zenity|File selection)'
enter_path ctrl+a drawn.json
focus '^drawn.json - Sacheon$'
check "the saved rows" grep -F '"B.B*A."' drawn.json
press ctrl+q
check "a clean exit" has_ended

launch
press ctrl+o
focus '^(Open|zenity|File selection)'
enter_path ctrl+l drawn.json
focus '^drawn.json - Sacheon$'
check "the reopened board" shows "$drawn"
press F5 Right
check "the first move" shows '....../....../....../B.B*../....../......'
press Right
check "the last move" shows '....../....../....../...*../....../......'
press Home
check "the way back" shows "$drawn"
focus '^drawn.json - Sacheon$'

# An edit must survive a kill two seconds later, and leave the file alone.
saved=$(cat drawn.json)
press ctrl+1 z
sleep 2
kill -9 "$app"
wait "$app" 2>/dev/null || true
launch
press Return
check "the recovered board" shows "Z${drawn:1}"
check "the untouched file" test "$saved" = "$(cat drawn.json)"

# Closing a minimised window brings it back to ask.
xdotool windowminimize --sync "$window"
wmctrl -i -c "$window"
focus '\* - Sacheon$'
press Tab Return
check "an exit without saving" has_ended
check "no recovery file after a clean exit" test -z "$(ls -A data/sacheon/recovery)"

# A compositor that has gone must not stop the window, and a zenity that fails must not pass for Cancel.
mkdir broken
ln -s /bin/false broken/zenity
WAYLAND_DISPLAY=gone PATH=$PWD/broken:$PATH launch
press ctrl+o
sleep 1
enter_path ctrl+a drawn.json
focus '^drawn.json - Sacheon$'
press ctrl+q
check "an exit after the path prompt" has_ended

is_maximised() {
    xprop -id "$window" _NET_WM_STATE | grep MAXIMIZED_VERT
}

launch
wmctrl -i -r "$window" -b add,maximized_vert,maximized_horz
sleep 2
press ctrl+q
check "an exit while maximised" has_ended
launch
check "a window that is maximised again" is_maximised
press ctrl+q
check "the exit of that window" has_ended

# Some programs offer a copied picture only as a JPEG. One of over a megabyte comes in parts.
launch
cat "$inputs/screenshot.jpg" <(head -c 3000000 /dev/zero) | xclip -quiet -selection clipboard -target image/jpeg 2>/dev/null &
sleep 1
press ctrl+v
sleep 3
press Return
check "the board of a pasted JPEG" shows 'ABCDEF/GHAB.C/FEDH.G'

check "advice when there is no display" grep -F 'apt install' <(DISPLAY='' "$program" 2>&1)

echo "window: $passed passed, 0 failed"
