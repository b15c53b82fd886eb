// RUN: %fold %s %t | FileCheck %s

// A tensor without elements has no layout, so the transpose stays behind the
// reduction that reads it.
// CHECK-LABEL: func @empty_reduction
// CHECK: tensor.expand_shape %arg0
// CHECK: linalg.generic
// CHECK: linalg.transpose
#all = affine_map<(i, j, k) -> (i, j, k)>
#kept = affine_map<(i, j, k) -> (i, j)>
func.func @empty_reduction(%x: tensor<6x0xf32>) -> tensor<3x2xf32> {
  %rows = tensor.expand_shape %x [[0, 1], [2]] output_shape [2, 3, 0]
      : tensor<6x0xf32> into tensor<2x3x0xf32>
  %init = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>
  %sum = linalg.generic {indexing_maps = [#all, #kept],
                         iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%rows : tensor<2x3x0xf32>) outs(%init : tensor<2x3xf32>) {
  ^bb0(%in: f32, %out: f32):
    %next = arith.addf %in, %out : f32
    linalg.yield %next : f32
  } -> tensor<2x3xf32>
  %empty = tensor.empty() : tensor<3x2xf32>
  %y = linalg.transpose ins(%sum : tensor<2x3xf32>) outs(%empty : tensor<3x2xf32>) permutation = [1, 0]
  return %y : tensor<3x2xf32>
}
