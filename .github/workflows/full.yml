name: Every test

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  list:
    name: Ask .ci/full for its steps
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    outputs:
      steps: ${{ steps.list.outputs.steps }}
    steps:
      - uses: actions/checkout@v4
      - id: list
        shell: bash
        run: |
          steps=$(.ci/full --list | jq --raw-input . | jq --slurp --compact-output .)
          echo "steps=$steps" >>"$GITHUB_OUTPUT"

  step:
    name: ${{ matrix.step }}
    needs: list
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        step: ${{ fromJSON(needs.list.outputs.steps) }}
    env:
      STEP: ${{ matrix.step }}
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - uses: ./.github/actions/cross-tools
      - run: .ci/full "$STEP"
