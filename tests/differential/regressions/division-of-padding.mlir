// Lifting the pack would divide padding by padding, and f4 has no NaN.
func.func @main(%x: tensor<3xf4E2M1FN> {differential.value = dense<[1.0, 2.0, 0.5]> : tensor<3xf4E2M1FN>})
    -> tensor<4x2x2xf4E2M1FN> {
  %w = arith.constant dense<[[3.0, 1.0, 2.0], [1.0, 4.0, 0.5], [2.0, 2.0, 1.0], [0.5, 1.0, 1.5]]> : tensor<4x3xf4E2M1FN>
  %rows = tensor.empty() : tensor<4x3xf4E2M1FN>
  %scale = linalg.broadcast ins(%x : tensor<3xf4E2M1FN>) outs(%rows : tensor<4x3xf4E2M1FN>) dimensions = [0]
  %ratio = arith.divf %w, %scale : tensor<4x3xf4E2M1FN>
  %one = arith.constant 1.0 : f4E2M1FN
  %tiles = tensor.empty() : tensor<4x2x2xf4E2M1FN>
  %packed = linalg.pack %ratio padding_value(%one : f4E2M1FN) inner_dims_pos = [1] inner_tiles = [2]
      into %tiles : tensor<4x3xf4E2M1FN> -> tensor<4x2x2xf4E2M1FN>
  return %packed : tensor<4x2x2xf4E2M1FN>
}
