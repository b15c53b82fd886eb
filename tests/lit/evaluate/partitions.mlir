// RUN: prefold-opt %s --prefold-pipeline="fold-all" --verify-diagnostics | FileCheck %s
// RUN: prefold-opt %s --prefold-pipeline="fold-all evaluator=general" --verify-diagnostics | FileCheck %s

// Slices may share out the work above them, but none of its checks may get lost.

!whole = tensor<4xi8>
!half = tensor<2xi8>

// CHECK-LABEL: @even_and_odd
// CHECK-NEXT: dense<[18, 7]>
// CHECK-NEXT: return
func.func @even_and_odd() -> !half {
  %x = arith.constant dense<12> : !whole
  %y = arith.constant dense<[1, 2, 3, 4]> : !whole
  %ratio = arith.divui %x, %y : !whole
  %even = tensor.extract_slice %ratio[0] [2] [2] : !whole to !half
  %odd = tensor.extract_slice %ratio[1] [2] [2] : !whole to !half
  %sum = arith.addi %even, %odd : !half
  return %sum : !half
}

// CHECK-LABEL: @trap_in_a_part_that_is_only_measured
// CHECK: arith.divui
func.func @trap_in_a_part_that_is_only_measured() -> (!half, index) {
  %x = arith.constant dense<12> : !whole
  %y = arith.constant dense<[1, 2, 3, 0]> : !whole
  %zero = arith.constant 0 : index
  // expected-warning @+1 {{divides an integer by zero}}
  %ratio = arith.divui %x, %y : !whole
  %even = tensor.extract_slice %ratio[0] [2] [2] : !whole to !half
  %odd = tensor.extract_slice %ratio[1] [2] [2] : !whole to !half
  %size = tensor.dim %odd, %zero : !half
  return %even, %size : !half, index
}

// CHECK-LABEL: @trap_beside_slices_that_overlap
// CHECK: arith.divui
func.func @trap_beside_slices_that_overlap() -> !half {
  %x = arith.constant dense<12> : !whole
  %y = arith.constant dense<[2, 2, 3, 0]> : !whole
  // expected-warning @+1 {{divides an integer by zero}}
  %ratio = arith.divui %x, %y : !whole
  %even = tensor.extract_slice %ratio[0] [2] [2] : !whole to !half
  %middle = tensor.extract_slice %ratio[1] [2] [1] : !whole to !half
  %sum = arith.addi %even, %middle : !half
  return %sum : !half
}
