// The summary says why little was folded, where `explain` would not.

// RUN: prefold fold %s -o %t --pack-matmul=2,2,2 2>&1 | FileCheck %s
// CHECK: Folded 0 ops
// CHECK-NEXT: The data of 1 op is missing. Named weights need --weights
// CHECK-NEXT: No pack-matmul rewrite was made. Neither operand is a constant

// RUN: prefold split %s -o %t --recipe=%t.recipe --pack-matmul=2,2,2 2>&1 | FileCheck %s --check-prefix=SPLIT
// SPLIT: Folded
// SPLIT-NOT: {{missing|No pack-matmul}}

func.func @main(%x: tensor<4x4xf32>, %w: tensor<4x4xf32> {prefold.weight = "w"}) -> tensor<4x4xf32> {
  %square = arith.mulf %w, %w : tensor<4x4xf32>
  %y = linalg.matmul ins(%x, %square : tensor<4x4xf32>, tensor<4x4xf32>) outs(%x : tensor<4x4xf32>) -> tensor<4x4xf32>
  return %y : tensor<4x4xf32>
}
