// RUN: %fold %s %t | FileCheck %s
// RUN: prefold verify %s %t

!t = tensor<2xi32>

// CHECK-DAG: @two_indices arith.muli kept boundary: It joins slices that different indices pick
// CHECK-DAG: @could_trap arith.divui kept boundary: It could trap on a slice that the program never picks.

// CHECK-LABEL: func @carried
// CHECK: %0:2 = scf.while
// CHECK: dense<[4, 9]>
// CHECK-NOT: arith.muli
func.func @carried(%x: !t) -> !t {
  %w = arith.constant dense<[2, 3]> : !t
  %one = arith.constant 1 : i32
  %three = arith.constant 3 : i32
  %r:3 = scf.while (%i = %one, %v = %w, %h = %x) : (i32, !t, !t) -> (!t, i32, !t) {
    %more = arith.cmpi slt, %i, %three : i32
    scf.condition(%more) %v, %i, %h : !t, i32, !t
  } do {
  ^bb0(%v: !t, %i: i32, %h: !t):
    %square = arith.muli %v, %v : !t
    %sum = arith.addi %h, %square : !t
    %next = arith.addi %i, %one : i32
    scf.yield %next, %v, %sum : i32, !t, !t
  }
  return %r#2 : !t
}

// CHECK-LABEL: func @swapped
// CHECK: arith.muli
func.func @swapped(%x: !t) -> !t {
  %a = arith.constant dense<[2, 3]> : !t
  %b = arith.constant dense<[5, 7]> : !t
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %r:3 = scf.for %i = %c0 to %c2 step %c1 iter_args(%h = %x, %u = %a, %v = %b) -> (!t, !t, !t) {
    %square = arith.muli %u, %u : !t
    %sum = arith.addi %h, %square : !t
    scf.yield %sum, %v, %u : !t, !t, !t
  }
  return %r#0 : !t
}

// CHECK-LABEL: func @tiles
// CHECK: scf.for
// CHECK{LITERAL}: dense<[[1, 4], [9, 16]]>
// CHECK-NOT: arith.muli
func.func @tiles(%x: !t) -> !t {
  %w = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %r = scf.for %i = %c0 to %c4 step %c2 iter_args(%h = %x) -> !t {
    %tile = tensor.extract_slice %w[%i] [2] [1] : tensor<4xi32> to !t
    %square = arith.muli %tile, %tile : !t
    %next = arith.subi %square, %h : !t
    scf.yield %next : !t
  }
  return %r : !t
}

// An expert needs no loop. Each slice has its own copy of the index.
// CHECK-LABEL: func @expert
// CHECK{LITERAL}: dense<[[5, 12], [21, 32]]>
// CHECK-NOT: arith.muli
func.func @expert(%pick: i1) -> !t {
  %a = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
  %b = arith.constant dense<[[5, 6], [7, 8]]> : tensor<2x2xi32>
  %i = arith.index_castui %pick : i1 to index
  %j = arith.index_castui %pick : i1 to index
  %u = tensor.extract_slice %a[%i, 0] [1, 2] [1, 1] : tensor<2x2xi32> to !t
  %v = tensor.extract_slice %b[%j, 0] [1, 2] [1, 1] : tensor<2x2xi32> to !t
  %y = arith.muli %u, %v : !t
  return %y : !t
}

// CHECK-LABEL: func @two_indices
// CHECK: arith.muli
func.func @two_indices(%first: i1, %second: i1) -> !t {
  %a = arith.constant dense<[[11, 2], [3, 4]]> : tensor<2x2xi32>
  %i = arith.index_castui %first : i1 to index
  %j = arith.index_castui %second : i1 to index
  %u = tensor.extract_slice %a[%i, 0] [1, 2] [1, 1] : tensor<2x2xi32> to !t
  %v = tensor.extract_slice %a[%j, 0] [1, 2] [1, 1] : tensor<2x2xi32> to !t
  %y = arith.muli %u, %v : !t
  return %y : !t
}

// The program never picks the row with the zero.
// CHECK-LABEL: func @could_trap
// CHECK: arith.divui
func.func @could_trap(%pick: i1) -> !t {
  %a = arith.constant dense<[[1, 2], [3, 4], [0, 1]]> : tensor<3x2xi32>
  %i = arith.index_castui %pick : i1 to index
  %u = tensor.extract_slice %a[%i, 0] [1, 2] [1, 1] : tensor<3x2xi32> to !t
  %y = arith.divui %u, %u : !t
  return %y : !t
}
