// A product whose init needs the result of a sibling stays apart.
// RUN: prefold fold %s --merge-matmuls -o %t.mlir --quiet
// RUN: FileCheck %s < %t.mlir
// RUN: prefold verify %s %t.mlir --tolerance=1e-5

!x = tensor<2x2xf32>

// CHECK-LABEL: func @fill_from_sibling
// CHECK: linalg.matmul {{.*}} -> tensor<2x4xf32>
// CHECK: linalg.matmul {{.*}} -> tensor<2x2xf32>
func.func @fill_from_sibling(%x: !x) -> (!x, !x, !x) {
  %a = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : !x
  %b = arith.constant dense<[[5.0, 6.0], [7.0, 8.0]]> : !x
  %c = arith.constant dense<[[2.0, 1.0], [0.0, 3.0]]> : !x
  %zeros = arith.constant dense<0.0> : !x
  %q = linalg.matmul ins(%x, %a : !x, !x) outs(%zeros : !x) -> !x
  %k = linalg.matmul ins(%x, %b : !x, !x) outs(%zeros : !x) -> !x
  %c0 = arith.constant 0 : index
  %corner = tensor.extract %k[%c0, %c0] : !x
  %empty = tensor.empty() : !x
  %init = linalg.fill ins(%corner : f32) outs(%empty : !x) -> !x
  %v = linalg.matmul ins(%x, %c : !x, !x) outs(%init : !x) -> !x
  return %q, %k, %v : !x, !x, !x
}

// CHECK-LABEL: func @bias_picked_by_sibling
// CHECK: linalg.matmul {{.*}} -> tensor<2x4xf32>
// CHECK: linalg.matmul {{.*}} -> tensor<2x2xf32>
func.func @bias_picked_by_sibling(%x: !x) -> (!x, !x, !x) {
  %a = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : !x
  %b = arith.constant dense<[[5.0, 6.0], [7.0, 8.0]]> : !x
  %c = arith.constant dense<[[2.0, 1.0], [0.0, 3.0]]> : !x
  %zeros = arith.constant dense<0.0> : !x
  %q = linalg.matmul ins(%x, %a : !x, !x) outs(%zeros : !x) -> !x
  %k = linalg.matmul ins(%x, %b : !x, !x) outs(%zeros : !x) -> !x
  %c0 = arith.constant 0 : index
  %corner = tensor.extract %k[%c0, %c0] : !x
  %empty = tensor.empty() : !x
  %zero = arith.constant 0.0 : f32
  %isPositive = arith.cmpf ogt, %corner, %zero : f32
  %index = arith.index_castui %isPositive : i1 to index
  %bias = tensor.extract_slice %b[%index, 0] [1, 2] [1, 1] : !x to tensor<2xf32>
  %init = linalg.broadcast ins(%bias : tensor<2xf32>) outs(%empty : !x) dimensions = [0]
  %v = linalg.matmul ins(%x, %c : !x, !x) outs(%init : !x) -> !x
  return %q, %k, %v : !x, !x, !x
}
