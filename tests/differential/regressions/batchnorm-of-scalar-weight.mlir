// A factor that is a scalar has no channels to take a scale.
module attributes {differential.flags = "fold-batchnorm"} {
  func.func @main(%x: tensor<2x2xf32> {differential.value = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>})
      -> tensor<2xf32> {
    %weight = arith.constant 3.0 : f32
    %two = arith.constant dense<2.0> : tensor<2xf32>
    %sum = linalg.generic {
        indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> ()>, affine_map<(i, k) -> (i)>],
        iterator_types = ["parallel", "reduction"]}
        ins(%x, %weight : tensor<2x2xf32>, f32) outs(%two : tensor<2xf32>) {
    ^bb0(%a: f32, %b: f32, %c: f32):
      %product = arith.mulf %a, %b : f32
      %next = arith.addf %c, %product : f32
      linalg.yield %next : f32
    } -> tensor<2xf32>
    %scaled = arith.mulf %sum, %two : tensor<2xf32>
    return %scaled : tensor<2xf32>
  }
}
