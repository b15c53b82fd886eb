// RUN: %fold %s %t | FileCheck %s

// The blocks are not written in the order in which they run.
// CHECK-LABEL: func @blocks_out_of_order
// CHECK-NOT: arith.muli
// CHECK: arith.constant dense<[16, 81]>
// CHECK-NOT: arith.
func.func @blocks_out_of_order() -> tensor<2xi32> {
  cf.br ^first
^second:
  %y = arith.muli %square, %square : tensor<2xi32>
  return %y : tensor<2xi32>
^first:
  %w = arith.constant dense<[2, 3]> : tensor<2xi32>
  %square = arith.muli %w, %w : tensor<2xi32>
  cf.br ^second
}

// CHECK-LABEL: func @unreachable_block
// CHECK: arith.constant dense<[25, 36]>
// CHECK-NEXT: return
func.func @unreachable_block(%x: tensor<2xi32>) -> tensor<2xi32> {
  return %x : tensor<2xi32>
^dead:
  %w = arith.constant dense<[5, 6]> : tensor<2xi32>
  %square = arith.muli %w, %w : tensor<2xi32>
  return %square : tensor<2xi32>
}

// CHECK-LABEL: func private @recursive
// CHECK-LABEL: func @calls_recursive
// CHECK: call @recursive
func.func private @recursive(%a: tensor<2xi32>) -> tensor<2xi32> {
  %y = call @recursive(%a) : (tensor<2xi32>) -> tensor<2xi32>
  return %y : tensor<2xi32>
}
func.func @calls_recursive() -> tensor<2xi32> {
  %w = arith.constant dense<[2, 3]> : tensor<2xi32>
  %y = call @recursive(%w) : (tensor<2xi32>) -> tensor<2xi32>
  return %y : tensor<2xi32>
}

// Nothing reads the result, but the program aborts here.
func.func private @checked(%ok: i1) -> i1 {
  cf.assert %ok, "failed"
  return %ok : i1
}
// CHECK-LABEL: func @unused_failing_assert
// CHECK: call @checked
func.func @unused_failing_assert() {
  %false = arith.constant false
  %unused = call @checked(%false) : (i1) -> i1
  return
}
