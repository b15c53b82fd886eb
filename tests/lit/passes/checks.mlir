// The check of a folded scale survives from one pass to the next. It fails the
// run where a weight would overflow, and never stays in the program.
// RUN: %exits 1 prefold-opt %s --prefold-rewrite=fold-batchnorm --prefold-hoist --prefold-evaluate | FileCheck %s --check-prefix=FAILS
// RUN: %exits 1 prefold-opt %s --prefold-fold-batchnorm | FileCheck %s --check-prefix=FAILS
// RUN: sed 's/1.0e30/7.0/' %s > %t.mlir
// RUN: prefold-opt %t.mlir --prefold-fold-batchnorm | prefold-opt --prefold-hoist | prefold-opt --prefold-evaluate -o %t.out
// RUN: not grep -E 'cf.assert|arith.mulf|prefold.request' %t.out
// RUN: prefold verify %t.mlir %t.out --tolerance=1e-6 --quiet

// The last pass does not keep a check that fails, as it would any other op.
// RUN: %exits 1 prefold-opt %S/Inputs/failing-check.mlir --prefold-hoist --prefold-evaluate | FileCheck %s --check-prefix=FAILS

// FAILS: error: {{.*}}--fold-batchnorm would make a weight overflow f32

!m = tensor<2x2xf32>
func.func private @layer(%x: !m, %w: !m, %s: tensor<2xf32>) -> !m {
  %z = arith.constant dense<0.0> : !m
  %h = linalg.matmul ins(%x, %w : !m, !m) outs(%z : !m) -> !m
  %e = tensor.empty() : !m
  %b = linalg.broadcast ins(%s : tensor<2xf32>) outs(%e : !m) dimensions = [0]
  %y = arith.mulf %h, %b : !m
  return %y : !m
}
func.func @main(%x: !m) -> (!m, !m) {
  %w0 = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : !m
  %s0 = arith.constant dense<[2.0, 3.0]> : tensor<2xf32>
  %w1 = arith.constant dense<[[1.0e30, 2.0], [3.0, 4.0]]> : !m
  %s1 = arith.constant dense<[1.0e30, 3.0]> : tensor<2xf32>
  %a = func.call @layer(%x, %w0, %s0) : (!m, !m, tensor<2xf32>) -> !m
  %b = func.call @layer(%x, %w1, %s1) : (!m, !m, tensor<2xf32>) -> !m
  return %a, %b : !m, !m
}
