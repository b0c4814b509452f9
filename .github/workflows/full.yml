name: Every test

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  full:
    name: Every target, every release, PyTorch and the benchmarks
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 180
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
        # Earlier releases are built from the history.
        with: {fetch-depth: 0}
      - uses: ./.github/actions/cross-tools
      - run: .ci/full
