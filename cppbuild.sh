#!/usr/bin/env bash
# Gets the native packages that presets are built against, and the cross compiler where a target needs one.
# Each presets/NAME/cppbuild.sh is sourced with PLATFORM, EXTENSION, CONDA_PLATFORM and PREFIX set.
# macOS ships bash 3.2 and BSD tools, so nothing newer is used here.
set -eu

ROOT=$(cd "$(dirname "$0")" && pwd)
CACHE=${GATUN_CACHE:-$HOME/.cache/gatun}
ZIG=zig=0.15.2
MACOS_LIBCXX=libcxx=16.0.6

fail() {
  echo "cppbuild.sh: $1" >&2
  exit "${2:-1}"
}

usage() {
  fail "$1
Usage: cppbuild.sh [-platform NAME] [-extension NAME] install|clean [PRESET...]" 2
}

host_platform() {
  case "$(uname -s)-$(uname -m)" in
    Linux-aarch64) echo linux-arm64 ;;
    Linux-*) echo "linux-$(uname -m)" ;;
    Darwin-*) echo "macosx-$(uname -m)" ;;
    *) echo "windows-$(uname -m)" ;;
  esac
}

nearest_platform() {
  case $(printf %s "$1" | tr '[:upper:]' '[:lower:]') in
    m* | *osx* | darwin*) echo macosx-arm64 ;;
    w*) echo windows-x86_64 ;;
    *arm* | *aarch*) echo linux-arm64 ;;
    *) echo linux-x86_64 ;;
  esac
}

conda_platform() {
  case $1 in
    linux-x86_64) echo linux-64 ;;
    linux-arm64) echo linux-aarch64 ;;
    macosx-arm64) echo osx-arm64 ;;
    windows-x86_64) echo win-64 ;;
    *) fail "unknown platform '$1'. Did you mean '$(nearest_platform "$1")'?
The platforms are linux-x86_64, linux-arm64, macosx-arm64 and windows-x86_64." ;;
  esac
}

conda_client() {
  command -v micromamba || command -v mamba || command -v conda ||
    fail "$1 must come from conda-forge, and none of micromamba, mamba and conda is on PATH.
Install micromamba (see https://mamba.readthedocs.io; on macOS, 'brew install micromamba') and run this again."
}

# Conda leaves a package's licence in its own cache, and the jars must carry it.
copy_licenses() {
  local record package
  for record in "$1"/conda-meta/*.json; do
    package=$(sed -n 's/^ *"extracted_package_dir": "\(.*\)",\{0,1\}$/\1/p' "$record" | sed 's|\\\\|/|g')
    if [ -d "$package/info/licenses" ]; then
      mkdir -p "$1/licenses"
      cp -R "$package/info/licenses" "$1/licenses/$(basename "$record" .json | sed 's/-[^-]*-[^-]*$//')"
    fi
  done
}

# unpack_package FILE FOLDER: a symbolic link becomes a copy of what it points to.
unpack_package() (
  work=$2/unpacking
  mkdir -p "$work/files" "$2/licenses"
  case $1 in
    *.conda)
      command -v zstd >/dev/null || conda_install "$CACHE/packages/zstd" win-64 zstd
      PATH=$PATH:$(cd "$CACHE/packages/zstd/Library/bin" 2>/dev/null && pwd || echo /usr/bin)
      for part in info pkg; do unzip -p "$1" "$part-*.tar.zst" | zstd -dq >"$work/$part.tar" || exit; done
      ;;
    *) bzip2 -dc "$1" >"$work/pkg.tar" || exit ;;
  esac
  cd "$work/files" || exit
  for archive in ../*.tar; do
    tar -tvf "$archive" | sed -n 's/^l.* [0-9][0-9]:[0-9][0-9] //p' >>../links
    sed 's/ -> .*//' ../links | tar -xf "$archive" --anchored --no-wildcards --exclude-from - || exit
  done
  # A link may lead to another, as libz.so does through libz.so.1.
  for _ in 1 2 3; do
    while read -r line; do
      link=${line%% -> *}
      target=$(dirname "$link")/${line#* -> }
      [ -e "$link" ] || [ ! -e "$target" ] || cp -R "$target" "$link" || exit
    done <../links
  done
  [ ! -d info/licenses ] || mv info/licenses "$2/licenses/$(basename "$1" | sed 's/-[^-]*-[^-]*$//')"
  rm -rf info
  cp -Rlf . "$2" && cd "$2" && rm -rf "$work"
)

# unpack_packages FOLDER: reads the plan of a dry run, as JSON.
# Other systems' packages have symbolic links, which Windows lets few users create, and a conda client then fails.
unpack_packages() {
  local packages digest url file
  packages=$(tr -d '\r' | sed -n '/^ *"LINK": \[/,$s/^ *"\(sha256\|url\)": "\(.*\)",\{0,1\}$/\2/p' | paste - -)
  [ -n "$packages" ] || fail "on Windows, another system's packages need micromamba: see https://mamba.readthedocs.io."
  mkdir -p "$1"
  while read -r digest url; do
    file=$1/${url##*/}
    curl --fail --location --silent --show-error --retry 3 --output "$file" "$url" || fail "cannot download $url."
    [ "$(sha256sum <"$file" | cut -c -64)" = "$digest" ] || fail "$url is not what its channel lists."
    unpack_package "$file" "$1" </dev/null || fail "cannot unpack $file."
    rm "$file"
  done <<<"$packages"
}

# Holds the lock of that name until this shell ends. That of a killed process is taken over.
hold() {
  local owner
  until (set -o noclobber && echo $$ >"$1") 2>/dev/null; do
    [ -w "$(dirname "$1")" ] || fail "cannot write to $(dirname "$1")."
    owner=$(cat "$1" 2>/dev/null) || continue
    if [ -n "$owner" ] && ! kill -0 "$owner" 2>/dev/null; then rm -f "$1"; else sleep 1; fi
  done
  held=$1
  trap 'rm -f "$held"' EXIT
}

# conda_install FOLDER CONDA_PLATFORM [--no-deps] SPEC...
# The stamp is written last, so an interrupted install starts over and a finished one needs no network.
conda_install() (
  folder=$1 platform=$2
  shift 2
  stamp=$folder/installed.txt wanted="$platform $*"
  is_installed() { [ -f "$stamp" ] && [ "$(cat "$stamp")" = "$wanted" ]; }
  ! is_installed || return 0
  client=$(conda_client "'$*'")
  mkdir -p "$(dirname "$folder")"
  hold "$folder.lock"
  ! is_installed || return 0
  echo "Installing $* ($platform) in $folder" >&2
  rm -rf "$folder"
  create() {
    # The overrides describe the target's system, which the solver cannot detect from another one.
    CONDA_SUBDIR=$platform CONDA_OVERRIDE_OSX=13.0 CONDA_OVERRIDE_GLIBC=2.28 \
      "$client" create --yes --prefix "$folder" --override-channels --channel conda-forge "$@" ||
      fail "$client could not install '$specs' for $platform. Its own message is above."
  }
  specs=$*
  if [ "$HOST" = windows-x86_64 ] && [ "$platform" != win-64 ]; then
    plan=$(create --dry-run --json "$@") || { echo "$plan" >&2 && exit 1; }
    unpack_packages "$folder" <<<"$plan"
  else
    create --quiet "$@" >&2
    copy_licenses "$folder"
  fi
  echo "$wanted" >"$stamp"
)

# copy_gpl3 FOLDER: the LGPL 3 and GCC's runtime exception only add to this text, and their packages leave it out.
copy_gpl3() {
  conda_install "$CACHE/packages/gpl3" linux-64 --no-deps readline=8.2
  cp "$CACHE/packages/gpl3/licenses/readline/COPYING" "$1/COPYING.GPLv3"
}

# from_linux_packages [--headers FOLDER] SPEC...: for binaries that come from elsewhere, puts the licences of these packages
# in $PREFIX, and those of GCC's runtime. The headers in that folder of `include` go along, and serve every platform.
from_linux_packages() {
  local packages=$PWD/cppbuild/packages headers=
  if [ "$1" = --headers ]; then
    headers=$2
    shift 2
  fi
  conda_install "$packages" linux-64 --no-deps "$@" libgomp
  mkdir -p "$PREFIX/include"
  [ -z "$headers" ] || cp -Rp "$packages/include/$headers" "$PREFIX/include"
  cp -R "$packages/licenses" "$PREFIX"
  cp -R "$packages/share/licenses/gcc-libs" "$PREFIX/licenses"
  copy_gpl3 "$PREFIX/licenses/gcc-libs"
}

needs_zig() {
  [ "$PLATFORM" != "$HOST" ] || return 1
  case $PLATFORM in
    linux-x86_64) ! command -v x86_64-linux-gnu-g++ ;;
    linux-arm64) ! command -v aarch64-linux-gnu-g++ ;;
    windows-x86_64) ! command -v x86_64-w64-mingw32-g++-posix && ! command -v x86_64-w64-mingw32-g++ ;;
  esac >/dev/null
}

install_toolchain() {
  if needs_zig; then
    local host
    host=$(conda_platform "$HOST")
    conda_install "$CACHE/packages/zig" "$host" "$ZIG"
    if [ "$PLATFORM" = macosx-arm64 ]; then
      conda_install "$CACHE/packages/libcxx-osx-arm64" osx-arm64 --no-deps "$MACOS_LIBCXX"
    fi
  fi
}

HOST=$(host_platform)
PLATFORM=$HOST
EXTENSION=
OPERATION=
PRESETS=()
while [ $# -gt 0 ]; do
  case $1 in
    -platform=*) PLATFORM=${1#*=} ;;
    -extension=*) EXTENSION=${1#*=} ;;
    -platform | -extension)
      [ $# -gt 1 ] || usage "$1 needs a name."
      if [ "$1" = -platform ]; then PLATFORM=$2; else EXTENSION=$2; fi
      shift
      ;;
    install | clean) OPERATION=$1 ;;
    -*) usage "unknown option '$1'." ;;
    *) PRESETS+=("$1") ;;
  esac
  shift
done
[ -n "$OPERATION" ] || usage "say install or clean."

case $PLATFORM in
  *-cuda) PLATFORM=${PLATFORM%-cuda} EXTENSION=-cuda ;;
esac
case $EXTENSION in
  "" | -cuda) ;;
  *) fail "unknown extension '$EXTENSION'. Did you mean '-cuda'?" ;;
esac
CONDA_PLATFORM=$(conda_platform "$PLATFORM")
export PLATFORM EXTENSION CONDA_PLATFORM

# The release archive has no presets, and needs only the cross compiler.
if [ ! -d "$ROOT/presets" ]; then
  [ "$OPERATION" = clean ] || install_toolchain
  exit
fi

KNOWN=()
for script in "$ROOT"/presets/*/cppbuild.sh; do
  KNOWN+=("$(basename "$(dirname "$script")")")
done
[ ${#PRESETS[@]} -gt 0 ] || PRESETS=("${KNOWN[@]}")
for preset in "${PRESETS[@]}"; do
  case " ${KNOWN[*]} " in
    *" $preset "*) ;;
    *) fail "unknown preset '$preset'. The presets are: ${KNOWN[*]}." ;;
  esac
done

[ "$OPERATION" = clean ] || install_toolchain
for preset in "${PRESETS[@]}"; do
  if [ "$OPERATION" = clean ]; then
    rm -rf "$ROOT/presets/$preset/cppbuild"
  else
    (
      cd "$ROOT/presets/$preset"
      export PREFIX=$PWD/cppbuild/$PLATFORM$EXTENSION
      # shellcheck source=/dev/null
      . ./cppbuild.sh
    )
  fi
done
