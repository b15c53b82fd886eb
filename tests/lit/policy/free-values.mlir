// Values that look like growth, and are none.

// RUN: %fold %s %t --max-growth=0 | FileCheck %s

// CHECK: @halves tensor.extract_slice hoisted
// CHECK: @halves tensor.extract_slice hoisted
// CHECK: @halves tensor.concat kept size-growth
func.func @halves() -> (tensor<2xi32>, tensor<6xi32>) {
  %w = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %low = tensor.extract_slice %w[0] [2] [1] : tensor<4xi32> to tensor<2xi32>
  %high = tensor.extract_slice %w[2] [2] [1] : tensor<4xi32> to tensor<2xi32>
  %thrice = tensor.concat dim(0) %high, %high, %high : (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<6xi32>
  return %low, %thrice : tensor<2xi32>, tensor<6xi32>
}

// CHECK: @zeros tensor.concat hoisted
// CHECK: @zeros tensor.concat kept size-growth
func.func @zeros() -> (tensor<5xf32>, tensor<5xf32>) {
  %two = arith.constant dense<0.0> : tensor<2xf32>
  %three = arith.constant dense<0.0> : tensor<3xf32>
  %negative = arith.constant dense<-0.0> : tensor<3xf32>
  %same = tensor.concat dim(0) %two, %three : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
  %mixed = tensor.concat dim(0) %two, %negative : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
  return %same, %mixed : tensor<5xf32>, tensor<5xf32>
}
