#!/usr/bin/env bash
# Rewrites each preset's NAME.api for every platform, after a change to a header, a preset or the generator.
# Arguments go to Maven: `--projects zlib` picks one preset, and leaves the example alone.
set -eu
cd "$(dirname "$0")"

mvn --batch-mode --quiet --file .. install -DskipTests -Dlint.skip
for platform in linux-x86_64-cuda linux-x86_64 linux-arm64 macosx-arm64 windows-x86_64; do
  update=(--batch-mode --quiet generate-sources "-Djavacpp.platform=$platform" -Dgatun.update -Djavacpp.compiler.skip)
  mvn "${update[@]}" "$@"
  case " $*" in
    *" --projects"* | *" -pl"*) ;;
    *) mvn --file ../examples/optional-gpu "${update[@]}" "$@" ;;
  esac
done
