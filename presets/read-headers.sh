#!/usr/bin/env bash
# Reads one preset's headers for each platform in its API files, and fails if they differ. Gatun must be installed.
# Further arguments go to Maven: -Dgatun.update rewrites the files.
set -euo pipefail
cd "$(dirname "$0")"

except=
if [[ ${1:-} == --except && $# -gt 1 ]]; then
  except=$2
  shift 2
fi
preset=${1:-}
if [[ ! $preset =~ ^[[:alnum:]_-]+$ || ! -f $preset/pom.xml ]]; then
  echo "usage: $0 [--except PLATFORM] PRESET [MAVEN_ARGUMENT...], where PRESET is a folder of presets" >&2
  exit 2
fi
shift

# A preset is compiled against those that it builds on.
base_of() {
  sed -n 's|.*<preset.base>\(.*\)</preset.base>.*|\1|p' "$1/pom.xml"
}
bases=
base=$(base_of "$preset")
while [[ -n $base ]]; do
  bases+=,$base
  base=$(base_of "$base")
done
platforms=$(sed -n 's/^platform \([[:alnum:]_-]*\) .*/\1/p' "$preset"/*.api | sort -u)
for platform in $platforms; do
  if [[ $platform == "$except" ]]; then
    echo "Leaving out $platform." >&2
  else
    [[ -z $bases ]] || mvn --batch-mode --no-transfer-progress --projects ".$bases" install \
      "-Djavacpp.platform=$platform" -Djavacpp.parser.skip -Djavacpp.compiler.skip -Dlint.skip -Dmaven.test.skip
    mvn --batch-mode --no-transfer-progress --projects "$preset" generate-sources \
       "-Djavacpp.platform=$platform" -Djavacpp.compiler.skip "$@"
  fi
done
