#!/usr/bin/env bash
# Rewrites each preset's NAME.api for every platform, after a change to a header, a preset or the generator.
# Arguments go to Maven: `--projects zlib` picks one preset, and leaves the example alone.
set -eu
cd "$(dirname "$0")"

mvn --batch-mode --quiet --file .. install -DskipTests -Dlint.skip
for platform in linux-x86_64-cuda linux-x86_64 linux-arm64 macosx-arm64 windows-x86_64; do
  update=(--batch-mode --quiet "-Djavacpp.platform=$platform" -Dgatun.update -Djavacpp.compiler.skip)
  # A preset is read against the classes of the one that it builds on.
  mvn "${update[@]}" compile -Dlint.skip "$@"
  case " $*" in
    *" --projects"* | *" -pl"*) ;;
    *) mvn --file ../examples/optional-gpu "${update[@]}" generate-sources "$@" ;;
  esac
done
