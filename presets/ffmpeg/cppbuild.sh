# shellcheck shell=bash
# Sourced by the top cppbuild.sh. The binaries come from Maven, in pom.xml.

# The headers are the same for every platform. The other packages are here for the licences of what is linked into the binaries.
conda_install "$PWD/cppbuild/headers" linux-64 --no-deps 'ffmpeg=8.0.1=lgpl*' \
  aom freetype harfbuzz lame libdrm libopus libva libvpl libvpx libwebp-base libxml2 libzlib openh264 openssl speex svt-av1 zimg
mkdir -p "$PREFIX"
cp -R "$PWD/cppbuild/headers/licenses" "$PREFIX"
copy_gpl3 "$PREFIX/licenses/ffmpeg"

# conda-forge lacks these two, whose licence is the same text as Gatun's.
for codec in opencore-amr vo-amrwbenc; do
  mkdir -p "$PREFIX/licenses/$codec"
  cp "$ROOT/LICENSE" "$PREFIX/licenses/$codec"
done
cp NOTICE "$PREFIX/licenses"
