// Linear layers as PyTorch exports them for any batch.

// RUN: %fold %s %t --fold-batchnorm --pack-matmul=2,2,2 | FileCheck %s
// RUN: prefold verify %s %t --tolerance=1e-6

// CHECK-LABEL: func @main
// CHECK: arith.constant {{.*}} : tensor<2x1x2x2xf32>
// CHECK: linalg.mmt4d

// CHECK-LABEL: func @scaled
// CHECK-NOT: math.fma
// CHECK: arith.constant dense<[1.000000e+01, 2.000000e+01, 3.000000e+01]>
// CHECK-NOT: math.fma
// CHECK: linalg.mmt4d
// CHECK-NOT: math.fma

// Nothing is rewritten if the pack could not fold.
// RUN: prefold fold %s --pack-matmul=2,2,2 --max-work=1 2>&1 | FileCheck %s --check-prefix=LIMITED
// LIMITED-DAG: linalg.batch_matmul
// LIMITED-DAG: Packing its weight takes more than --max-work.

!x = tensor<?x5x2xf32>
!y = tensor<?x5x3xf32>
!rows = tensor<?x3xf32>
#all = affine_map<(i, j) -> (i, j)>
#channel = affine_map<(i, j) -> (j)>

func.func @main(%x: !x) -> !y {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %w = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>
  %batch = tensor.dim %x, %c0 : !x
  %d = tensor.empty(%batch) : tensor<?x2x3xf32>
  %many = linalg.broadcast ins(%w : tensor<2x3xf32>) outs(%d : tensor<?x2x3xf32>) dimensions = [0]
  %e = tensor.empty(%batch) : !y
  %init = linalg.fill ins(%zero : f32) outs(%e : !y) -> !y
  %h = linalg.batch_matmul ins(%x, %many : !x, tensor<?x2x3xf32>) outs(%init : !y) -> !y
  return %h : !y
}

func.func @scaled(%x: tensor<?x2xf32>) -> !rows {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %w = arith.constant dense<[[6.0, 5.0, 4.0], [3.0, 2.0, 1.0]]> : tensor<2x3xf32>
  %scale = arith.constant dense<[2.0, 3.0, 4.0]> : tensor<3xf32>
  %shift = arith.constant dense<[10.0, 20.0, 30.0]> : tensor<3xf32>
  %batch = tensor.dim %x, %c0 : tensor<?x2xf32>
  %e = tensor.empty(%batch) : !rows
  %init = linalg.fill ins(%zero : f32) outs(%e : !rows) -> !rows
  %h = linalg.matmul ins(%x, %w : tensor<?x2xf32>, tensor<2x3xf32>) outs(%init : !rows) -> !rows
  %y = linalg.generic {indexing_maps = [#all, #channel, #channel, #all], iterator_types = ["parallel", "parallel"]}
      ins(%h, %scale, %shift : !rows, tensor<3xf32>, tensor<3xf32>) outs(%e : !rows) {
  ^bb0(%in: f32, %a: f32, %b: f32, %out: f32):
    %line = math.fma %in, %a, %b : f32
    linalg.yield %line : f32
  } -> !rows
  return %y : !rows
}
