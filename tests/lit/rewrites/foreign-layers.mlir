// A layer of another dialect is timed as a layer, and is lowered only if a
// rewrite then changes it. The ops around it stay as they are written.
// RUN: prefold fold %s --pack-matmul=4,8,1 --pack-conv=4,8,1 --quiet -o %t
// RUN: FileCheck %s < %t
// RUN: prefold verify %s %t --tolerance=1e-6 --quiet
// RUN: prefold fold %s --quiet | FileCheck %s --check-prefix=PLAIN
// RUN: prefold fold %s --pack-matmul=4,8,1 --no-lower-layers --quiet | FileCheck %s --check-prefix=PLAIN
// RUN: prefold explain %s --optimize-for=avx2 --all | FileCheck %s --check-prefix=REPORT

// PLAIN-NOT: linalg
// REPORT: lower: tosa.conv2d
// REPORT: pack-conv: linalg.conv_2d{{.*}}
// REPORT-NEXT: Estimates: as it is

!z = tensor<1xf32>
!x = tensor<1x3x2xf32>

// CHECK-LABEL: @product
// CHECK: tosa.abs
// CHECK: linalg.mmt4d
// CHECK: tosa.tanh
func.func @product(%x: !x) -> !x {
  %z = "tosa.const"() <{values = dense<0.0> : !z}> : () -> !z
  %w = "tosa.const"() <{values = dense<[[[1.0, 2.0], [3.0, 4.0]]]> : tensor<1x2x2xf32>}> : () -> tensor<1x2x2xf32>
  %a = tosa.abs %x : (!x) -> !x
  %b = tosa.matmul %a, %w, %z, %z : (!x, tensor<1x2x2xf32>, !z, !z) -> !x
  %y = tosa.tanh %b : (!x) -> !x
  return %y : !x
}

// CHECK-LABEL: @convolution
// CHECK-NOT: tosa.conv2d
// CHECK: linalg.mmt4d
func.func @convolution(%x: tensor<1x9x9x2xf32>) -> tensor<1x5x5x2xf32> {
  %z = "tosa.const"() <{values = dense<0.0> : !z}> : () -> !z
  %w = "tosa.const"() <{values = dense<[[[[1.0, 2.0]], [[3.0, 4.0]]], [[[5.0, 6.0]], [[7.0, 8.0]]]]> : tensor<2x2x1x2xf32>}> : () -> tensor<2x2x1x2xf32>
  %b = "tosa.const"() <{values = dense<[0.5, -1.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %y = tosa.conv2d %x, %w, %b, %z, %z
      {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 2, 2>}
      : (tensor<1x9x9x2xf32>, tensor<2x2x1x2xf32>, tensor<2xf32>, !z, !z) -> tensor<1x5x5x2xf32>
  return %y : tensor<1x5x5x2xf32>
}

// CHECK-LABEL: @no_weight
// CHECK: tosa.matmul
func.func @no_weight(%x: !x, %w: tensor<1x2x2xf32>) -> !x {
  %z = "tosa.const"() <{values = dense<0.0> : !z}> : () -> !z
  %y = tosa.matmul %x, %w, %z, %z : (!x, tensor<1x2x2xf32>, !z, !z) -> !x
  return %y : !x
}

// CHECK-LABEL: @pinned
// CHECK: tosa.matmul {{.*}}prefold.keep
func.func @pinned(%x: !x) -> !x {
  %z = "tosa.const"() <{values = dense<0.0> : !z}> : () -> !z
  %w = "tosa.const"() <{values = dense<[[[5.0, 6.0], [7.0, 8.0]]]> : tensor<1x2x2xf32>}> : () -> tensor<1x2x2xf32>
  %y = tosa.matmul %x, %w, %z, %z {prefold.keep} : (!x, tensor<1x2x2xf32>, !z, !z) -> !x
  return %y : !x
}
