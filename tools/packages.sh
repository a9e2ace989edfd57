# shellcheck shell=bash
# The system packages that ./dev needs, and how it gets them.

# Group, whether we can do without it, how to tell that it is there, then its name on
# Debian and Ubuntu, on Fedora and on Arch. A dash means that the system has none.
packages='
product required cmd:cc                 gcc                     gcc                 gcc
product required header:stdio.h         libc6-dev               glibc-devel         glibc
product required cmd:meson              meson                   meson               meson
product required cmd:ninja              ninja-build             ninja-build         ninja
product required cmd:pkg-config         pkg-config              pkgconf             pkgconf
product required cmd:python3            python3                 python3             python
product required pc:sdl2                libsdl2-dev             SDL2-devel          sdl2
product required pc:spng                libspng-dev             libspng-devel       libspng
product required pc:zlib                zlib1g-dev              zlib-devel          zlib
product required pc:cmocka              libcmocka-dev           libcmocka-devel     cmocka
product optional pc:sqlite3             libsqlite3-dev          sqlite-devel        sqlite
product optional pc:libzip              libzip-dev              libzip-devel        libzip
product optional pc:sonivox             libsonivox-dev          sonivox-devel       -
product optional pc:sndfile             libsndfile1-dev         libsndfile-devel    libsndfile
product optional pc:opencore-amrnb      libopencore-amrnb-dev   opencore-amr-devel  opencore-amr
product optional pc:opencore-amrwb      libopencore-amrwb-dev   opencore-amr-devel  opencore-amr
product optional pc:libjpeg             libjpeg-dev             libjpeg-turbo-devel libjpeg-turbo
product optional header:gif_lib.h       libgif-dev              giflib-devel        giflib
product optional pc:freetype2           libfreetype-dev         freetype-devel      freetype2
product optional cmd:tcc                tcc                     -                   tcc
product optional font:wqy-microhei.ttc  fonts-wqy-microhei      wqy-microhei-fonts  wqy-microhei
test    optional cmd:c++                g++                     gcc-c++             gcc
test    optional cmd:git                git                     git                 git
test    optional cmd:Xvfb               xvfb                    xorg-x11-server-Xvfb xorg-server-xvfb
test    optional cmd:xdotool            xdotool                 xdotool             xdotool
test    optional cmd:gdb                gdb                     gdb                 gdb
test    optional cmd:valgrind           valgrind                valgrind            valgrind
test    optional cmd:openbox            openbox                 openbox             openbox
test    optional cmd:weston             weston                  weston              weston
test    optional cmd:javac              default-jdk-headless    java-devel          jdk-openjdk
test    optional cmd:ecj                ecj                     ecj                 ecj
test    optional cmd:proguard           proguard-cli            -                   -
test    optional python:PIL             python3-pil             python3-pillow      python-pillow
test    optional cmd:/usr/bin/time      time                    time                time
games   required cmd:/usr/bin/time      time                    time                time
games   required python:PIL             python3-pil             python3-pillow      python-pillow
java    required cmd:javac              default-jdk-headless    java-devel          jdk-openjdk
bench   required pc:pixman-1            libpixman-1-dev         pixman-devel        pixman
bench   required header:chipmunk/chipmunk.h libchipmunk-dev     chipmunk-devel      chipmunk
bench   required pc:bdw-gc              libgc-dev               gc-devel            gc
bench   required cmd:/usr/bin/time      time                    time                time
lint    required cmd:clang              clang                   clang               clang
lint    required cmd:clang-format       clang-format            clang-tools-extra   clang
lint    required cmd:clang-tidy         clang-tidy              clang-tools-extra   clang
lint    required cmd:shellcheck         shellcheck              ShellCheck          shellcheck
lint    required cmd:flake8             flake8                  python3-flake8      flake8
lint    required cmd:mypy               mypy                    python3-mypy        mypy
abi     required cmd:abidiff            abigail-tools           libabigail          libabigail
fuzz    required file:libclang_rt.fuzzer libclang-rt-dev        compiler-rt         compiler-rt
package required cmd:dpkg-shlibdeps     dpkg-dev                dpkg-dev            dpkg
targets required cmd:dpkg-source        dpkg-dev                dpkg-dev            dpkg
for-linux    required cmd:cmake         cmake                   cmake               cmake
for-web      required cmd:emcc          emscripten              emscripten          emscripten
for-windows  required cmd:cmake         cmake                   cmake               cmake
for-windows  required cmd:x86_64-w64-mingw32-gcc-posix gcc-mingw-w64-x86-64-posix mingw64-gcc mingw-w64-gcc
for-libretro required header:libretro-common/libretro.h retroarch-dev libretro-common libretro-common
players required cmd:chromium           chromium                chromium            chromium
players required cmd:wine               wine                    wine                wine
players required cmd:retroarch          retroarch               retroarch           retroarch
'

export installed_something=no

say() {
    echo "dev: $*" >&2
}

# A Python that has the module. The first on the PATH may not see the system's packages.
python_with() {
    local python
    for python in python3 /usr/bin/python3; do
        if "$python" -c "import $1" 2>/dev/null; then
            echo "$python"
            return
        fi
    done
    return 1
}

is_present() {
    case $1 in
    cmd:*) command -v "${1#cmd:}" ;;
    python:*) python_with "${1#python:}" ;;
    pc:*) pkg-config --exists "${1#pc:}" ;;
    header:*) echo "#include <${1#header:}>" | cc -E - ;;
    font:*) find /usr/share/fonts -name "${1#font:}" | grep . ;;
    file:*) find "$(clang -print-resource-dir)/" -name "${1#file:}*" | grep . ;;
    esac >/dev/null 2>&1
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# Fills the arrays `required` and `optional` with this system's names for what the groups lack.
find_missing() {
    local group need probe debian fedora arch name
    required=() optional=()
    while read -r group need probe debian fedora arch; do
        if [[ " $* " != *" $group "* ]] || [ -z "$group" ] || is_present "$probe"; then
            continue
        fi
        name=$debian
        command -v apt-get >/dev/null || { command -v dnf >/dev/null && name=$fedora; } ||
            { command -v pacman >/dev/null && name=$arch; } || true
        if [ "$need" = required ]; then
            required+=("$name")
        elif [ "$name" != - ] && ! grep -qxF "$name" "$skipped_list" 2>/dev/null; then
            optional+=("$name")
        fi
    done <<<"$packages"
}

# Remembered, so that a system which lacks a package is not asked again on every run.
skip_optional() {
    say "going on without $* (optional); delete $skipped_list to try again"
    mkdir -p "$(dirname "$skipped_list")"
    printf '%s\n' "$@" >>"$skipped_list"
}

install_with_apt() {
    local name wanted=("${required[@]}")
    say "installing with apt-get: ${required[*]} ${optional[*]}"
    as_root apt-get update -qq >&2 || say "apt-get update failed; trying the lists as they are"
    for name in "${optional[@]}"; do
        if apt-get install --simulate "$name" >/dev/null 2>&1; then
            wanted+=("$name")
        else
            skip_optional "$name"
        fi
    done
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${wanted[@]}" >&2
}

# install_packages GROUP...
install_packages() {
    local required optional skipped_list=${build:?}/skipped-packages
    find_missing "$@"
    if [ $((${#required[@]} + ${#optional[@]})) -eq 0 ]; then
        return
    elif command -v apt-get >/dev/null && install_with_apt; then
        installed_something=yes
    elif [ ${#required[@]} -gt 0 ]; then
        say "please install: ${required[*]}${optional[*]:+; optional: ${optional[*]}}"
        exit 1
    else
        skip_optional "${optional[@]}"
    fi
}
