// RUN: prefold-opt %s | prefold-opt | FileCheck %s
// RUN: prefold-opt %s --mlir-print-op-generic | prefold-opt | FileCheck %s
// RUN: prefold-opt %s --emit-bytecode | prefold-opt | FileCheck %s

// CHECK: prefold.initializer @plain attributes {other.note = 1 : i64} {
// CHECK: prefold.yield %{{.*}}, %{{.*}} : tensor<2xf32>, i32
prefold.initializer @plain attributes {other.note = 1} {
  %w = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %n = arith.constant 3 : i32
  prefold.yield %w, %n : tensor<2xf32>, i32
}

// CHECK: prefold.initializer @named weights ["fc.weight"] {
// CHECK-NEXT: ^bb0(%[[W:.*]]: tensor<2xf32>):
// CHECK-NEXT: prefold.yield %[[W]]
prefold.initializer @named weights ["fc.weight"] {
^bb0(%w: tensor<2xf32>):
  prefold.yield %w : tensor<2xf32>
}

// CHECK: prefold.load @plain[1] : i32
func.func @main() -> i32 {
  %n = prefold.load @plain[1] : i32
  return %n : i32
}
