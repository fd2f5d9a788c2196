#!/usr/bin/env bash
# Computes the built-in example afresh from the reactions beside this script, and keeps those that are verified.
# Further arguments go to barrierlab compute.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$root/build/bin/barrierlab" compute "$root/packaging/example/reactions.csv" --what barrier \
  --xyz "$root/resources/example/geometries.xyz" -o "$scratch/computed.csv" "$@"
{
  echo 'id,family,reaction,barrier (kcal/mol),reaction energy (kcal/mol),imaginary frequency (cm-1)'
  tr -d '\r' <"$scratch/computed.csv" | sed -nE 's|,verified,GFN2-xTB,kcal/mol,([0-9]+),[0-9]+$|,\1|p'
} >"$root/resources/example/reactions.csv"
