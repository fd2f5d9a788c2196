#!/usr/bin/env bash
# After `dev.sh package`: installs the build, the conda package and the archive, and uses each as a new user would.
# With a new folder as its argument, installs there and keeps it. Needs Xvfb, xdotool, zstd and unshare.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=packaging/environment.sh
source "$root/packaging/environment.sh"
if [ $# = 0 ]; then
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
else
  mkdir "$1"
  work=$(realpath "$1")
fi

# exercise PROGRAM HIDDEN...: runs in a mount namespace of its own, so that only it loses sight of those folders.
exercise() {
  local program=$1 example=:/example/reactions.csv folder
  for folder in "${@:2}"; do mount -t tmpfs none "$folder"; done
  "$program" fit $example >fit.txt
  "$program" compare $example >compare.txt
  "$program" report $example -o report.pdf
  "$program" compute $example --row R001 --what energy --jobs 1 -o computed.csv
  grep -q RMSE fit.txt
  grep -q GPR compare.txt
  grep -q ^%PDF report.pdf
  grep -q '^R001,.*,ok\b' computed.csv
  "$program" &
  # shellcheck disable=SC2064 # The window's id is known now.
  trap "kill $!" EXIT
  timeout 60 xdotool search --sync --onlyvisible --class BarrierLab >/dev/null
  sleep 2
  kill -0 $!
}

# check NAME HIDDEN...: exercises the installation in $work/NAME, with an empty environment and a new home.
check() {
  local home=$work/$1-home
  mkdir "$home"
  (cd "$home" && env -i HOME="$home" PATH=/usr/bin:/bin LANG=C.UTF-8 xvfb-run -a -s '-screen 0 1366x768x24' \
    unshare --map-root-user --mount bash -euc "$(declare -f exercise); exercise \"\$@\"" check \
    "$work/$1/bin/barrierlab" "${@:2}")
  echo "$1: passed"
}

"$root/packaging/dev.sh" exec cmake --install "$root/build" --prefix "$work/installed" >/dev/null
check installed "$root"

mkdir "$work/archive"
tar -C "$work/archive" --strip-components=1 -xf "$root"/build/packages/*.tar.zst
check archive "$root" "$cache"

"$(installer)" create --yes --quiet --prefix "$work/conda" --override-channels \
  --channel "file://$root/build/packages/conda" --channel conda-forge barrierlab </dev/null
check conda "$root" "$cache"
