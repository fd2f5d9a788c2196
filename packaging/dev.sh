#!/usr/bin/env bash
# Sets up the dependencies, builds BarrierLab, and runs, tests, installs or packages it.
set -euo pipefail

usage() {
  cat >&2 <<'TEXT'
usage: packaging/dev.sh run [ARGS]      build and start BarrierLab
       packaging/dev.sh test [ARGS]     build and run the tests (ARGS go to ctest)
       packaging/dev.sh build [TARGETS] only build
       packaging/dev.sh install PREFIX  build and install
       packaging/dev.sh package         write a conda package and an archive to build/packages (Linux)
       packaging/dev.sh screenshots     take the manual's pictures afresh (needs a display)
       packaging/dev.sh benchmark ARGS  time every feature; see tests/benchmarks/everything.py
       packaging/dev.sh exec COMMAND    run a command with the toolchain on its PATH
BARRIERLAB_PRESET chooses the CMake preset: release (the default), sanitize or threads.
TEXT
  exit 2
}

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
preset=${BARRIERLAB_PRESET:-release}
build=$root/build
[ "$preset" = release ] || build=$root/build/$preset

build() {
  [ -f "$build/build.ninja" ] || cmake -S "$root" --preset "$preset" >&2
  cmake --build "$build" --target "$@" >&2
}

command=${1:-}
case $command in run | test | build | install | package | screenshots | benchmark | exec) shift ;; *) usage ;; esac
# shellcheck source=packaging/environment.sh
source "$root/packaging/environment.sh"
use_toolchain "$root"

case $command in
  run) build barrierlab && exec "$build/bin/barrierlab" "$@" ;;
  test) build all && exec ctest --test-dir "$build" --output-on-failure --parallel "$(getconf _NPROCESSORS_ONLN)" "$@" ;;
  build) build "${@:-all}" ;;
  install) [ $# = 1 ] || usage; build barrierlab && exec cmake --install "$build" --prefix "$1" ;;
  package) build barrierlab && exec "$root/packaging/package.sh" "$build" ;;
  screenshots) build barrierlab screenshots && exec "$build/bin/screenshots" "$root/docs/images" ;;
  benchmark)
    build barrierlab window_benchmark
    use_environment checks "$root/.ci/environment.yml"
    exec python "$root/tests/benchmarks/everything.py" "$@"
    ;;
  exec) exec "$@" ;;
esac
