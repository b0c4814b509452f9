# shellcheck shell=bash
# Sourced by the top cppbuild.sh. The binaries come from Maven, in pom.xml.
from_linux_packages --headers onnxruntime/core/session/. 'onnxruntime-cpp=1.24.2=*cpu'
