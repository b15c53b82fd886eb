// However the two halves of a byte are joined, the weight stays packed.
// RUN: prefold split %s --no-lift-to-narrow --recipe=/dev/null --report=%t.json | FileCheck %s
// RUN: %decisions %t.json | FileCheck %s --check-prefix=WHY

// CHECK: @concat(%arg0: tensor<32x64xi8> {prefold.weight = "a"})
// WHY: @concat tensor.concat kept widens-weights
func.func @concat(%w: tensor<32x64xi8> {prefold.weight = "a"}) -> tensor<64x64xi8> {
  %four = arith.constant dense<4> : tensor<32x64xi8>
  %mask = arith.constant dense<15> : tensor<32x64xi8>
  %high = arith.shrui %w, %four : tensor<32x64xi8>
  %low = arith.andi %w, %mask : tensor<32x64xi8>
  %y = tensor.concat dim(0) %low, %high : (tensor<32x64xi8>, tensor<32x64xi8>) -> tensor<64x64xi8>
  return %y : tensor<64x64xi8>
}

// CHECK: @interleave(%arg0: tensor<32x64xi8> {prefold.weight = "b"})
func.func @interleave(%w: tensor<32x64xi8> {prefold.weight = "b"}) -> tensor<32x128xi8> {
  %four = arith.constant dense<4> : tensor<32x64xi8>
  %mask = arith.constant dense<15> : tensor<32x64xi8>
  %high = arith.shrui %w, %four : tensor<32x64xi8>
  %low = arith.andi %w, %mask : tensor<32x64xi8>
  %empty = tensor.empty() : tensor<32x128xi8>
  %even = tensor.insert_slice %low into %empty[0, 0] [32, 64] [1, 2] : tensor<32x64xi8> into tensor<32x128xi8>
  %y = tensor.insert_slice %high into %even[0, 1] [32, 64] [1, 2] : tensor<32x64xi8> into tensor<32x128xi8>
  return %y : tensor<32x128xi8>
}

// One field alone is no larger than the weight.
// WHY: @masked arith.andi hoisted
func.func @masked(%w: tensor<32x64xi8> {prefold.weight = "c"}) -> tensor<32x64xi8> {
  %mask = arith.constant dense<15> : tensor<32x64xi8>
  %low = arith.andi %w, %mask : tensor<32x64xi8>
  return %low : tensor<32x64xi8>
}
