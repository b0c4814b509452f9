# shellcheck shell=bash
# The steps of .ci/run and .ci/full, which source this from the repository's root. The step NAME is step_NAME.

# A test whose tool is missing now fails, where it would otherwise be skipped.
export GATUN_TEST_ALL=true
# Some tests have file names that are not ASCII, and a container has no locale.
export LC_ALL=C.UTF-8
packages=${GATUN_CACHE:-$HOME/.cache/gatun}/packages

fail() {
  echo "$0: $1" >&2
  exit "${2:-1}"
}

# run_steps [--from STEP] -- STEP...
# `tools` comes first whatever the start, because it sets the variables that the others need.
run_steps() {
  local options=() steps
  while [[ $1 != -- ]]; do
    options+=("$1")
    shift
  done
  shift
  steps=("$@")
  if [[ ${#options[@]} -gt 0 ]]; then
    while [[ ${#steps[@]} -gt 0 && ${options[*]} != "--from ${steps[0]}" ]]; do steps=("${steps[@]:1}"); done
    [[ ${#steps[@]} -gt 0 ]] || fail "usage: $0 [--from STEP], where the steps are: $*" 2
  fi

  times=()
  trap report EXIT
  for step in tools "${steps[@]}"; do
    printf '\n==== %s\n' "$step"
    began=$SECONDS
    "step_$step"
    times+=("$(time_of "$step" $((SECONDS - began)))")
    echo "==== ${times[-1]}"
  done
  step=
}

time_of() {
  printf '%-18s %3d min %02d s' "$1" $(($2 / 60)) $(($2 % 60))
}

report() {
  [[ -z $step ]] || times+=("$(time_of "$step" $((SECONDS - began)))  FAILED")
  printf '%s\n' '' "${times[@]}" "$(time_of total "$SECONDS")" "${left_out[@]}"
  [[ -z $step || $step == tools ]] || echo "To go on from there: $0 --from $step"
}
left_out=()

maven() {
  mvn --batch-mode --no-transfer-progress "$@"
}

# Runs the end-to-end tests whose JUnit tags fit the expression. It needs the step `install`.
tagged_tests() {
  maven verify --projects generator/tests -Dlint.skip "-Dgroups=$1" -DexcludedGroups= -DfailIfNoTests
}

# conda_install NAME FILE ARGUMENT...: makes $packages/NAME, unless it already has that file.
conda_install() {
  [[ -e $packages/$1/$2 ]] ||
    micromamba create --quiet --yes --prefix "$packages/$1" --override-channels --channel conda-forge "${@:3}"
}

as_root() {
  if [[ $EUID -eq 0 ]]; then "$@"; else sudo "$@"; fi
}

apt_install() {
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"
}

# Prints the released commits that this clone lacks.
missing_releases() {
  local folder missing=()
  for folder in generator/tests/releases/*; do
    git cat-file -e "${folder##*/}^{commit}" 2>/dev/null || missing+=("${folder##*/}")
  done
  echo "${missing[*]}"
}

step_tools() {
  as_root apt-get update -qq
  apt_install g++ shellcheck time unzip \
    zlib1g-dev libre2-dev libpugixml-dev libjsoncpp-dev libsqlite3-dev libtinyxml2-dev libyaml-cpp-dev \
    libbox2d-dev libfltk1.3-dev libleveldb-dev libsqlitecpp-dev \
    libconfig++-dev libcurl4-openssl-dev libexpat1-dev libjansson-dev libeigen3-dev \
    g++-mingw-w64-x86-64-posix g++-aarch64-linux-gnu qemu-user wine wine64

  # One test binds a header of PyTorch's.
  conda_install libtorch-headers include/c10/util/ArrayRef.h --no-deps 'libtorch=2.10.0=cpu_generic*'
  export LIBTORCH_INCLUDE=$packages/libtorch-headers/include

  # Bindings are run on older JDKs than the one that builds them.
  local version
  for version in 17 21 22; do
    conda_install "jdk$version" bin/java --no-deps "openjdk=$version"
    export "JAVA_${version}_HOME=$packages/jdk$version/lib/jvm"
  done
  conda_install gradle bin/gradle --no-deps gradle=9.3.1
  PATH=$PATH:$packages/gradle/bin

  # The cross compiler for macOS comes with any preset for it, and zlib is the smallest.
  ./cppbuild.sh -platform macosx-arm64 install zlib
}

step_scripts() {
  git grep -lzE '^(#!.*\b(ba)?sh|# shellcheck shell=.*)$' -- ':!*.md' | xargs -0 shellcheck --external-sources
  conda_install actionlint bin/actionlint actionlint=1.7.12
  "$packages/actionlint/bin/actionlint"
}

# The README's command: the linters, the unit tests and the cases.
step_verify() {
  mvn --batch-mode --no-transfer-progress verify
}

step_install() {
  maven install --projects '!generator/tests' -Dlint.skip -Dmaven.test.skip -Dassembly.skipAssembly
}

# Maven and Gradle projects outside the reactor, a few cases on older JDKs and under wine and qemu-user, and what the users of each release hold.
step_projects() {
  local missing tags='(platforms | releases) & !full'
  missing=$(missing_releases)
  if [[ -n $missing ]]; then
    tags='platforms & !full'
    left_out+=("NOT RUN: the tests of compatibility with releases, because this clone lacks the commits $missing.")
    echo "${left_out[-1]}"
  fi
  tagged_tests "$tags"
}

# zlib and the stubbed CUDA, with their own tests, for this machine alone.
step_host_presets() {
  maven install -Djavacpp.platform=linux-x86_64 \
    --projects presets,presets/zlib,presets/cuda,platform,platform/zlib,platform/cuda,examples/optional-gpu
}

# The public API of every case of every release.
step_every_case() {
  tagged_tests 'releases & full'
}

# Libraries that take minutes to bind.
step_large_libraries() {
  apt_install libopencv-core-dev libopencv-imgproc-dev libopencv-imgcodecs-dev
  tagged_tests large
}

# zlib and CUDA for every target, the real CUDA, the other cases on older JDKs and under wine and qemu-user, and the
# generator itself under wine.
step_matrix() {
  # The example's kernel needs nvcc, though no GPU.
  if ! command -v nvcc >/dev/null; then
    conda_install nvcc bin/nvcc cuda-nvcc-impl=13.0.88 cuda-cudart-dev=13.0.96
    export CUDA_HOME=$packages/nvcc PATH=$PATH:$packages/nvcc/bin
  fi
  tagged_tests 'platforms & full'
}

install_pytorch() {
  maven install --projects presets,presets/pytorch,platform,platform/pytorch "$@"
}

# Reading PyTorch's headers takes minutes, so this trusts its API file.
step_pytorch_from_api() {
  install_pytorch -Djavacpp.platform=linux-x86_64 -Djavacpp.parser.skip
  tagged_tests 'pytorch & !full'
}

step_pytorch() {
  install_pytorch -Djavacpp.platform=linux-x86_64
  tagged_tests 'pytorch & !full'
}

# macOS has the same classes as Linux, and builds its shim from the API file.
step_pytorch_macos() {
  install_pytorch -Djavacpp.platform=macosx-arm64 -Djavacpp.parser.skip -Dmaven.main.skip -Dmaven.test.skip -Dmaven.source.skip
  tagged_tests 'pytorch & full'
}

# Presets that are built for Java 17, and tested there and on 21.
step_older_java_presets() {
  local jdk
  for jdk in "$JAVA_17_HOME" "$JAVA_21_HOME"; do
    maven verify --projects presets/zlib,presets/cuda,presets/ffmpeg,presets/opencv -Djavacpp.platform=linux-x86_64 \
      -Dpresets.release=17 "-Djvm=$jdk/bin/java" -Dmaven.source.skip
  done
}

install_media() {
  maven install --projects presets,presets/ffmpeg,presets/opencv,platform,platform/ffmpeg,platform/opencv "$@"
}

# OpenCV and FFmpeg for each of their targets. Arm's FFmpeg needs a libva that the emulator lacks, so it is only linked.
step_media() {
  local foreign=(-Dlint.skip -Djavacpp.parser.skip -Dmaven.source.skip)
  install_media -Djavacpp.platform=linux-x86_64
  install_media -Djavacpp.platform=macosx-arm64 "${foreign[@]}"
  install_media -Djavacpp.platform=windows-x86_64 "${foreign[@]}" -Pemulate
  install_media -Djavacpp.platform=linux-arm64 "${foreign[@]}" -Dpresets=ffmpeg
  install_media -Djavacpp.platform=linux-arm64 "${foreign[@]}" -Dpresets=opencv -Pemulate
  tagged_tests media
}

# The benchmarks must still build, and agree on their results.
step_benchmarks() {
  local jdk
  for jdk in "${JAVA_HOME:-}" /usr/lib/jvm/*; do
    if grep -qsE '^JAVA_VERSION="(2[2-9]|[3-9][0-9])' "$jdk/release"; then break; fi
  done
  JAVA_HOME=$jdk benchmarks/run --quick calls bulk java17 startup generation libraries
}
