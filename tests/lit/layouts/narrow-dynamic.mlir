// The scales of a narrow weight move to a result whose type does not know its columns.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %tensors write in.safetensors q:I8:64x64 s:F32:64
// RUN: prefold fold %s --optimize-for=avx2 -o out.mlir --report=report.json --weights=in.safetensors --weights-out=out.safetensors
// RUN: %decisions report.json | FileCheck %s
// RUN: prefold verify %s out.mlir --weights=in.safetensors --folded-weights=out.safetensors --tolerance=1e-5

#all = affine_map<(k, n) -> (k, n)>
#column = affine_map<(k, n) -> (n)>

// CHECK: pack-matmul made @main linalg.matmul: It reads its weight as si8
func.func @main(%x: tensor<1x64xf32>, %init: tensor<1x64xf32>,
    %q: tensor<64x64xi8> {prefold.weight = "q"}, %s: tensor<64xf32> {prefold.weight = "s"}) -> tensor<1x?xf32> {
  %empty = tensor.empty() : tensor<64x64xf32>
  %w = linalg.generic {indexing_maps = [#all, #column, #all], iterator_types = ["parallel", "parallel"]}
      ins(%q, %s : tensor<64x64xi8>, tensor<64xf32>) outs(%empty : tensor<64x64xf32>) {
  ^bb0(%element: i8, %scale: f32, %unused: f32):
    %real = arith.sitofp %element : i8 to f32
    %scaled = arith.mulf %real, %scale : f32
    linalg.yield %scaled : f32
  } -> tensor<64x64xf32>
  %dynamic = tensor.cast %init : tensor<1x64xf32> to tensor<1x?xf32>
  %y = linalg.matmul ins(%x, %w : tensor<1x64xf32>, tensor<64x64xf32>) outs(%dynamic : tensor<1x?xf32>) -> tensor<1x?xf32>
  return %y : tensor<1x?xf32>
}
