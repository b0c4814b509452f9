# shellcheck shell=bash
# Sourced by the top cppbuild.sh. The binaries and the headers come from Maven, in pom.xml.
from_linux_packages leptonica=1.87.0 giflib libjpeg-turbo libpng libtiff libwebp-base libzlib openjpeg
