// RUN: %fold %s %t | FileCheck %s
// RUN: prefold verify %s %t

!t = tensor<2xi32>

// CHECK-DAG: @guards arith.divui kept boundary

// The two ways down compute the same value in different places, so it takes one argument in each function.
// CHECK-LABEL: func private @leaf(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>) ->
// CHECK-NEXT: arith.addi %arg0, %arg1
func.func private @leaf(%x: !t, %w: !t) -> !t {
  %square = arith.muli %w, %w : !t
  %y = arith.addi %x, %square : !t
  return %y : !t
}
// CHECK-LABEL: func private @early(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>) ->
// CHECK-NEXT: call @leaf(%arg0, %arg1)
func.func private @early(%x: !t, %twice: !t) -> !t {
  %y = call @leaf(%x, %twice) : (!t, !t) -> !t
  return %y : !t
}
// CHECK-LABEL: func private @late(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>) ->
// CHECK-NEXT: call @leaf(%arg0, %arg1)
func.func private @late(%x: !t, %w: !t) -> !t {
  %twice = arith.addi %w, %w : !t
  %y = call @leaf(%x, %twice) : (!t, !t) -> !t
  return %y : !t
}
// CHECK-LABEL: func private @forks(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>) ->
// CHECK-NEXT: call @early(%arg0, %arg1)
// CHECK-NEXT: call @late(%0, %arg1)
func.func private @forks(%x: !t, %w: !t) -> !t {
  %twice = arith.addi %w, %w : !t
  %h = call @early(%x, %twice) : (!t, !t) -> !t
  %y = call @late(%h, %w) : (!t, !t) -> !t
  return %y : !t
}

// The division always runs in its own function, but one caller of the chain passes a zero and never gets there.
func.func private @divides(%x: !t, %w: !t) -> !t {
  %one = arith.divui %w, %w : !t
  %y = arith.addi %x, %one : !t
  return %y : !t
}
// CHECK-LABEL: func private @guards
// CHECK: scf.if
// CHECK-NEXT: arith.divui
func.func private @guards(%x: !t, %w: !t, %goes: i1) -> !t {
  %y = scf.if %goes -> !t {
    %r = func.call @divides(%x, %w) : (!t, !t) -> !t
    scf.yield %r : !t
  } else {
    scf.yield %x : !t
  }
  return %y : !t
}
func.func private @above(%x: !t, %w: !t, %goes: i1) -> !t {
  %y = call @guards(%x, %w, %goes) : (!t, !t, i1) -> !t
  return %y : !t
}

// The first call is constant as a whole and rises, while its callee gets a new parameter for the second.
func.func private @both_ways(%x: !t, %w: !t) -> !t {
  %square = arith.muli %w, %w : !t
  %y = arith.subi %square, %x : !t
  return %y : !t
}
// CHECK-LABEL: func private @mixes
// CHECK-NEXT: call @both_ways(%arg0,
// CHECK-NEXT: arith.addi
func.func private @mixes(%x: !t, %w: !t) -> !t {
  %ahead = call @both_ways(%w, %w) : (!t, !t) -> !t
  %h = call @both_ways(%x, %w) : (!t, !t) -> !t
  %y = arith.addi %h, %ahead : !t
  return %y : !t
}
func.func private @hands_on(%x: !t, %w: !t) -> !t {
  %y = call @mixes(%x, %w) : (!t, !t) -> !t
  return %y : !t
}

// CHECK-LABEL: func @main
// CHECK-DAG: dense<[2, 6]>
// CHECK-DAG: dense<[0, 20]>
// CHECK-DAG: dense<[16, 36]>
// CHECK-DAG: dense<[0, 100]>
func.func @main(%x: !t, %flag: i1) -> !t {
  %a = arith.constant dense<[2, 3]> : !t
  %b = arith.constant dense<[0, 5]> : !t
  %no = arith.xori %flag, %flag : i1
  %0 = call @forks(%x, %a) : (!t, !t) -> !t
  %1 = call @forks(%0, %b) : (!t, !t) -> !t
  %2 = call @above(%1, %a, %flag) : (!t, !t, i1) -> !t
  %3 = call @above(%2, %b, %no) : (!t, !t, i1) -> !t
  %4 = call @hands_on(%3, %a) : (!t, !t) -> !t
  %5 = call @hands_on(%4, %b) : (!t, !t) -> !t
  return %5 : !t
}
