#!/bin/sh
# How a game is built for each target. `candybar export` runs the copy that is in the target's kit.
#
#   recipe.sh TARGET compile FLAG... SOURCE -o FOLDER/part-N.o
#   recipe.sh TARGET join FOLDER                       makes game.o of the parts
#   recipe.sh TARGET link FOLDER [pictures] [vorbis]   makes `result` of that and `bundle`
#
# The last words name what the game can do without. For the web it makes phone.wasm.
# shellcheck disable=SC2086 # $cc and $flags are lists of words
set -eu

kit=$(dirname "$0") target=$1 step=$2 prefix=
shift 2

case $target in
web) cc=$(cat "$kit/compiler") flags='-emit-llvm -Xclang -disable-llvm-passes' ;;
windows)
    prefix=x86_64-w64-mingw32-
    cc=${prefix}gcc-posix flags=-mcmodel=small
    ;;
*) cc=cc flags=-fPIC ;;
esac
if ! command -v "${cc%% *}" >/dev/null; then
    echo "candybar: ${cc%% *} is missing; './dev targets $target' installs it" >&2
    exit 1
fi
if [ "$step" = compile ]; then
    exec $cc -O2 $flags -I"$kit/include" "$@"
fi
cd "$1"
shift

llvm() {
    tool=$($cc -print-prog-name="$1")
    shift
    "$tool" "$@"
}

# The game shows only its midlet, so that its own `read` or `crc32` is not taken for a library's.
if [ "$step" = join ] && [ "$target" = web ]; then
    llvm llvm-link part-*.o -o game.bc
    llvm opt -passes=internalize,globaldce -internalize-public-api-list=midp_midlet game.bc \
        -o hidden.bc
    # As emcc does. Only the runtime's loops over pixels gain from that pass.
    exec $cc -O2 -mllvm -disable-lsr -c hidden.bc -o game.o
elif [ "$step" = join ]; then
    $cc -r -nostdlib part-*.o -o game.o
    exec "${prefix}objcopy" --keep-global-symbol=midp_midlet game.o
fi

for part; do
    shift
    set -- "$@" "$kit/libwithout_$part.a"
done
set -- -Wl,--whole-archive "$kit/libstatics_start.a" game.o "$kit/libstatics_end.a" "$@" \
    "$kit/libhost.a" -Wl,--no-whole-archive "$kit/libformats.a" "$kit/libruntime.a" \
    "$kit/liblibraries.a"
[ "$target" = web ] || $cc -c "$kit/bundle.S" -o bundle.o

case $target in
linux)
    $cc "$@" bundle.o "$kit/libSDL2.a" -pthread -ldl -lm -s -Wl,--gc-sections -o result
    ;;
libretro)
    $cc -shared "$@" bundle.o -lm -s -Wl,--gc-sections,--no-undefined,-Bsymbolic \
        -Wl,--version-script="$kit/exports.map" -o result
    ;;
windows)
    cp "$kit/manifest.xml" .
    "${prefix}windres" --preprocessor=cat resources.rc -o resources.o
    $cc -static -mwindows "$@" bundle.o resources.o "$kit/libSDL2.a" -pthread -s \
        -lwinmm -limm32 -lole32 -loleaut32 -lversion -luuid -lsetupapi -ldinput8 \
        -Wl,--gc-sections,--no-insert-timestamp -o result.exe
    mv result.exe result
    ;;
web)
    llvm llvm-nm --undefined-only --just-symbol-name --quiet game.o "$kit/libruntime.a" \
        "$($cc -print-file-name=libc.a)" >wanted
    grep ^__syscall_ wanted >left-to-the-page
    awk -f "$kit/invokes.awk" wanted >invokes.c
    $cc -O2 -I"$kit" -c invokes.c
    # With no -O, clang does not go on to run wasm-opt itself.
    $cc -nostdlib "$@" invokes.o -lstandalonewasm-memgrow -ldlmalloc -lc -lcompiler_rt \
        -Wl,--no-entry,--export=__wasm_call_ctors,--export=malloc,--export=free \
        -Wl,-z,stack-size=1048576,--global-base=1024,--max-memory=2147483648,--strip-debug \
        -Wl,--allow-undefined-file=left-to-the-page -o linked.wasm
    # Since nothing is below the global base, `p + 16` can become part of a load or a store.
    wasm-opt --asyncify --pass-arg=asyncify-ignore-imports -ol 2 --low-memory-unused \
        --optimize-added-constants --strip-producers linked.wasm -o phone.wasm
    ;;
esac
