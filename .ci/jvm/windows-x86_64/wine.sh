# shellcheck shell=bash
# shellcheck disable=SC2034 # The launchers use what this sets.
# Sourced by the launchers in bin: sets up wine, with a JDK for Windows in $jdk.
platform=windows-x86_64
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=.ci/jvm/common.sh
. "$here/../common.sh"

# fetch_jdk VERSION
fetch_jdk() {
  need micromamba "see https://mamba.readthedocs.io"
  micromamba create --quiet --yes --prefix "$home/jdk" --platform win-64 --no-deps \
    --override-channels --channel conda-forge "openjdk=$1"
}

fetch() {
  fetch_jdk 24.0.2
  wine wineboot --init
}

need wine "apt-get install wine"
export WINEPREFIX=$home/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
fetch_once fetch

# WINDOWS_JAVA=17 asks for that version.
if [[ -n ${WINDOWS_JAVA:-} ]]; then
  home=$home-$WINDOWS_JAVA
  fetch_once fetch_jdk "$WINDOWS_JAVA"
fi
jdk=$home/jdk/Library/lib/jvm

# Wine lacks a call that the JVM would otherwise warn of, on standard output.
for_wine=(-XX:-PrintWarnings "-Djava.security.properties=Z:$here/java.security")
