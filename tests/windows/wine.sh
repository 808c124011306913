# shellcheck shell=bash
# Sourced by tests/windows/run: a new Windows on a display of its own, and ways to play there. Every wait is bounded.

# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../tools/setup.sh"
linux=${SG_LINUX_BUILD:-$root/build/release}/bin
most_seconds=120

fail() {
    echo "$1" >&2
    return 1
}

expect_equal() { [[ $1 == "$2" ]] || fail "expected '$2', but got '$1'"; }

# eventually COMMAND...
eventually() {
    local deadline=$((SECONDS + most_seconds))
    until "$@"; do
        ((SECONDS < deadline)) || fail "timed out: $*"
        sleep 0.1
    done
}

linux_lab() { timeout $most_seconds "$linux/second-guess-lab" "$@"; }
windows_lab() { timeout $most_seconds wine "$unzipped/second-guess-lab.exe" "$@"; }

# await windows|linux FIELD=VALUE: until the last line of that game's trace has the field.
await() { eventually has_field "$@"; }
has_field() { [[ " $(tail --lines=1 "$1.trace") " == *" $2 "* ]]; }
# field windows|linux FIELD
field() { tail --lines=1 "$1.trace" | grep --only-matching --perl-regexp " $2=\\K\\S+"; }

start_on_windows() {
    : >windows.trace
    wine "$unzipped/second-guess.exe" --trace --windowed --list-at off "$@" >>windows.trace &
    # shellcheck disable=SC2034 # The tests use it.
    game=$!
    await windows overlay=closed
    # There is no window manager to give it the focus.
    timeout $most_seconds xdotool search --sync --onlyvisible --name "Second Guess" windowfocus --sync
}

press() { xdotool key --delay 200 "$@"; }

start_on_linux() {
    : >linux.trace
    exec {linux_keys}> >(SDL_VIDEODRIVER=dummy LD_LIBRARY_PATH=$linux LD_PRELOAD=input_feeder.so \
        exec "$linux/second-guess" --trace --windowed --list-at off "$@" >>linux.trace)
    linux_game=$!
    await linux overlay=closed
}

press_on_linux() { printf 'key %s\n' "$@" >&"$linux_keys"; }

stop_games() {
    kill -KILL "${game-}" "${linux_game-}" 2>/dev/null || true
    unset game linux_game
}

# The port that a server has just given up is free.
free_port() {
    local greeting
    read -r greeting < <(exec "$linux/second-guess-server" --plain --bind 127.0.0.1 --port 0)
    kill $!
    wait $! || true
    echo "${greeting##*:}"
}

start_windows() {
    scratch=$(mktemp --directory)
    # The user's name, and the folder that the zip is unpacked to, are outside ASCII.
    export WINEPREFIX=$scratch/wine USER="Zoë 小明" LANG=C.UTF-8 LC_ALL=C.UTF-8 WINEDEBUG=-all SDL_AUDIODRIVER=dummy
    # Without these, Wine would offer to download .NET and a browser, and would add to the desktop's menu.
    export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
    Xvfb -displayfd 3 -nolisten tcp -screen 0 1280x800x24 3>"$scratch/display" 2>/dev/null &
    display=$!
    trap 'wineserver --kill || true; wineserver --wait; kill $display; rm -rf "$scratch"' EXIT
    eventually test -s "$scratch/display"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY
    mkdir "$WINEPREFIX"
    wineserver --persistent
    timeout 600 wineboot --init 2>/dev/null
    unzip -q "$root"/build/windows/*.zip -d "$scratch/My 游戏"
    unzipped=$(echo "$scratch/My 游戏"/*)
}

# Runs each function named test_*, or those given, in an empty folder.
run_tests_under_wine() {
    install_packages wine wine64 xvfb xdotool libgl1 libgl1-mesa-dri jq unzip
    start_windows
    local name failed=0 names=("$@")
    (($# > 0)) || mapfile -t names < <(compgen -A function test_)
    for name in "${names[@]}"; do
        mkdir "$scratch/$name"
        # As a job, since `set -e` does nothing inside a condition.
        (
            trap stop_games EXIT
            cd "$scratch/$name" || exit
            "$name"
        ) >"$scratch/log" 2>&1 &
        if wait $!; then
            echo "passed  $name"
        else
            echo "FAILED  $name"
            tail --lines=20 "$scratch/log" "$scratch/$name"/*.trace || true
            failed=1
        fi
    done
    return $failed
}
