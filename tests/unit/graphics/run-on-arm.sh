#!/bin/sh
# Checks the NEON kernels against the plain ones, on any machine.
# Needs the Debian packages gcc-aarch64-linux-gnu, libc6-dev-arm64-cross and qemu-user.
set -eu

here=$(dirname "$0")
runtime=$here/../../../runtime
program=$(mktemp)
trap 'rm -f "$program"' EXIT

aarch64-linux-gnu-gcc -std=c11 -O2 -Wall -Wextra -Werror -static -I"$runtime" -o "$program" \
    "$here/kernels_on_arm.c" "$here/kernel_check.c" \
    "$runtime"/raster/kernels*.c "$runtime/raster/colour.c"
qemu-aarch64 "$program"
