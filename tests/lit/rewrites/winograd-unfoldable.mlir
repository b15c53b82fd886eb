// A convolution stays if its filter transform would.
// RUN: %fold %s %t --winograd=2 | FileCheck %s --check-prefix=MADE
// RUN: %fold %s %t --winograd=2 --exact | FileCheck %s --check-prefix=STAYS
// RUN: %fold %s %t --winograd=2 --max-work=10 | FileCheck %s --check-prefix=STAYS
// RUN: prefold-opt %s --prefold-winograd=winograd=2 | FileCheck %s --check-prefix=PASS
// MADE-NOT: = linalg.winograd_filter_transform
// MADE: = linalg.winograd_input_transform fmr(F_2_3)
// STAYS-NOT: = linalg.winograd
// STAYS: = linalg.conv_2d_nhwc_fhwc
// PASS: linalg.winograd_filter_transform {prefold.request = "store"} fmr(F_2_3)
func.func @main(%x: tensor<1x4x4x1xf32>, %init: tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32> {
  %w = arith.constant dense<[[[[1.], [2.], [3.]], [[4.], [5.], [6.]], [[7.], [8.], [9.]]]]> : tensor<1x3x3x1xf32>
  %y = linalg.conv_2d_nhwc_fhwc ins(%x, %w : tensor<1x4x4x1xf32>, tensor<1x3x3x1xf32>) outs(%init : tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32>
  return %y : tensor<1x2x2x1xf32>
}
