# Finds MLIR and a compiler that suits it. The first of these that applies is taken:
#   1. conda-forge, if `--mlir=VERSION` asks for it;
#   2. the MLIR that MLIR_DIR names;
#   3. the system's packages, if apt has MLIR 22;
#   4. conda-forge's MLIR 22.

export LLVM_PREFIX
# Set by `--mlir`, which also gives the build a tree of its own.
conda_version=
# What CMake is told of the choice, as NAME=VALUE.
toolchain=()

apt_offers() {
  [[ $(apt-cache policy "$1" 2>/dev/null) == *"Candidate: "[0-9]* ]]
}

system_has_mlir() {
  command -v apt-get >/dev/null || return 1
  ! is_installed libmlir-22-dev || return 0
  may_install && { apt_offers libmlir-22-dev || { refresh_apt && apt_offers libmlir-22-dev; }; }
}

# use_clang PREFIX SUFFIX
use_clang() {
  toolchain+=(CMAKE_C_COMPILER="$1clang$2" CMAKE_CXX_COMPILER="$1clang++$2"
    CMAKE_CXX_FLAGS="-Xclang -fno-pch-timestamp")
  if command -v "$1ld.lld$2" >/dev/null; then
    toolchain+=(CMAKE_{EXE,MODULE}_LINKER_FLAGS="-fuse-ld=lld$2")
  fi
}

use_conda() {
  local version=$1 prefix=$PWD/.cache/conda-mlir$1 conda
  if [[ ! -e $prefix/installed ]]; then
    conda=$(command -v micromamba || command -v mamba || command -v conda) ||
      fail "found no MLIR $version: install micromamba, mamba or conda, or set MLIR_DIR."
    echo "Installing MLIR $version from conda-forge into $prefix"
    "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
      {mlir,llvmdev,clangxx,lld}="$version" cmake ninja ccache lit zlib zstd \
      eigen libhwy pcre2 gtest gmock benchmark
    touch "$prefix/installed"
  fi
  LLVM_PREFIX=$prefix
  PATH=$prefix/bin:$PATH
  toolchain=(MLIR_DIR="$prefix/lib/cmake/mlir" CMAKE_PREFIX_PATH="$prefix")
  use_clang "$prefix/bin/" ""
}

find_toolchain() {
  ((${#toolchain[@]} == 0)) || return 0
  if [[ -n $conda_version ]] || { [[ -z ${MLIR_DIR-} ]] && ! system_has_mlir; }; then
    use_conda "${conda_version:-22}"
    return
  fi
  need_packages cmake ninja-build ccache git python3 libeigen3-dev libhwy-dev libgtest-dev \
    libgmock-dev libbenchmark-dev libpcre2-dev
  if [[ -z ${MLIR_DIR-} ]]; then
    need_packages libmlir-22-dev mlir-22-tools llvm-22-dev llvm-22-tools clang-22 lld-22
  fi
  toolchain=(MLIR_DIR="${MLIR_DIR:-/usr/lib/llvm-22/lib/cmake/mlir}")
  LLVM_PREFIX=$(realpath -m "${toolchain[0]#*=}/../../..")
  if [[ -z ${CXX-} ]] && command -v clang++-22 >/dev/null; then
    use_clang "" -22
  fi
}

# Writes the choice as a CMake script that fills the cache.
write_toolchain() {
  find_toolchain
  local settings=("${toolchain[@]}" CMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG") ccache
  if ccache=$(command -v ccache); then
    settings+=(CMAKE_CXX_COMPILER_LAUNCHER="$ccache")
  fi
  mkdir -p "$(dirname "$1")"
  for setting in "${settings[@]}"; do
    echo "set(${setting%%=*} [[${setting#*=}]] CACHE STRING \"\")"
  done >"$1"
}
