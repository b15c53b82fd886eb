ml_program.global private @fc.bias(#ml_program.extern<tensor<2xf32>>) : tensor<2xf32>
ml_program.global private @unread(#ml_program.extern<tensor<2xf32>>) : tensor<2xf32>

func.func @main(%x: tensor<1x3xf32>, %w: tensor<2x3xf32> {prefold.weight = "fc.weight"},
                %y: tensor<2xf32>) -> (tensor<1x2xf32>, tensor<2xf32>) {
  %e = tensor.empty() : tensor<3x2xf32>
  %t = linalg.transpose ins(%w : tensor<2x3xf32>) outs(%e : tensor<3x2xf32>) permutation = [1, 0]
  %zero = arith.constant dense<0.0> : tensor<1x2xf32>
  %h = linalg.matmul ins(%x, %t : tensor<1x3xf32>, tensor<3x2xf32>) outs(%zero : tensor<1x2xf32>) -> tensor<1x2xf32>
  %bias = ml_program.global_load_const @fc.bias : tensor<2xf32>
  %sum = arith.addf %y, %bias : tensor<2xf32>
  return %h, %sum : tensor<1x2xf32>, tensor<2xf32>
}
