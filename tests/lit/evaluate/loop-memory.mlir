// A loop frees what each round leaves behind. Otherwise these would pass the
// limit on memory.
// RUN: prefold fold %s --memory-limit=4MiB --max-work=20000000000 --fold-all --quiet | FileCheck %s --implicit-check-not=scf.

!t = tensor<1024xi32>

// CHECK-LABEL: @temporaries
// CHECK: dense<4097>
func.func @temporaries() -> !t {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 4096 : index
  %ones = arith.constant dense<1> : !t
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %ones) -> !t {
    %next = arith.addi %ones, %sum : !t
    scf.yield %next : !t
  }
  return %r : !t
}

// CHECK-LABEL: @updates_in_a_branch
// CHECK: dense<7>
func.func @updates_in_a_branch() -> tensor<65536xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 65540 : index
  %size = arith.constant 65536 : index
  %seven = arith.constant 7 : i32
  %zeros = arith.constant dense<0> : tensor<65536xi32>
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%t = %zeros) -> tensor<65536xi32> {
    %fits = arith.cmpi ult, %i, %size : index
    %u = scf.if %fits -> tensor<65536xi32> {
      %v = tensor.insert %seven into %t[%i] : tensor<65536xi32>
      scf.yield %v : tensor<65536xi32>
    } else {
      scf.yield %t : tensor<65536xi32>
    }
    scf.yield %u : tensor<65536xi32>
  }
  return %r : tensor<65536xi32>
}
