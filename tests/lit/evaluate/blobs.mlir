// RUN: prefold fold %s | FileCheck %s
// RUN: prefold fold %s --evaluator=general | FileCheck %s
// RUN: sed 's/0000F03F"/0000F0"/' %s | not prefold fold - 2>&1 | FileCheck %s --check-prefix=SHORT

// The blob promises an alignment of one byte.
// CHECK: dense<[-2.000000e+00, -1.000000e+00]>
// SHORT: error: {{.*}}15{{.*}}16
func.func @main() -> tensor<2xf64> {
  %x = arith.constant dense_resource<blob> : tensor<2xf64>
  %0 = arith.negf %x : tensor<2xf64>
  return %0 : tensor<2xf64>
}

{-# dialect_resources: {builtin: {blob: "0x010000000000000000000040000000000000F03F"}} #-}
