# shellcheck shell=bash
# Sourced by the top cppbuild.sh.
conda_install "$PREFIX" "$CONDA_PLATFORM" --no-deps zlib=1.3.2 libzlib=1.3.2
