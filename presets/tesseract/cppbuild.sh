# shellcheck shell=bash
# Sourced by the top cppbuild.sh. The binaries come from Maven, in pom.xml.
from_linux_packages --headers tesseract tesseract=5.5.2
