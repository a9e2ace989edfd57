#!/bin/sh
# Usage: run.sh [SECONDS] [TARGET...]
# Fuzzes each target (by default all) for SECONDS (by default 300), under ASan and UBSan.
set -eu
cd "$(dirname "$0")/../.."

seconds=300
case "${1-}" in
    '' | *[!0-9]*) ;;
    *) seconds=$1 && shift ;;
esac
if [ "$seconds" -eq 0 ]; then
    echo "SECONDS must be at least 1" >&2
    exit 2
fi
if [ $# -eq 0 ]; then
    for folder in tests/fuzz/seeds/*; do
        set -- "$@" "${folder##*/}"
    done
fi
for target; do
    if [ ! -f "tests/fuzz/$target.c" ] || [ ! -d "tests/fuzz/seeds/$target" ]; then
        echo "there is no fuzz target '$target'; each has a folder in tests/fuzz/seeds" >&2
        exit 2
    fi
done

if [ ! -f build-fuzz/build.ninja ]; then
    CC=clang CFLAGS='-fsanitize=fuzzer-no-link -fno-sanitize-recover=all' \
        meson setup build-fuzz -Db_sanitize=address,undefined -Db_lundef=false -Doptimization=1 \
        -Dtests=enabled
fi

status=0
for target; do
    ninja -C build-fuzz "tests/fuzz/fuzz_$target" >build-fuzz/build.log ||
        { cat build-fuzz/build.log && exit 1; }
    results=build-fuzz/results/$target
    mkdir -p "$results/corpus"
    if "build-fuzz/tests/fuzz/fuzz_$target" -max_total_time="$seconds" -max_len=8192 -timeout=10 \
        -artifact_prefix="$results/" "$results/corpus" "tests/fuzz/seeds/$target" \
        >"$results/log" 2>&1; then
        echo "$target: $(grep '^Done' "$results/log")"
    else
        tail -n 40 "$results/log"
        echo "$target: FAILED; the input and the log are in $results"
        status=1
    fi
done
exit $status
