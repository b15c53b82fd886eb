// RUN: prefold-opt %s --prefold-sink-broadcasts | FileCheck %s --check-prefix=PASS
// RUN: %fold %s %t | FileCheck %s
// RUN: prefold verify %s %t

// CHECK: sink-broadcast made @constant arith.muli: It is done before the broadcast, on 4 times fewer

// PASS-LABEL: func @constant
// PASS: arith.muli
// PASS: -> tensor<2xi32>
// PASS: linalg.broadcast
// CHECK-LABEL: func @constant
// CHECK-NEXT: %[[SMALL:.*]] = arith.constant dense<[4, 9]>
// CHECK: linalg.broadcast ins(%[[SMALL]] :
// CHECK-NEXT: return
func.func @constant() -> tensor<4x2xi32> {
  %w = arith.constant dense<[2, 3]> : tensor<2xi32>
  %e = tensor.empty() : tensor<4x2xi32>
  %b = linalg.broadcast ins(%w : tensor<2xi32>) outs(%e : tensor<4x2xi32>) dimensions = [0]
  %y = arith.muli %b, %b : tensor<4x2xi32>
  return %y : tensor<4x2xi32>
}

// CHECK-LABEL: func @runtime
// CHECK: linalg.broadcast
// CHECK-NEXT: arith.muli
func.func @runtime(%x: tensor<2xi32>) -> tensor<4x2xi32> {
  %e = tensor.empty() : tensor<4x2xi32>
  %b = linalg.broadcast ins(%x : tensor<2xi32>) outs(%e : tensor<4x2xi32>) dimensions = [0]
  %y = arith.muli %b, %b : tensor<4x2xi32>
  return %y : tensor<4x2xi32>
}

// The body tells the copies apart.
// CHECK-LABEL: func @reads_index
// CHECK-NEXT: arith.constant dense<{{\[}}[5, 6], [6, 7]]>
func.func @reads_index() -> tensor<2x2xindex> {
  %w = arith.constant dense<[5, 6]> : tensor<2xindex>
  %e = tensor.empty() : tensor<2x2xindex>
  %y = linalg.generic {indexing_maps = [affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%w : tensor<2xindex>) outs(%e : tensor<2x2xindex>) {
  ^bb0(%in: index, %out: index):
    %i = linalg.index 0 : index
    %sum = arith.addi %in, %i : index
    linalg.yield %sum : index
  } -> tensor<2x2xindex>
  return %y : tensor<2x2xindex>
}
