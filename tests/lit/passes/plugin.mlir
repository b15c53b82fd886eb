// The plugin in stock mlir-opt, which has no sanitizer runtime to lend it.
// UNSUPPORTED: sanitizers

// RUN: mlir-opt %s --load-dialect-plugin=%plugin --load-pass-plugin=%plugin \
// RUN:   --pass-pipeline='builtin.module(prefold-pipeline,symbol-dce)' | FileCheck %s
// RUN: mlir-opt %s --load-pass-plugin=%plugin --pass-pipeline='builtin.module(prefold-pipeline)' | FileCheck %s
// RUN: mlir-opt %s --load-dialect-plugin=%plugin --load-pass-plugin=%plugin \
// RUN:   --pass-pipeline='builtin.module(prefold-hoist,canonicalize,prefold-evaluate)' | FileCheck %s --check-prefix=BETWEEN
// CHECK: arith.constant dense<[2.71828{{.*}}, 7.38905{{.*}}]>
// CHECK: linalg.fill
// BETWEEN-NOT: {{prefold\.|math.exp}}
// BETWEEN: linalg.fill

func.func @main() -> (tensor<2xf32>, tensor<2xf32>) {
  %w = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %y = math.exp %w : tensor<2xf32>
  %one = arith.constant 1.0 : f32
  %e = tensor.empty() : tensor<2xf32>
  %f = linalg.fill ins(%one : f32) outs(%e : tensor<2xf32>) -> tensor<2xf32>
  return %y, %f : tensor<2xf32>, tensor<2xf32>
}
