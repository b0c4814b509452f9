# shellcheck shell=bash
# Sourced by the top cppbuild.sh. The binaries and the headers come from Maven, in pom.xml.
[ "$PLATFORM" != windows-x86_64 ] || [ "$HOST" = windows-x86_64 ] || return 0

# The binaries come without the licence of OpenCV itself.
conda_install "$PWD/cppbuild/licensed" linux-64 --no-deps 'libopencv=4.13.0=headless*'
mkdir -p "$PREFIX"
cp -R "$PWD/cppbuild/licensed/licenses" "$PREFIX"
