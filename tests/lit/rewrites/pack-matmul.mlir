// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %tensors write in.safetensors w:F32:5x6 left:I32:3x5 q:I8:32x32
// RUN: prefold fold %s -o out.mlir --pack-matmul=2,4,2 --max-growth=0 --weights=in.safetensors --weights-out=out.safetensors --report=report.json
// RUN: %decisions report.json > decisions
// RUN: cat decisions out.mlir | FileCheck %s --implicit-check-not=prefold.fold}
// RUN: prefold verify %s out.mlir --weights=in.safetensors --folded-weights=out.safetensors --tolerance=1e-6
// RUN: prefold-opt %s --prefold-pack-matmul | FileCheck %s --check-prefix=PASS

// CHECK: pack-matmul refused @runtime linalg.matmul: Neither operand is a constant weight.

// CHECK-LABEL: func @pytorch_linear
// CHECK-SAME: %[[W:[a-z0-9]*]]: tensor<2x3x4x2xf32> {bufferization.writable = false, prefold.weight = "w.packed"}
// CHECK-NOT: linalg.{{broadcast|transpose}}
// CHECK: linalg.mmt4d ins(%{{.*}}, %[[W]] :
func.func @pytorch_linear(%x: tensor<2x3x6xf32>, %w: tensor<5x6xf32> {prefold.weight = "w"}) -> tensor<2x3x5xf32> {
  %e = tensor.empty() : tensor<6x5xf32>
  %t = linalg.transpose ins(%w : tensor<5x6xf32>) outs(%e : tensor<6x5xf32>) permutation = [1, 0]
  %batch = tensor.empty() : tensor<2x6x5xf32>
  %b = linalg.broadcast ins(%t : tensor<6x5xf32>) outs(%batch : tensor<2x6x5xf32>) dimensions = [0]
  %zero = arith.constant 0.0 : f32
  %init = tensor.splat %zero : tensor<2x3x5xf32>
  %y = linalg.batch_matmul ins(%x, %b : tensor<2x3x6xf32>, tensor<2x6x5xf32>) outs(%init : tensor<2x3x5xf32>) -> tensor<2x3x5xf32>
  return %y : tensor<2x3x5xf32>
}

// CHECK-LABEL: func @weight_on_the_left
// CHECK-SAME: %[[W:[a-z0-9]*]]: tensor<2x3x2x2xi32> {bufferization.writable = false, prefold.weight = "left.packed"}
// CHECK: linalg.mmt4d ins(%[[W]],
func.func @weight_on_the_left(%x: tensor<5x7xi32>, %init: tensor<3x7xi32>, %w: tensor<3x5xi32> {prefold.weight = "left"}) -> tensor<3x7xi32> {
  %y = linalg.matmul ins(%w, %x : tensor<3x5xi32>, tensor<5x7xi32>) outs(%init : tensor<3x7xi32>) -> tensor<3x7xi32>
  return %y : tensor<3x7xi32>
}

// CHECK-LABEL: func @int8_stays_int8
// CHECK-SAME: %[[Q:[a-z0-9]*]]: tensor<8x16x4x2xi8> {bufferization.writable = false, prefold.weight = "q.packed"}
// CHECK: arith.sitofp %[[Q]]
func.func @int8_stays_int8(%x: tensor<2x32xf32>, %init: tensor<2x32xf32>, %q: tensor<32x32xi8> {prefold.weight = "q"}) -> tensor<2x32xf32> {
  %w = arith.sitofp %q : tensor<32x32xi8> to tensor<32x32xf32>
  %y = linalg.matmul ins(%x, %w : tensor<2x32xf32>, tensor<32x32xf32>) outs(%init : tensor<2x32xf32>) -> tensor<2x32xf32>
  return %y : tensor<2x32xf32>
}

// CHECK-LABEL: func @runtime
// CHECK-NEXT: linalg.matmul
func.func @runtime(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %y = linalg.matmul ins(%x, %x : tensor<2x2xf32>, tensor<2x2xf32>) outs(%x : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %y : tensor<2x2xf32>
}

// PASS-LABEL: func @literal
// PASS: linalg.mmt4d {{.*}} outs(%{{.*}} : tensor<1x1x4x8xf32>)
func.func @literal(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %y = linalg.matmul ins(%x, %w : tensor<2x2xf32>, tensor<2x2xf32>) outs(%x : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %y : tensor<2x2xf32>
}
