// RUN: prefold-opt %s --prefold-simplify-fills -o %t
// RUN: FileCheck %s < %t
// RUN: prefold verify %s %t
// RUN: %fold %s %t.folded | FileCheck %s

// CHECK-LABEL: func @chain
// CHECK-NEXT: tensor.empty() : tensor<2x2xf32>
// CHECK-NEXT: linalg.fill ins(%arg0
// CHECK-NEXT: return
func.func @chain(%v: f32) -> tensor<2x2xf32> {
  %a = tensor.empty() : tensor<2x3xf32>
  %fill = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} outs(%a : tensor<2x3xf32>) {
  ^bb0(%out: f32):
    linalg.yield %v : f32
  } -> tensor<2x3xf32>
  %b = tensor.empty() : tensor<3x2xf32>
  %transposed = linalg.transpose ins(%fill : tensor<2x3xf32>) outs(%b : tensor<3x2xf32>) permutation = [1, 0]
  %copy = linalg.copy ins(%transposed : tensor<3x2xf32>) outs(%b : tensor<3x2xf32>) -> tensor<3x2xf32>
  %flat = tensor.collapse_shape %copy [[0, 1]] : tensor<3x2xf32> into tensor<6xf32>
  %part = tensor.extract_slice %flat[1] [3] [1] : tensor<6xf32> to tensor<3xf32>
  %c = tensor.empty() : tensor<2x2xf32>
  %y = linalg.pack %part padding_value(%v : f32) inner_dims_pos = [0] inner_tiles = [2] into %c : tensor<3xf32> -> tensor<2x2xf32>
  return %y : tensor<2x2xf32>
}

// CHECK-LABEL: func @same_padding
// CHECK-NOT: tensor.pad
// CHECK: linalg.fill {{.*}} -> tensor<4xf32>
func.func @same_padding(%n: index) -> tensor<4xf32> {
  %zero = arith.constant 0.0 : f32
  %fill = tensor.splat %zero : tensor<3xf32>
  %y = tensor.pad %fill low[1] high[0] {
  ^bb0(%i: index):
    %inner = arith.constant 0.0 : f32
    tensor.yield %inner : f32
  } : tensor<3xf32> to tensor<4xf32>
  return %y : tensor<4xf32>
}

// CHECK-LABEL: func @other_padding
// CHECK: linalg.pack {{.*}} padding_value
func.func @other_padding(%v: f32, %other: f32) -> tensor<2x2xf32> {
  %fill = tensor.splat %v : tensor<3xf32>
  %e = tensor.empty() : tensor<2x2xf32>
  %y = linalg.pack %fill padding_value(%other : f32) inner_dims_pos = [0] inner_tiles = [2] into %e : tensor<3xf32> -> tensor<2x2xf32>
  return %y : tensor<2x2xf32>
}

// CHECK-LABEL: func @negative_zero
// CHECK: tensor.pad
func.func @negative_zero(%n: index) -> tensor<?xf32> {
  %zero = arith.constant 0.0 : f32
  %negative = arith.constant -0.0 : f32
  %fill = tensor.splat %zero : tensor<3xf32>
  %y = tensor.pad %fill low[1] high[%n] {
  ^bb0(%i: index):
    tensor.yield %negative : f32
  } : tensor<3xf32> to tensor<?xf32>
  return %y : tensor<?xf32>
}

// CHECK-LABEL: func @pinned
// CHECK: tensor.extract_slice
func.func @pinned(%v: f32) -> tensor<2xf32> {
  %fill = tensor.splat %v : tensor<3xf32>
  %y = tensor.extract_slice %fill[0] [2] [1] {prefold.keep} : tensor<3xf32> to tensor<2xf32>
  return %y : tensor<2xf32>
}
