# shellcheck shell=bash
# The steps of .ci/run and .ci/full, which source this from the repository's root. The step NAME is step_NAME.
# Each can run alone, after `tools`.

# shellcheck source=.ci/common.sh
. .ci/common.sh
# shellcheck source=.ci/runner.sh
. .ci/runner.sh

packages=${GATUN_CACHE:-$HOME/.cache/gatun}/packages
# What this run has put in the local Maven repository: `gatun`, and each preset that it has built for Linux.
declare -A installed=()
# What gives Maven a display, in a step whose tests show windows.
on_screen=()

maven() {
  "${on_screen[@]}" mvn --batch-mode --no-transfer-progress "$@"
}

need_gatun() {
  [[ -z ${installed[gatun]:-} ]] || return 0
  maven install --projects '!generator/tests' -Dlint.skip -Dmaven.test.skip -Dassembly.skipAssembly
  installed[gatun]=true
}

# modules NAMES: prints the Maven modules of these presets, which commas divide.
modules() {
  echo "presets,presets/${1//,/,presets/},platform,platform/${1//,/,platform/}"
}

# install_preset NAMES PLATFORM [OPTION...]: the last name is the preset, and the others are those that it needs.
install_preset() {
  need_gatun
  maven install --projects "$(modules "$1")" "-Djavacpp.platform=$2" "${@:3}"
  [[ $2 != linux-x86_64 ]] || installed[${1##*,}]=true
}

# need_preset NAMES: installs it for Linux in the quickest way, unless an earlier step has.
need_preset() {
  [[ -n ${installed[${1##*,}]:-} ]] || install_preset "$1" linux-x86_64 -Djavacpp.parser.skip -Dlint.skip -DskipTests
}

# cross_install NAMES PLATFORM [OPTION...]: trusts the API file, which another workflow checks against the headers.
cross_install() {
  install_preset "$@" -Dlint.skip -Djavacpp.parser.skip -Dmaven.source.skip
}

# test_on_older_java NAMES: runs the tests of these presets on Java 17 and 21.
test_on_older_java() {
  local jdk
  need_gatun
  for jdk in "$JAVA_17_HOME" "$JAVA_21_HOME"; do
    maven verify --projects "presets/${1//,/,presets/}" -Djavacpp.platform=linux-x86_64 \
      "-Djvm=$jdk/bin/java" -Dmaven.source.skip
  done
}

# Runs the end-to-end tests whose JUnit tags fit the expression.
tagged_tests() {
  need_gatun
  maven verify --projects generator/tests -Dlint.skip "-Dgroups=$1" -DexcludedGroups= -DfailIfNoTests
}

# conda_install NAME FILE ARGUMENT...: makes $packages/NAME, unless it already has that file.
conda_install() {
  [[ -e $packages/$1/$2 ]] ||
    micromamba create --quiet --yes --prefix "$packages/$1" --override-channels --channel conda-forge "${@:3}"
}

step_tools() {
  apt_install g++ shellcheck time unzip \
    zlib1g-dev libre2-dev libpugixml-dev libjsoncpp-dev libsqlite3-dev libtinyxml2-dev libyaml-cpp-dev \
    cmake make gnupg pkg-config libglib2.0-dev libbox2d-dev libfltk1.3-dev libleveldb-dev libsqlitecpp-dev \
    libconfig++-dev libcurl4-openssl-dev libexpat1-dev libjansson-dev libeigen3-dev \
    libfreetype-dev fonts-dejavu-core libuv1-dev libcairo2-dev libyaml-dev libqpdf-dev libpcre2-dev libarchive-dev \
    libgit2-dev libzstd-dev libsodium-dev \
    g++-mingw-w64-x86-64-posix g++-aarch64-linux-gnu qemu-user wine wine64 \
    clang-tools lld llvm libc++-dev libwine-dev zstd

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
  maven verify
}

# Real libraries that bind in seconds: three in C, and two in C++.
step_quick_corpus() {
  .ci/corpus/run lmdb pcre2 zstd clipper hunspell
}

step_corpus() {
  .ci/corpus/run
}

# Maven and Gradle projects outside the reactor, and a few cases on older JDKs and under wine and qemu-user.
step_projects() {
  tagged_tests 'platforms & !full'
}

# zlib and the stubbed CUDA, with their own tests, for this machine alone.
step_host_presets() {
  need_gatun
  maven install -Djavacpp.platform=linux-x86_64 \
    --projects presets,presets/zlib,presets/cuda,platform,platform/zlib,platform/cuda,examples/optional-gpu
}

# Libraries that take minutes to bind, and then do a real job.
step_large_libraries() {
  apt_install libopencv-core-dev libopencv-imgproc-dev libopencv-imgcodecs-dev
  tagged_tests large
}

# The other cases on Java 17 and 21.
step_older_java() {
  tagged_tests 'older-java & full'
}

# Every case under wine, more under qemu-user, and the generator itself under wine.
step_emulation() {
  tagged_tests 'emulation & full'
}

# Whatever no other step takes, such as the safe- cases under AddressSanitizer.
step_other_slow_tests() {
  tagged_tests 'platforms & full & !(older-java | emulation | zlib | cuda)'
}

# Maven 4 has its own way of installing a POM.
step_newer_maven() {
  local version=4.0.0-rc-5
  need_gatun
  maven --non-recursive org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy \
    "-Dartifact=org.apache.maven:apache-maven:$version:tar.gz:bin" "-DoutputDirectory=$packages"
  tar -xzf "$packages/apache-maven-$version-bin.tar.gz" -C "$packages"
  # Otherwise it asks each repository that any parent POM names what that holds.
  MAVEN_ARGS=-Daether.remoteRepositoryFilter.prefixes=false PATH=$packages/apache-maven-$version/bin:$PATH \
    maven verify --projects generator/tests -Dlint.skip -DexcludedGroups= -Dtest=PickedPresetsTest
}

# The tests of zlib and of CUDA build their presets for every target.
step_zlib() {
  tagged_tests zlib
  test_on_older_java zlib
}

step_cuda() {
  # The example's kernel needs nvcc, though no GPU.
  if ! command -v nvcc >/dev/null; then
    conda_install nvcc bin/nvcc cuda-nvcc-impl=13.0.88 cuda-cudart-dev=13.0.96
    export CUDA_HOME=$packages/nvcc PATH=$PATH:$packages/nvcc/bin
  fi
  tagged_tests cuda
  test_on_older_java cuda
}

step_ffmpeg() {
  test_on_older_java ffmpeg
  install_preset ffmpeg linux-x86_64
  cross_install ffmpeg macosx-arm64
  cross_install ffmpeg windows-x86_64 -Pemulate
  # It needs a libva that the emulator lacks, so it is only linked.
  cross_install ffmpeg linux-arm64
  tagged_tests ffmpeg
}

step_opencv() {
  apt_install xvfb xauth libgtk2.0-0
  local presets=openblas,opencv,opencv-contrib,opencv-highgui on_screen=(xvfb-run --auto-servernum)
  install_preset "$presets" linux-x86_64
  installed[opencv]=true
  test_on_older_java "${presets#*,}"
  cross_install "$presets" macosx-arm64
  # This one builds nothing without MSVC, and must not fail for that.
  cross_install "$presets" windows-x86_64 -Pemulate
  cross_install openblas,opencv linux-arm64 -Pemulate
  tagged_tests opencv
}

# The grabber and the recorder.
step_javacv() {
  need_preset ffmpeg
  need_preset openblas,opencv
  install_preset javacv linux-x86_64
  test_on_older_java javacv
}

# Conversions between the types of FFmpeg, OpenCV and PyTorch.
step_interop() {
  local presets
  for presets in ffmpeg openblas,opencv openblas,pytorch; do need_preset "$presets"; done
  maven install --projects presets/interop -Djavacpp.platform=linux-x86_64
}

# for_each_target NAMES: tests these presets on Linux, on older JDKs and under wine, and links them for the other targets.
for_each_target() {
  install_preset "$1" linux-x86_64
  test_on_older_java "$1"
  cross_install "$1" windows-x86_64 -Pemulate
  cross_install "$1" macosx-arm64
  cross_install "$1" linux-arm64
}

step_algebra() {
  for_each_target openblas,faiss
}

step_ocr() {
  for_each_target leptonica,tesseract
}

step_onnxruntime() {
  for_each_target onnxruntime
}

step_pytorch() {
  install_preset openblas,pytorch linux-x86_64
  tagged_tests 'pytorch & !full'
}

# macOS has the same classes as Linux, and builds its shim from the API file.
step_pytorch_macos() {
  need_preset openblas,pytorch
  cross_install openblas macosx-arm64
  install_preset pytorch macosx-arm64 -Djavacpp.parser.skip -Dmaven.main.skip -Dmaven.test.skip -Dmaven.source.skip
  tagged_tests 'pytorch & full'
}

# The benchmarks must still build, and agree on their results.
step_benchmarks() {
  local jdk preset
  for preset in ffmpeg openblas,opencv openblas,pytorch javacv onnxruntime; do need_preset "$preset"; done
  for jdk in "${JAVA_HOME:-}" /usr/lib/jvm/*; do
    if grep -qsE '^JAVA_VERSION="(2[2-9]|[3-9][0-9])' "$jdk/release"; then break; fi
  done
  JAVA_HOME=$jdk benchmarks/run --quick calls bulk features startup generation libraries
}
