#!/usr/bin/env bash
# conda-channel.sh FOLDER JAR_TOOL: makes the channel conda-forge, with two packages that have zlib's names and symbolic links.
set -eu
channel=$1/conda-forge
mkdir -p "$channel/noarch" "$channel/linux-64" "$1"/{zlib,libzlib}/info/licenses "$1/zlib/lib" "$1/libzlib/include/real"

cd "$1/zlib"
echo zlib | tee info/licenses/LICENSE >lib/libz.so.1.3.2
ln -s libz.so.1 lib/libz.so
ln -s libz.so.1.3.2 lib/libz.so.1
tar --zstd -cf info-zlib.tar.zst info
tar --zstd -cf pkg-zlib.tar.zst lib
"$2" --create --no-manifest --file "$channel/linux-64/zlib-1.3.2-0.conda" ./*.tar.zst

cd "$1/libzlib"
echo libzlib | tee info/licenses/LICENSE >include/real/a.h
ln -s real "include/linked folder"
tar -cjf "$channel/linux-64/libzlib-1.3.2-0.tar.bz2" info include

# record NAME EXTENSION
record() {
  local file=$1-1.3.2-0.$2
  printf '{"%s": {"name": "%s", "version": "1.3.2", "build": "0", "build_number": 0, "depends": [], "sha256": "%s"}}' \
    "$file" "$1" "$(sha256sum <"$channel/linux-64/$file" | cut -c -64)"
}
echo "{\"packages\": $(record libzlib tar.bz2), \"packages.conda\": $(record zlib conda)}" >"$channel/linux-64/repodata.json"
echo '{"packages": {}}' >"$channel/noarch/repodata.json"
