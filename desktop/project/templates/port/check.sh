#!/bin/sh
# Replays each NAME.script in this folder. It fails if a picture differs from the recorded one, if
# the game ends at another time, or if it does not print what NAME.expected holds.
#
#     sh tests/check.sh [--accept] [CANDYBAR [MIDLET]]
#
# After a change that you meant, --accept plays the same keys and keeps the new results.
# To add a test, play with `candybar run . --record tests/NAME.script`.
# A game that prints nothing needs no NAME.expected.
set -eu
tests=$(dirname -- "$0")
accepts=no
if [ "${1:-}" = --accept ]; then
    accepts=yes
    shift
fi
candybar=${1:-candybar}
midlet=${2:-$tests/..}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM

play() {
    "$candybar" run --headless --time 3600000 --input "$script" --record "$work/script" -- \
        "$midlet" >"$work/printed" 2>"$work/messages" && return
    cat "$work/messages" >&2
    return 1
}

accept() {
    cp "$work/script" "$script" && cp "$work/printed" "$expected"
}

compare() {
    ! grep 'the replay departs' "$work/messages" || return 1
    if [ "$(tail -n 1 "$script")" != "$(tail -n 1 "$work/script")" ]; then
        echo "it ends with '$(tail -n 1 "$work/script")', not '$(tail -n 1 "$script")'"
        return 1
    fi
    diff -u -N -- "$expected" "$work/printed"
}

status=0
for script in "$tests"/*.script; do
    expected=${script%.script}.expected
    if play && if [ $accepts = yes ]; then accept; else compare; fi; then
        echo "ok: $script"
    else
        echo "FAILED: $script"
        status=1
    fi
done
exit "$status"
