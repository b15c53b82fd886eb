// test.sh folds this with a checkpoint, in each way that there is.

acme.global "private" @stack
acme.global "private" @codes
acme.global "private" @scales
acme.global "private" @levels = dense<[-3.0, 1.0, 2.0, -0.5]> : tensor<4xf32>
acme.global "private" @bias

// The dialect's own globals name the new weights.
// FOLDED-NOT: ml_program
// FOLDED: acme.global "private" @stack.transposed

// The work on a slice is done once for the whole stack.
// FOLDED-LABEL: func.func @layer
// FOLDED: %[[STACK:.*]] = acme.load @stack.transposed : tensor<2x5x4xf32>
// FOLDED: %[[PICKED:.*]] = tensor.extract_slice %[[STACK]]
// FOLDED-NEXT: return %[[PICKED]]
// TIGHT: acme.pick
// TIGHT: The work that reads it must stay.
func.func @layer(%i: tensor<index>) -> tensor<5x4xf32> {
  %stack = acme.load @stack : tensor<2x4x5xf32>
  %w = acme.pick %stack, %i : (tensor<2x4x5xf32>, tensor<index>) -> tensor<4x5xf32>
  %squares = acme.square %w : tensor<4x5xf32>
  %turned = acme.flip %squares : (tensor<4x5xf32>) -> tensor<5x4xf32>
  return %turned : tensor<5x4xf32>
}

// A slice with no work to hoist stays as it is written.
// FOLDED-LABEL: func.func @plain
// FOLDED-NEXT: acme.load @stack :
// FOLDED-NEXT: acme.pick
// FOLDED-NEXT: return
func.func @plain(%i: tensor<index>) -> tensor<4x5xf32> {
  %stack = acme.load @stack : tensor<2x4x5xf32>
  %w = acme.pick %stack, %i : (tensor<2x4x5xf32>, tensor<index>) -> tensor<4x5xf32>
  return %w : tensor<4x5xf32>
}

// The pack rises through the dequantize op, and the codes are stored in panels.
// FOLDED-LABEL: func.func @panels
// FOLDED-NOT: acme.tile
// FOLDED: acme.load @codes.{{.*}} : tensor<16x16x4xi8>
// FOLDED-NOT: {{acme.tile|linalg.pack|linalg.transpose}}
// FOLDED: arith.sitofp
// FOLDED-NOT: {{acme.tile|linalg.pack|linalg.transpose}}
// FOLDED: return
// CHECKED: advice: --fold-widening
func.func @panels() -> tensor<16x16x4xf32> {
  %codes = acme.load @codes : tensor<16x64x!acme.code>
  %scales = acme.load @scales : tensor<16xf32>
  %wide = acme.dequantize %codes, %scales : (tensor<16x64x!acme.code>, tensor<16xf32>) -> tensor<16x64xf32>
  %panels = acme.tile %wide : (tensor<16x64xf32>) -> tensor<16x16x4xf32>
  return %panels : tensor<16x16x4xf32>
}

// The recipe takes the dialect's data, and an op that only its patterns lower.
// FOLDED-LABEL: func.func @shifted
// FOLDED-NEXT: acme.load @bias.folded
// FOLDED-NEXT: return
func.func @shifted() -> tensor<4xf32> {
  %bias = acme.load @bias : tensor<4xf32>
  %levels = acme.load @levels : tensor<4xf32>
  %sum = arith.addf %bias, %levels : tensor<4xf32>
  %negated = acme.negate %sum : (tensor<4xf32>) -> tensor<4xf32>
  return %negated : tensor<4xf32>
}

// CHECKED: @layer: equal bits
// CHECKED-NEXT: @plain: equal bits
// CHECKED-NEXT: @panels: equal bits
// CHECKED-NEXT: @shifted: equal bits
