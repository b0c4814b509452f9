#!/usr/bin/env bash
# Rewrites each preset's NAME.api for every platform, after a change to a header, a preset or the generator.
# Arguments go to Maven: `--projects zlib` picks one preset.
set -eu
cd "$(dirname "$0")"

mvn --batch-mode --quiet --file .. install -DskipTests -Dlint.skip
for platform in linux-x86_64 linux-arm64 macosx-arm64 windows-x86_64; do
  mvn --batch-mode --quiet generate-sources "-Djavacpp.platform=$platform" -Dgatun.update -Djavacpp.compiler.skip "$@"
done
