# shellcheck shell=bash
# Sourced by the top cppbuild.sh. The binaries, the headers and the licences are those that the opencv preset has unpacked.
mkdir -p "$PREFIX"
cp -R "../opencv/cppbuild/$PLATFORM$EXTENSION/licenses" "$PREFIX"
