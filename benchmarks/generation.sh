# shellcheck shell=bash
# Sourced by `run`: times the way from a wide header to jars.

# Prints a header of that many classes, each with ten methods of the usual kinds.
wide_header() {
  local i
  printf '#pragma once\n#include <string>\nnamespace wide {\n'
  for ((i = 0; i < $1; i++)); do
    cat <<END
class Item$i {
public:
    explicit Item$i(int count) : count_(count) {}
    int count() const { return count_; }
    void resize(int count) { count_ = count + $i; }
    double weight() const { return weight_ * $i; }
    void scale(double by) { weight_ *= by; }
    bool exceeds(long long limit) const { return count_ + $i > limit; }
    std::string name() const { return name_; }
    void rename(const std::string& name) { name_ = name; }
    int compare(const Item$i& other) const { return count_ - other.count_ + $i; }
    Item$i next() const { return Item$i(count_ + $i); }
    static int twice(int value) { return 2 * value + $i; }

private:
    int count_;
    double weight_ = 1;
    std::string name_;
};
END
  done
  echo '}'
}

# generate_with_gatun CLASSES
generate_with_gatun() {
  local folder=target/wide-$1 seconds kilobytes
  rm -rf "$folder"
  mkdir -p "$folder/include"
  wide_header "$1" >"$folder/include/wide.hpp"
  env time --format '%e %M' --output "$folder/time" \
    ../gatun bind "$folder/include/wide.hpp" --package by_gatun --name wide --out "$folder/gatun" 2>"$folder/gatun.log"
  read -r seconds kilobytes <"$folder/time"
  (cd "$folder" && jar --extract --file gatun/wide-linux-*.jar)
  printf '  Gatun, %s classes: %s s, %s MiB in the largest process, a library of %s bytes\n' \
    "$1" "$seconds" $((kilobytes / 1024)) "$(cat "$folder"/by_gatun/*/libgatun_wide.so | wc -c)"
}

# rebind_with_gatun CLASSES LABEL SED_SCRIPT: edits the header that generate_with_gatun wrote, and binds into the same folder.
rebind_with_gatun() {
  local folder=target/wide-$1
  sed -i "$3" "$folder/include/wide.hpp"
  env time --format '%e' --output "$folder/time" \
    ../gatun bind "$folder/include/wide.hpp" --package by_gatun --name wide --out "$folder/gatun" 2>"$folder/gatun.log"
  printf '  Gatun, again after %s: %s s\n' "$2" "$(cat "$folder/time")"
}

# shellcheck disable=SC2154 # `run` sets classes.
time_generation() {
  echo "From a header to jars:"
  generate_with_gatun "$classes"
  rebind_with_gatun "$classes" 'one body changed' 's/return 2 \* value + 0;/return 3 * value;/'
  rebind_with_gatun "$classes" 'one method was added' 's/return 2 \* value + 1; }/& int fresh() const { return count_; }/'
  local folder=$PWD/target/wide-$classes began=$SECONDS
  with_javacpp wide "$folder/javacpp" "-Dplatform.includepath=$folder/include"
  printf '  JavaCPP, %s classes: %s s, a library of %s bytes\n' \
    "$classes" $((SECONDS - began)) "$(cat "$folder"/javacpp/classes/by_javacpp/*/libjniwide.so | wc -c)"
  generate_with_gatun $((10 * classes))
}
