// RUN: %fold %s %t | FileCheck %s
// RUN: prefold verify %s %t

// CHECK-LABEL: func @constant_extent
// CHECK-NEXT: %[[PART:.*]] = arith.constant dense<[1, 4]> : tensor<2xi32>
// CHECK-NEXT: tensor.cast %[[PART]] : tensor<2xi32> to tensor<?xi32>
// CHECK-NEXT: return
func.func @constant_extent() -> tensor<?xi32> {
  %w = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  %n = arith.constant 2 : index
  %part = tensor.extract_slice %w[0] [%n] [1] : tensor<3xi32> to tensor<?xi32>
  %y = arith.muli %part, %part : tensor<?xi32>
  return %y : tensor<?xi32>
}

// CHECK-LABEL: func @runtime_extent
// CHECK-NEXT: %[[W:.*]] = arith.constant dense<[16, 25, 36]>
// CHECK-NEXT: tensor.extract_slice %[[W]][0] [%arg0]
func.func @runtime_extent(%n: index) -> tensor<?xi32> {
  %w = arith.constant dense<[4, 5, 6]> : tensor<3xi32>
  %square = arith.muli %w, %w : tensor<3xi32>
  %part = tensor.extract_slice %square[0] [%n] [1] : tensor<3xi32> to tensor<?xi32>
  return %part : tensor<?xi32>
}

// CHECK-LABEL: func @dynamic_fill
// CHECK: tensor.empty(%{{.*}}) : tensor<?xi32>
// CHECK: linalg.fill
func.func @dynamic_fill() -> tensor<?xi32> {
  %n = arith.constant 5 : index
  %one = arith.constant 1 : i32
  %e = tensor.empty(%n) : tensor<?xi32>
  %y = linalg.fill ins(%one : i32) outs(%e : tensor<?xi32>) -> tensor<?xi32>
  return %y : tensor<?xi32>
}

// CHECK-LABEL: func @no_elements
// CHECK-NEXT: arith.constant dense<> : tensor<0xi32>
// CHECK-NEXT: return
func.func @no_elements() -> tensor<0xi32> {
  %w = arith.constant dense<[7, 8]> : tensor<2xi32>
  %none = tensor.extract_slice %w[0] [0] [1] : tensor<2xi32> to tensor<0xi32>
  %y = arith.addi %none, %none : tensor<0xi32>
  return %y : tensor<0xi32>
}
