// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: prefold fold %s -o out.mlir 2>&1 | FileCheck %s --check-prefix=SUMMARY
// RUN: FileCheck %s < out.mlir
// SUMMARY: Folded 1 op into 1 value, kept 0, in {{.*}} s. Constants: 16 B -> 16 B

// Bytecode, in both directions and through a pipe.
// RUN: prefold fold %s -o out.mlirbc --quiet 2>&1 | count 0
// RUN: mlir-opt out.mlirbc | FileCheck %s
// RUN: not grep -q arith.constant out.mlirbc
// RUN: mlir-opt %s --emit-bytecode | prefold fold - | diff out.mlir -
// RUN: prefold fold - < %s | diff out.mlir -

// Text as Windows saves it.
// RUN: %python -c "import sys; open('bom.mlir', 'w', encoding='utf-8-sig', newline='\r\n').write(sys.stdin.read())" < %s
// RUN: %python -c "import sys; open('wide.mlir', 'w', encoding='utf-16', newline='\r\n').write(sys.stdin.read())" < %s
// RUN: prefold fold bom.mlir | diff out.mlir -
// RUN: prefold fold wide.mlir | diff out.mlir -

// The output may replace the input, which stays mapped while it is read.
// RUN: mlir-opt %s --emit-bytecode -o same.mlirbc
// RUN: prefold fold same.mlirbc -o same.mlirbc
// RUN: mlir-opt same.mlirbc | FileCheck %s

// RUN: prefold fold %s --threads=1 --evaluator=general | diff out.mlir -
// RUN: echo | prefold fold - | FileCheck %s --check-prefix=EMPTY
// EMPTY: module {

// CHECK: arith.constant dense<[1, 4]>
// CHECK-NEXT: arith.constant dense_resource<kept>
// CHECK: kept: "0x040000000300000004000000"
// CHECK-NOT: freed
func.func @main() -> (tensor<2xi32>, tensor<2xi32>) {
  %w = arith.constant dense_resource<freed> : tensor<2xi32>
  %y = arith.muli %w, %w : tensor<2xi32>
  %kept = arith.constant dense_resource<kept> : tensor<2xi32>
  return %y, %kept : tensor<2xi32>, tensor<2xi32>
}

{-#
  dialect_resources: {
    builtin: { kept: "0x040000000300000004000000", freed: "0x040000000100000002000000" }
  }
#-}
