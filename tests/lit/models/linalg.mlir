// RUN: %fold %s %t | FileCheck %s
// RUN: prefold verify %s %t --tolerance=1e-6

#id = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (j)>

// CHECK-LABEL: func @init_operand
// CHECK-NEXT: %[[INIT:.*]] = arith.constant dense<{{\[}}[1.000000e+00, 3.000000e+00], [2.0
// CHECK-NEXT: linalg.matmul {{.*}} outs(%[[INIT]] :
func.func @init_operand(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %e = tensor.empty() : tensor<2x2xf32>
  %t = linalg.transpose ins(%w : tensor<2x2xf32>) outs(%e : tensor<2x2xf32>) permutation = [1, 0]
  %y = linalg.matmul ins(%x, %x : tensor<2x2xf32>, tensor<2x2xf32>) outs(%t : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %y : tensor<2x2xf32>
}

// CHECK-LABEL: func @fills_stay
// CHECK: linalg.fill
// CHECK: linalg.generic
// CHECK: tensor.splat
func.func @fills_stay() -> (tensor<2x2xi32>, tensor<2x2xi32>, tensor<2x2xi32>) {
  %one = arith.constant 1 : i32
  %e = tensor.empty() : tensor<2x2xi32>
  %named = linalg.fill ins(%one : i32) outs(%e : tensor<2x2xi32>) -> tensor<2x2xi32>
  %generic = linalg.generic {indexing_maps = [#id], iterator_types = ["parallel", "parallel"]} outs(%e : tensor<2x2xi32>) {
  ^bb0(%out: i32):
    linalg.yield %one : i32
  } -> tensor<2x2xi32>
  %splat = tensor.splat %one : tensor<2x2xi32>
  return %named, %generic, %splat : tensor<2x2xi32>, tensor<2x2xi32>, tensor<2x2xi32>
}

// CHECK-LABEL: func @fill_inside_expression
// CHECK-NEXT: arith.constant dense<[6, 7]>
// CHECK-NEXT: return
func.func @fill_inside_expression() -> tensor<2xi32> {
  %five = arith.constant 5 : i32
  %w = arith.constant dense<[1, 2]> : tensor<2xi32>
  %e = tensor.empty() : tensor<2xi32>
  %f = linalg.fill ins(%five : i32) outs(%e : tensor<2xi32>) -> tensor<2xi32>
  %y = arith.addi %w, %f : tensor<2xi32>
  return %y : tensor<2xi32>
}

// What feeds a broadcast folds. The broadcast and its views stay.
// CHECK-LABEL: func @broadcasts_stay
// CHECK-NEXT: %[[SMALL:.*]] = arith.constant dense<[4, 9]>
// CHECK: linalg.broadcast ins(%[[SMALL]] :
// CHECK: linalg.generic {{.*}} ins(%[[SMALL]] :
// CHECK: tensor.collapse_shape
// CHECK: tensor.extract_slice
func.func @broadcasts_stay() -> (tensor<6xi32>, tensor<2x2xi32>) {
  %w = arith.constant dense<[2, 3]> : tensor<2xi32>
  %s = arith.muli %w, %w : tensor<2xi32>
  %e = tensor.empty() : tensor<3x2xi32>
  %named = linalg.broadcast ins(%s : tensor<2xi32>) outs(%e : tensor<3x2xi32>) dimensions = [0]
  %generic = linalg.generic {indexing_maps = [#row, #id], iterator_types = ["parallel", "parallel"]} ins(%s : tensor<2xi32>) outs(%e : tensor<3x2xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<3x2xi32>
  %flat = tensor.collapse_shape %named [[0, 1]] : tensor<3x2xi32> into tensor<6xi32>
  %part = tensor.extract_slice %generic[0, 0] [2, 2] [1, 1] : tensor<3x2xi32> to tensor<2x2xi32>
  return %flat, %part : tensor<6xi32>, tensor<2x2xi32>
}

// CHECK-LABEL: func @no_source
// CHECK-NEXT: arith.constant dense<{{\[}}[true, false], [true, true]]>
// CHECK-NEXT: return
func.func @no_source() -> tensor<2x2xi1> {
  %e = tensor.empty() : tensor<2x2xi1>
  %mask = linalg.generic {indexing_maps = [#id], iterator_types = ["parallel", "parallel"]} outs(%e : tensor<2x2xi1>) {
  ^bb0(%out: i1):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %seen = arith.cmpi uge, %i, %j : index
    linalg.yield %seen : i1
  } -> tensor<2x2xi1>
  return %mask : tensor<2x2xi1>
}

// CHECK-LABEL: func @pack_unpack_softmax
// CHECK-NEXT: arith.constant dense<{{\[}}[1.000000e+00, 2.000000e+00], [3.000000e+00, 9.000000e+00]]>
// CHECK-NEXT: arith.constant dense<[0.0900
// CHECK-NEXT: return
func.func @pack_unpack_softmax() -> (tensor<2x2xf32>, tensor<3xf32>) {
  %w = arith.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf32>
  %pad = arith.constant 9.0 : f32
  %tiles = tensor.empty() : tensor<2x2xf32>
  %p = linalg.pack %w padding_value(%pad : f32) inner_dims_pos = [0] inner_tiles = [2] into %tiles : tensor<3xf32> -> tensor<2x2xf32>
  %e = tensor.empty() : tensor<3xf32>
  %u = linalg.unpack %p inner_dims_pos = [0] inner_tiles = [2] into %e : tensor<2x2xf32> -> tensor<3xf32>
  %s = linalg.softmax dimension(0) ins(%u : tensor<3xf32>) outs(%e : tensor<3xf32>) -> tensor<3xf32>
  return %p, %s : tensor<2x2xf32>, tensor<3xf32>
}

// The table folds, and so does the product of constants in the body.
// CHECK-LABEL: func @atomic_body
// CHECK-NEXT: %[[TABLE:.*]] = arith.constant dense<[1, 4, 9]>
// CHECK: linalg.generic
// CHECK-NOT: arith.muli
// CHECK: tensor.extract %[[TABLE]]
func.func @atomic_body(%x: tensor<2xindex>) -> tensor<2xi32> {
  %w = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  %table = arith.muli %w, %w : tensor<3xi32>
  %two = arith.constant 2 : i32
  %e = tensor.empty() : tensor<2xi32>
  %y = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%x : tensor<2xindex>) outs(%e : tensor<2xi32>) {
  ^bb0(%i: index, %out: i32):
    %four = arith.muli %two, %two : i32
    %v = tensor.extract %table[%i] : tensor<3xi32>
    %sum = arith.addi %v, %four : i32
    linalg.yield %sum : i32
  } -> tensor<2xi32>
  return %y : tensor<2xi32>
}

// CHECK-LABEL: func @two_results_one_used
// CHECK-NEXT: arith.constant dense<[49, 64]>
// CHECK-NEXT: return
func.func @two_results_one_used() -> tensor<2xi32> {
  %w = arith.constant dense<[7, 8]> : tensor<2xi32>
  %e = tensor.empty() : tensor<2xi32>
  %y:2 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%w : tensor<2xi32>) outs(%e, %e : tensor<2xi32>, tensor<2xi32>) {
  ^bb0(%in: i32, %a: i32, %b: i32):
    %sum = arith.addi %in, %in : i32
    %product = arith.muli %in, %in : i32
    linalg.yield %sum, %product : i32, i32
  } -> (tensor<2xi32>, tensor<2xi32>)
  return %y#1 : tensor<2xi32>
}
