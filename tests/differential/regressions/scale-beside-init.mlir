// The last scalar of a body is its init, and no part of a scale.
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module attributes {differential.flags = " merge-matmuls fold-batchnorm", differential.tolerance = 1.000000e-04 : f64} {
  func.func @main(%arg0: tensor<2x4xf32> {differential.value = dense<[[5.000000e-01, 5.000000e-01, 3.000000e+00, 5.000000e-01], [1.000000e+00, 1.500000e+00, 1.000000e+00, -3.000000e+00]]> : tensor<2x4xf32>}) -> (tensor<2x6xf32>, tensor<2x1xf32>, tensor<2x1xf32>, tensor<2x6xf32>) {
    %cst = arith.constant dense_resource<blob7556497159731969764> : tensor<4xf32>
    %0 = tensor.empty() : tensor<2x4xf32>
    %broadcasted = linalg.broadcast ins(%cst : tensor<4xf32>) outs(%0 : tensor<2x4xf32>) dimensions = [0] 
    %1 = arith.mulf %arg0, %broadcasted : tensor<2x4xf32>
    %cst_0 = arith.constant dense_resource<blob456512315807946293> : tensor<6x4xf32>
    %2 = tensor.empty() : tensor<4x6xf32>
    %transposed = linalg.transpose ins(%cst_0 : tensor<6x4xf32>) outs(%2 : tensor<4x6xf32>) permutation = [1, 0] 
    %cst_1 = arith.constant 0.000000e+00 : f32
    %splat = tensor.splat %cst_1 : tensor<2x6xf32>
    %3 = linalg.matmul ins(%1, %transposed : tensor<2x4xf32>, tensor<4x6xf32>) outs(%splat : tensor<2x6xf32>) -> tensor<2x6xf32>
    %cst_2 = arith.constant dense<[[1.000000e+00], [1.000000e+00], [-3.000000e+00], [1.500000e+00]]> : tensor<4x1xf32>
    %cst_3 = arith.constant dense<1.500000e+00> : tensor<1xf32>
    %4 = tensor.empty() : tensor<2x1xf32>
    %broadcasted_4 = linalg.broadcast ins(%cst_3 : tensor<1xf32>) outs(%4 : tensor<2x1xf32>) dimensions = [0] 
    %5 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1, %cst_2 : tensor<2x4xf32>, tensor<4x1xf32>) outs(%broadcasted_4 : tensor<2x1xf32>) {
    ^bb0(%in: f32, %in_16: f32, %out: f32):
      %25 = arith.mulf %in, %in_16 : f32
      %26 = arith.addf %out, %25 : f32
      linalg.yield %26 : f32
    } -> tensor<2x1xf32>
    %cst_5 = arith.constant dense<[[1.000000e+00], [1.000000e+00], [-3.000000e+00], [2.000000e+00]]> : tensor<4x1xf32>
    %cst_6 = arith.constant 0.000000e+00 : f32
    %6 = tensor.empty() : tensor<2x1xf32>
    %7 = linalg.fill ins(%cst_6 : f32) outs(%6 : tensor<2x1xf32>) -> tensor<2x1xf32>
    %8 = linalg.matmul ins(%1, %cst_5 : tensor<2x4xf32>, tensor<4x1xf32>) outs(%7 : tensor<2x1xf32>) -> tensor<2x1xf32>
    %cst_7 = arith.constant dense<-1.000000e+00> : tensor<1x1xf32>
    %9 = tensor.empty() : tensor<1x1xf32>
    %transposed_8 = linalg.transpose ins(%cst_7 : tensor<1x1xf32>) outs(%9 : tensor<1x1xf32>) permutation = [1, 0] 
    %cst_9 = arith.constant 0.000000e+00 : f32
    %10 = tensor.empty() : tensor<2x1xf32>
    %11 = linalg.fill ins(%cst_9 : f32) outs(%10 : tensor<2x1xf32>) -> tensor<2x1xf32>
    %12 = linalg.matmul ins(%8, %transposed_8 : tensor<2x1xf32>, tensor<1x1xf32>) outs(%11 : tensor<2x1xf32>) -> tensor<2x1xf32>
    %cst_10 = arith.constant 5.000000e-01 : f32
    %13 = tensor.empty() : tensor<2x1xf32>
    %14 = linalg.fill ins(%cst_10 : f32) outs(%13 : tensor<2x1xf32>) -> tensor<2x1xf32>
    %15 = arith.mulf %12, %14 : tensor<2x1xf32>
    %16 = arith.addf %15, %5 : tensor<2x1xf32>
    %cst_11 = arith.constant dense<[[1.000000e+00, -2.000000e+00, -1.000000e+00, 1.000000e+00, 1.000000e+00, 2.000000e+00], [5.000000e-01, -2.000000e+00, 1.000000e+00, -2.000000e+00, 2.000000e+00, -3.000000e+00], [-1.000000e+00, 3.000000e+00, 1.000000e+00, 1.000000e+00, -2.000000e+00, 3.000000e+00], [1.000000e+00, 5.000000e-01, 5.000000e-01, -3.000000e+00, 1.000000e+00, 1.000000e+00]]> : tensor<4x6xf32>
    %17 = linalg.matmul ins(%1, %cst_11 : tensor<2x4xf32>, tensor<4x6xf32>) outs(%3 : tensor<2x6xf32>) -> tensor<2x6xf32>
    %cst_12 = arith.constant dense<[[-2.000000e+00], [2.000000e+00], [5.000000e-01], [-2.000000e+00]]> : tensor<4x1xf32>
    %18 = linalg.matmul ins(%1, %cst_12 : tensor<2x4xf32>, tensor<4x1xf32>) outs(%16 : tensor<2x1xf32>) -> tensor<2x1xf32>
    %g7793859281383035511 = ml_program.global_load_const @g7793859281383035511 : tensor<1x6xf32>
    %cst_13 = arith.constant dense<[-1.000000e+00, 1.000000e+00, 1.500000e+00, 5.000000e-01, 1.500000e+00, 1.500000e+00]> : tensor<6xf32>
    %19 = tensor.empty() : tensor<2x6xf32>
    %broadcasted_14 = linalg.broadcast ins(%cst_13 : tensor<6xf32>) outs(%19 : tensor<2x6xf32>) dimensions = [0] 
    %20 = linalg.matmul ins(%18, %g7793859281383035511 : tensor<2x1xf32>, tensor<1x6xf32>) outs(%broadcasted_14 : tensor<2x6xf32>) -> tensor<2x6xf32>
    %cst_15 = arith.constant -2.000000e+00 : f32
    %21 = tensor.empty() : tensor<2x6xf32>
    %22 = linalg.fill ins(%cst_15 : f32) outs(%21 : tensor<2x6xf32>) -> tensor<2x6xf32>
    %23 = arith.mulf %20, %22 : tensor<2x6xf32>
    %24 = arith.addf %23, %17 : tensor<2x6xf32>
    return %3, %15, %16, %24 : tensor<2x6xf32>, tensor<2x1xf32>, tensor<2x1xf32>, tensor<2x6xf32>
  }
  ml_program.global private @g7793859281383035511(dense<[[1.500000e+00, 3.000000e+00, -1.000000e+00, 1.000000e+00, -3.000000e+00, -3.000000e+00]]> : tensor<1x6xf32>) : tensor<1x6xf32>
}

{-#
  dialect_resources: {
    builtin: {
      blob7556497159731969764: "0x400000000000803F000000C0000000C000000040",
      blob456512315807946293: "0x10000000000080BF000000400000803F000000C00000C03F000040C000004040000000C00000003F000040C00000803F0000C03F000040C00000803F000000C00000C03F0000C03F0000C03F000000C0000000C000004040000080BF000080BF0000803F"
    }
  }
#-}
