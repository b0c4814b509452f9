# shellcheck shell=bash
# Shared by PLATFORM/bin/java: launchers that run another platform's JDK on x86-64 Linux, and stand in for `java`.

# Where the JDK of $platform is kept.
home=${GATUN_CACHE:-$HOME/.cache/gatun}/foreign-java/${platform:?}

need() {
  command -v "$1" >/dev/null || {
    echo "Java for $platform needs $1: $2" >&2
    exit 1
  }
}

# Runs the command that fills $home, unless it has before. Launchers that start together wait for the first.
fetch_once() {
  mkdir -p "$(dirname "$home")"
  (
    flock 9
    if [ ! -f "$home/ready" ]; then
      rm -rf "$home"
      mkdir "$home"
      "$@" </dev/null >&2 9>&-
      touch "$home/ready"
    fi
  ) 9>"$home.lock"
}
