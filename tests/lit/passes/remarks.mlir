// Decisions as remarks.
// REQUIRES: mlir22

// RUN: prefold-opt %s --prefold-pipeline --remarks-filter=prefold -o /dev/null 2>&1 | FileCheck %s --check-prefix=REMARKS
// RUN: prefold-opt %s --prefold-hoist --remarks-filter=prefold -o /dev/null 2>&1 | FileCheck %s --check-prefix=REMARKS
// RUN: prefold-opt %s --prefold-pipeline --remarks-filter=other -o /dev/null 2>&1 | count 0
// RUN: prefold-opt %s --prefold-pipeline --remarks-filter-missed=prefold --remark-format=yaml --remarks-output-file=%t.yaml -o /dev/null
// RUN: FileCheck %s --check-prefix=YAML --implicit-check-not=Passed < %t.yaml
// YAML: --- !Missed
// YAML: Name: not-leaf
// YAML: Function: main

func.func @main() -> (tensor<2xf32>, tensor<2xf32>) {
  %w = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  // REMARKS: remarks.mlir:[[@LINE+1]]:{{.*}} remark: [Passed] feeds-runtime
  %y = math.exp %w : tensor<2xf32>
  %one = arith.constant 1.0 : f32
  %e = tensor.empty() : tensor<2xf32>
  // REMARKS: remarks.mlir:[[@LINE+1]]:{{.*}} remark: [Missed] not-leaf {{.*}}Suggestion=
  %f = linalg.fill ins(%one : f32) outs(%e : tensor<2xf32>) -> tensor<2xf32>
  return %y, %f : tensor<2xf32>, tensor<2xf32>
}
