name: Upgrade a preset

on:
  workflow_dispatch:
    inputs:
      preset:
        description: The folder under presets, such as zlib
        required: true
      version:
        description: The library's new version, as conda-forge has it
        required: true
      except:
        description: A platform to leave as it is, such as windows-x86_64 for a library that needs MSVC
        required: false

permissions:
  contents: read

jobs:
  upgrade:
    name: Bump the version and write the report
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 120
    # The inputs reach the shell only as variables, so they stay text.
    env:
      PRESET: ${{ inputs.preset }}
      VERSION: ${{ inputs.version }}
      EXCEPT: ${{ inputs.except }}
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - uses: ./.github/actions/cross-tools
      - name: Upgrade
        run: |
          mkdir -p target/upgrade
          presets/upgrade.sh --except "$EXCEPT" "$PRESET" "$VERSION" >target/upgrade/report.md
          git diff >target/upgrade/upgrade.patch
          # A summary may hold 1 MiB. The artifact has the whole report.
          head -c 1000000 target/upgrade/report.md >>"$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        with: {name: upgrade, path: target/upgrade}
