// The pipeline's options.

// RUN: prefold-opt %s --prefold-pipeline='exact fold-all max-growth=1MiB pack-matmul=4,4,1' | FileCheck %s --check-prefix=OPTIONS
// OPTIONS: math.exp
// OPTIONS-NOT: linalg.fill

// RUN: not prefold-opt %s --prefold-pipeline=winograd=3 2>&1 | FileCheck %s --check-prefix=WRONG
// WRONG: '3' is not valid for --winograd; it takes 2 or 4

// A printed pipeline means the same when it is read again.
// RUN: prefold-opt %s --prefold-pipeline='exact fold-all pack-matmul=4,4,1' --dump-pass-pipeline -o /dev/null 2>&1 | tail -n +2 | tr -d '\n' > %t
// RUN: xargs -0 -a %t prefold-opt %s --pass-pipeline | FileCheck %s --check-prefix=OPTIONS

func.func @main() -> (tensor<2xf32>, tensor<2xf32>) {
  %w = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %y = math.exp %w : tensor<2xf32>
  %one = arith.constant 1.0 : f32
  %e = tensor.empty() : tensor<2xf32>
  %f = linalg.fill ins(%one : f32) outs(%e : tensor<2xf32>) -> tensor<2xf32>
  return %y, %f : tensor<2xf32>, tensor<2xf32>
}
