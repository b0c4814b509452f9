# shellcheck shell=bash
# Sourced by the top cppbuild.sh. The binaries come from Maven, in pom.xml.
case $PLATFORM in
  linux-arm64) return ;;
  windows-x86_64) [ "$HOST" = windows-x86_64 ] || return 0 ;;
esac

# conda-forge has libtorch for one platform only, and the headers are the same for all. The other packages are here for
# the licences of what the binaries bring along.
conda_install "$PWD/cppbuild/headers" linux-64 --no-deps 'libtorch=2.10.0=cpu_generic*' libgomp llvm-openmp
mkdir -p "$PREFIX"
cp -R "$PWD/cppbuild/headers/licenses" "$PREFIX"
cp -R "$PWD/cppbuild/headers/share/licenses/gcc-libs" "$PREFIX/licenses"
copy_gpl3 "$PREFIX/licenses/gcc-libs"

# What a machine must have installed for the -cuda classifier to load. It is for the tests, so it stays off the link path.
if [ "$EXTENSION" = -cuda ]; then
  conda_install "$PREFIX/cuda" "$CONDA_PLATFORM" --no-deps \
    cuda-cudart_linux-64=13.0.96 cuda-cudart=13.0.96 'cuda-cupti=13.0.*' 'cuda-nvrtc=13.0.*' libcublas=13.1.0.3 'libcudnn=9.*' \
    'libcufft=12.0.*' libcufile=1.15.1.6 'libcurand=10.4.0.*' libcusolver=12.0.4.66 libcusparse=12.6.3.3 \
    libnvjitlink=13.0.88 nccl=2.29.3.1=h8340e53_0 libstdcxx=15.2.0
fi
