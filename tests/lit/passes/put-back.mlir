// RUN: prefold-opt %s --prefold-hoist -o %t
// RUN: FileCheck %s --check-prefix=HOISTED < %t
// RUN: prefold-opt %t --prefold-evaluate 2>%t.log | FileCheck %s --implicit-check-not=prefold.
// RUN: FileCheck %s --check-prefix=LOG < %t.log
// RUN: prefold-opt %s --prefold-pipeline | FileCheck %s --implicit-check-not=prefold.

// HOISTED: prefold.initializer
// HOISTED: arith.divsi
// HOISTED: func @main

// LOG: warning: 'arith.divsi' stays at run time (traps).

// The division returns to its branch. What feeds it folds.
// CHECK-LABEL: func @main
// CHECK-NOT: arith.{{divsi|subi}}
// CHECK: scf.if
// CHECK: %[[DIVISOR:.*]] = arith.constant dense<[0, 2]>
// CHECK-NEXT: arith.divsi %{{.*}}, %[[DIVISOR]]
// CHECK: else
// CHECK-NEXT: arith.constant dense<[1, 9]>
!t = tensor<2xi32>
func.func @main(%rare: i1) -> !t {
  %w = arith.constant dense<[1, 3]> : !t
  %one = arith.constant dense<1> : !t
  %y = scf.if %rare -> !t {
    %divisor = arith.subi %w, %one : !t
    %quotient = arith.divsi %w, %divisor : !t
    scf.yield %quotient : !t
  } else {
    %square = arith.muli %w, %w : !t
    scf.yield %square : !t
  }
  return %y : !t
}
