#!/bin/sh
# How a game is built for each target. `candybar export` runs the copy that is in the target's kit.
#
#   recipe.sh TARGET compile FLAG... SOURCE -o OBJECT
#   recipe.sh TARGET link FOLDER [pictures] [vorbis]
#
# FOLDER has the game's objects, as part-*.o, and its bundle, and gets the file `result`. The last
# words name what the game can do without.
set -eu

kit=$(dirname "$0") target=$1 step=$2
shift 2

case $target in
web) cc=emcc flags='-msimd128 -flto' ;;
windows) cc=x86_64-w64-mingw32-gcc-posix flags='-mcmodel=small -D__USE_MINGW_SETJMP_NON_SEH' ;;
*) cc=cc flags=-fPIC ;;
esac
if ! command -v "$cc" >/dev/null; then
    echo "candybar: $cc is missing; './dev targets $target' installs it" >&2
    exit 1
fi
if [ "$step" = compile ]; then
    # shellcheck disable=SC2086
    exec "$cc" -O2 $flags -I"$kit/include" "$@"
fi

cd "$1"
shift
for part; do
    shift
    set -- "$@" "$kit/libwithout_$part.a"
done
set -- -Wl,--whole-archive "$kit/libstatics_start.a" game.o "$kit/libstatics_end.a" "$@" \
    "$kit/libhost.a" -Wl,--no-whole-archive "$kit/libformats.a" "$kit/libruntime.a" \
    "$kit/liblibraries.a"

# The game becomes one object that shows only its midlet, so that its own `read` or `crc32` is not
# taken for a library's.
join_parts() {
    "$cc" -r -nostdlib part-*.o -o game.o
    "${1}objcopy" --keep-global-symbol=midp_midlet game.o
    "$cc" -c "$kit/bundle.S" -o bundle.o
}

case $target in
linux)
    join_parts ''
    cc "$@" bundle.o "$kit/libSDL2.a" -pthread -ldl -lm -s -Wl,--gc-sections -o result
    ;;
libretro)
    join_parts ''
    cc -shared "$@" bundle.o -lm -s -Wl,--gc-sections,--no-undefined,-Bsymbolic \
        -Wl,--version-script="$kit/exports.map" -o result
    ;;
windows)
    join_parts x86_64-w64-mingw32-
    cp "$kit/manifest.xml" .
    x86_64-w64-mingw32-windres --preprocessor=cat resources.rc -o resources.o
    "$cc" -static -mwindows "$@" bundle.o resources.o "$kit/libSDL2.a" -pthread -s \
        -lwinmm -limm32 -lole32 -loleaut32 -lversion -luuid -lsetupapi -ldinput8 \
        -Wl,--gc-sections,--no-insert-timestamp -o result.exe
    mv result.exe result
    ;;
web)
    export NODE_PATH="${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs"
    llvm=$(em-config LLVM_ROOT) version=-$(em-config LLVM_ADD_VERSION)
    "$llvm/llvm-link$version" part-*.o -o game.bc
    "$llvm/opt$version" -passes=internalize,globaldce -internalize-public-api-list=midp_midlet \
        game.bc -o hidden.bc
    emcc -O2 -msimd128 -c hidden.bc -o game.o
    emcc -O2 -msimd128 "$@" --no-entry -sASYNCIFY=1 -sALLOW_MEMORY_GROWTH=1 -sTOTAL_STACK=1MB \
        -sFILESYSTEM=0 -sENVIRONMENT=web -sMODULARIZE=1 -sEXPORT_NAME=makePhone \
        -sDYNAMIC_EXECUTION=0 -sWASM_BIGINT=1 -sEXPORTED_FUNCTIONS=_malloc,_free \
        -sEXPORTED_RUNTIME_METHODS=UTF8ToString -o phone.js
    ;;
esac
