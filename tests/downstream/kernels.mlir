// weights.py makes the checkpoint, and checks the new one.

acme.global "private" @large

// An op that has only a kernel stays in the recipe.
// RECIPE: acme.delta
func.func @deltas() -> tensor<32768x4096xi8> {
  %large = acme.load @large : tensor<32768x4096xi8>
  %delta = acme.delta %large : (tensor<32768x4096xi8>) -> tensor<32768x4096xi8>
  return %delta : tensor<32768x4096xi8>
}

// FOLDED-LABEL: func.func @narrow
// FOLDED-NEXT: acme.constant dense<{{\[}}[-1, 2, 6], [3, 5, -1]]> : tensor<2x3xi4>
func.func @narrow() -> tensor<2x3xi4> {
  %narrow = acme.constant dense<[[-1, 1, 7], [3, -8, 7]]> : tensor<2x3xi4>
  %delta = acme.delta %narrow : (tensor<2x3xi4>) -> tensor<2x3xi4>
  return %delta : tensor<2x3xi4>
}
