// A scale takes a batch norm, while the other factor reads one of its conversions.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %tensors write in.safetensors q:I8:64x64 s:F16:64 g:F32:64
// RUN: prefold fold %s --fold-batchnorm -o out.mlir --report=report.json --weights=in.safetensors --weights-out=out.safetensors
// RUN: %decisions report.json | FileCheck %s
// RUN: prefold verify %s out.mlir --weights=in.safetensors --folded-weights=out.safetensors --tolerance=1e-5

#all = affine_map<(i, n) -> (i, n)>
#column = affine_map<(i, n) -> (n)>
#by_column = {indexing_maps = [#all, #column, #all], iterator_types = ["parallel", "parallel"]}

// CHECK: fold-batchnorm made @main
func.func @main(%x: tensor<3x64xf32>, %q: tensor<64x64xi8> {prefold.weight = "q"},
    %s: tensor<64xf16> {prefold.weight = "s"}, %g: tensor<64xf32> {prefold.weight = "g"}) -> tensor<3x64xf32> {
  %empty = tensor.empty() : tensor<64x64xf32>
  %w = linalg.generic #by_column ins(%q, %s : tensor<64x64xi8>, tensor<64xf16>) outs(%empty : tensor<64x64xf32>) {
  ^bb0(%element: i8, %half: f16, %unused: f32):
    %single = arith.extf %half : f16 to f32
    %double = arith.extf %single : f32 to f64
    %real = arith.sitofp %element : i8 to f32
    %shifted = arith.addf %real, %single : f32
    %wide = arith.extf %shifted : f32 to f64
    %scaled = arith.mulf %wide, %double : f64
    %rounded = arith.truncf %scaled : f64 to f32
    linalg.yield %rounded : f32
  } -> tensor<64x64xf32>
  %zeros = arith.constant dense<0.0> : tensor<3x64xf32>
  %sums = linalg.matmul ins(%x, %w : tensor<3x64xf32>, tensor<64x64xf32>) outs(%zeros : tensor<3x64xf32>) -> tensor<3x64xf32>
  %rows = tensor.empty() : tensor<3x64xf32>
  %y = linalg.generic #by_column ins(%sums, %g : tensor<3x64xf32>, tensor<64xf32>) outs(%rows : tensor<3x64xf32>) {
  ^bb0(%sum: f32, %gain: f32, %unused: f32):
    %scaled = arith.mulf %sum, %gain : f32
    linalg.yield %scaled : f32
  } -> tensor<3x64xf32>
  return %y : tensor<3x64xf32>
}
