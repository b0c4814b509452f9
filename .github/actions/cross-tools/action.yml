name: Cross tools
description: Installs what it takes to read headers for every target, in a Debian container.

runs:
  using: composite
  steps:
    - shell: bash
      run: >-
        apt-get install --yes --no-install-recommends
        bzip2 curl g++ g++-aarch64-linux-gnu g++-mingw-w64-x86-64-posix maven
    # The checkout belongs to the runner's user, and the container runs as root.
    - shell: bash
      run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
    - uses: actions/setup-java@v4
      with: {distribution: temurin, java-version: "25", cache: maven}
    - uses: mamba-org/setup-micromamba@v2
