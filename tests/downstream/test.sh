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
# conda-forge has this library only under its version.
runtime=$(ls "$1"/../lib/libmlir_c_runner_utils.so* | head -n 1)
mlir-runner compiled.mlir --shared-libs="$runtime" | expect RESULT
./acme-prefold fold "$model" --pack-matmul=2,8,1 | expect PACKED

model=$(dirname "$0")/timed.mlir
./acme-prefold explain "$model" --optimize-for=avx2 | expect TIME

# The library, the plugin and the command write the same checkpoint.
python3 "$(dirname "$0")/weights.py" write
model=$(dirname "$0")/weights.mlir
./acme-checked "$model" small.safetensors library.safetensors >folded.mlir 2>report.txt ||
  { cat report.txt; exit 1; }
expect FOLDED <folded.mlir
expect CHECKED <report.txt
files='weights=small.safetensors weights-out=plugin.safetensors report=plugin.json'
mlir-opt "$model" --load-dialect-plugin="$plugin" --load-pass-plugin="$plugin" \
  --load-dialect-plugin=./libAcmePlugin.so --pass-pipeline="builtin.module(prefold-pipeline{$files})" |
  expect FOLDED
./acme-prefold fold "$model" --weights=small.safetensors --weights-out=command.safetensors \
  --report=command.json | expect FOLDED
cmp library.safetensors command.safetensors
cmp plugin.safetensors command.safetensors
cmp plugin.json command.json

# So does the stock command, which does not know the dialect, from the recipe.
./acme-prefold split "$model" --recipe=recipe.mlir | expect FOLDED
mlir-opt recipe.mlir -o /dev/null
"$prefold" apply recipe.mlir --weights=small.safetensors --weights-out=stock.safetensors
cmp stock.safetensors command.safetensors

# A recipe takes the dialect's types in their stored form.
./acme-prefold split "$model" --fold-widening --recipe=recipe.mlir -o folded.mlir
"$prefold" apply recipe.mlir --weights=small.safetensors --weights-out=wide.safetensors
./acme-prefold verify "$model" folded.mlir --weights=small.safetensors --folded-weights=wide.safetensors
./acme-prefold explain "$model" --max-growth=0 | expect TIGHT

# In slabs, a kernel makes 128 MiB from 128 MiB within a quarter of that.
model=$(dirname "$0")/kernels.mlir
./acme-prefold split "$model" --recipe=recipe.mlir | expect FOLDED
expect RECIPE <recipe.mlir
./acme-prefold apply recipe.mlir --weights=large.safetensors --weights-out=deltas.safetensors \
  --memory-limit=32MiB
python3 "$(dirname "$0")/weights.py" check deltas.safetensors
