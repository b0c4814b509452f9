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

jobs:
  native:
    name: Build and test on ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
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
      # The tests that need cross compilers and emulators run in the other job.
      - run: mvn install "-Djavacpp.platform=${{ matrix.platform }}"

  cross:
    name: Cross-build every target, and run Windows and Arm under emulation
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends bzip2 ca-certificates curl g++ git maven
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: "25", cache: maven}
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
