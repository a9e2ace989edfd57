#!/usr/bin/env bash
# Plays a tour of the launcher, headless, and saves it: make_readme_gif.sh CANDYBAR FILE.gif
set -euo pipefail
"$1" --headless --screen 240x288 --fps 25 --input "$(dirname "$0")/readme_tour.txt" --gif "$2"
echo "$2"
