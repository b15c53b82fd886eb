#!/bin/sh
# Run by ctest in the build folder: test.sh LLVM_TOOLS PREFOLD PREFOLD_PLUGIN
set -eux
# conda-forge keeps FileCheck in libexec.
PATH=$1:$1/../libexec/llvm:$PATH prefold=$2 plugin=$3
model=$(dirname "$0")/model.mlir
expect() { FileCheck "$model" --check-prefix="$1"; }

./acmec "$model" >compiled.mlir 2>report.txt || { cat report.txt; exit 1; }
expect REPORT <report.txt
mlir-runner compiled.mlir | expect RESULT

./acme-prefold fold "$model" -o folded.mlir
expect FOLDED <folded.mlir
./acme-prefold fold folded.mlir | diff - folded.mlir
./acme-prefold explain "$model" --why="model.mlir:$(grep -n '= arith.addi' "$model" | cut -d: -f1)" |
  expect WHY

"$prefold" fold "$model" --load-dialect-plugin=./libAcmePlugin.so | expect FOLDED
mlir-opt "$model" --load-dialect-plugin="$plugin" --load-pass-plugin="$plugin" \
  --load-dialect-plugin=./libAcmePlugin.so --pass-pipeline='builtin.module(prefold-pipeline)' |
  expect FOLDED

model=$(dirname "$0")/layers.mlir
./acmec "$model" >compiled.mlir 2>report.txt || { cat report.txt; exit 1; }
expect REPORT <report.txt
mlir-runner compiled.mlir --shared-libs="$1/../lib/libmlir_c_runner_utils.so" | expect RESULT
./acme-prefold fold "$model" --pack-matmul=2,8,1 | expect PACKED

model=$(dirname "$0")/timed.mlir
./acme-prefold explain "$model" --optimize-for=avx2 | expect TIME
