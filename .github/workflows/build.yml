name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  MAVEN_ARGS: --batch-mode --no-transfer-progress
  GATUN_STRICT: "true"

jobs:
  native:
    name: Build and test on ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 360
    strategy:
      fail-fast: false
      matrix:
        include:
          - {platform: linux-x86_64, runner: ubuntu-24.04}
          - {platform: macosx-arm64, runner: macos-15}
          - {platform: windows-x86_64, runner: windows-2025}
    steps:
      - name: Keep line endings as committed
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: "25", cache: maven}
      - uses: mamba-org/setup-micromamba@v2
      - if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      # A test that needs a library, a cross compiler or an emulator is skipped here, and runs in the other job.
      # These machines have other standard libraries than the API files were read with, so the files are trusted.
      - if: runner.os != 'Windows'
        run: mvn install "-Djavacpp.platform=${{ matrix.platform }}" "-Djavacpp.parser.skip"

      # Only MSVC can read OpenCV and PyTorch for Windows. They come first, so that no other test keeps their files back.
      - if: runner.os == 'Windows'
        id: gatun
        run: mvn install -DskipTests
      # A constant that Windows gives another value becomes a method, which is a breaking change.
      - if: runner.os == 'Windows'
        name: Read, build and test OpenCV and PyTorch
        run: >-
          mvn install --fail-at-end --projects "presets,presets/openblas,presets/opencv,presets/pytorch"
          "-Djavacpp.platform=${{ matrix.platform }}" "-Dgatun.update" "-Dgatun.acceptBreaking"
      - if: ${{ !cancelled() && steps.gatun.outcome == 'success' }}
        name: Offer their API files and reports, to review and commit
        uses: actions/upload-artifact@v4
        with:
          name: api-files-${{ matrix.platform }}
          if-no-files-found: error
          path: |
            presets/opencv/opencv.api
            presets/pytorch/pytorch.api
            presets/*/target/*.changes.md
            presets/*/target/*.unbound.txt
      - if: ${{ !cancelled() && steps.gatun.outcome == 'success' }}
        name: Build and test the rest
        run: >-
          mvn install --fail-at-end "-Dpresets=cuda,ffmpeg,onnxruntime,openblas,zlib"
          "-Djavacpp.platform=${{ matrix.platform }}" "-Djavacpp.parser.skip"

  cross:
    name: The checks of every change, with cross compilers and emulators
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - uses: ./.github/actions/cross-tools
      - run: .ci/run
