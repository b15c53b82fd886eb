// The weight could trap, so it cannot rise past the branch. Its check would then stay in the program.
// RUN: rm -f %t && not prefold fold %s --fold-batchnorm -o %t 2>&1 | FileCheck %s && not ls %t
// RUN: prefold fold %s --optimize-for=avx2 --no-fold-batchnorm -o %t && prefold verify %s %t --tolerance=1e-6
// RUN: prefold explain %s | FileCheck %s --check-prefix=EXPLAIN --implicit-check-not=error

// CHECK: error: the range of a changed weight cannot be checked ahead of the run; pass --no-fold-batchnorm
// EXPLAIN: It could trap in a caller for which it would never have run.

!t = tensor<2x2xf32>
!i = tensor<2x2xi32>

func.func private @layer(%x: !t, %n: !i) -> !t {
  %scale = arith.constant dense<[2.0, 7.0]> : tensor<2xf32>
  %zeros = arith.constant dense<0.0> : !t
  %quotient = arith.divsi %n, %n : !i
  %w = arith.sitofp %quotient : !i to !t
  %y = linalg.matmul ins(%x, %w : !t, !t) outs(%zeros : !t) -> !t
  %spread = linalg.broadcast ins(%scale : tensor<2xf32>) outs(%zeros : !t) dimensions = [0]
  %scaled = arith.mulf %y, %spread : !t
  return %scaled : !t
}

func.func private @guards(%x: !t, %n: !i, %goes: i1) -> !t {
  %y = scf.if %goes -> !t {
    %r = func.call @layer(%x, %n) : (!t, !i) -> !t
    scf.yield %r : !t
  } else {
    scf.yield %x : !t
  }
  return %y : !t
}

func.func @main(%x: !t, %goes: i1) -> !t {
  %a = arith.constant dense<[[1, 2], [3, 4]]> : !i
  %b = arith.constant dense<[[5, 6], [7, 8]]> : !i
  %h = call @guards(%x, %a, %goes) : (!t, !i, i1) -> !t
  %y = call @guards(%h, %b, %goes) : (!t, !i, i1) -> !t
  return %y : !t
}
