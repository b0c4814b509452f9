# shellcheck shell=bash
# Sourced by the top cppbuild.sh. The binaries come from Maven, in pom.xml.
case $PLATFORM in
  linux-arm64) return ;;
  windows-x86_64) [ "$HOST" = windows-x86_64 ] || return 0 ;;
esac

# conda-forge has libtorch for one platform only, and the headers are the same for all. The other packages are here for
# the licences of what the binaries bring along.
conda_install "$PWD/cppbuild/headers" linux-64 --no-deps 'libtorch=2.10.0=cpu_generic*' libopenblas libgomp llvm-openmp
mkdir -p "$PREFIX"
cp -R "$PWD/cppbuild/headers/licenses" "$PREFIX"
cp -R "$PWD/cppbuild/headers/share/licenses/gcc-libs" "$PREFIX/licenses"
