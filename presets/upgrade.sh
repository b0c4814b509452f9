#!/usr/bin/env bash
# Moves a preset to another version of its library, rewrites its API files, and prints the changes as Markdown.
set -euo pipefail
cd "$(dirname "$0")"

fail() {
  echo "upgrade.sh: $2" >&2
  exit "$1"
}

except=
if [[ ${1:-} == --except && $# -gt 1 ]]; then
  except=$2
  shift 2
fi
[[ $# -eq 2 ]] || fail 2 "usage: upgrade.sh [--except PLATFORM] PRESET VERSION"
preset=$1 version=$2
[[ $preset =~ ^[[:alnum:]_-]+$ && -f $preset/pom.xml ]] || fail 2 "'$preset' is not a folder of presets"
[[ $version =~ ^[0-9][[:alnum:].]*$ ]] || fail 2 "'$version' is not a version such as 1.2.3"

# The preset's own version is LIBRARY-GATUN, and the only one at that depth of the POM.
current=$(sed -n 's/^  <version>\([^-<]*\)-.*/\1/p' "$preset/pom.xml")
pattern=${current//./\\.}
pin="=$pattern([^[:alnum:].]|$)"
if grep -Eq "$pin" "$preset/cppbuild.sh"; then
  edits=("$preset/cppbuild.sh")
elif grep -Fq "=$version" "$preset/cppbuild.sh"; then
  edits=()
else
  fail 1 "presets/$preset/cppbuild.sh does not pin =$current. Pin the packages of $version there, and run this again."
fi
for pom in "$preset/pom.xml" "$preset/samples/pom.xml" "../platform/$preset/pom.xml"; do
  [[ ! -f $pom ]] || edits+=("$pom")
done

mvn --batch-mode --quiet --file .. install -DskipTests -Dlint.skip >&2

# An upgrade that fails leaves the files as they were.
earlier=$(mktemp -d)
files=("${edits[@]}" "$preset"/*.api)
for i in "${!files[@]}"; do cp "${files[i]}" "$earlier/$i"; done
finish() {
  if [[ $? -ne 0 ]]; then
    for i in "${!files[@]}"; do cp "$earlier/$i" "${files[i]}"; done
    echo "upgrade.sh: failed, and left $preset at $current." >&2
  fi
  rm -r "$earlier"
}
trap finish EXIT
trap 'exit 1' INT TERM

for i in "${!edits[@]}"; do
  sed -E "s/$pin/=$version\\1/g; s/>$pattern-([0-9])/>$version-\\1/g" "$earlier/$i" >"${edits[i]}"
done
./read-headers.sh --except "$except" "$preset" -Dgatun.update -Dgatun.acceptBreaking >&2

echo "# $preset $current to $version"
for i in "${!files[@]}"; do
  if [[ ${files[i]} == *.api ]]; then
    # Status 1 with a report only says that a change is breaking.
    report=$(../gatun diff "$earlier/$i" "${files[i]}" --format markdown) || [[ -n $report ]]
    printf '\n%s\n' "$report"
  fi
done
