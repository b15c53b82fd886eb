// Products of one input join at their stored width, but only for a target that reads that width.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %tensors write in.safetensors q0:I8:512x96 q1:I8:512x96:3,-7,100,5,-128 s0:F32:96 s1:F32:96:0.5,2,3
// DEFINE: %{fold} = prefold fold %s --merge-matmuls -o out.mlir --report=report.json \
// DEFINE:   --weights=in.safetensors --weights-out=out.safetensors
// RUN: %{fold} --optimize-for=avx2 && %decisions report.json | FileCheck %s --check-prefix=JOINED
// RUN: prefold verify %s out.mlir --weights=in.safetensors --folded-weights=out.safetensors --tolerance=1e-5
// RUN: %{fold} && %decisions report.json | FileCheck %s --check-prefix=APART
// RUN: %{fold} --pack-matmul=4,8,1 && %decisions report.json | FileCheck %s --check-prefix=APART

// JOINED-COUNT-2: merge-matmuls made @main linalg.matmul
// JOINED: weight '{{.*}}xi8>
// APART-COUNT-2: merge-matmuls refused @main linalg.matmul: Its weight is widened from a narrower weight.

func.func @main(%x: tensor<1x512xf32>, %q0: tensor<512x96xi8> {prefold.weight="q0"}, %s0: tensor<96xf32> {prefold.weight="s0"}, %q1: tensor<512x96xi8> {prefold.weight="q1"}, %s1: tensor<96xf32> {prefold.weight="s1"}) -> (tensor<1x96xf32>, tensor<1x96xf32>) {
  %z = arith.constant dense<0.0> : tensor<1x96xf32>
  %e0 = tensor.empty() : tensor<512x96xf32>
  %w0 = linalg.generic {indexing_maps = [affine_map<(k,n)->(k,n)>, affine_map<(k,n)->(n)>, affine_map<(k,n)->(k,n)>], iterator_types = ["parallel","parallel"]} ins(%q0, %s0 : tensor<512x96xi8>, tensor<96xf32>) outs(%e0 : tensor<512x96xf32>) {
  ^bb0(%a: i8, %s: f32, %u: f32):
    %r = arith.sitofp %a : i8 to f32
    %m = arith.mulf %r, %s : f32
    linalg.yield %m : f32
  } -> tensor<512x96xf32>
  %y0 = linalg.matmul ins(%x, %w0 : tensor<1x512xf32>, tensor<512x96xf32>) outs(%z : tensor<1x96xf32>) -> tensor<1x96xf32>
  %e1 = tensor.empty() : tensor<512x96xf32>
  %w1 = linalg.generic {indexing_maps = [affine_map<(k,n)->(k,n)>, affine_map<(k,n)->(n)>, affine_map<(k,n)->(k,n)>], iterator_types = ["parallel","parallel"]} ins(%q1, %s1 : tensor<512x96xi8>, tensor<96xf32>) outs(%e1 : tensor<512x96xf32>) {
  ^bb0(%a: i8, %s: f32, %u: f32):
    %r = arith.sitofp %a : i8 to f32
    %m = arith.mulf %r, %s : f32
    linalg.yield %m : f32
  } -> tensor<512x96xf32>
  %y1 = linalg.matmul ins(%x, %w1 : tensor<1x512xf32>, tensor<512x96xf32>) outs(%z : tensor<1x96xf32>) -> tensor<1x96xf32>
  return %y0, %y1 : tensor<1x96xf32>, tensor<1x96xf32>
}
