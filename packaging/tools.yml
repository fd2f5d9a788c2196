channels: [conda-forge, nodefaults]
dependencies:
  - rattler-build
  - patchelf
  - jq
