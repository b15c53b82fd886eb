// Scales are multiplied in the program's order. The last two alone would overflow.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %tensors write in.safetensors bytes:I8:64x64 scales:F32:64
// RUN: prefold fold %s --optimize-for=avx2 -o out.mlir --report=report.json --weights=in.safetensors --weights-out=out.safetensors
// RUN: %decisions report.json | FileCheck %s
// RUN: prefold verify %s out.mlir --weights=in.safetensors --folded-weights=out.safetensors --tolerance=1e-5

#all = affine_map<(k, n) -> (k, n)>
#by_column = {indexing_maps = [#all, affine_map<(k, n) -> (n)>, #all], iterator_types = ["parallel", "parallel"]}

// CHECK: It reads its weight as si8
func.func @main(%x: tensor<1x64xf32>, %q: tensor<64x64xi8> {prefold.weight = "bytes"},
    %s: tensor<64xf32> {prefold.weight = "scales"}) -> tensor<1x64xf32> {
  %empty = tensor.empty() : tensor<64x64xf32>
  %w = linalg.generic #by_column ins(%q, %s : tensor<64x64xi8>, tensor<64xf32>) outs(%empty : tensor<64x64xf32>) {
  ^bb0(%byte: i8, %scale: f32, %unused: f32):
    %small = arith.constant 1.0e-25 : f32
    %large = arith.constant 1.0e25 : f32
    %real = arith.sitofp %byte : i8 to f32
    %scaled = arith.mulf %real, %scale : f32
    %down = arith.mulf %scaled, %small : f32
    %back = arith.mulf %down, %large : f32
    %up = arith.mulf %back, %large : f32
    linalg.yield %up : f32
  } -> tensor<64x64xf32>
  %zeros = arith.constant dense<0.0> : tensor<1x64xf32>
  %y = linalg.matmul ins(%x, %w : tensor<1x64xf32>, tensor<64x64xf32>) outs(%zeros : tensor<1x64xf32>) -> tensor<1x64xf32>
  return %y : tensor<1x64xf32>
}
