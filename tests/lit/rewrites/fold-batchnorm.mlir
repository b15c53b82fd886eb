// RUN: %fold %s %t --fold-batchnorm | FileCheck %s
// RUN: prefold verify %s %t --tolerance=1e-6
// RUN: prefold-opt %s --prefold-fold-batchnorm --prefold-pipeline | FileCheck %s --check-prefix=PASS
// RUN: prefold fold %s --fold-batchnorm --exact | FileCheck %s --check-prefix=EXACT
// RUN: %fold %s %t.off | not grep fold-batchnorm.made

// CHECK: fold-batchnorm made @scale_and_shift linalg.matmul: It takes in the scale and shift of 2 ops.
// CHECK: fold-batchnorm refused @runtime_weight linalg.matmul: Its weight is not constant (runtime-input).

!m = tensor<2x2xf32>

// PASS-LABEL: func @scale_and_shift
// PASS: %[[Y:.*]] = linalg.matmul
// PASS-NEXT: return %[[Y]]
// CHECK-LABEL: func @scale_and_shift
// CHECK-DAG: arith.constant dense<[-1.000000e+00, -1.500000e+00]>
// CHECK-DAG: arith.constant dense<{{\[}}[2.000000e+00, 6.000000e+00], [6.000000e+00, 1.200000e+01]]>
// CHECK: %[[Y:.*]] = linalg.matmul
// CHECK-NEXT: return %[[Y]]
func.func @scale_and_shift(%x: !m) -> !m {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : !m
  %zero = arith.constant dense<0.0> : !m
  %mean = arith.constant dense<0.5> : !m
  %gamma = arith.constant dense<[2.0, 3.0]> : tensor<2xf32>
  %e = tensor.empty() : !m
  %scale = linalg.broadcast ins(%gamma : tensor<2xf32>) outs(%e : !m) dimensions = [0]
  %h = linalg.matmul ins(%x, %w : !m, !m) outs(%zero : !m) -> !m
  %centred = arith.subf %h, %mean : !m
  %y = arith.mulf %centred, %scale : !m
  return %y : !m
}

// CHECK-LABEL: func @scale_by_row
// CHECK: linalg.matmul
// CHECK: arith.mulf
func.func @scale_by_row(%x: !m) -> !m {
  %w = arith.constant dense<[[5.0, 6.0], [7.0, 8.0]]> : !m
  %gamma = arith.constant dense<[2.0, 3.0]> : tensor<2xf32>
  %e = tensor.empty() : !m
  %scale = linalg.broadcast ins(%gamma : tensor<2xf32>) outs(%e : !m) dimensions = [1]
  %h = linalg.matmul ins(%x, %w : !m, !m) outs(%x : !m) -> !m
  %y = arith.mulf %h, %scale : !m
  return %y : !m
}

// CHECK-LABEL: func @second_use
// CHECK: linalg.matmul
// CHECK-NEXT: arith.mulf
func.func @second_use(%x: !m) -> (!m, !m) {
  %w = arith.constant dense<[[5.0, 6.0], [7.0, 9.0]]> : !m
  %two = arith.constant dense<2.0> : !m
  %h = linalg.matmul ins(%x, %w : !m, !m) outs(%x : !m) -> !m
  %y = arith.mulf %h, %two : !m
  return %h, %y : !m, !m
}

// CHECK-LABEL: func @runtime_weight
// CHECK: linalg.matmul
// CHECK-NEXT: arith.mulf
func.func @runtime_weight(%x: !m) -> !m {
  %two = arith.constant dense<2.0> : !m
  %h = linalg.matmul ins(%x, %x : !m, !m) outs(%x : !m) -> !m
  %y = arith.mulf %h, %two : !m
  return %y : !m
}

// The scale cannot be folded exactly, so the weight must not wait for it.
// EXACT-LABEL: func @inexact_scale
// EXACT: linalg.matmul
// EXACT: math.rsqrt
// CHECK-LABEL: func @inexact_scale
// CHECK-NOT: math.rsqrt
func.func @inexact_scale(%x: !m) -> !m {
  %w = arith.constant dense<[[1.0, 3.0], [5.0, 7.0]]> : !m
  %variance = arith.constant 3.0 : f32
  %h = linalg.matmul ins(%x, %w : !m, !m) outs(%x : !m) -> !m
  %y = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} outs(%h : !m) {
  ^bb0(%v: f32):
    %scale = math.rsqrt %variance : f32
    %scaled = arith.mulf %v, %scale : f32
    linalg.yield %scaled : f32
  } -> !m
  return %y : !m
}
