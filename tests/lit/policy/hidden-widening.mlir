// Widening that the element types of an op's operands do not show.

// RUN: prefold explain %s --format=json | %decisions | FileCheck %s
// RUN: prefold explain %s --format=json --fold-widening | %decisions | not grep widens-weights

!nibbles = tensor<1024x8xi32>

// CHECK: @packed arith.shrui kept widens-weights: It would take 32.0 KiB, and is widened from a tensor<1024xi32> of 4.0 KiB.
// CHECK: @packed arith.sitofp kept widens-weights
func.func @packed(%words: tensor<1024xi32> {prefold.weight = "words"}) -> tensor<1024x8xf32> {
  %places = arith.constant dense<[0, 4, 8, 12, 16, 20, 24, 28]> : tensor<8xi32>
  %mask = arith.constant dense<15> : !nibbles
  %e = tensor.empty() : !nibbles
  %spread = linalg.broadcast ins(%words : tensor<1024xi32>) outs(%e : !nibbles) dimensions = [1]
  %shifts = linalg.broadcast ins(%places : tensor<8xi32>) outs(%e : !nibbles) dimensions = [0]
  %shifted = arith.shrui %spread, %shifts : !nibbles
  %nibbles = arith.andi %shifted, %mask : !nibbles
  %y = arith.sitofp %nibbles : !nibbles to tensor<1024x8xf32>
  return %y : tensor<1024x8xf32>
}

// CHECK: @shifted arith.shrui hoisted
func.func @shifted(%words: tensor<1024xi32> {prefold.weight = "other"}) -> tensor<1024xi32> {
  %four = arith.constant dense<4> : tensor<1024xi32>
  %y = arith.shrui %words, %four : tensor<1024xi32>
  return %y : tensor<1024xi32>
}

func.func private @layer() -> tensor<1024xf32> {
  %q = tensor.generate {
  ^bb0(%i: index):
    %byte = arith.index_cast %i : index to i8
    tensor.yield %byte : i8
  } : tensor<1024xi8>
  %w = arith.sitofp %q : tensor<1024xi8> to tensor<1024xf32>
  return %w : tensor<1024xf32>
}

// CHECK: @caller func.call kept widens-weights
func.func @caller() -> tensor<1024xf32> {
  %y = call @layer() : () -> tensor<1024xf32>
  return %y : tensor<1024xf32>
}
