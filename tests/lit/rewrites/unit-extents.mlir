// Dimensions of extent 1 hide from a layout, and must not confuse it.
// RUN: prefold fold %s --pack-conv=4,4,1 --pack-matmul=1,2,1 --quiet -o %t
// RUN: FileCheck %s < %t
// RUN: prefold verify %s %t --tolerance=1e-6 --quiet

// A transpose sinks through a sum of one term.
// CHECK-LABEL: @reduction
// CHECK: linalg.depthwise_conv_2d_nhwc_hwc
func.func @reduction(%x: tensor<1x1x3x7xf32>) -> tensor<4x1x1xf32> {
  %w = arith.constant dense<[[[-3.0], [-2.0], [-1.0]]]> : tensor<1x3x1xf32>
  %init = arith.constant dense<0.0> : tensor<1x1x1x4xf32>
  %y = linalg.depthwise_conv_2d_nchw_chw {strides = dense<2> : tensor<2xi64>, dilations = dense<1> : tensor<2xi64>}
      ins(%x, %w : tensor<1x1x3x7xf32>, tensor<1x3x1xf32>) outs(%init : tensor<1x1x1x4xf32>) -> tensor<1x1x1x4xf32>
  %zeros = arith.constant dense<0.0> : tensor<1x1x4xf32>
  %sum = linalg.reduce {arith.addf} ins(%y : tensor<1x1x1x4xf32>) outs(%zeros : tensor<1x1x4xf32>) dimensions = [2]
  %empty = tensor.empty() : tensor<4x1x1xf32>
  %turned = linalg.transpose ins(%sum : tensor<1x1x4xf32>) outs(%empty : tensor<4x1x1xf32>) permutation = [2, 1, 0]
  return %turned : tensor<4x1x1xf32>
}

// The pack of one row moves no data.
// CHECK-LABEL: @row
// CHECK-NOT: linalg.{{transpose|pack}}
// CHECK: linalg.mmt4d
func.func @row(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %init = arith.constant dense<0.0> : tensor<1x2xf32>
  %y = linalg.matmul ins(%x, %w : tensor<1x2xf32>, tensor<2x2xf32>) outs(%init : tensor<1x2xf32>) -> tensor<1x2xf32>
  return %y : tensor<1x2xf32>
}
