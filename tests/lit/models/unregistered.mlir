// RUN: %fold %s %t | FileCheck %s

// CHECK: @main other.op kept not-hoistable
// CHECK: @main arith.addi kept not-hoistable: {{.*}} [caused_by: other.op]

// CHECK-LABEL: func @main
// CHECK-NEXT: %[[W:.*]] = arith.constant dense<[4, 9]>
// CHECK-NEXT: %[[OP:.*]] = "other.op"(%[[W]]) {tile = 4 : i64}
// CHECK-NEXT: arith.addi %[[OP]], %[[OP]]
// CHECK-NEXT: "other.region"
// CHECK-NEXT: arith.subi %[[W]], %[[W]]
func.func @main() -> tensor<2xi32> {
  %w = arith.constant dense<[2, 3]> : tensor<2xi32>
  %square = arith.muli %w, %w : tensor<2xi32>
  %other = "other.op"(%square) {tile = 4} : (tensor<2xi32>) -> tensor<2xi32>
  %y = arith.addi %other, %other : tensor<2xi32>
  "other.region"() ({
    %inner = arith.subi %square, %square : tensor<2xi32>
    "other.yield"(%inner) : (tensor<2xi32>) -> ()
  }) : () -> ()
  return %y : tensor<2xi32>
}

// CHECK-LABEL: func @unknown_types
// CHECK: tensor.extract_slice
// CHECK: arith.addi {{.*}} : vector<2xi32>
func.func @unknown_types() -> (tensor<1xi32, "layout">, vector<2xi32>) {
  %w = arith.constant dense<[5, 6]> : tensor<2xi32, "layout">
  %part = tensor.extract_slice %w[0] [1] [1] : tensor<2xi32, "layout"> to tensor<1xi32, "layout">
  %v = arith.constant dense<[7, 8]> : vector<2xi32>
  %sum = arith.addi %v, %v : vector<2xi32>
  return %part, %sum : tensor<1xi32, "layout">, vector<2xi32>
}
