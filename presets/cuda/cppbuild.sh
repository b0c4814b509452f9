# shellcheck shell=bash
# Sourced by the top cppbuild.sh. The other classifiers are made from the API files, and need nothing.
if [ "$PLATFORM$EXTENSION" = linux-x86_64-cuda ]; then
  # cuSOLVER and cuSPARSE need nvJitLink.
  conda_install "$PREFIX" "$CONDA_PLATFORM" --no-deps \
    cuda-cudart_linux-64=13.0.96 cuda-cudart-dev_linux-64=13.0.96 cuda-crt-dev_linux-64=13.0.88 \
    cuda-cccl_linux-64=13.0.85 cuda-driver-dev_linux-64=13.0.96 cuda-nvrtc=13.0.88 cuda-nvrtc-dev=13.0.88 \
    libcusparse=12.6.3.3 libcusparse-dev=12.6.3.3 libcusolver=12.0.4.66 libcusolver-dev=12.0.4.66 \
    libcublas=13.1.0.3 libcublas-dev=13.1.0.3 libnvjitlink=13.0.88 \
    libcufile=1.15.1.6 libcufile-dev=1.15.1.6 nccl=2.29.3.1=h8340e53_0
  # That NCCL needs a newer libstdc++ than some systems have. It is for the tests, so it stays off the link path.
  conda_install "$PREFIX/libstdcxx" "$CONDA_PLATFORM" --no-deps libstdcxx=15.2.0
fi
