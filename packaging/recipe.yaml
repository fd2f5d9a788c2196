# Wraps an installed tree. package.sh copies this file and appends the run dependencies.
package:
  name: barrierlab
  version: ${{ env.get("BARRIERLAB_VERSION") }}
source:
  path: tree
  use_gitignore: false
build:
  script: cp -R bin lib share "$PREFIX"
  dynamic_linking:
    binary_relocation: false # The RPATHs are relative already.
about:
  summary: Fit and predict activation energies
  license: GPL-3.0-only
  license_file: share/licenses/barrierlab/
requirements:
  run:
