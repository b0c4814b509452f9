# shellcheck shell=bash
# Sourced by `run`: builds the workloads, binds them four ways, and compiles the benchmarks against the results.

if [[ -n ${JAVA_HOME:-} ]]; then PATH=$JAVA_HOME/bin:$PATH; fi
jdk=$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java.home = //p')
if [[ $(sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$jdk/release") -lt 22 ]]; then
  echo "The benchmarks need a JDK 22 or newer: set JAVA_HOME to one." >&2
  exit 1
fi
# shellcheck disable=SC2034 # `run` uses it.
java=(java --enable-native-access=ALL-UNNAMED -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 "-Djava.library.path=$PWD/target/native")

# shared_library NAME ARGUMENT...
shared_library() {
  g++ -std=c++17 -O2 -shared -fPIC -Inative -Ltarget/native -o "target/native/lib$1.so" "${@:2}" "-Wl,-rpath,\$ORIGIN"
}

# with_javacpp NAME FOLDER OPTION...: from the preset javacpp/NAME.java to FOLDER/NAME.jar, with the library inside.
with_javacpp() {
  local name=$1 folder=$2
  shift 2
  echo "Running JavaCPP on $name. Its log is $folder.log" >&2
  local builder=(java --enable-native-access=ALL-UNNAMED -cp "$javacpp" org.bytedeco.javacpp.tools.Builder -cp "$folder/classes" "$@")
  javac --release 17 -cp "$javacpp" -d "$folder/classes" "javacpp/$name.java"
  "${builder[@]}" -d "$folder/src" "by_javacpp.presets.$name" >"$folder.log" 2>&1
  find "$folder/src" -name '*.java' >"$folder/sources"
  javac --release 17 -cp "$javacpp:$folder/classes" -d "$folder/classes" "@$folder/sources"
  "${builder[@]}" -copylibs 'by_javacpp.**' >>"$folder.log" 2>&1
  jar --create --file "$folder/$name.jar" -C "$folder/classes" .
}

with_swig() {
  local swig=${GATUN_CACHE:-$HOME/.cache/gatun}/packages/swig
  [[ -x $swig/bin/swig ]] ||
    micromamba create --quiet --yes --prefix "$swig" --override-channels --channel conda-forge swig=4.5.1
  mkdir -p target/swig
  "$swig/bin/swig" -c++ -java -package by_swig -outdir target/swig -o target/swig/wrap.cpp native/workloads.i
  shared_library swig_workloads "-I$jdk/include" "-I$jdk/include/linux" target/swig/wrap.cpp -lworkloads
  javac --release 17 -nowarn -Xlint:-removal -d target/classes target/swig/*.java
}

# Sets javacpp to JavaCPP's jars, and class_path to all that the benchmarks need.
bind_four_ways() {
  echo "Binding the workloads" >&2
  rm -rf target
  mkdir -p target/{native,classes}
  shared_library workloads native/workloads.cpp native/bulk.cpp
  shared_library hand_workloads native/by_hand.cpp -lworkloads
  ../gatun bind native/workloads.hpp native/inlined.hpp native/bulk.hpp -L target/native -l workloads \
    --critical workloads::ends_critical --package by_gatun --name workloads --release 17 --out target/gatun
  javacpp=$(printf '%s:' "$PWD"/target/gatun/javacpp-*.jar)
  javacpp=${javacpp%:}
  with_javacpp workloads target/javacpp "-Dplatform.includepath=$PWD/native" "-Dplatform.linkpath=$PWD/target/native"
  with_swig

  local jar profiles=benchmarks
  for jar in target/gatun/workloads*.jar target/javacpp/workloads.jar; do
    (cd target/classes && jar --extract --file "../../$jar")
  done
  # shellcheck disable=SC2154 # `run` sets parts and lint.
  [[ " ${parts[*]} " != *" libraries "* ]] || profiles+=,libraries
  # shellcheck disable=SC2154
  mvn --batch-mode --quiet --file .. --activate-profiles "$profiles" --projects benchmarks --also-make \
    "$lint" -Dmaven.test.skip package >&2
  # shellcheck disable=SC2034 # `run` uses it.
  class_path=target/classes:$(cat target/class-path)
}
