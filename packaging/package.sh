#!/usr/bin/env bash
# Run by `dev.sh package`: turns the build in $1 into a conda package and an archive that needs no conda.
set -euo pipefail
shopt -s nullglob inherit_errexit
export LC_ALL=C

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=packaging/environment.sh
source "$root/packaging/environment.sh"
use_environment packaging "$root/packaging/tools.yml"
env=$(realpath "$cache/env")
build=$(realpath "$1")
out=$build/packages
work=$build/packaging
level=${BARRIERLAB_COMPRESSION:-19}
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
tree=$work/tree
programs=(bin/barrierlab lib/barrierlab/barrierlab-worker lib/barrierlab/scene_module.so)
# These have to be the system's, to match its drivers and its loader.
opengl='^lib(GL|EGL|GLX|GLdispatch|OpenGL)[.]so'
glibc='^lib(c|m|mvec|dl|rt|pthread|resolv)[.]so'

# Reads paths relative to the environment, and prints the conda-meta record of each package that owns one.
owners() {
  local files
  files=$(cd "$env" && xargs realpath --relative-to=.)
  jq -r --arg files "$files" 'select(.files - ($files / "\n") != .files) | input_filename' "$env"/conda-meta/*.json
}

install_tree() {
  cmake --install "$build" --prefix "$tree" >/dev/null
  local program
  for program in "${programs[@]}"; do
    strip --strip-unneeded "$tree/$program"
    # An RPATH, unlike a RUNPATH, comes before the LD_LIBRARY_PATH that a cluster's modules set.
    patchelf --force-rpath --set-rpath "\$ORIGIN/$(realpath --relative-to="$tree/${program%/*}" "$tree/lib")" \
      "$tree/$program"
  done
}

conda_package() {
  local records
  mapfile -t records < <(cd "$tree" && patchelf --print-needed "${programs[@]}" | while read -r name; do
    [ ! -e "$env/lib/$name" ] || echo "lib/$name"
  done | owners)
  # What is linked keeps the version that it was built with. So does Boost, whose types RDKit's interface holds.
  jq -r '"    - " + if .name | startswith("sysroot_") then "__glibc >=\(.version)"
    elif .name | IN("libgcc", "libstdcxx", "libzlib") then "\(.name) >=\(.version)"
    else "\(.name) \(.version).*" end' "${records[@]}" "$env"/conda-meta/{libboost-[0-9],sysroot_}*.json |
    cat "$root/packaging/recipe.yaml" - >"$work/recipe.yaml"
  BARRIERLAB_VERSION=$version rattler-build build --quiet --recipe "$work/recipe.yaml" --channel conda-forge \
    --output-dir "$work/conda" --package-format "conda:$level" --no-include-recipe --test skip
  mkdir "$out/conda"
  mv "$work"/conda/{linux-*,noarch} "$out/conda"
}

# Prints what the archive takes from the environment: Qt's plugins, and the libraries that they and the programs need.
bundled_files() {
  local plugins=(
    "$env"/lib/qt6/plugins/{iconengines,platforminputcontexts,platformthemes,tls,xcbglintegrations,wayland-*}/*.so
    "$env"/lib/qt6/plugins/platforms/libq{xcb,offscreen,wayland}*.so
    "$env"/lib/qt6/plugins/imageformats/libq{jpeg,svg,tiff}.so)
  {
    printf '%s\n' "${plugins[@]}" "$env"/share/qt6/translations/qtbase_{de,zh_CN}.qm
    ldd "${programs[@]/#/$build/}" "${plugins[@]}" |
      awk -v opengl="$opengl" '$2 == "=>" && $1 !~ opengl { print $1 }' | while read -r name; do
      [ ! -e "$env/lib/$name" ] || echo "$env/lib/$name"
    done
  } | sort -u | cut -c "$((${#env} + 2))-"
}

# Fontconfig, xkbcommon, Xlib and D-Bus have the environment's path compiled in. This points them to the system's
# /etc, /var and /usr, padding with slashes so that nothing in the file moves.
forget_environment() {
  local pattern slashes=${env//?//}
  pattern=$(printf %s "$env" | sed 's/[^[:alnum:]/_-]/[&]/g')
  sed -i -E "s#$pattern/(etc|var)/#$slashes/\\1/#g; s#$pattern#${slashes:3}usr#g" "$@"
}

# Fails if the tree needs more than glibc and OpenGL from outside, which the builder's system may happen to have.
refuse_system_libraries() {
  local outside
  outside=$(find "$tree" -type f \( -name '*.so*' -o -name barrierlab -o -name barrierlab-worker \) -exec ldd {} + |
    awk -v tree="$tree" -v known="$opengl|$glibc" '$2 == "=>" && !index($0, tree) && $1 !~ known { print $1 }')
  [ -z "$outside" ] || { echo "The archive lacks $(sort -u <<<"$outside" | xargs)" >&2 && return 1; }
}

# copy_licences RECORD: a package's licence texts, from its download and from among its files.
copy_licences() {
  local name source target
  name=$(jq -r .name "$1")
  target=$tree/share/licenses/$name
  mkdir -p "$target"
  jq -r '[.name, .version, .build, .license] | @tsv' "$1" >>"$tree/share/licenses/THIRD-PARTY.tsv"
  # FreeType's texts are in a sibling package.
  [ "$name" != libfreetype6 ] || set -- "$env"/conda-meta/freetype-[0-9]*.json
  source=$(jq -r .extracted_package_dir "$1")/info/licenses
  [ ! -d "$source" ] || cp -RL "$source/." "$target"
  jq -r '.files[] | select(startswith("share/licenses/")) | ltrimstr("share/licenses/")' "$1" |
    (cd "$env/share/licenses" && xargs -r -d '\n' cp -L --parents -t "$target")
  [ -n "$(ls "$target")" ] || { echo "No licence text for $name: is $source gone?" >&2 && return 1; }
}

archive() {
  local name files file record
  name=barrierlab-$version-linux-$(uname -m)
  files=$(bundled_files)
  (cd "$env" && xargs cp -L --parents -t "$tree" <<<"$files")
  grep '\.so' <<<"$files" | (cd "$tree" && xargs strip --strip-unneeded)
  # tblite asks for OpenBLAS by these names, which ldd does not list because they are the same file.
  ln -s libopenblas.so.0 "$tree/lib/libblas.so.3"
  ln -s libopenblas.so.0 "$tree/lib/liblapack.so.3"
  refuse_system_libraries
  grep -rlF "$env" "$tree" | while read -r file; do forget_environment "$file"; done
  printf '[Paths]\nPrefix = ..\nPlugins = lib/qt6/plugins\nTranslations = share/qt6/translations\n' >"$tree/bin/qt.conf"

  printf 'conda-forge package\tversion\tbuild\tlicence\n' >"$tree/share/licenses/THIRD-PARTY.tsv"
  # The last three are headers, compiled into the program.
  { owners <<<"$files" && printf '%s\n' "$env"/conda-meta/{cli11,eigen,libboost-headers}-[0-9]*.json; } |
    while read -r record; do copy_licences "$record"; done

  mv "$tree" "$work/$name"
  tar -C "$work" --owner=0 --group=0 --sort=name -c "$name" | zstd -q "-$level" --long -T0 -o "$out/$name.tar.zst"
}

rm -rf "$work" "$out"
mkdir -p "$work" "$out"
install_tree
conda_package
archive
rm -rf "$work"
du -h "$out"/conda/*/*.conda "$out"/*.tar.zst
