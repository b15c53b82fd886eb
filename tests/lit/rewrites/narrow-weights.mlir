// When a rewrite may round a change into a weight, and when it must not.
// RUN: prefold fold %s -o %t --merge-matmuls --fold-batchnorm --quiet && FileCheck %s < %t
// RUN: prefold verify %s %t --tolerance=2e-2 --quiet
// RUN: prefold explain %s --merge-matmuls --fold-batchnorm --all | FileCheck %s --check-prefix=WHY

// WHY-DAG: Its weight is quantized to f8E4M3FN, which would round the change away.
// WHY-DAG: Its weight is bf16, which would round the change more coarsely than its input and its sums are rounded.
// WHY-DAG: Its input is shifted, and without that shift its narrow sums could overflow or cancel.

// CHECK-LABEL: func.func @scale_into_f8
// CHECK: arith.mulf
func.func @scale_into_f8(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 1.5]]> : tensor<2x2xf8E4M3FN>
  %h0 = arith.constant dense<0.0> : tensor<2x2xf32>
  %h = linalg.matmul ins(%x, %w : tensor<2x2xf32>, tensor<2x2xf8E4M3FN>) outs(%h0 : tensor<2x2xf32>) -> tensor<2x2xf32>
  %s = arith.constant dense<0.3> : tensor<2x2xf32>
  %y = arith.mulf %h, %s : tensor<2x2xf32>
  return %y : tensor<2x2xf32>
}

// CHECK-LABEL: func.func @scale_into_bf16_among_f32
// CHECK: arith.mulf
func.func @scale_into_bf16_among_f32(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 1.5]]> : tensor<2x2xbf16>
  %h0 = arith.constant dense<0.0> : tensor<2x2xf32>
  %h = linalg.matmul ins(%x, %w : tensor<2x2xf32>, tensor<2x2xbf16>) outs(%h0 : tensor<2x2xf32>) -> tensor<2x2xf32>
  %s = arith.constant dense<0.3> : tensor<2x2xf32>
  %y = arith.mulf %h, %s : tensor<2x2xf32>
  return %y : tensor<2x2xf32>
}

// CHECK-LABEL: func.func @scale_into_bf16_among_bf16
// CHECK-NOT: arith.mulf
// CHECK: return
func.func @scale_into_bf16_among_bf16(%x: tensor<2x2xbf16>) -> tensor<2x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 1.5]]> : tensor<2x2xbf16>
  %h0 = arith.constant dense<0.0> : tensor<2x2xf32>
  %h = linalg.matmul ins(%x, %w : tensor<2x2xbf16>, tensor<2x2xbf16>) outs(%h0 : tensor<2x2xf32>) -> tensor<2x2xf32>
  %s = arith.constant dense<0.3> : tensor<2x2xf32>
  %y = arith.mulf %h, %s : tensor<2x2xf32>
  return %y : tensor<2x2xf32>
}

// CHECK-LABEL: func.func @scale_after_f8
// CHECK: arith.mulf
func.func @scale_after_f8(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 1.5]]> : tensor<2x2xf32>
  %h0 = arith.constant dense<0.0> : tensor<2x2xf32>
  %h = linalg.matmul ins(%x, %w : tensor<2x2xf32>, tensor<2x2xf32>) outs(%h0 : tensor<2x2xf32>) -> tensor<2x2xf32>
  %n = arith.truncf %h : tensor<2x2xf32> to tensor<2x2xf8E4M3FN>
  %r = arith.extf %n : tensor<2x2xf8E4M3FN> to tensor<2x2xf32>
  %s = arith.constant dense<0.3> : tensor<2x2xf32>
  %y = arith.mulf %r, %s : tensor<2x2xf32>
  return %y : tensor<2x2xf32>
}

// CHECK-LABEL: func.func @adapter_into_f4
// CHECK: arith.addf
func.func @adapter_into_f4(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 1.5]]> : tensor<2x2xf4E2M1FN>
  %h0 = arith.constant dense<0.0> : tensor<2x2xf32>
  %h = linalg.matmul ins(%x, %w : tensor<2x2xf32>, tensor<2x2xf4E2M1FN>) outs(%h0 : tensor<2x2xf32>) -> tensor<2x2xf32>
  %a = arith.constant dense<[[0.3], [0.1]]> : tensor<2x1xf32>
  %b = arith.constant dense<[[0.2, 0.7]]> : tensor<1x2xf32>
  %d0 = arith.constant dense<0.0> : tensor<2x1xf32>
  %d = linalg.matmul ins(%x, %a : tensor<2x2xf32>, tensor<2x1xf32>) outs(%d0 : tensor<2x1xf32>) -> tensor<2x1xf32>
  %u0 = arith.constant dense<0.0> : tensor<2x2xf32>
  %u = linalg.matmul ins(%d, %b : tensor<2x1xf32>, tensor<1x2xf32>) outs(%u0 : tensor<2x2xf32>) -> tensor<2x2xf32>
  %y = arith.addf %h, %u : tensor<2x2xf32>
  return %y : tensor<2x2xf32>
}

// CHECK-LABEL: func.func @adapter_after_f8
// CHECK: arith.addf
func.func @adapter_after_f8(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 1.5]]> : tensor<2x2xf32>
  %h0 = arith.constant dense<0.0> : tensor<2x2xf32>
  %h = linalg.matmul ins(%x, %w : tensor<2x2xf32>, tensor<2x2xf32>) outs(%h0 : tensor<2x2xf32>) -> tensor<2x2xf32>
  %n = arith.truncf %h : tensor<2x2xf32> to tensor<2x2xf8E4M3FN>
  %r = arith.extf %n : tensor<2x2xf8E4M3FN> to tensor<2x2xf32>
  %a = arith.constant dense<[[0.3], [0.1]]> : tensor<2x1xf32>
  %b = arith.constant dense<[[0.2, 0.7]]> : tensor<1x2xf32>
  %d0 = arith.constant dense<0.0> : tensor<2x1xf32>
  %d = linalg.matmul ins(%x, %a : tensor<2x2xf32>, tensor<2x1xf32>) outs(%d0 : tensor<2x1xf32>) -> tensor<2x1xf32>
  %u0 = arith.constant dense<0.0> : tensor<2x2xf32>
  %u = linalg.matmul ins(%d, %b : tensor<2x1xf32>, tensor<1x2xf32>) outs(%u0 : tensor<2x2xf32>) -> tensor<2x2xf32>
  %y = arith.addf %r, %u : tensor<2x2xf32>
  return %y : tensor<2x2xf32>
}

// CHECK-LABEL: func.func @adapter_after_f16
// CHECK: arith.addf
func.func @adapter_after_f16(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 1.5]]> : tensor<2x2xf32>
  %h0 = arith.constant dense<0.0> : tensor<2x2xf32>
  %h = linalg.matmul ins(%x, %w : tensor<2x2xf32>, tensor<2x2xf32>) outs(%h0 : tensor<2x2xf32>) -> tensor<2x2xf32>
  %n = arith.truncf %h : tensor<2x2xf32> to tensor<2x2xf16>
  %r = arith.extf %n : tensor<2x2xf16> to tensor<2x2xf32>
  %a = arith.constant dense<[[0.3], [0.1]]> : tensor<2x1xf32>
  %b = arith.constant dense<[[0.2, 0.7]]> : tensor<1x2xf32>
  %d0 = arith.constant dense<0.0> : tensor<2x1xf32>
  %d = linalg.matmul ins(%x, %a : tensor<2x2xf32>, tensor<2x1xf32>) outs(%d0 : tensor<2x1xf32>) -> tensor<2x1xf32>
  %u0 = arith.constant dense<0.0> : tensor<2x2xf32>
  %u = linalg.matmul ins(%d, %b : tensor<2x1xf32>, tensor<1x2xf32>) outs(%u0 : tensor<2x2xf32>) -> tensor<2x2xf32>
  %y = arith.addf %r, %u : tensor<2x2xf32>
  return %y : tensor<2x2xf32>
}

// CHECK-LABEL: func.func @adapter_overflows
// CHECK: arith.addf
func.func @adapter_overflows(%x: tensor<2x2xf16>) -> tensor<2x2xf16> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 1.5]]> : tensor<2x2xf16>
  %h0 = arith.constant dense<0.0> : tensor<2x2xf16>
  %h = linalg.matmul ins(%x, %w : tensor<2x2xf16>, tensor<2x2xf16>) outs(%h0 : tensor<2x2xf16>) -> tensor<2x2xf16>
  %a = arith.constant dense<[[300.0], [1.0]]> : tensor<2x1xf16>
  %b = arith.constant dense<[[250.0, 1.0]]> : tensor<1x2xf16>
  %d0 = arith.constant dense<0.0> : tensor<2x1xf16>
  %d = linalg.matmul ins(%x, %a : tensor<2x2xf16>, tensor<2x1xf16>) outs(%d0 : tensor<2x1xf16>) -> tensor<2x1xf16>
  %u0 = arith.constant dense<0.0> : tensor<2x2xf16>
  %u = linalg.matmul ins(%d, %b : tensor<2x1xf16>, tensor<1x2xf16>) outs(%u0 : tensor<2x2xf16>) -> tensor<2x2xf16>
  %y = arith.addf %h, %u : tensor<2x2xf16>
  return %y : tensor<2x2xf16>
}

// CHECK-LABEL: func.func @adapter_fits
// CHECK: linalg.matmul
// CHECK-NOT: linalg.matmul
// CHECK: return
func.func @adapter_fits(%x: tensor<2x2xf16>) -> tensor<2x2xf16> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 1.5]]> : tensor<2x2xf16>
  %h0 = arith.constant dense<0.0> : tensor<2x2xf16>
  %h = linalg.matmul ins(%x, %w : tensor<2x2xf16>, tensor<2x2xf16>) outs(%h0 : tensor<2x2xf16>) -> tensor<2x2xf16>
  %a = arith.constant dense<[[0.3], [0.1]]> : tensor<2x1xf16>
  %b = arith.constant dense<[[0.2, 0.7]]> : tensor<1x2xf16>
  %d0 = arith.constant dense<0.0> : tensor<2x1xf16>
  %d = linalg.matmul ins(%x, %a : tensor<2x2xf16>, tensor<2x1xf16>) outs(%d0 : tensor<2x1xf16>) -> tensor<2x1xf16>
  %u0 = arith.constant dense<0.0> : tensor<2x2xf16>
  %u = linalg.matmul ins(%d, %b : tensor<2x1xf16>, tensor<1x2xf16>) outs(%u0 : tensor<2x2xf16>) -> tensor<2x2xf16>
  %y = arith.addf %h, %u : tensor<2x2xf16>
  return %y : tensor<2x2xf16>
}

// CHECK-LABEL: func.func @adapter_with_a_wide_scale
// CHECK: linalg.matmul
// CHECK-NOT: linalg.matmul
// CHECK: return
func.func @adapter_with_a_wide_scale(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 1.5]]> : tensor<2x2xf32>
  %h0 = arith.constant dense<0.0> : tensor<2x2xf32>
  %h = linalg.matmul ins(%x, %w : tensor<2x2xf32>, tensor<2x2xf32>) outs(%h0 : tensor<2x2xf32>) -> tensor<2x2xf32>
  %a = arith.constant dense<[[0.3], [0.1]]> : tensor<2x1xf32>
  %b = arith.constant dense<[[0.2, 0.7]]> : tensor<1x2xf32>
  %d0 = arith.constant dense<0.0> : tensor<2x1xf32>
  %d = linalg.matmul ins(%x, %a : tensor<2x2xf32>, tensor<2x1xf32>) outs(%d0 : tensor<2x1xf32>) -> tensor<2x1xf32>
  %u0 = arith.constant dense<0.0> : tensor<2x2xf32>
  %u = linalg.matmul ins(%d, %b : tensor<2x1xf32>, tensor<1x2xf32>) outs(%u0 : tensor<2x2xf32>) -> tensor<2x2xf32>
  %k = arith.constant 5.656854249492381 : f64
  %scaled = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%u : tensor<2x2xf32>) outs(%h0 : tensor<2x2xf32>) {
  ^bb0(%v: f32, %o: f32):
    %n = arith.truncf %k : f64 to f32
    %m = arith.mulf %v, %n : f32
    linalg.yield %m : f32
  } -> tensor<2x2xf32>
  %y = arith.addf %h, %scaled : tensor<2x2xf32>
  return %y : tensor<2x2xf32>
}

// The mean comes off before the sum, and only the division folds.
// CHECK-LABEL: func.func @standardized
// CHECK: arith.subf
// CHECK-NOT: arith.divf
// CHECK: return
func.func @standardized(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %mean = arith.constant 200.0 : f32
  %sd = arith.constant 3.0 : f32
  %z = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%x : tensor<2x2xf32>) outs(%x : tensor<2x2xf32>) {
  ^bb0(%v: f32, %o: f32):
    %d = arith.subf %v, %mean : f32
    %q = arith.divf %d, %sd : f32
    linalg.yield %q : f32
  } -> tensor<2x2xf32>
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 1.5]]> : tensor<2x2xf32>
  %y0 = arith.constant dense<0.0> : tensor<2x2xf32>
  %y = linalg.matmul ins(%z, %w : tensor<2x2xf32>, tensor<2x2xf32>) outs(%y0 : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %y : tensor<2x2xf32>
}

// CHECK-LABEL: func.func @shift_before_a_narrow_sum
// CHECK: arith.addf
// CHECK: linalg.matmul
func.func @shift_before_a_narrow_sum(%x: tensor<2x2xf16>) -> tensor<2x2xf16> {
  %g = arith.constant dense<3.0> : tensor<2x2xf16>
  %b = arith.constant dense<-600.0> : tensor<2x2xf16>
  %m = arith.mulf %x, %g : tensor<2x2xf16>
  %z = arith.addf %m, %b : tensor<2x2xf16>
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 1.5]]> : tensor<2x2xf16>
  %y0 = arith.constant dense<0.0> : tensor<2x2xf16>
  %y = linalg.matmul ins(%z, %w : tensor<2x2xf16>, tensor<2x2xf16>) outs(%y0 : tensor<2x2xf16>) -> tensor<2x2xf16>
  return %y : tensor<2x2xf16>
}

// CHECK-LABEL: func.func @infinite_mask
// CHECK-NOT: arith.mulf
// CHECK: return
func.func @infinite_mask(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 1.5]]> : tensor<2x2xf32>
  %h0 = arith.constant dense<0.0> : tensor<2x2xf32>
  %h = linalg.matmul ins(%x, %w : tensor<2x2xf32>, tensor<2x2xf32>) outs(%h0 : tensor<2x2xf32>) -> tensor<2x2xf32>
  %s = arith.constant dense<0.3> : tensor<2x2xf32>
  %m = arith.mulf %h, %s : tensor<2x2xf32>
  %row = arith.constant dense<[0.0, 0xFF800000]> : tensor<2xf32>
  %mask = linalg.broadcast ins(%row : tensor<2xf32>) outs(%h0 : tensor<2x2xf32>) dimensions = [0]
  %y = arith.addf %m, %mask : tensor<2x2xf32>
  return %y : tensor<2x2xf32>
}

// CHECK-LABEL: func.func @mean_comes_off_a_wide_sum
// CHECK: arith.subf
// CHECK: arith.divf
func.func @mean_comes_off_a_wide_sum(%x: tensor<2x2xbf16>) -> tensor<2x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 1.5]]> : tensor<2x2xbf16>
  %h0 = arith.constant dense<0.0> : tensor<2x2xf32>
  %h = linalg.matmul ins(%x, %w : tensor<2x2xbf16>, tensor<2x2xbf16>) outs(%h0 : tensor<2x2xf32>) -> tensor<2x2xf32>
  %mean = arith.constant dense<400.0> : tensor<2x2xf32>
  %sd = arith.constant dense<3.0> : tensor<2x2xf32>
  %d = arith.subf %h, %mean : tensor<2x2xf32>
  %y = arith.divf %d, %sd : tensor<2x2xf32>
  return %y : tensor<2x2xf32>
}

// CHECK-LABEL: func.func @large_shift_after_a_scale
// CHECK: arith.subf
// CHECK: linalg.matmul
func.func @large_shift_after_a_scale(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %half = arith.constant dense<0.5> : tensor<2x2xf32>
  %far = arith.constant dense<4.0e6> : tensor<2x2xf32>
  %m = arith.mulf %x, %half : tensor<2x2xf32>
  %z = arith.subf %m, %far : tensor<2x2xf32>
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 1.5]]> : tensor<2x2xf32>
  %y0 = arith.constant dense<0.0> : tensor<2x2xf32>
  %y = linalg.matmul ins(%z, %w : tensor<2x2xf32>, tensor<2x2xf32>) outs(%y0 : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %y : tensor<2x2xf32>
}
