name: Build and publish an SDK

# For other repositories to call. docs/publishing.md has an example.
on:
  workflow_call:
    inputs:
      runners:
        description: A JSON list with a platform and a runner for each of the POM's gatun.platforms
        type: string
        default: >-
          [{"platform": "linux-x86_64", "runner": "ubuntu-22.04"}, {"platform": "linux-arm64", "runner": "ubuntu-22.04-arm"},
          {"platform": "macosx-arm64", "runner": "macos-15"}, {"platform": "windows-x86_64", "runner": "windows-2025"}]
      folder:
        description: Where the POM is
        type: string
        default: .
      repository:
        description: The URL of the Maven repository. Without one, the jars are only built and checked
        type: string
        default: ""
      signing-key-id:
        description: The id of the key to sign with
        type: string
        default: ""
    secrets:
      username: {required: false}
      password: {required: false}
      signing-key: {required: false}
      signing-passphrase: {required: false}

permissions:
  contents: read

env:
  MAVEN_ARGS: --batch-mode --no-transfer-progress

jobs:
  native:
    name: Build and test ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    strategy:
      matrix:
        include: ${{ fromJSON(inputs.runners) }}
    steps:
      - name: Keep line endings as committed
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
        with: {submodules: recursive}
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: "25", cache: maven}
      - if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      # A runner has another standard library than the API file was read with, so the file is trusted.
      - working-directory: ${{ inputs.folder }}
        env: {JAVACPP_PLATFORM: "${{ matrix.platform }}"}
        shell: pwsh
        run: mvn package "-Djavacpp.platform=$env:JAVACPP_PLATFORM" "-Djavacpp.parser.skip"
      - uses: actions/upload-artifact@v4
        with:
          name: native-${{ matrix.platform }}
          if-no-files-found: error
          path: |
            ${{ inputs.folder }}/target/*-${{ matrix.platform }}.jar
            ${{ inputs.folder }}/target/symbols

  publish:
    needs: native
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
        with: {submodules: recursive}
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "25"
          cache: maven
          server-id: sdk
          server-username: SDK_USERNAME
          server-password: SDK_PASSWORD
          gpg-private-key: ${{ secrets.signing-key }}
      - uses: actions/download-artifact@v4
        with: {pattern: native-*, path: "${{ runner.temp }}/natives"}
      - working-directory: ${{ inputs.folder }}
        env:
          GOAL: ${{ inputs.repository == '' && 'verify' || 'deploy' }}
          REPOSITORY: ${{ inputs.repository }}
          KEY: ${{ inputs.signing-key-id }}
          SDK_USERNAME: ${{ secrets.username }}
          SDK_PASSWORD: ${{ secrets.password }}
          MAVEN_GPG_PASSPHRASE: ${{ secrets.signing-passphrase }}
        run: >-
          mvn "$GOAL" -DskipTests "-Dgatun.nativeJars=$RUNNER_TEMP/natives" "-Dgatun.signingKey=$KEY"
          "-DaltDeploymentRepository=sdk::$REPOSITORY"
