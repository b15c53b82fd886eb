// RUN: %fold %s %t | FileCheck %s
// RUN: prefold verify %s %t

// CHECK-LABEL: func @index_and_affine
// CHECK-NEXT: %[[N:.*]] = arith.constant 13 : index
// CHECK-NEXT: return %[[N]]
func.func @index_and_affine() -> index {
  %three = index.constant 3
  %six = index.add %three, %three
  %n = affine.apply affine_map<(i) -> (2 * i + 1)>(%six)
  return %n : index
}

// CHECK-LABEL: func @complex
// CHECK-NEXT: complex.constant [3.000000e+00 : f32, -2.000000e+00 : f32]
// CHECK-NEXT: return
func.func @complex() -> complex<f32> {
  %four = arith.constant 4.0 : f32
  %re = arith.constant 3.0 : f32
  %im = math.sqrt %four : f32
  %z = complex.create %re, %im : complex<f32>
  %conjugate = complex.conj %z : complex<f32>
  return %conjugate : complex<f32>
}

// arith.constant has no unsigned scalars.
// CHECK-LABEL: func @unsigned
// CHECK-NEXT: arith.constant dense<200> : tensor<ui8>
// CHECK-NEXT: tensor.extract
// CHECK-NEXT: return
func.func @unsigned() -> ui8 {
  %w = arith.constant dense<[100, 200]> : tensor<2xui8>
  %one = arith.constant 1 : index
  %v = tensor.extract %w[%one] : tensor<2xui8>
  return %v : ui8
}

// CHECK-LABEL: func @tensor_ops
// CHECK-NEXT: arith.constant dense<[0, 1, 7, 1, 2]>
// CHECK-NEXT: return
func.func @tensor_ops() -> tensor<5xi32> {
  %zero = arith.constant 0 : i32
  %seven = arith.constant 7 : i32
  %one = arith.constant 1 : index
  %w = arith.constant dense<[1, 2]> : tensor<2xi32>
  %set = tensor.insert %seven into %w[%one] : tensor<2xi32>
  %both = tensor.concat dim(0) %set, %w : (tensor<2xi32>, tensor<2xi32>) -> tensor<4xi32>
  %padded = tensor.pad %both low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %zero : i32
  } : tensor<4xi32> to tensor<5xi32>
  return %padded : tensor<5xi32>
}
