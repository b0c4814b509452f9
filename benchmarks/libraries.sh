# shellcheck shell=bash
# Sourced by `run`: times a job over each real library, in C++, with Gatun's preset and with its peers.

# program NAME PRESET ARGUMENT...: builds against the very libraries that Gatun's preset loads.
program() {
  g++ -std=c++17 -O2 -o "target/$1" "libraries/src/main/cpp/$1.cpp" "-Wl,-rpath-link,target/$2" "${@:3}"
}

# The headers are where each preset's own build put them.
build_programs() {
  local torch=../presets/pytorch/cppbuild/headers/include ffmpeg=-I../presets/ffmpeg/cppbuild/headers/include preset
  for preset in pytorch opencv; do
    unzip -qjo "$(grep -oE "[^:]*/dev/gatun/openblas/[^:]*linux[^:]*" target/class-path)" '*.so*' -d "target/$preset"
  done
  for preset in pytorch opencv ffmpeg onnxruntime; do
    unzip -qjo "$(grep -oE "[^:]*/dev/gatun/$preset/[^:]*linux[^:]*" target/class-path)" '*.so*' -d "target/$preset"
  done
  program Training pytorch "-I$torch" "-I$torch/torch/csrc/api/include" target/pytorch/lib{torch_cpu,c10}.so
  program Filtering opencv -I../presets/opencv/cppbuild/linux-x86_64/include target/opencv/libopencv_{core,imgproc}.so*
  program Decoding ffmpeg "$ffmpeg" target/ffmpeg/libav{format,codec,util}.so*
  program clip ffmpeg "$ffmpeg" target/ffmpeg/libav{codec,util}.so*
  LD_LIBRARY_PATH=target/ffmpeg target/clip >target/clip.m4v
  program Inference onnxruntime -I../presets/onnxruntime/cppbuild/linux-x86_64/include target/onnxruntime/libonnxruntime.so.1
  java ../presets/testing/src/test/java/dev/gatun/testing/SmallNetwork.java target/small.onnx
}

# jars_of MAKER PRESET: the class path of someone who uses only that.
jars_of() {
  local own
  case $1 in
    Gatun) own="dev/gatun/($2|openblas)/|gatun-runtime" ;;
    JavaCpp) own="org/bytedeco/($2|openblas)/" ;;
    Microsoft) own="com/microsoft/$2/" ;;
  esac
  tr : '\n' <target/class-path | grep -E "$own|org/bytedeco/javacpp/|runtime/target" | paste -sd:
}

# run_job CONTENDER JOB PRESET FILE: prints the digest of its results, and the nanoseconds of a step.
# shellcheck disable=SC2154 # `run` sets java, heap and round.
run_job() {
  local maker=${1#Unlimited} options=("${heap[@]}")
  case $1 in
    C++)
      LD_LIBRARY_PATH=target/$3 "target/$2" "$round" "$4"
      return
      ;;
    ThreadedC++)
      SECOND_THREAD=true run_job C++ "${@:2}"
      return
      ;;
    # Without the look at the process's memory that JavaCPP takes for each allocation.
    UnlimitedJavaCpp) options+=(-Dorg.bytedeco.javacpp.maxPhysicalBytes=0) ;;
    # With the same build of the library as the others, in place of the one in its jar.
    Microsoft) options+=("-Donnxruntime.native.onnxruntime.path=$PWD/target/$3/libonnxruntime.so.1") ;;
  esac
  "${java[@]}" "${options[@]}" -cp "target/classes:$(jars_of "$maker" "$3")" \
    "dev.gatun.benchmarks.libraries.$maker$2" "$round" "$4"
}

# time_job LABEL JOB PRESET FILE PEER...: C++, Gatun and the peers take turns.
# shellcheck disable=SC2154 # `run` sets turns.
time_job() {
  local turn contender contenders=(C++ ThreadedC++ Gatun "${@:5}") medians=()
  rm -f target/*.steps
  for ((turn = 0; turn < turns; turn++)); do
    for contender in "${contenders[@]}"; do
      run_job "$contender" "$2" "$3" "$4" >"target/$contender.out"
      cmp <(head -n 1 target/C++.out) <(head -n 1 "target/$contender.out")
      tail -n 1 "target/$contender.out" >>"target/$contender.steps"
    done
  done
  for contender in "${contenders[@]}"; do medians+=("$(median "target/$contender.steps")"); done
  awk -v label="$1" '{
    printf "| %s |", label
    for (i = 1; i <= NF; i++) printf " %.2f |", $i / 1000
    printf " %.0f%% | %.0f%% | %.2f |\n", 100 * $1 / $3, 100 * $2 / $3, $4 / $3
  }' <<<"${medians[*]}"
}

# time_video LABEL [ARGUMENT]: Gatun's grabber and recorder take turns with JavaCV's.
time_video() {
  local turn generator
  # A long one, so that opening it again counts for little.
  for _ in {1..400}; do cat target/clip.m4v; done >target/long.m4v
  rm -f target/*.steps
  for ((turn = 0; turn < turns; turn++)); do
    for generator in Gatun JavaCpp; do
      "${java[@]}" "${heap[@]}" -cp "target/classes:$(jars_of "$generator" '(javacv|ffmpeg)')" \
        "dev.gatun.benchmarks.libraries.${generator}Video" "$round" target/long.m4v "${@:2}" >"target/$generator.out" 2>target/video.log
      tail -n 1 "target/$generator.out" >>"target/$generator.steps"
    done
    cmp <(head -n 1 target/Gatun.out) <(head -n 1 target/JavaCpp.out)
  done
  awk -v label="$1" '{ printf "| %s | %.1f | %.1f | %.2f |\n", label, $1 / 1000, $2 / 1000, $2 / $1 }' \
    <<<"$(median target/Gatun.steps) $(median target/JavaCpp.steps)"
}

time_libraries() {
  local shares="Share of C++'s speed | Share of threaded C++'s"
  build_programs
  echo "| One step, in µs | C++ | C++, threaded | Gatun | JavaCPP | JavaCPP, maxPhysicalBytes=0 | $shares | JavaCPP ÷ Gatun |"
  echo "| --- | --: | --: | --: | --: | --: | --: | --: | --: |"
  time_job "PyTorch training" Training pytorch "" {,Unlimited}JavaCpp
  time_job "OpenCV filters" Filtering opencv "" {,Unlimited}JavaCpp
  time_job "FFmpeg decoding" Decoding ffmpeg target/clip.m4v {,Unlimited}JavaCpp
  echo "| One step, in µs | C++ | C++, threaded | Gatun | Microsoft's API | $shares | Microsoft ÷ Gatun |"
  echo "| --- | --: | --: | --: | --: | --: | --: | --: |"
  time_job "ONNX Runtime inference" Inference onnxruntime target/small.onnx Microsoft
  echo "| One picture, in µs | Gatun | JavaCV | JavaCV ÷ Gatun |"
  echo "| --- | --: | --: | --: |"
  time_video "grabbing"
  time_video "grabbing and recording" record
}
