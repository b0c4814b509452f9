name: API files

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    name: The files of ${{ matrix.preset }} agree with its headers
    runs-on: ubuntu-24.04
    # The standard library decides some of what binds, so this is the system that the files are written on.
    container: debian:12
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          - {preset: zlib}
          - {preset: cuda}
          - {preset: ffmpeg}
          - {preset: opencv}
          - {preset: opencv-contrib}
          - {preset: opencv-highgui}
          - {preset: pytorch}
          - {preset: openblas}
          - {preset: faiss}
          - {preset: leptonica}
          - {preset: tesseract}
          - {preset: onnxruntime}
    env:
      PRESET: ${{ matrix.preset }}
      GATUN_STRICT: "true"
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - uses: ./.github/actions/cross-tools
      - run: mvn --batch-mode --no-transfer-progress install -DskipTests -Dlint.skip
      - run: presets/read-headers.sh "$PRESET"
      - if: failure()
        name: Show what differs
        # A summary may hold 1 MiB.
        run: find "presets/$PRESET/target" -maxdepth 1 -name '*.changes.md' -exec cat {} + | head -c 1000000 >>"$GITHUB_STEP_SUMMARY"
