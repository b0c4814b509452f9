# shellcheck shell=bash
# Sourced by `run`: binds the library in features/, and times each row of its table.

bind_features() {
  echo "Binding the features" >&2
  shared_library features -std=c++20 features/features.cpp
  local bind=(../gatun bind -L target/native -l features --release 17)
  "${bind[@]}" features/further.hpp features/lock.h --std c++20 --package by_gatun.features --name features \
    --out target/features/gatun
  "${bind[@]}" features/lock.h --style java --package by_gatun.style --name style --out target/features/style
  with_javacpp features "$PWD/target/features/javacpp" \
    "-Dplatform.includepath=$PWD/features" "-Dplatform.linkpath=$PWD/target/native"
}

# shellcheck disable=SC2154 # `run` sets java, class_path, chosen and brief.
time_features() {
  local jars steps=target/features/steps
  mkdir -p "$steps"
  jars=$(printf '%s:' target/features/{gatun/features,style/style,javacpp/features}*.jar)$steps:$class_path
  "${java[@]}" -cp "$jars" dev.gatun.benchmarks.features.FeatureTable features/table.txt "$steps" "$chosen" \
    "${JAVA_17_HOME:?must name a JDK 17}/bin/java" "${brief[@]}"
}
