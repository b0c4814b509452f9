# shellcheck shell=bash
# What all the scripts of CI share.

# A test whose tool is missing now fails, where it would otherwise be skipped.
export GATUN_TEST_ALL=true
# A bug in Gatun now ends the bind, where it would otherwise cost one declaration.
export GATUN_STRICT=true
# Some tests have file names that are not ASCII, and a container has no locale.
export LC_ALL=C.UTF-8

fail() {
  echo "$0: $1" >&2
  exit "${2:-1}"
}

as_root() {
  if [[ $EUID -eq 0 ]]; then "$@"; else sudo "$@"; fi
}

# Installs those of the Debian packages that are missing.
apt_install() {
  local package missing=()
  for package in "$@"; do
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}"
}
