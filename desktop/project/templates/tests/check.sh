#!/bin/sh
# Plays each NAME.script in this folder, and compares what the game prints with NAME.expected.
# Usage: sh tests/check.sh [CANDYBAR [MIDLET]]
set -eu
tests=$(dirname -- "$0")
candybar=${1:-candybar}
midlet=${2:-$tests/..}
if ! command -v "$candybar" >/dev/null; then
    echo "$candybar is not on the PATH; give its path as the first argument" >&2
    exit 2
fi

status=0
for script in "$tests"/*.script; do
    if printed=$("$candybar" run --headless --strict --time 600000 --input "$script" -- "$midlet") &&
        printf '%s\n' "$printed" | diff -u -- "${script%.script}.expected" -; then
        echo "ok: $script"
    else
        echo "FAILED: $script"
        status=1
    fi
done
exit "$status"
