// RUN: prefold-opt %s --prefold-pipeline="fold-all" --verify-diagnostics | FileCheck %s
// RUN: prefold-opt %s --prefold-pipeline="fold-all evaluator=general" --verify-diagnostics | FileCheck %s

// Under the default limits, nothing runs for long or takes all memory.

func.func private @count_to(%end: i64) -> i64 {
  %c0 = arith.constant 0 : i64
  %c1 = arith.constant 1 : i64
  %0 = scf.while (%i = %c0) : (i64) -> i64 {
    %more = arith.cmpi ne, %i, %end : i64
    scf.condition(%more) %i : i64
  } do {
  ^bb0(%i: i64):
    %next = arith.addi %i, %c1 : i64
    scf.yield %next : i64
  }
  return %0 : i64
}

// CHECK-LABEL: @rounds
// CHECK: arith.constant 10000000 : i64
// CHECK-NEXT: call @count_to
// CHECK-NEXT: return
func.func @rounds() -> (i64, i64) {
  %fine = arith.constant 10000000 : i64
  %bad = arith.constant 10000001 : i64
  %0 = call @count_to(%fine) : (i64) -> i64
  // expected-warning @+1 {{(cost-limit). A loop of unknown length runs for more than 10,000,000 iterations.}}
  %1 = call @count_to(%bad) : (i64) -> i64
  return %0, %1 : i64, i64
}

// CHECK-LABEL: @counted_loops
// CHECK-COUNT-2: scf.for
// CHECK: affine.for
// CHECK: scf.parallel
func.func @counted_loops() -> (index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %huge = arith.constant 1000000000000000000 : index
  // expected-warning @+1 {{(cost-limit)}}
  %0 = scf.for %i = %c0 to %huge step %c1 iter_args(%sum = %c1) -> index {
    %next = arith.xori %sum, %i : index
    scf.yield %next : index
  }
  // expected-warning @+1 {{The step of a loop is not positive.}}
  %1 = scf.for %i = %c0 to %c1 step %c0 iter_args(%sum = %c1) -> index {
    %next = arith.xori %sum, %i : index
    scf.yield %next : index
  }
  // expected-warning @+1 {{(cost-limit)}}
  %2 = affine.for %i = 0 to %huge iter_args(%sum = %c1) -> index {
    %next = arith.xori %sum, %i : index
    affine.yield %next : index
  }
  // expected-warning @+1 {{(cost-limit)}}
  %3 = scf.parallel (%i, %j) = (%c0, %c0) to (%huge, %huge) step (%c1, %c1) init (%c1) -> index {
    scf.reduce(%i : index) {
    ^bb0(%a: index, %b: index):
      %next = arith.xori %a, %b : index
      scf.reduce.return %next : index
    }
  }
  return %0, %1, %2, %3 : index, index, index, index
}

// CHECK-LABEL: @huge_tensors
// CHECK: linalg.reduce
// CHECK: tensor.generate
// CHECK: tensor.generate
func.func @huge_tensors() -> (tensor<i64>, index, index) {
  %c0 = arith.constant 0 : index
  %huge = arith.constant 1000000000000 : index
  %ones = arith.constant dense<1> : tensor<1000000x1000000xi64>
  %zero = arith.constant dense<0> : tensor<i64>
  // expected-warning @+1 {{(cost-limit)}}
  %0 = linalg.reduce { arith.addi } ins(%ones : tensor<1000000x1000000xi64>) outs(%zero : tensor<i64>) dimensions = [0, 1]
  // expected-warning @+1 {{(cost-limit)}}
  %iota = tensor.generate %huge, %huge {
  ^bb0(%i: index, %j: index):
    tensor.yield %i : index
  } : tensor<?x?xindex>
  %1 = tensor.extract %iota[%c0, %c0] : tensor<?x?xindex>
  // expected-warning @+1 {{(cost-limit)}}
  %looping = tensor.generate {
  ^bb0(%i: index):
    %c1 = arith.constant 1 : index
    %sum = scf.for %j = %c0 to %huge step %c1 iter_args(%sum = %i) -> index {
      %next = arith.xori %sum, %j : index
      scf.yield %next : index
    }
    tensor.yield %sum : index
  } : tensor<4xindex>
  %2 = tensor.extract %looping[%c0] : tensor<4xindex>
  return %0, %1, %2 : tensor<i64>, index, index
}

// CHECK-LABEL: @recursion
// CHECK: call @forever
func.func @recursion() -> i8 {
  %0 = call @forever() : () -> i8
  return %0 : i8
}

func.func private @forever() -> i8 {
  %0 = call @forever() : () -> i8
  return %0 : i8
}
