// Stock bufferization or the canonicalizer gives each of these another value.
// `verify` must accept the right constants, and no others.
// RUN: %fold %s %t > /dev/null && FileCheck %s --implicit-check-not=scf. < %t
// RUN: prefold fold %s --evaluator=general --quiet | diff %t -
// RUN: prefold verify %s %t --quiet
// RUN: sed 's/\[10, 14\]/[40, 56]/; s/\[7, 0\]/[0, 0]/; s/<121>/<-27>/' %t > %t.wrong
// RUN: %exits 1 prefold verify %s %t.wrong | grep -c FAILED | grep -x 3

!t = tensor<2xi32>

// CHECK-LABEL: func.func @restarts
// CHECK: dense<[10, 14]>
func.func @restarts() -> !t {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %first = arith.constant dense<[1, 2]> : !t
  %later = arith.constant dense<[5, 7]> : !t
  %r:2 = scf.while (%p = %first, %i = %c0) : (!t, index) -> (!t, index) {
    %twice = arith.addi %p, %p : !t
    %go = arith.cmpi slt, %i, %c3 : index
    scf.condition(%go) %twice, %i : !t, index
  } do {
  ^bb0(%q: !t, %k: index):
    %j = arith.addi %k, %c1 : index
    scf.yield %later, %j : !t, index
  }
  return %r#0 : !t
}

// CHECK-LABEL: func.func @writes_to_a_switch
// CHECK: dense<[7, 0]>
func.func @writes_to_a_switch() -> !t {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %nine = arith.constant 9 : i32
  %w = arith.constant dense<[1, 2]> : !t
  %r = scf.for %i = %c0 to %c1 step %c1 iter_args(%last = %w) -> !t {
    %table = arith.addi %last, %last : !t
    %picked = scf.index_switch %i -> !t
    case 0 { scf.yield %table : !t }
    default { scf.yield %w : !t }
    %changed = tensor.insert %nine into %picked[%c0] : !t
    %difference = arith.subi %changed, %table : !t
    scf.yield %difference : !t
  }
  return %r : !t
}

// CHECK-LABEL: func.func @forwards_twice
// CHECK: dense<121>
func.func @forwards_twice() -> tensor<1xi32> {
  %one = arith.constant 1 : i32
  %three = arith.constant 3 : i32
  %limit = arith.constant 50 : i32
  %stop = arith.constant -7 : i32
  %r:3 = scf.while (%v = %one, %total = %one) : (i32, i32) -> (i32, i32, i32) {
    %go = arith.cmpi slt, %v, %limit : i32
    %next = scf.if %go -> i32 {
      %m = arith.muli %v, %three : i32
      scf.yield %m : i32
    } else {
      scf.yield %stop : i32
    }
    scf.condition(%go) %next, %next, %total : i32, i32, i32
  } do {
  ^bb0(%a: i32, %b: i32, %sum: i32):
    %s = arith.addi %sum, %b : i32
    scf.yield %a, %s : i32, i32
  }
  %t = tensor.from_elements %r#2 : tensor<1xi32>
  return %t : tensor<1xi32>
}

// 2^60 + 2^36 + 1 becomes a tie in f64, which f32 then rounds down.
// CHECK-LABEL: func.func @rounds_twice
// CHECK: dense<[1152921504606846976, 3]>
func.func @rounds_twice() -> tensor<2xi64> {
  %w = arith.constant dense<[1152921573326323713, 3]> : tensor<2xi64>
  %y = affine.for %i = 0 to 2 iter_args(%t = %w) -> tensor<2xi64> {
    %a = tensor.extract %t[%i] : tensor<2xi64>
    %f = arith.sitofp %a : i64 to f64
    %n = arith.truncf %f : f64 to f32
    %r = arith.fptosi %n : f32 to i64
    %u = tensor.insert %r into %t[%i] : tensor<2xi64>
    affine.yield %u : tensor<2xi64>
  }
  return %y : tensor<2xi64>
}

// CHECK-LABEL: func.func @threads
// CHECK-DAG: dense<[6, 8]>
// CHECK-DAG: dense<[3, 4]>
func.func @threads(%x: !t) -> (!t, !t) {
  %a = arith.constant dense<[1, 2]> : !t
  %b = arith.constant dense<[3, 4]> : !t
  %mapped = scf.forall (%i) in (2) shared_outs(%o = %a) -> !t {
    %s = tensor.extract_slice %b[%i] [1] [1] : !t to tensor<1xi32>
    %t = arith.addi %s, %s : tensor<1xi32>
    scf.forall.in_parallel { tensor.parallel_insert_slice %t into %o[%i] [1] [1] : tensor<1xi32> into !t }
  } {mapping = [#gpu.block<x>]}
  %alone = scf.forall () in () shared_outs(%o = %a) -> !t {
    scf.forall.in_parallel { tensor.parallel_insert_slice %b into %o[0] [2] [1] : !t into !t }
  }
  return %mapped, %alone : !t, !t
}
