# shellcheck shell=bash
# Sourced by the top cppbuild.sh. OpenBLAS comes from its own preset.
[ "$PLATFORM" = linux-x86_64 ] || return 0
conda_install "$PREFIX" "$CONDA_PLATFORM" --no-deps 'libfaiss=1.10.0=cpu_openblas*' libgomp=15.2.0
cp -R "$PREFIX/share/licenses/gcc-libs" "$PREFIX/licenses"
copy_gpl3 "$PREFIX/licenses/gcc-libs"

# Faiss needs a newer libstdc++ than some systems have. This one is for the tests, so it stays off the link path.
conda_install "$PREFIX/libstdcxx" "$CONDA_PLATFORM" --no-deps libstdcxx=15.2.0
