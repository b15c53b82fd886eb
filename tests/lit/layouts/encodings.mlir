// RUN: prefold fold %s -o %t --quiet && FileCheck %s < %t
// RUN: prefold fold %t --quiet | diff %t -
// RUN: prefold verify %s %t

!words = tensor<2x4xi4, #prefold.layout<"(k k0:2) n -> k n [k0]:i8">>
!tiles = tensor<3x2xf32, #prefold.layout<"(k k0:2) n -> k n k0">>

// CHECK-LABEL: func @literal
// CHECK: %[[DATA:.*]] = arith.constant dense<{{\[}}[81, 98, 115, 4]]> : tensor<1x4xi8>
// CHECK: prefold.encoded %[[DATA]]
func.func @literal() -> !words {
  %w = arith.constant dense<[[1, 2, 3, 4], [5, 6, 7, 0]]> : !words
  return %w : !words
}

// CHECK-LABEL: func @computed
// CHECK: dense<{{\[\[}}[-1.000000e+00, -3.000000e+00], [-2.000000e+00, -4.000000e+00]], {{\[}}[-5.000000e+00, 0.000000e+00], [-6.
func.func @computed() -> !tiles {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]> : tensor<3x2xf32>
  %n = arith.negf %w : tensor<3x2xf32>
  %e = tensor.cast %n : tensor<3x2xf32> to !tiles
  return %e : !tiles
}

// A resource may hold two elements in each byte.
// CHECK-LABEL: func @from_words
// CHECK: dense<{{\[}}[1, 3], [2, 4]]> : tensor<2x2xi4>
func.func @from_words() -> tensor<2x2xi4> {
  %w = arith.constant dense_resource<nibbles> : tensor<2x2xi4>
  %t = prefold.relayout %w by <"a b -> b a"> : tensor<2x2xi4> -> tensor<2x2xi4>
  return %t : tensor<2x2xi4>
}

{-# dialect_resources: {builtin: {nibbles: "0x010000002143"}} #-}
