// RUN: prefold-opt %s --prefold-hoist -o %t
// RUN: FileCheck %s < %t
// RUN: prefold-opt %t --prefold-hoist | diff %t -

// Hoisting and then evaluating is the pipeline.
// RUN: prefold-opt %s --prefold-pipeline -o %t.whole
// RUN: prefold-opt %t --prefold-evaluate | diff %t.whole -
// RUN: FileCheck %s --check-prefix=WHOLE --implicit-check-not=prefold. < %t.whole
// WHOLE: dense<[8, 18]>
// WHOLE: dense<[16, 81]>

!t = tensor<2xi32>

// Shared work is done once. Other work has an initializer of its own.
// CHECK: prefold.initializer @[[SHARED:.*]] {
// CHECK-NEXT: arith.constant dense<[2, 3]>
// CHECK-NEXT: %[[SQUARE:.*]] = arith.muli
// CHECK-NEXT: %[[A:.*]] = arith.addi %[[SQUARE]], %[[SQUARE]]
// CHECK-NEXT: %[[B:.*]] = arith.muli %[[SQUARE]], %[[SQUARE]]
// CHECK-NEXT: prefold.yield %[[A]], %[[B]]
// CHECK: prefold.initializer @[[ALONE:.*]] {
// CHECK-LABEL: func @main
// CHECK-NEXT: prefold.load @[[SHARED]][0]
// CHECK-NEXT: prefold.load @[[SHARED]][1]
// CHECK-NEXT: prefold.load @[[ALONE]][0]
// CHECK-NEXT: return
func.func @main() -> (!t, !t, !t) {
  %w = arith.constant dense<[2, 3]> : !t
  %square = arith.muli %w, %w : !t
  %a = arith.addi %square, %square : !t
  %b = arith.muli %square, %square : !t
  %c = arith.addi %w, %w : !t
  return %a, %b, %c : !t, !t, !t
}

// An equal value that only hoisted work reads leaves no load behind.
// CHECK-LABEL: func @equal
// CHECK-NEXT: prefold.load
// CHECK-NEXT: return
func.func @equal() -> !t {
  %w = arith.constant dense<[2, 3]> : !t
  %c = arith.addi %w, %w : !t
  %y = arith.subi %c, %w : !t
  return %y : !t
}

// CHECK-LABEL: module @nested
// CHECK-NEXT: func private @init_2
// CHECK: prefold.initializer @[[INNER:.*]] {
// CHECK: prefold.load @[[INNER]][0]
module @nested {
  func.func private @init_2()
  func.func @main() -> !t {
    %w = arith.constant dense<[2, 3]> : !t
    %y = arith.addi %w, %w : !t
    return %y : !t
  }
}
