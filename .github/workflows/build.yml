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
    timeout-minutes: 180
    strategy:
      fail-fast: false
      matrix:
        include:
          - {platform: linux-x86_64, runner: ubuntu-24.04}
          - {platform: macosx-arm64, runner: macos-15}
          # PyTorch's part of its API file for Windows can only be read with MSVC, so it is read here.
          - {platform: windows-x86_64, runner: windows-2025, update: true}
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
      - if: ${{ !matrix.update }}
        run: mvn install "-Djavacpp.platform=${{ matrix.platform }}" "-Djavacpp.parser.skip"
      # A constant that Windows gives another value becomes a method, which is a breaking change.
      - if: matrix.update
        run: mvn install "-Djavacpp.platform=${{ matrix.platform }}" "-Dgatun.update" "-Dgatun.acceptBreaking"
      - if: ${{ matrix.update && !cancelled() }}
        name: Offer the API files and their reports, to review and commit
        uses: actions/upload-artifact@v4
        with:
          name: api-files-${{ matrix.platform }}
          path: |
            presets/*/*.api
            presets/*/target/*.changes.md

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
