# shellcheck shell=bash
# Sourced by the top cppbuild.sh. The binaries and the headers come from Maven, in pom.xml.
[ "$PLATFORM" != windows-x86_64 ] || [ "$HOST" = windows-x86_64 ] || return 0

# The binaries come without the licences of OpenCV itself, OpenBLAS and its Fortran runtime.
conda_install "$PWD/cppbuild/licensed" linux-64 --no-deps 'libopencv=4.13.0=headless*' libopenblas libgomp
mkdir -p "$PREFIX"
cp -R "$PWD/cppbuild/licensed/licenses" "$PREFIX"
cp -R "$PWD/cppbuild/licensed/share/licenses/gcc-libs" "$PREFIX/licenses"
copy_gpl3 "$PREFIX/licenses/gcc-libs"
