#!/usr/bin/env bash
# Usage: make-deb.sh ROOT [BUILT OUTPUT]
# Builds the sources in ROOT, writes ROOT/build/candybar_VERSION_ARCH.deb and prints its path.
# With BUILT, packs that finished Meson build into the folder OUTPUT instead.
set -euo pipefail
umask 022

if [ $# -ne 1 ] && [ $# -ne 3 ]; then
    echo "usage: make-deb.sh ROOT [BUILT OUTPUT]" >&2
    exit 2
fi
root=$(realpath -- "$1")
built=$(realpath -m -- "${2:-$root/build/package}")
output=$(realpath -m -- "${3:-$root/build}")

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tree=$work/debian/candybar

quietly() {
    "$@" >"$work/log" 2>&1 || {
        cat "$work/log" >&2
        exit 1
    }
}

build() {
    local again=()
    [ ! -f "$built/build.ninja" ] || again=(--reconfigure)
    quietly meson setup "$built" "$root" "${again[@]}" --prefix=/usr -Dtests=disabled \
        -Ddebug=false -Doptimization=2
    quietly ninja -C "$built"
}

# An install can be moved, so whatever prefix the build has becomes /usr.
install_files() {
    local program
    quietly meson install -C "$built" --no-rebuild --destdir "$work/installed"
    program=$(find "$work/installed" -type f -path '*/bin/candybar')
    mkdir -p "$tree/DEBIAN"
    mv "${program%/bin/candybar}" "$tree/usr"
    gzip -9n "$tree/usr/share/man/man1/candybar.1"
    install -D -m 644 "$root/LICENSE" "$tree/usr/share/doc/candybar/copyright"

    mapfile -t binaries < <(find "$tree" -type f \( -name '*.so' -o -name '*.so.*' \))
    chmod 644 "${binaries[@]}"
    binaries+=("$tree/usr/bin/candybar")
    strip --strip-unneeded --remove-section=.comment "${binaries[@]}"
}

# `candybar run game.c` needs a compiler, so that is a dependency too. tcc starts a JAR at once.
write_control_files() {
    local libraries
    echo "libcandybar 1 candybar (>= $version)" >"$tree/DEBIAN/shlibs"
    echo "activate-noawait ldconfig" >"$tree/DEBIAN/triggers"
    printf 'Source: candybar\n\nPackage: candybar\nArchitecture: any\n' >"$work/debian/control"
    libraries=$(cd "$work" && dpkg-shlibdeps -O --warnings=0 -xcandybar "${binaries[@]}")
    (cd "$tree" && find usr -type f -print0 | sort -z | xargs -0 md5sum) >"$tree/DEBIAN/md5sums"
    cat >"$tree/DEBIAN/control" <<CONTROL
Package: candybar
Version: $version
Architecture: $architecture
Maintainer: The candybar authors
Installed-Size: $(du -sk --apparent-size "$tree/usr" | cut -f1)
Depends: ${libraries#shlibs:Depends=}, gcc | c-compiler, tcc, libc6-dev | libc-dev, fonts-wqy-microhei
Recommends: pkg-config
Suggests: gdb, meson, default-jdk-headless | ecj
Section: games
Priority: optional
Description: plays J2ME games, and games like them written in C
 candybar runs small phone games with no Java virtual machine: old JARs,
 which it translates to C, and games written in C against the API of MIDP.
 This package has the program, its library and headers, sample games and
 handset profiles.
CONTROL
}

if [ $# -eq 1 ]; then
    build
fi
version=$("$built/candybar" --version)
version=${version#candybar }
architecture=$(dpkg --print-architecture)
package=$output/candybar_${version}_$architecture.deb

install_files
write_control_files
mkdir -p "$output"
quietly dpkg-deb --root-owner-group --build "$tree" "$package"
echo "$package"
